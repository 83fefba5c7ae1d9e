#include <gadgetry/formats/export.hpp>
#include <gadgetry/solvers/dominating_set/encoding.hpp>
#include <gadgetry/solvers/four_partition/encoding.hpp>
#include <gadgetry/solvers/kingdomino/encoding.hpp>
#include <gadgetry/solvers/two_dots/encoding.hpp>
#include <gadgetry/solvers/x3c/encoding.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <ostream>

namespace gadgetry {

Encoding<Solution> encode_instance(const Instance& instance) {
  return std::visit(
      []<class Concrete>(const Concrete& concrete) -> Encoding<Solution> {
        if constexpr (std::is_same_v<Concrete, KingdominoDraft>) {
          throw InputError("a drafting game has no formula: its answer is a strategy");
        } else {
          auto [cnf, legend, decode] = encode_cnf(concrete);
          return {std::move(cnf), std::move(legend), std::move(decode)};
        }
      },
      instance);
}

void write_cnf(std::ostream& out, const Instance& instance) {
  const Encoding<Solution> encoding = encode_instance(instance);
  out << fmt::format("c {}: {}\n", name_of(problem_of(instance)), describe_size(instance));
  for (const std::string& line : encoding.legend) out << "c " << printable(line) << '\n';
  out << fmt::format("p cnf {} {}\n", encoding.cnf.variable_count(), encoding.cnf.clause_count());
  for (const int literal : encoding.cnf.literals()) {
    out << std::to_string(literal) << (literal == 0 ? '\n' : ' ');
  }
}

}  // namespace gadgetry
