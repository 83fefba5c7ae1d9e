"""A round trip is independent evidence only if the solvers cannot see the constructions."""

import re
import unittest

from harness import ROOT

MAY_INCLUDE = {
    "support": [],
    "problems": ["support"],
    "gadgets": ["problems"],
    "solvers": ["problems"],
    "reductions": ["gadgets", "solvers"],
    "generators": ["solvers"],
    "formats": ["reductions"],
    "drawing": ["problems"],
    "workflows": ["formats", "generators", "drawing"],
}


def reachable(room):
    return {room}.union(*map(reachable, MAY_INCLUDE[room]))


def faults(room, text):
    for quote, header in re.findall(r'^\s*#\s*include\s*([<"])(.*?)[>"]', text, re.M):
        library, *rest = header.split("/")
        if quote == '"' or ".." in header:
            yield header
        elif library == "gadgetry" and rest[0] not in reachable(room):
            yield header
        elif library in ("yaml-cpp", "nlohmann") and room != "formats":
            yield header


class Rooms(unittest.TestCase):
    def test_each_includes_only_what_it_may(self):
        library = ROOT / "src" / "gadgetry"
        self.assertCountEqual([folder.name for folder in library.iterdir()], MAY_INCLUDE)
        for room in MAY_INCLUDE:
            for path in (library / room).rglob("*.[ch]pp"):
                self.assertEqual(list(faults(room, path.read_text())), [], path)

    def test_the_check_catches_a_solver_that_peeks(self):
        for line in ("<gadgetry/gadgets/wire.hpp>", '"../reductions/reduction.hpp"', "<yaml-cpp/yaml.h>"):
            self.assertEqual(len(list(faults("solvers", f"#include {line}"))), 1)
