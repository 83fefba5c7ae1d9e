#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/size_limit.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <limits>

namespace gadgetry {

void SizeLimit::check(std::int64_t count, int times, int over, std::string_view what) const {
  if (pieces > std::numeric_limits<std::int64_t>::max() / times) return;
  const std::int64_t limit = pieces * times / over;
  if (count > limit) {
    throw TooLarge(fmt::format("too large: {} {}, past the limit of {}; --max-size raises it",
                               with_commas(count), what, with_commas(limit)));
  }
}

}  // namespace gadgetry
