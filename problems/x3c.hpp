#pragma once

#include <gadgetry/problems/any.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

/// Three positions in the universe, from 0.
using Triple = std::array<int, 3>;

/// Exact Cover by 3-Sets: do some of the sets hold every element exactly once? Sets may repeat.
/// Every way of making one validates it and throws InvalidInstance.
class X3C {
 public:
  X3C(std::vector<std::string> universe, std::vector<Triple> sets);

  /// With the elements named "1", "2", ...; the sets still count from 0.
  static X3C numbered(std::size_t elements, std::vector<Triple> sets);

  /// Without a universe, it is the sets' elements in order of appearance.
  static X3C from_names(const std::optional<std::vector<std::string>>& universe,
                        const std::vector<std::vector<std::string>>& sets);

  const std::vector<std::string>& universe() const { return universe_; }
  const std::vector<Triple>& sets() const { return sets_; }
  int element_count() const { return static_cast<int>(universe_.size()); }
  int set_count() const { return static_cast<int>(sets_.size()); }
  int cover_size() const { return element_count() / 3; }

  bool operator==(const X3C&) const = default;

 private:
  std::vector<std::string> universe_;
  std::vector<Triple> sets_;
};

/// The chosen sets, from 0 (files and messages count from 1).
struct Cover {
  std::vector<int> sets;
  bool operator==(const Cover&) const = default;
};

Verdict verify(const X3C& instance, const Cover& cover);

std::string summary(const Cover& cover);

template <>
struct About<X3C> {
  using Solution = Cover;
  static constexpr ProblemKind kKind{"x3c", "Exact Cover by 3-Sets"};
  static std::string size(const X3C& instance);
};

}  // namespace gadgetry
