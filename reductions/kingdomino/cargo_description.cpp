#include <gadgetry/reductions/kingdomino/cargo_description.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>

namespace gadgetry::corridors {
namespace {

using gadgets::Description;
using gadgets::Label;
using gadgets::SequenceMap;
using gadgets::Side;
using Ends = std::vector<std::optional<SequenceMap::Ends>>;

// As in extract: the distance from the start of the row tells the corridors apart, whichever way it runs.
SequenceMap::Packing packing_from(Cell start, const Dimensions& size,
                                  const std::vector<SequenceMap::Item>& items, const Ends& ends) {
  std::multimap<std::int64_t, int> by_distance;
  for (int item = 0; item < std::ssize(items); ++item) {
    if (!ends[items[item].gadget]) continue;
    const Cell way = ends[items[item].gadget]->first.first - start;
    if (way.x == 0 || way.y == 0) by_distance.emplace(std::abs(std::int64_t{way.x} + way.y), item);
  }
  SequenceMap::Packing packing{.bins = std::vector<SequenceMap::Packing::Bin>(size.corridors)};
  for (const auto& [distance, item] : by_distance) {
    if (distance >= size.span()) break;
    auto& [members, label] = packing.bins[(distance - 1) / size.period()];
    const auto& [first, last] = *ends[items[item].gadget];
    members.push_back(item);
    if (!label) {
      label = Label{.span = {first.first, first.first},
                    .side = first.first.y == start.y ? Side::above : Side::right,
                    .style = Label::Style::bracket};
    }
    label->span = label->span.with(first.first).with(last.second);
  }
  return packing;
}

}  // namespace

int describe_part(const Part& part, Description& description) {
  const int gadget =
      description.add({part.name, {}, part.forces}, part.pieces, fmt::format("The {}", part.name));
  description.sequence.pointers.push_back({part.name, gadget, gadget + 1});
  return gadget;
}

void describe_cargo(const Cargo& cargo, const std::vector<std::int64_t>& sizes, std::optional<int> comb,
                    Description& description) {
  const std::vector<Part> parts = cargo_gadgets(cargo);
  SequenceMap& map = description.sequence;
  auto part = parts.begin();
  for (int item = 0; item < std::ssize(cargo.lengths); ++item, part += 2) {
    const std::int64_t size = item < std::ssize(sizes) ? sizes[item] : 1;
    const int gadget =
        description.add({gadgets::numbered("item", item), {part[0].name}, part[0].forces}, part[0].pieces,
                        fmt::format("Item {}, of size {}", item + 1, with_commas(size)),
                        fmt::format("item {}, size {}", item + 1, with_commas(size)));
    map.items.push_back({gadget, size});
    description.add({gadgets::numbered("probe", item), {part[1].name}, part[1].forces}, part[1].pieces,
                    fmt::format("Probe {}", item + 1), fmt::format("probe {}", item + 1));
  }
  for (; part != parts.end(); ++part) describe_part(*part, description);
  map.packing = [size = cargo.dimensions(), items = map.items, comb](const Ends& ends, Kingdom&) {
    if (comb && !ends[*comb]) return SequenceMap::Packing{};
    return packing_from(comb ? ends[*comb]->first.second : Cell{Dimensions::kWest, 1}, size, items, ends);
  };
}

}  // namespace gadgetry::corridors
