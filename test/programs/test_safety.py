import os
import signal
import time

from harness import ProgramTest

CAPPED = "ulimit -v 400000 -t 10; "


class Limits(ProgramTest):
    def test_what_is_past_a_limit_is_refused_under_a_cap_on_memory_and_time(self):
        aliases = "".join(f"- &a{i + 1} [*a{i}, *a{i}, *a{i}]\n" for i in range(30))
        for name, text in [("universe.yaml", "universe: 2999999997\nsets: []"),
                           ("universe.x3c", "n 2999999997"),
                           ("graph.col", "p edge 2000000000 0"),
                           ("copies.txt", "1\n4\n1 4000000000\n"),
                           ("deep.yaml", "sets: " + "[" * 3_000_000),
                           ("deep-block.yaml", "sets:\n" + "- " * 1_000_000 + "a"),
                           ("deep-mixed.yaml", "sets: " + "[a, " * 1_000_000),
                           ("deep.json", '{"sets": ' + "[" * 3_000_000),
                           ("aliases.yaml", "sets:\n- &a0 [a]\n" + aliases),
                           ("pool.yaml", "players: [{}]\npool: [{colors: [a, a], count: 1000000000000}]"),
                           ("wide.yaml", "universe: 30000\nsets:\n" + "- [1, 2, 3]\n" * 3000)]:
            self.write(name, text)
            self.assertRegex(self.shell(f"{CAPPED}gadgetry reduce {name}", 2)[1], f"^{name}:\\d+: .*limit")
        self.shell("truncate -s 3G sparse.yaml")
        self.assertIn("--max-size", self.shell(f"{CAPPED}gadgetry solve sparse.yaml", 2)[1])

    def test_the_size_limit_can_be_moved(self):
        self.shell("x3c2twodots examples/x3c-yes.yaml --max-size 398", 2)
        self.shell("x3c2twodots examples/x3c-yes.yaml --max-size 399")

    def test_huge_sizes_reduce_at_once_and_lift_says_what_it_would_need(self):
        self.write("huge.yaml", f"items: {[10**9] * 12}")
        self.write("bins.yaml", "bins: [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]")
        self.shell(f"{CAPPED}4part2kingdomino huge.yaml -o game.yaml")
        _, error = self.shell(f"{CAPPED}gadgetry lift game.yaml bins.yaml", 2)
        self.assertIn("280,000,000,418 dominoes", error)


class Output(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("kept.yaml", "precious")

    def assert_unharmed(self, *others):
        self.assertEqual(self.read("kept.yaml"), "precious")
        self.assertEqual(self.files(), sorted(["kept.yaml", *others]))

    def test_a_full_disk_harms_nothing(self):
        _, error = self.shell("ulimit -f 1; x3c2twodots --scale 20 -o kept.yaml --solution new.yaml", 2)
        self.assertIn("kept.yaml: cannot write it", error)
        self.assertIn("No space left", self.shell("x3c2twodots --scale 2 > /dev/full", 2)[1])
        self.assert_unharmed()

    def test_a_closed_pipe_ends_quietly_and_harms_nothing(self):
        _, error = self.shell("x3c2twodots --scale 60 --solution kept.yaml | true", 128 + signal.SIGPIPE)
        self.assertEqual(error, "")
        self.assert_unharmed()

    def test_bad_input_harms_nothing(self):
        self.shell("echo 'sets: [[a]]' | gadgetry reduce - -o kept.yaml", 2)
        self.shell("gadgetry export examples/kingdomino.yaml --to lp -o kept.yaml", 2)
        self.assert_unharmed()

    def interrupt(self, line, number):
        """Sends the signal once the output has been opened."""
        process = self.start("exec " + line)
        while not any(name.startswith(".") for name in self.files()):
            self.assertIsNone(process.poll())
            time.sleep(0.001)
        if number == signal.SIGINT:
            time.sleep(0.3)
        process.send_signal(number)
        return process.communicate(timeout=60)[0], process.returncode

    def test_ctrl_c_ends_a_search_with_its_best_result(self):
        self.write("long.yaml", "dominoes:\n" + "".join(
            f"- {{colors: [{i % 7}, {i * i % 5}], crowns: [{i % 3}, 0]}}\n" for i in range(60)))
        out, status = self.interrupt("gadgetry solve long.yaml --timeout 0 -o kept.yaml", signal.SIGINT)
        self.assertEqual(status, 3)
        self.assertRegex(out, r"(?s)answer: unknown.*interrupted.*optimal: false.*tiling:")
        self.assert_unharmed("long.yaml")

    def test_a_fatal_signal_leaves_no_partial_file(self):
        self.shell("gadgetry generate x3c --scale 400 -o hard.yaml")
        _, status = self.interrupt("gadgetry solve hard.yaml --timeout 0 -o kept.yaml", signal.SIGTERM)
        self.assertEqual(status, -signal.SIGTERM)
        self.assert_unharmed("hard.yaml")

    def test_replacing_a_file_keeps_its_mode_and_links_to_it(self):
        os.chmod(self.folder / "kept.yaml", 0o600)
        self.shell("ln -s kept.yaml link.yaml && x3c2twodots --scale 2 -o link.yaml")
        self.assertIn("two-dots", self.read("kept.yaml"))
        self.assertEqual((self.folder / "kept.yaml").stat().st_mode & 0o777, 0o600)
