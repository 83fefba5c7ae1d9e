#include <gadgetry/reductions/kingdomino/padding.hpp>
#include <gadgetry/scenes/scenes.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <unordered_map>

namespace gadgetry::labeling {
namespace {

using namespace drawing;

constexpr std::size_t kMostEntries = 5000;

std::vector<SourceSide::Entry> entries_of(const X3C& source, const Cover* cover) {
  std::vector<SourceSide::Entry> entries;
  for (int set = 0; set < source.set_count(); ++set) entries.push_back({set_text(source, set, false)});
  if (cover == nullptr) return entries;
  for (const int set : cover->sets) entries[set].outcome = "in the cover";
  return entries;
}

std::vector<SourceSide::Entry> entries_of(const FourPartition& source, const Partition* partition) {
  std::vector<SourceSide::Entry> entries;
  const FourPartition all = padded(source);
  for (int item = 0; item < all.item_count(); ++item) {
    entries.push_back({fmt::format("{} {}, size {}", item < source.item_count() ? "item" : "padding item",
                                   item + 1, with_commas(all.items()[item]))});
  }
  for (std::size_t bin = 0; partition != nullptr && bin < partition->bins.size(); ++bin) {
    for (const int item : partition->bins[bin]) entries[item].outcome = fmt::format("bin {}", bin + 1);
  }
  return entries;
}

std::vector<SourceSide::Entry> entries_of(const DominatingSet& graph, const VertexSet* chosen) {
  std::vector<SourceSide::Entry> entries;
  for (const std::vector<int>& neighborhood : graph.closed_neighborhoods()) {
    std::vector<std::string> names;
    for (const int vertex : neighborhood) names.push_back(graph.vertices()[vertex]);
    entries.push_back({fmt::format("{} dominates {{{}}}", graph.vertices()[entries.size()], joined(names))});
  }
  if (chosen == nullptr) return entries;
  for (const int vertex : chosen->vertices) entries[vertex].outcome = "chosen";
  return entries;
}

}  // namespace

void add_source_side(Scene& scene, const Reduced& reduced, const Solution* of_source,
                     const Solution* of_target) {
  SourceSide side{.title = title_of(reduced.source)};
  // The target's own answer comes first, so that the list agrees with the board beside it.
  std::optional<Solution> solution;
  try {
    if (of_target != nullptr) solution = extract(reduced, *of_target);
  } catch (const Rejection& rejection) {
    side.notes.push_back(fmt::format("Nothing is carried back: {}.", rejection.what()));
  }
  if (!solution && of_source != nullptr && verify(reduced.source, *of_source).valid) solution = *of_source;
  const Solution* known = solution ? &*solution : nullptr;

  std::string stem = "set";
  if (const auto* sets = std::get_if<X3C>(&reduced.source)) {
    side.entries = entries_of(*sets, std::get_if<Cover>(known));
  } else if (const auto* items = std::get_if<FourPartition>(&reduced.source)) {
    side.entries = entries_of(*items, std::get_if<Partition>(known));
    stem = "item";
  } else {
    side.entries = entries_of(std::get<DominatingSet>(reduced.source), std::get_if<VertexSet>(known));
    stem = "vertex";
  }
  if (side.entries.size() > kMostEntries) {
    side.notes.push_back(fmt::format("Only the first {} of {} are listed.", with_commas(kMostEntries),
                                     with_commas(std::ssize(side.entries))));
    side.entries.resize(kMostEntries);
    scene.interaction.track.reset();
    scene.interaction.bins.reset();
  }
  std::unordered_map<std::string, int> gadget_named;
  for (int gadget = 0; gadget < std::ssize(scene.gadgets); ++gadget) {
    gadget_named[scene.gadgets[gadget].name] = gadget;
  }
  for (int i = 0; i < std::ssize(side.entries); ++i) {
    const auto found = gadget_named.find(numbered(stem, i));
    if (found != gadget_named.end()) side.entries[i].gadget = found->second;
  }
  scene.interaction.source = std::move(side);
}

}  // namespace gadgetry::labeling
