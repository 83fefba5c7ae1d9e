#include <gadgetry/problems/any.hpp>
#include <gadgetry/support/errors.hpp>

#include <fmt/format.h>

namespace gadgetry {

void AnyInstance::require_own(const AnySolution& solution) const {
  if (fits_(solution)) return;
  throw InputError(
      fmt::format("{} is no solution for an instance of {}", solution.describe(), problem_.name));
}

Verdict AnyInstance::judge(const AnySolution& solution) const {
  require_own(solution);
  return referee_(*this, solution);
}

}  // namespace gadgetry
