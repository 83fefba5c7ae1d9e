"""Dominating Set on graphs like street maps."""

import json
from pathlib import Path
from random import Random

from . import tables
from .bench import Bench
from .solvers import Outcome, check_answers, ours, run_highs

SIDE = 20


def highs(bench: Bench, instance: Path) -> Outcome:
    graph = json.loads(instance.read_text())
    near = {vertex: [f"x{vertex}"] for vertex in range(1, graph["vertices"] + 1)}
    everyone = [names[0] for names in near.values()]
    for one, other in graph["edges"]:
        near[one].append(f"x{other}")
        near[other].append(f"x{one}")
    model = bench.folder / "model.lp"
    model.write_text("\n".join(["Minimize", " + ".join(everyone), "Subject To",
                                *(" + ".join(names) + " >= 1" for names in near.values()),
                                f"{' + '.join(everyone)} <= {graph['size']}", "Binary", *everyone, "End\n"]))
    return run_highs(bench, model)


def streets(bench: Bench) -> None:
    """least dominating sets of 20 x 20 grids that lack a quarter of their edges"""
    solvers = {"gadgetry": ours, **({"HiGHS": highs} if bench.peer("highs") else {})}
    tables.header("seed", "size", "answer", *solvers)
    for seed in (1, 2, 3):
        random = Random(seed)
        edges = [[vertex + 1, vertex + 1 + step] for vertex in range(SIDE * SIDE) for step in (1, SIDE)
                 if vertex // step % SIDE < SIDE - 1 and random.random() < 0.75]

        def sized(size: int) -> Path:
            return bench.save({"vertices": SIDE * SIDE, "edges": edges, "size": size})

        least = SIDE * SIDE // 5
        while ours(bench, sized(least)).answer == "no":
            least += 1
        for size in (least - 1, least):
            outcomes = [solve(bench, sized(size)) for solve in solvers.values()]
            check_answers(f"streets, seed {seed}, size {size}", outcomes)
            tables.row(seed, size, outcomes[0].answer, *map(tables.time_of, outcomes))
