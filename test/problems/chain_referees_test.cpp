#include <gadgetry/problems/bin_packing.hpp>
#include <gadgetry/problems/exact_cover.hpp>
#include <gadgetry/problems/sat.hpp>
#include <gadgetry/support/errors.hpp>

#include <gtest/gtest.h>

#include <cstdint>
#include <limits>
#include <string>

namespace gadgetry {
namespace {

/// The field that a constructor blames, and the position in it.
template <class Make>
std::string blamed(Make make) {
  try {
    make();
  } catch (const InvalidInstance& invalid) {
    return invalid.field() + (invalid.index() ? " " + std::to_string(*invalid.index()) : "");
  }
  return "nothing";
}

TEST(BinPackingReferee, ScoresTheBinsThatHoldAnItem) {
  const Partition two_bins{{{0, 2}, {}, {3, 1}}};
  for (const BinPacking& instance : {BinPacking({6, 5, 4, 3}, 10), BinPacking({6, 5, 4, 3}, 10, 2)}) {
    EXPECT_TRUE(verify(instance, two_bins).valid);
    EXPECT_EQ(verify(instance, two_bins).score, 2);
  }
  EXPECT_TRUE(verify(BinPacking({}, 1, 0), Partition{}).valid);
}

TEST(BinPackingReferee, NamesTheFirstFault) {
  const BinPacking instance({6, 5, 4, 3}, 10, 2);
  EXPECT_EQ(verify(instance, Partition{{{0, 1}, {2, 3}}}).reason, "bin 1: its sizes sum to 11, more than 10");
  EXPECT_EQ(verify(instance, Partition{{{0, 2}, {1, 2}}}).reason, "bin 2: item 3 is already in bin 1");
  EXPECT_EQ(verify(instance, Partition{{{4}}}).reason,
            "bin 1: item 5 does not exist; the instance has 4 items");
  EXPECT_FALSE(verify(instance, Partition{{{-1}}}).legal);

  const Verdict partial = verify(instance, Partition{{{0, 2}, {1}}});
  EXPECT_TRUE(partial.legal);
  EXPECT_FALSE(partial.valid);
  EXPECT_EQ(partial.reason, "item 4 is in no bin");

  const Verdict wasteful = verify(instance, Partition{{{0, 2}, {1}, {3}}});
  EXPECT_FALSE(wasteful.valid);
  EXPECT_EQ(wasteful.score, 3);
  EXPECT_EQ(wasteful.reason, "it uses 3 bins, more than the 2 allowed");
}

TEST(BinPackingReferee, RefusesAnInvalidInstance) {
  constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
  EXPECT_EQ(blamed([] { return BinPacking({3, 0}, 5); }), "items 1");
  EXPECT_EQ(blamed([] { return BinPacking({1, 1, kMost - 1}, 5); }), "items 2");
  EXPECT_EQ(blamed([] { return BinPacking({3}, 0); }), "capacity");
  EXPECT_EQ(blamed([] { return BinPacking({3}, 5, -1); }), "bins");
  EXPECT_EQ(blamed([] { return BinPacking({9}, 5, 0); }), "nothing");
}

TEST(FormulaReferee, AcceptsJustTheModels) {
  const Formula formula(3, {{1, -2}, {2, 3}, {3, -3}, {-1, -1, -3}});
  for (int bits = 0; bits < 8; ++bits) {
    const bool x = (bits & 1) != 0, y = (bits & 2) != 0, z = (bits & 4) != 0;
    const Verdict verdict = verify(formula, Assignment{{z ? 3 : -3, x ? 1 : -1, y ? 2 : -2}});
    EXPECT_TRUE(verdict.legal);
    EXPECT_EQ(verdict.valid, (x || !y) && (y || z) && !(x && z)) << bits;
  }
  EXPECT_TRUE(verify(Formula(0, {}), Assignment{}).valid);
  EXPECT_FALSE(verify(Formula(1, {Clause{}}), Assignment{{1}}).valid);
}

TEST(FormulaReferee, NamesTheFirstFault) {
  const Formula formula(3, {{1, -2}, {2, 3}});
  EXPECT_TRUE(verify(formula, Assignment{{1, 3, 1}}).valid);
  EXPECT_EQ(verify(formula, Assignment{{3}}).reason, "clause 1 has no true literal");
  EXPECT_EQ(verify(formula, Assignment{{1, 3, -1}}).reason, "entry 3: variable 1 is both true and false");
  EXPECT_EQ(verify(formula, Assignment{{1, -4}}).reason,
            "entry 2: -4 is no literal of a formula with 3 variables");
  EXPECT_FALSE(verify(formula, Assignment{{0}}).legal);
  EXPECT_FALSE(verify(formula, Assignment{{std::numeric_limits<int>::min()}}).legal);
}

TEST(FormulaReferee, RefusesAnInvalidInstance) {
  EXPECT_EQ(blamed([] { return Formula(-1, {}); }), "variables");
  EXPECT_EQ(blamed([] { return Formula(2, {{1, 2}, {-3}}); }), "clauses 1");
  EXPECT_EQ(blamed([] { return Formula(2, {{1, 0}}); }), "clauses 0");
}

TEST(ExactCoverReferee, NamesTheFirstFault) {
  const auto instance = ExactCover::from_names({"a", "b"}, {"c"}, {{"a", "c"}, {"b"}, {"b", "c"}, {"a"}});
  EXPECT_TRUE(verify(instance, Cover{{1, 0}}).valid);
  EXPECT_TRUE(verify(instance, Cover{{1, 3}}).valid);
  EXPECT_EQ(verify(instance, Cover{{0, 2}}).reason,
            "entry 2: option 3 covers item 'c', which option 1 already covers");
  EXPECT_EQ(verify(instance, Cover{{1, 1}}).reason, "entry 2: option 2 is chosen twice");
  EXPECT_EQ(verify(instance, Cover{{4}}).reason,
            "entry 1: option 5 does not exist; the instance has 4 options");
  EXPECT_FALSE(verify(instance, Cover{{-1}}).legal);

  const Verdict partial = verify(instance, Cover{{0}});
  EXPECT_TRUE(partial.legal);
  EXPECT_FALSE(partial.valid);
  EXPECT_EQ(partial.reason, "item 'b' is not covered");
  EXPECT_TRUE(verify(ExactCover({"c"}, 0, {}), Cover{}).valid);
}

TEST(ExactCoverReferee, RefusesAnInvalidInstance) {
  EXPECT_EQ(blamed([] { return ExactCover({"a"}, 2, {}); }), "primary");
  EXPECT_EQ(blamed([] { return ExactCover({"a", "a"}, 2, {}); }), "primary 1");
  EXPECT_EQ(blamed([] { return ExactCover({"a", "b", "a"}, 1, {}); }), "secondary 1");
  EXPECT_EQ(blamed([] { return ExactCover({"a", "b"}, 1, {{0}, {1}}); }), "options 1");
  EXPECT_EQ(blamed([] { return ExactCover({"a", "b"}, 1, {{0, 1, 0}}); }), "options 0");
  EXPECT_EQ(blamed([] { return ExactCover({"a", "b"}, 1, {{0, 2}}); }), "options 0");
  EXPECT_EQ(blamed([] { return ExactCover::from_names({"a"}, {}, {{"a"}, {"z"}}); }), "options 1");
}

}  // namespace
}  // namespace gadgetry
