#include <gadgetry/solvers/exact_cover/covers.hpp>
#include <gadgetry/solvers/x3c/encoding.hpp>

namespace gadgetry {

Encoding<Cover> encode_cnf(const X3C& instance) {
  return exact_cover::encode_covers(exact_cover::system_of(instance), "set");
}

}  // namespace gadgetry
