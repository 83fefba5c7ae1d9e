"""The checker beside the solver whose proofs it checks."""

from collections.abc import Iterator
from pathlib import Path

from . import tables
from .bench import Bench, Document, Skipped
from .process import measure


def no_instances(bench: Bench) -> Iterator[tuple[str, Document]]:
    for problem, family, scale in (("x3c", "regular", 34), ("x3c", "regular", 37), ("x3c", "matching", 46),
                                   ("4-partition", "threshold", 27)):
        document = bench.generate(problem, family, scale, 1, "--answer", "no")
        yield f"{problem} `{family}`, scale {scale}", document
    for scale in (6, 7):
        source = bench.save(bench.generate("x3c", "regular", scale, 1, "--answer", "no"))
        yield f"three-color board of {3 * scale} elements", bench.document("reduce", source, "--bare")
    source = bench.save({"problem": "bin-packing", "items": [2] * 3, "capacity": 3, "bins": 2})
    yield "corridors for 2 2 2 in two bins of 3", bench.document("reduce", source, "--bare")


def size_of(path: Path) -> str:
    return f"{tables.rounded(path.stat().st_size / 1e6)} MB"


def proofs(bench: Bench) -> None:
    """Checking a DRAT proof, against finding it"""
    if bench.cadical is None:
        raise Skipped("it needs cadical")
    formula, proof = bench.folder / "formula.cnf", bench.folder / "proof.drat"
    tables.header("no-instance", "formula", "proof", "CaDiCaL", "`verify`", "ratio")
    for name, document in no_instances(bench):
        instance = bench.save(document)
        bench.gadgetry("export", instance, "-o", formula)
        solving = measure([bench.cadical, "-q", formula, proof], bench.timeout, 1, (20,))
        if solving.status is None:
            tables.row(name, size_of(formula), "", tables.duration(solving.seconds, True), "", "")
            continue
        checking = bench.gadgetry("verify", instance, proof)
        tables.row(name, size_of(formula), size_of(proof), tables.duration(solving.seconds),
                   tables.duration(checking.seconds), tables.rounded(checking.seconds / solving.seconds))
