// X3C and 4-Partition are both exact cover problems: of elements by sets, and of items by full bins.

#include <gadgetry/formats/emitter.hpp>
#include <gadgetry/formats/export.hpp>
#include <gadgetry/solvers/four_partition/encoding.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace gadgetry {
namespace {

struct ExactCover {
  std::vector<std::string> items;
  std::vector<std::vector<int>> options;
};

ExactCover as_exact_cover(const Instance& instance, std::string_view form) {
  ExactCover cover;
  if (const auto* x3c = std::get_if<X3C>(&instance)) {
    cover.items = x3c->universe();
    for (const Triple& set : x3c->sets()) cover.options.emplace_back(set.begin(), set.end());
  } else if (const auto* sizes = std::get_if<FourPartition>(&instance)) {
    cover.items = numbered_names(sizes->items().size());
    for (const auto& bin : full_bins(*sizes)) cover.options.emplace_back(bin.begin(), bin.end());
  } else {
    throw InputError(
        fmt::format("{} is for x3c and 4-partition; export {} as cnf", form, name_of(problem_of(instance))));
  }
  if (cover.items.empty()) throw InputError(fmt::format("{} cannot state an empty universe", form));
  return cover;
}

bool fits_dlx(const std::string& name) {
  constexpr std::size_t kLongestName = 8;
  return name.size() <= kLongestName && name.find_first_of(" |:,;#") == std::string::npos &&
         name.find("\u00a0") == std::string::npos && printable(name) == name;
}

std::string members(const std::vector<std::string>& names, const std::vector<int>& option, bool quoted) {
  std::vector<std::string> parts;
  parts.reserve(option.size());
  for (const int item : option) parts.push_back(quoted ? Emitter::quoted(names[item]).text : names[item]);
  return joined(parts, " ");
}

// Some readers of the LP format refuse long lines.
void write_terms(std::ostream& out, const std::vector<std::size_t>& options, std::string_view between) {
  for (std::size_t i = 0; i < options.size(); ++i) {
    out << (i > 0 && i % 12 == 0 ? "\n " : "") << (i > 0 ? between : " ") << 'x' << options[i] + 1;
  }
}

}  // namespace

void write_dlx(std::ostream& out, const Instance& instance) {
  ExactCover cover = as_exact_cover(instance, "DLX1");
  out << fmt::format("| {}: {}\n", name_of(problem_of(instance)), describe_size(instance));
  if (!std::all_of(cover.items.begin(), cover.items.end(), fits_dlx)) {
    for (std::size_t i = 0; i < cover.items.size(); ++i) {
      out << fmt::format("| item {} is {}\n", i + 1, Emitter::quoted(cover.items[i]).text);
    }
    cover.items = numbered_names(cover.items.size());
  }
  out << joined(cover.items, " ") << '\n';
  for (const auto& option : cover.options) out << members(cover.items, option, false) << '\n';
}

void write_lp(std::ostream& out, const Instance& instance) {
  const ExactCover cover = as_exact_cover(instance, "LP");
  out << fmt::format("\\ {}: {}\n", name_of(problem_of(instance)), describe_size(instance));
  std::vector<std::vector<std::size_t>> holders(cover.items.size());
  std::vector<std::size_t> all;
  for (const auto& option : cover.options) {
    for (const int item : option) holders[item].push_back(all.size());
    all.push_back(all.size());
    out << fmt::format("\\ x{} chooses {}\n", all.size(),
                       members(cover.items, option, problem_of(instance) == Problem::x3c));
  }
  // The format has no empty sum, so one is written as zero times a variable.
  out << "Minimize\n obj: 0 x1\nSubject To\n";
  for (std::size_t item = 0; item < holders.size(); ++item) {
    out << " once" << item + 1 << (holders[item].empty() ? ": 0 x1" : ":");
    write_terms(out, holders[item], " + ");
    out << " = 1\n";
  }
  out << "Binary\n";
  write_terms(out, all.empty() ? std::vector<std::size_t>{0} : all, " ");
  out << "\nEnd\n";
}

}  // namespace gadgetry
