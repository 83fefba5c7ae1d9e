"""What every section works with: the programs, the settings and a scratch folder."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .process import BenchError, Run, measure

Document = dict[str, Any]

PREPARATION_TIMEOUT = 600


class Skipped(Exception):
    """A section lacks something optional."""


@dataclass(frozen=True)
class Bench:
    program: Path
    folder: Path
    data: Path | None
    cadical: str | None
    ortools_python: str | None
    peers: Path
    dlx_solvers: list[Path]
    threads: int
    timeout: int

    def peer(self, name: str) -> Path | None:
        """A program that scripts/install-peers installs."""
        return self.peers / name if (self.peers / name).is_file() else None

    def gadgetry(self, *arguments: object) -> Run:
        """Runs a command that has to finish."""
        run = measure([self.program, *arguments], PREPARATION_TIMEOUT, 1)
        if run.status is None:
            raise BenchError(f"gadgetry {arguments[0]} did not finish")
        return run

    def document(self, *arguments: object) -> Document:
        document: Document = json.loads(self.gadgetry(*arguments, "--format", "json").output)
        return document

    def generate(self, problem: str, family: str, scale: int, seed: int, *options: object) -> Document:
        return self.document("generate", problem, "--family", family, "--scale", scale, "--seed", seed,
                             *options)

    def save(self, document: Document, name: str = "instance.json") -> Path:
        path = self.folder / name
        path.write_text(json.dumps(document))
        return path

    def cases(self, name: str) -> list[Document]:
        if self.data is None:
            raise Skipped(f"it needs --data, a folder with {name}")
        if not (self.data / name).is_file():
            raise BenchError(f"{self.data / name} does not exist")
        cases: list[Document] = json.loads((self.data / name).read_text())
        return cases
