#include <gadgetry/formats/read.hpp>
#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/workflows/solve.hpp>

#include <iostream>

int main() {
  using namespace gadgetry;
  const Input file("example", "items: [3, 3, 4, 4, 4, 4, 6, 10, 10, 12, 12, 18]");
  const Reduced reduced = reduce(read_instance(file));
  const Outcome outcome = solve(reduced.target, {.seconds = 60});
  if (outcome.answer != Answer::yes) return 1;
  const auto partition = std::get<Partition>(extract(reduced, *outcome.solution));
  std::cout << "score " << *outcome.score << ", " << partition.bins.size() << " bins\n";
}
