// Any bytes are either refused with their file and line, or read as a solution that the referee can judge.

#include <gadgetry/problems/bin_packing.hpp>
#include <gadgetry/problems/dominating_set.hpp>
#include <gadgetry/problems/exact_cover.hpp>
#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/problems/sat.hpp>
#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/workflows/files.hpp>

#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace gadgetry;
  static const std::vector<AnyInstance> instances{
      X3C::numbered(6, {{0, 1, 2}, {2, 3, 4}, {3, 4, 5}}),
      FourPartition({1, 2, 3, 4, 4, 3, 2, 1}),
      DominatingSet({"a", "b", "c"}, {{0, 1}, {1, 2}}, 1),
      TwoDots::from_rows({"R.R", "BBB"}, {{"B", 3}}, 1),
      Formula(2, {{1, 2}, {-1}}),
      BinPacking({2, 2, 1}, 3),
      ExactCover({"a", "b", "c"}, 2, {{0, 2}, {1}}),
      Kingdomino({"a", "b"}, {{{{0, 1}, {1, 0}}, 2}}, {.target = 2, .box = 2})};
  for (const AnyInstance& instance : instances) {
    try {
      instance.judge(load_solution(Input("fuzz", {data, size}), instance, {.limit = {20'000}}));
    } catch (const FileError&) {
      continue;
    } catch (const Rejection&) {
      continue;
    }
  }
  return 0;
}
