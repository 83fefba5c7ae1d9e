#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/workflows/decision.hpp>
#include <gadgetry/workflows/files.hpp>
#include <gadgetry/workflows/reducing.hpp>

#include <iostream>

int main() {
  using namespace gadgetry;
  const Input file("example", "items: [3, 3, 4, 4, 4, 4, 6, 10, 10, 12, 12, 18]");
  const Chain chain = make_chain(load_instance(file));
  const Decision decision = decide(chain.target(), {.seconds = 60});
  if (decision.answer != Answer::yes) return 1;
  const AnySolution bins = chain.extract(*decision.solution);
  std::cout << "score " << *decision.score << ", " << bins.as<Partition>().bins.size() << " bins\n";
}
