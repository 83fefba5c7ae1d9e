#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace gadgetry {

/// What a referee says of a solution.
struct Verdict {
  bool legal = true;                  ///< The rules were kept.
  bool valid = true;                  ///< Legal, and any target or goals were met.
  std::optional<std::int64_t> score;  ///< Kingdomino: the score, up to any fault. Bin Packing: the bins used.
  std::string reason;                 ///< The first step at fault and why; empty if valid.

  static Verdict illegal(std::string reason) { return {false, false, std::nullopt, std::move(reason)}; }
  static Verdict falls_short(std::string reason) { return {true, false, std::nullopt, std::move(reason)}; }
};

}  // namespace gadgetry
