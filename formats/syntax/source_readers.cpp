#include <gadgetry/formats/syntax/problem_readers.hpp>
#include <gadgetry/support/names.hpp>

#include <fmt/format.h>

namespace gadgetry::syntax {
namespace {

// A list of names, or a number n that stands for 1..n.
std::vector<std::string> names_or_count(const Value& value, const std::string& what, const SizeLimit& limit) {
  if (!value.node().is_scalar()) return value.names(what);
  const std::int64_t count = value.whole(what);
  if (count < 0) value.fail(fmt::format("{} is {}; it cannot be negative", what, count));
  value.input().at_line(value.node().line, [&] { limit.check_names(count, "names in " + what); });
  return numbered_names(static_cast<std::size_t>(count));
}

std::vector<std::vector<std::string>> name_lists(const Value& value, const std::string& noun) {
  std::vector<std::vector<std::string>> lists;
  for (const Value& entry : value.list(noun + "s")) {
    lists.push_back(entry.names(fmt::format("{} {}", noun, lists.size() + 1)));
  }
  return lists;
}

}  // namespace

X3C read_x3c(const Fields& fields, const SizeLimit& limit) {
  std::optional<std::vector<std::string>> universe;
  if (const auto stated = fields.find("universe")) universe = names_or_count(*stated, "the universe", limit);
  try {
    return X3C::from_names(universe, name_lists(fields.need("sets"), "set"));
  } catch (const InvalidInstance& invalid) {
    if (universe || invalid.field() != "universe") throw;
    throw InvalidInstance("sets", std::nullopt, invalid.what());
  }
}

FourPartition read_four_partition(const Fields& fields) {
  std::vector<std::int64_t> sizes;
  for (const Value& item : fields.need("items").list("items")) {
    sizes.push_back(item.whole(fmt::format("the size of item {}", sizes.size() + 1)));
  }
  std::optional<std::int64_t> bin_size;
  if (const auto stated = fields.find("bin_size")) bin_size = stated->whole("bin_size");
  return FourPartition(std::move(sizes), bin_size);
}

DominatingSet read_dominating_set(const Fields& fields, const SizeLimit& limit) {
  const auto vertices = names_or_count(fields.need("vertices"), "the vertices", limit);
  const auto edges = name_lists(fields.need("edges"), "edge");
  return DominatingSet::from_names(vertices, edges, fields.need("size").whole("the size"));
}

}  // namespace gadgetry::syntax
