"""Runs the built programs as a user would, in a scratch folder that holds examples/."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("GADGETRY_BIN", ROOT / "build" / "bin"))


def peer(name):
    """A program of conda-forge's: from scripts/install-peers, or else the active conda environment."""
    folders = [ROOT / "build" / "peers", *filter(None, [os.environ.get("CONDA_PREFIX")])]
    return shutil.which(name, path=os.pathsep.join(f"{folder}/bin" for folder in folders))


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        self.environment = {**os.environ, "PATH": f"{BIN}:{os.environ['PATH']}", "HOME": str(self.folder)}

    def start(self, line):
        return subprocess.Popen(["bash", "-o", "pipefail", "-c", line], cwd=self.folder, env=self.environment,
                                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                text=True)

    def shell(self, line, status=0):
        """Returns standard output and standard error."""
        out, error = (process := self.start(line)).communicate(timeout=300)
        self.assertEqual(process.returncode, status, f"{line}\n{out[-2000:]}\n{error[-2000:]}")
        return out, error

    def json(self, line, status=0):
        return json.loads(self.shell(line + " --format json", status)[0])

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def read(self, name):
        return (self.folder / name).read_text()

    def files(self):
        return sorted(path.name for path in self.folder.iterdir() if path.name != "examples")
