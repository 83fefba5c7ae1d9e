"""The command line, and the table of sections."""

import argparse
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from . import corridors, curve, games, proofs, scaling, sources
from .bench import Bench, Skipped
from .process import BenchError

SECTIONS: dict[str, Callable[[Bench], None]] = {
    "lab": sources.lab,
    "hard": sources.hard,
    "two-dots": games.two_dots,
    "kingdomino": games.kingdomino,
    "corridors": corridors.corridors,
    "proofs": proofs.proofs,
    "reduce": scaling.reduce,
    "lift": scaling.lift,
    "x3c-curve": curve.x3c,
    "4-partition-curve": curve.four_partition,
}
LONG_SECTIONS = {"x3c-curve", "4-partition-curve"}


def parse_arguments() -> argparse.Namespace:
    listing = "\n".join(f"  {name:20}{section.__doc__}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description="Prints the tables of docs/performance.md.",
        epilog=f"sections:\n{listing}\n\nexample:\n  bench/run hard lift",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    root = Path(__file__).resolve().parents[2]
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="default: all but the curves")
    parser.add_argument("--program", type=Path, default=root / "build/bin/gadgetry", help="gadgetry itself")
    parser.add_argument("--data", type=Path, help="the folder with x3c.json and kingdomino-solo.json")
    parser.add_argument("--ortools-python", default=os.environ.get("GADGETRY_ORTOOLS_PYTHON"), metavar="PATH",
                        help="a Python that has OR-Tools (default: $GADGETRY_ORTOOLS_PYTHON)")
    parser.add_argument("--threads", type=int, default=1, help="with more than 1, times are wall clock")
    parser.add_argument("--timeout", type=int, default=60, help="CPU seconds for each thread of each run")
    arguments = parser.parse_args()
    for name in arguments.sections:
        if name not in SECTIONS:
            parser.error(f"there is no section {name!r}; choose from {', '.join(SECTIONS)}")
    if arguments.threads < 1 or arguments.timeout < 1:
        parser.error("--threads and --timeout must be at least 1")
    if not arguments.program.is_file():
        parser.error(f"{arguments.program} does not exist; build it, or name it with --program")
    return arguments


def processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return f"{names[0] if names else platform.machine()}, {os.cpu_count()} cores"


def main() -> int:
    arguments = parse_arguments()
    clock = "CPU time on one thread" if arguments.threads == 1 else f"wall time, {arguments.threads} threads"
    print(f"{processor()}; {clock}.\n")
    with tempfile.TemporaryDirectory(prefix="gadgetry-bench-") as folder:
        bench = Bench(arguments.program, Path(folder), arguments.data, shutil.which("cadical"),
                      arguments.ortools_python, arguments.threads, arguments.timeout)
        for name in arguments.sections or [name for name in SECTIONS if name not in LONG_SECTIONS]:
            print(f"### {name}\n", flush=True)
            try:
                SECTIONS[name](bench)
            except Skipped as reason:
                print(f"Skipped: {reason}.")
            except BenchError as error:
                print(f"bench/run: {error}", file=sys.stderr)
                return 1
            print()
    return 0
