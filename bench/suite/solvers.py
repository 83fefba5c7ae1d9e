"""Our solver and its peers, behind one signature. Only our time includes reading the instance file."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from .bench import Bench
from .process import BenchError, measure


@dataclass(frozen=True)
class Outcome:
    answer: str
    seconds: float
    nodes: int | None = None
    score: int | None = None

    @property
    def decided(self) -> bool:
        return self.answer != "unknown"


Solver = Callable[[Bench, Path], Outcome]


def ours(bench: Bench, instance: Path) -> Outcome:
    options = ["--threads", bench.threads, "--timeout", 0, "--format", "json"]
    run = measure([bench.program, "solve", instance, *options], bench.timeout, bench.threads, (0, 3))
    if run.status is None:
        return Outcome("unknown", run.seconds)
    result = json.loads(run.output)
    if result["answer"] == "yes":
        bench.gadgetry("verify", instance, bench.save(result, "solution.json"))
    return Outcome(result["answer"], run.seconds, result.get("nodes"), result.get("score"))


def cadical(bench: Bench, instance: Path) -> Outcome:
    formula = bench.folder / "formula.cnf"
    bench.gadgetry("export", instance, "--to", "cnf", "-o", formula)
    run = measure([bench.cadical, "-q", "-n", formula], bench.timeout, 1, (10, 20))
    return Outcome({10: "yes", 20: "no", None: "unknown"}[run.status], run.seconds)


def cp_sat(bench: Bench, instance: Path) -> Outcome:
    options = bench.folder / "options.dlx"
    bench.gadgetry("export", instance, "--to", "dlx", "-o", options)
    script = Path(__file__).with_name("cp_sat.py")
    run = measure([bench.ortools_python, script, options, bench.threads], bench.timeout, bench.threads)
    if run.status is None:
        return Outcome("unknown", run.seconds)
    answer, seconds = run.output.split()
    return Outcome(answer, float(seconds))


def peers(bench: Bench) -> dict[str, Solver]:
    found: dict[str, Solver] = {}
    if bench.cadical:
        found["CaDiCaL"] = cadical
    if bench.ortools_python:
        found["CP-SAT"] = cp_sat
    return found


def check_answers(case: str, outcomes: Iterable[Outcome], expected: str | None = None) -> None:
    answers = {outcome.answer for outcome in outcomes if outcome.decided} | ({expected} - {None})
    if len(answers) > 1:
        raise BenchError(f"the answers for {case} disagree")
