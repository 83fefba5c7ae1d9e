// The reductions and referees in memory, without files. Google Benchmark fits a complexity to each.

#include <gadgetry/generators/generate.hpp>
#include <gadgetry/reductions/reduction.hpp>

#include <benchmark/benchmark.h>

namespace gadgetry {
namespace {

void reduce_four_partition(benchmark::State& state) {
  const Instance source = generate({.problem = Problem::four_partition, .scale = 10}).instance;
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(reduce(source, {.scale = state.range()}));
  }
  state.SetComplexityN(state.range());
}
BENCHMARK(reduce_four_partition)->RangeMultiplier(1000)->Range(1, 1'000'000)->Complexity();

void reduce_x3c(benchmark::State& state) {
  const Instance source = generate({.problem = Problem::x3c, .scale = state.range()}).instance;
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(reduce(source));
  const std::int64_t sets = std::get<X3C>(source).set_count();
  state.SetComplexityN(sets * (sets + state.range()));
}
BENCHMARK(reduce_x3c)->RangeMultiplier(2)->Range(16, 64)->Complexity();

void verify_tiling(benchmark::State& state) {
  const Generated source = generate({.problem = Problem::four_partition, .scale = 5});
  const Reduced reduced = reduce(source.instance, {.scale = state.range()});
  const Solution tiling = lift(reduced, *source.solution);
  for ([[maybe_unused]] auto round : state) {
    if (!verify(reduced.target, tiling).valid) state.SkipWithError("the referee rejected the tiling");
  }
  state.SetComplexityN(state.range());
}
BENCHMARK(verify_tiling)->RangeMultiplier(4)->Range(1, 64)->Complexity();

}  // namespace
}  // namespace gadgetry
