#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/exact_cover/system.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace gadgetry::exact_cover {

/// One word of a set of options.
struct Word {
  std::uint64_t bits;
  int index;
};

/// For each item, the options that hold it. Threads share one.
class Incidence {
 public:
  /// If the budget runs out, it is left unfinished and must not be used.
  Incidence(const System& system, Budget& budget);

  const System& system() const { return system_; }

  /// Whether any item demands more than 1.
  bool has_copies() const { return has_copies_; }

  /// The options that hold the item more than `times` times.
  std::span<const Word> holders(int item, int times = 0) const {
    if (times >= levels_) return {};
    const std::size_t list = static_cast<std::size_t>(item) * levels_ + times;
    return {words_.data() + starts_[list], words_.data() + starts_[list + 1]};
  }

 private:
  const System& system_;
  bool has_copies_ = false;
  int levels_ = 1;
  std::vector<std::size_t> starts_;
  std::vector<Word> words_;
};

/// For a pass over a system that is not search: at every so many steps it checks the limits, and counts no
/// node.
inline bool may_go_on(int step, Budget& budget) { return step % 4096 != 4095 || budget.spend(0); }

}  // namespace gadgetry::exact_cover
