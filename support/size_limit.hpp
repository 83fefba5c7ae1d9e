#pragma once

#include <cstdint>
#include <string_view>

namespace gadgetry {

/// How large a thing may be built or read. One number scales every limit, so one option raises them all.
struct SizeLimit {
  std::int64_t pieces = 50'000'000;  ///< Dots on a board, or dominoes in a tiling.
  bool generous = false;             ///< See for_solutions().

  /// Each throws TooLarge, naming the amount, the limit and the option that raises it.
  void check_pieces(std::int64_t count, std::string_view what) const { check(count, 1, 1, what); }
  void check_entries(std::int64_t count, std::string_view what) const { check(count, 1, 5, what); }
  void check_names(std::int64_t count, std::string_view what) const { check(count, 1, 10, what); }
  void check_bytes(std::int64_t count, std::string_view what) const { check(count, 40, 1, what); }

  /// For reading a solution, which may take more values and bytes than the instance that it solves.
  SizeLimit for_solutions() const { return {pieces, true}; }

 private:
  void check(std::int64_t count, int times, int over, std::string_view what) const;
};

}  // namespace gadgetry
