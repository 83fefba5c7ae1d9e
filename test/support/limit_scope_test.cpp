#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/limit_scope.hpp>
#include <gadgetry/support/names.hpp>

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <thread>

namespace gadgetry {
namespace {

void outlast_the_grace() { std::this_thread::sleep_for(std::chrono::milliseconds(600)); }

void long_loop() {
  for (int step = 0; step < 1000; ++step) poll_limits();
}

TEST(LimitScope, StopsALoopAfterAGraceAndOnlyWhileItLives) {
  {
    const LimitScope scope({.seconds = 1e-9});
    EXPECT_NO_THROW(check_limits());
    outlast_the_grace();
    EXPECT_THROW(long_loop(), Undecided);
    const LimitScope::Pause pause;
    EXPECT_NO_THROW(long_loop());
  }
  EXPECT_NO_THROW(long_loop());
}

TEST(LimitScope, AnInnerScopeHearsTheOuterInterrupt) {
  const std::atomic<bool> interrupt = true;
  const LimitScope outer({.interrupt = &interrupt});
  const LimitScope inner({});
  check_limits();
  outlast_the_grace();
  EXPECT_THROW(long_loop(), Undecided);
}

TEST(LimitScope, NoSearchOutlastsIt) {
  const LimitScope scope({.seconds = 100});
  const LimitScope inner({.seconds = 1000});
  for (const double asked : {0.0, 500.0}) {
    const double given = Budget({.seconds = asked}).limits().seconds;
    EXPECT_GT(given, 0);
    EXPECT_LE(given, 100);
  }
  EXPECT_EQ(Budget({.seconds = 1e-9}).limits().seconds, 1e-9);
}

TEST(LimitScope, RefusesSizesBeforeTheyAreBuilt) {
  EXPECT_NO_THROW(require_pieces(INT64_MAX, 64, "things"));
  const LimitScope scope({.memory_bytes = 64 << 20}, {1000});
  const LimitScope inner({});
  EXPECT_NO_THROW(require_memory(1 << 20, 64, "things"));
  EXPECT_THROW(require_memory((1 << 20) + 1, 64, "things"), Undecided);
  EXPECT_NO_THROW(require_pieces(1000, 1, "things"));
  EXPECT_THROW(require_pieces(1001, 1, "things"), Undecided);
  EXPECT_THROW(numbered_names(1'000'000'000), Undecided);
}

TEST(Names, ARepeatIsFoundWhetherOrNotTheRestAscend) {
  EXPECT_NO_THROW(check_names({"9", "10", "11"}, "field", "name"));
  EXPECT_THROW(check_names({"9", "10", "10"}, "field", "name"), InvalidInstance);
  EXPECT_THROW(check_names({"9", "10", "9"}, "field", "name"), InvalidInstance);
}

}  // namespace
}  // namespace gadgetry
