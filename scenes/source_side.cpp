#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/scenes/scenes.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gadgetry::scenes {
namespace {

using namespace drawing;

constexpr std::size_t kMostEntries = 5000;

// The target's own answer comes first, so that the list agrees with the board beside it.
std::optional<AnySolution> choices_made(const Chain& chain, const AnySolution* of_source,
                                        const AnySolution* of_target, SourceSide& side) {
  try {
    if (of_target != nullptr) return Chain{{chain.links.back()}}.extract(*of_target);
  } catch (const Rejection& rejection) {
    if (chain.target().judge(*of_target).valid)
      side.notes.push_back(fmt::format("Nothing is carried back: {}.", rejection.what()));
  }
  if (of_source == nullptr || !chain.source().judge(*of_source).valid) return std::nullopt;
  if (chain.links.size() == 1) return *of_source;
  return Chain{{chain.links.begin(), chain.links.end() - 1}}.lift(*of_source);
}

}  // namespace

void add_source_side(Scene& scene, const Chain& chain, const gadgets::Description* description,
                     const AnySolution* of_source, const AnySolution* of_target) {
  SourceSide side{.title = title_of(chain.source())};
  for (auto link = chain.links.begin() + 1; link != chain.links.end(); ++link)
    side.notes.push_back(fmt::format("It is first restated as {}.", title_of(link->source)));
  if (chain.links.size() > 1 && description != nullptr)
    side.notes.emplace_back("The list shows the choices of that last form.");
  const std::optional<AnySolution> solution = choices_made(chain, of_source, of_target, side);
  Interaction& page = scene.interaction;
  if (const auto* packing = solution ? solution->get_if<Partition>() : nullptr;
      packing != nullptr && page.bins) {
    page.bins->source_bin_of.assign(page.bins->sizes.size(), -1);
    for (int bin = 0; bin < std::ssize(packing->bins); ++bin) {
      for (const int item : packing->bins[bin]) page.bins->source_bin_of[item] = bin;
    }
  }
  // The page reveals a solution only as its reader steps to it.
  if (solution && (of_target == nullptr || scene.panels.empty())) {
    if (page.steps.empty()) page.steps.push_back({.title = "Start", .kind = Step::Kind::overview});
    Step& shown = page.steps.emplace_back(Step(page.steps.back()));
    shown.title = "A solution of the source";
    shown.sentence = "The list shows it; the board has no moves for it.";
    if (page.bins) page.bins->bin_of = page.bins->source_bin_of;
  }
  if (description != nullptr) {
    std::vector<std::string> outcomes;
    if (solution && description->outcomes) outcomes = description->outcomes(*solution);
    outcomes.resize(description->choices.size());
    for (const auto& [text, gadget] : description->choices) {
      side.entries.push_back(
          {text, outcomes[side.entries.size()], scene.gadgets.empty() ? kNoGadget : gadget});
    }
  }
  if (side.entries.size() > kMostEntries) {
    side.notes.push_back(fmt::format("Only the first {} of {} are listed.", with_commas(kMostEntries),
                                     with_commas(std::ssize(side.entries))));
    side.entries.resize(kMostEntries);
    page.track.reset();
    page.bins.reset();
  }
  page.source = std::move(side);
}

}  // namespace gadgetry::scenes
