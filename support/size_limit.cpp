#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/limit_scope.hpp>
#include <gadgetry/support/size_limit.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <limits>

namespace gadgetry {

void SizeLimit::check(std::int64_t count, int times, int over, std::string_view what) const {
  constexpr std::int64_t kRoomForRemarks = 4096;
  // Whatever is counted against a size limit is a long loop.
  poll_limits();
  if (pieces > std::numeric_limits<std::int64_t>::max() / 4 / times) return;
  std::int64_t limit = pieces * times / over;
  if (generous && times != over) limit = 2 * limit + kRoomForRemarks;
  if (count > limit) {
    throw TooLarge(fmt::format("too large: {} {}, past the limit of {}; --max-size raises it",
                               with_commas(count), what, with_commas(limit)));
  }
}

}  // namespace gadgetry
