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
    side.notes.push_back(fmt::format("As {}.", title_of(link->source)));
  const std::optional<AnySolution> solution = choices_made(chain, of_source, of_target, side);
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
    scene.interaction.track.reset();
    scene.interaction.bins.reset();
  }
  scene.interaction.source = std::move(side);
}

}  // namespace gadgetry::scenes
