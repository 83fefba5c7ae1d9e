#include <gadgetry/support/budget.hpp>
#include <gadgetry/support/checked.hpp>
#include <gadgetry/support/parallel.hpp>
#include <gadgetry/support/random.hpp>
#include <gadgetry/support/real_number.hpp>
#include <gadgetry/support/size_limit.hpp>
#include <gadgetry/support/sparse_grid.hpp>
#include <gadgetry/support/text.hpp>

#include <gtest/gtest.h>

#include <map>

namespace gadgetry {
namespace {

TEST(Checked, ThrowsWhereAPlainIntegerWouldWrap) {
  EXPECT_EQ((Checked{INT64_MAX - 1} + 1).value(), INT64_MAX);
  EXPECT_THROW(Checked{INT64_MAX} + 1, TooLarge);
  EXPECT_THROW(Checked{INT64_MIN} - 1, TooLarge);
  EXPECT_THROW(Checked{1LL << 32} * (1LL << 31), TooLarge);
}

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafULL);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4ULL);
}

TEST(Random, ShufflesIntoEveryOrderAboutEqually) {
  Random random(1);
  std::map<std::vector<int>, int> seen;
  for (int i = 0; i < 6000; ++i) {
    std::vector order{1, 2, 3};
    random.shuffle(order);
    ++seen[order];
  }
  ASSERT_EQ(seen.size(), 6U);
  for (const auto& [order, times] : seen) EXPECT_NEAR(times, 1000, 120);
}

TEST(SparseGrid, AgreesWithAMapNearAndFar) {
  Random random(2);
  SparseGrid<int> grid;
  std::map<Cell, int> expected;
  const auto coordinate = [&] {
    return random.between(-20, 20) + random.between(-1, 1) * (kMaxCoordinate - 20);
  };
  for (int i = 1; i < 20000; ++i) {
    const Cell cell{coordinate(), coordinate()};
    ASSERT_EQ(grid.get(cell), expected[cell]);
    if (random.one_in(2)) grid.set(cell, expected[cell] = i);
  }
}

TEST(Budget, StopsAtTheNodeLimitAndSaysWhy) {
  Budget budget({.nodes = 10});
  EXPECT_TRUE(budget.spend(10));
  EXPECT_EQ(budget.remaining().nodes, 1U);
  EXPECT_FALSE(budget.spend(1));
  EXPECT_EQ(budget.stop_reason(), "the limit on search nodes ran out");
}

TEST(Budget, StopsWhenInterrupted) {
  std::atomic<bool> interrupt = false;
  Budget budget({.interrupt = &interrupt});
  Meter meter(budget, 1);
  EXPECT_TRUE(meter.tick());
  interrupt = true;
  EXPECT_FALSE(meter.tick());
}

TEST(Parallel, RunsEachTaskOnceAndPassesOnAFailure) {
  std::vector<int> runs(100);
  parallel_for(runs.size(), 4, [&](std::size_t task) { ++runs[task]; });
  EXPECT_EQ(runs, std::vector<int>(100, 1));
  EXPECT_THROW(parallel_for(9, 3,
                            [](std::size_t task) {
                              if (task == 5) throw InputError("five");
                            }),
               InputError);
}

TEST(SizeLimit, RefusesOnlyPastTheLimit) {
  EXPECT_NO_THROW(SizeLimit{100}.check_pieces(100, "dots"));
  EXPECT_THROW(SizeLimit{100}.check_pieces(101, "dots"), TooLarge);
  EXPECT_THROW(SizeLimit{100}.check_names(11, "names"), TooLarge);
  EXPECT_NO_THROW(SizeLimit{INT64_MAX}.check_bytes(INT64_MAX, "bytes"));
}

TEST(RealNumber, IsTheWholeTextOrNothing) {
  EXPECT_EQ(parse_real("60"), 60.0);
  EXPECT_EQ(parse_real(".5"), 0.5);
  EXPECT_EQ(parse_real("-2.5e-1"), -0.25);
  for (const char* bad : {"", ".", "1e", "1,5", "1.5.2", " 1", "1s", "0x10", "inf", "nan", "1e999"}) {
    EXPECT_EQ(parse_real(bad), std::nullopt) << bad;
  }
}

TEST(Text, KeepsTerminalCommandsOutOfMessages) {
  EXPECT_EQ(in_quotes("a\x1b[31m\u009b\xff\u00e9"), "'a\\u001b[31m\\u009b\\xff\u00e9'");
}

TEST(Text, FindsInvalidUtf8) {
  EXPECT_EQ(find_invalid_utf8("a\u00e9\u4e2d\U0001f600"), std::nullopt);
  for (const char* bad : {"a\xc0\x80", "a\xed\xa0\x80", "a\xf4\x90\x80\x80", "a\xe4\xb8"}) {
    EXPECT_EQ(find_invalid_utf8(bad), 1U);
  }
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  EXPECT_EQ(suggestion("unvierse", {"sets", "universe"}), "did you mean 'universe'?");
  EXPECT_EQ(suggestion("zebra", {"sets", "universe"}), "expected one of: sets, universe");
  EXPECT_EQ(with_commas(-1234567), "-1,234,567");
}

}  // namespace
}  // namespace gadgetry
