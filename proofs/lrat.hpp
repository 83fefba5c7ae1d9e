#pragma once  // Internal: may change in any release.

#include <gadgetry/proofs/clauses.hpp>
#include <gadgetry/proofs/steps.hpp>

#include <cstdint>
#include <span>
#include <unordered_map>

namespace gadgetry::proofs {

/// Its members do what DratChecker's do.
class LratChecker {
 public:
  void assume(const Step& step) { add(step.id, clauses_.translate(step.literals)); }
  void derive(const Step& step);
  int remove(const Step& step);
  bool is_refuted() const { return refuted_; }

 private:
  using Hints = std::span<const std::int64_t>;

  void add(std::int64_t id, const Clause& clause);
  Place place_of(std::int64_t id) const;
  bool lead_to_conflict(Hints hints);
  void check_each_holder(Literal first, Hints hints);

  Clauses clauses_;
  std::unordered_map<std::int64_t, Place> by_id_;
  bool refuted_ = false;
};

}  // namespace gadgetry::proofs
