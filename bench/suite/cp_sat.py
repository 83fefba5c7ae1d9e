"""Solves a DLX1 file with CP-SAT, and prints the answer and the seconds that the search alone took.

It runs in a Python of its own, the one that has OR-Tools: `python cp_sat.py FILE THREADS`.
"""

import importlib
import sys
import time
from pathlib import Path


def main() -> None:
    cp_model = importlib.import_module("ortools.sat.python.cp_model")
    lines = Path(sys.argv[1]).read_text().splitlines()
    items, *options = [line.split() for line in lines if line.strip() and not line.startswith("|")]
    model = cp_model.CpModel()
    holders: dict[str, list[object]] = {item: [] for item in items}
    for option in options:
        chosen = model.NewBoolVar("")
        for item in option:
            holders[item].append(chosen)
    for choices in holders.values():
        model.AddExactlyOne(choices)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = threads = int(sys.argv[2])
    clock = time.process_time if threads == 1 else time.monotonic
    start = clock()
    status = solver.Solve(model)
    answers = {cp_model.OPTIMAL: "yes", cp_model.FEASIBLE: "yes", cp_model.INFEASIBLE: "no"}
    print(answers.get(status, "unknown"), clock() - start)


if __name__ == "__main__":
    main()
