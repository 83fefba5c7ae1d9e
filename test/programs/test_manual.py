import re

from harness import ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


class Manual(ProgramTest):
    def test_every_console_command_runs_and_prints_what_is_shown(self):
        """A command exits 0 unless it ends with `# exits N`. Shown lines must appear, except `...`."""
        commands = 0
        for page in PAGES:
            self.setUp()
            (self.folder / "scripts").symlink_to(ROOT / "scripts")
            session = "".join(blocks(page, "console"))
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.M):
                with self.subTest(page=page.name, command=command):
                    status = re.search(r"# exits (\d+)", command)
                    printed = "".join(self.shell(command, int(status[1]) if status else 0))
                    for line in shown.splitlines():
                        self.assertIn(line.strip().removesuffix("...").rstrip(), printed)
                commands += 1
        self.assertGreater(commands, 30)

    def test_every_yaml_block_is_an_instance(self):
        shown = [block for page in PAGES for block in blocks(page, "yaml")]
        instances = [text for block in shown for text in block.split("---\n")]
        self.assertGreater(len(instances), 5)
        for text in instances:
            self.write("shown.yaml", text)
            self.shell("gadgetry solve shown.yaml")

    def test_the_library_examples_are_the_ones_that_are_built(self):
        built = [(ROOT / f"test/package/{name}.cpp").read_text() for name in ("example", "own_reduction")]
        self.assertEqual(built, blocks(ROOT / "docs/library.md", "cpp"))

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"(?s)```.*?```", "", page.read_text())
            for link, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', prose):
                target = page.parent / link if link else page
                self.assertTrue(target.exists(), f"{page.name}: {link}")
                if anchor:
                    self.assertIn(anchor, anchors(target), f"{page.name}: {link}")

    def test_every_help_has_examples_that_run_and_options_that_are_documented(self):
        names = re.findall(r"^  (\w+)  ", self.shell("gadgetry --help")[0], re.M)
        self.assertGreaterEqual(len(names), 11)
        manual = "".join(page.read_text() for page in PAGES)
        commands = [f"gadgetry {name}" for name in names]
        for program in ["gadgetry", "x3c2twodots", "4part2kingdomino", *commands]:
            text = self.shell(f"{program} --help")[0]
            for option in re.findall(r"^  (?:-\w, )?(--[\w-]+)", text, re.M):
                self.assertTrue(option in manual, f"{program} {option}")
            for example in text.split("Examples:\n")[1].split("\n\n")[0].splitlines():
                self.shell(example)
