#include <gadgetry/solvers/exact_cover/system.hpp>

#include <algorithm>
#include <utility>

namespace gadgetry::exact_cover {

System::System(std::vector<int> demands, int secondary_count)
    : demands_(std::move(demands)), primary_count_(item_count() - secondary_count) {}

void System::add_option(std::span<const int> items) {
  const auto width = static_cast<int>(items.size());
  is_uniform_ = is_uniform_ && (option_count() == 0 || width == widest_);
  widest_ = std::max(widest_, width);
  entries_.insert(entries_.end(), items.begin(), items.end());
  std::sort(entries_.end() - width, entries_.end());
  starts_.push_back(entries_.size());
}

System system_of(const X3C& instance) {
  System system(std::vector<int>(instance.universe().size(), 1));
  for (const Triple& set : instance.sets()) system.add_option(set);
  return system;
}

System system_of(const ExactCover& instance) {
  System system(std::vector<int>(instance.items().size(), 1), instance.secondary_count());
  for (const std::vector<int>& option : instance.options()) system.add_option(option);
  return system;
}

}  // namespace gadgetry::exact_cover
