from harness import ROOT, ProgramTest

SCRIPT = f"{ROOT}/scripts/campaign"
QUICK = "--problem dominating-set --scale 2"


class CampaignScript(ProgramTest):
    def campaign(self, numbers, status=0, options=QUICK):
        return self.shell(f"{SCRIPT} 'my run' {numbers} {options}", status)

    def shards_run(self):
        return len(self.read("my run/jobs.log").splitlines()) - 1

    def test_numbers_are_decimal(self):
        self.assertRegex(self.campaign("010 09 08")[0], "^10 agreed.* 0 not run")
        self.assertRegex(self.campaign("10 9 8")[0], "^10 agreed")
        self.assertEqual(self.shards_run(), 8)

    def test_digits_may_be_grouped(self):
        self.assertRegex(self.campaign("1_000 1 2")[0], "^1000 agreed.* 0 not run")

    def test_what_is_no_number_is_refused_before_anything_is_made(self):
        for numbers in ["ten 1 2", "1_0 1 2", "0 1 2", "4 -1 2", "4 1 0", "4 1 2+2", f"{10**19} 1 2"]:
            self.assertIn("must be", self.campaign(numbers, 2)[1])
        self.assertEqual(self.files(), [])

    def test_a_shard_that_is_deleted_or_cut_short_runs_again(self):
        self.campaign("12 1 3")
        whole = self.shell("cat 'my run'/*.jsonl")[0]
        (self.folder / "my run/shard-2.jsonl").unlink()
        self.write("my run/shard-3.jsonl", self.read("my run/shard-3.jsonl")[:-9])
        self.assertRegex(self.campaign("12 1 3")[0], "^12 agreed")
        self.assertEqual(self.shell("cat 'my run'/*.jsonl")[0], whole)
        self.assertEqual(self.shards_run(), 3 + 2)

    def test_a_mistyped_option_leaves_the_folder_free(self):
        self.assertIn("did you mean '--scale'", self.campaign("2 1 4", 2, "--scael 2")[1])
        self.assertIn("no family", self.campaign("2 1 4", 2, "--family plantde")[1])
        self.assertRegex(self.campaign("2 1 4")[0], "^2 agreed")

    def test_a_missing_program_harms_no_finished_shard(self):
        self.campaign("4 1 2")
        (self.folder / "my run/shard-1.jsonl").unlink()
        self.assertIn("2 cases", self.shell(f"GADGETRY=./absent {SCRIPT} 'my run' 4 1 2 {QUICK}", 2)[1])
        self.assertIn("another campaign", self.campaign("4 2 2", 2)[1])
        self.assertRegex(self.campaign("4 1 2")[0], "^4 agreed")
