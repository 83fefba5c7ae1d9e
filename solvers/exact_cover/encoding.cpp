#include <gadgetry/solvers/exact_cover/covers.hpp>
#include <gadgetry/solvers/exact_cover/encoding.hpp>

namespace gadgetry {

Encoding<Cover> encode_cnf(const ExactCover& instance) {
  return exact_cover::encode_covers(exact_cover::system_of(instance), "option");
}

}  // namespace gadgetry
