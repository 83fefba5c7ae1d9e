"""Has CMake build the compiled part of the Python package.

CMAKE_ARGS gives CMake further arguments. GADGETRY_BUILD_DIR names a build folder to go on from.
"""

import importlib
import importlib.util
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


def version() -> str:
    return str(re.findall(r"project\(gadgetry VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0])


def settings(is_fresh: bool) -> list[str]:
    words = ["-DGADGETRY_PYTHON=ON"]
    if not is_fresh:
        return words
    words += ["-DGADGETRY_TESTS=OFF", "-DGADGETRY_PROGRAMS=OFF", f"-DPython3_EXECUTABLE={sys.executable}"]
    if importlib.util.find_spec("pybind11"):
        words.append(f"-Dpybind11_DIR={importlib.import_module('pybind11').get_cmake_dir()}")
    if (Path(sys.base_prefix) / "conda-meta").is_dir():
        words += [f"-DCMAKE_PREFIX_PATH={sys.base_prefix}", "-DCMAKE_INSTALL_RPATH_USE_LINK_PATH=ON"]
    return words


class BuildWithCMake(build_ext):
    def build_extension(self, ext: Extension) -> None:
        folder = Path(os.environ.get("GADGETRY_BUILD_DIR", self.build_temp)).resolve()
        module = Path(self.get_ext_fullpath(ext.name)).resolve()
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
        is_fresh = "GADGETRY_BUILD_DIR" not in os.environ or not (folder / "CMakeCache.txt").exists()
        for words in (
            ["-S", str(ROOT), "-B", str(folder), *settings(is_fresh),
             *shlex.split(os.environ.get("CMAKE_ARGS", ""))],
            ["--build", str(folder), "--target", "gadgetry_python", "--parallel", jobs],
            ["--install", str(folder), "--component", "python", "--strip", "--prefix", str(module.parent)],
        ):
            subprocess.run(["cmake", *words], check=True)
        if not module.exists():
            raise RuntimeError(f"{folder} is set up for another Python than {sys.executable}")


setup(
    version=version(),
    ext_modules=[Extension("gadgetry._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    # CMake's own folder is build/.
    options={"build": {"build_base": "build-python"}},
)
