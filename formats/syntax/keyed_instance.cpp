#include <gadgetry/formats/syntax/problem_readers.hpp>
#include <gadgetry/formats/version.hpp>

#include <fmt/format.h>

namespace gadgetry::syntax {
namespace {

struct ProblemKeys {
  Problem problem;
  std::vector<std::string> telling;  ///< Keys that no other problem has.
  std::vector<std::string> others;
};

const std::vector<ProblemKeys>& problem_keys() {
  static const std::vector<ProblemKeys> table{
      {Problem::x3c, {"sets", "universe"}, {}},
      {Problem::four_partition, {"items", "bin_size"}, {}},
      {Problem::dominating_set, {"edges", "size"}, {"vertices"}},
      {Problem::two_dots, {"goals", "moves"}, {"board", "source", "reduction"}},
      {Problem::kingdomino, {"dominoes", "target"}, {"box", "board", "source", "reduction"}},
      {Problem::kingdomino_draft, {"players", "pool"}, {"box"}},
  };
  return table;
}

std::vector<std::string> with_keys_of(std::vector<std::string> keys, const ProblemKeys& problem) {
  keys.insert(keys.begin(), problem.others.begin(), problem.others.end());
  keys.insert(keys.begin(), problem.telling.begin(), problem.telling.end());
  return keys;
}

// After the first two, these describe an instance and never change it.
std::vector<std::string> common_keys() {
  return {"problem", "format_version", "family", "scale",       "seed",    "answer",
          "unique",  "name",           "title",  "description", "comment", "$schema"};
}

Problem infer_problem(const Fields& fields) {
  std::optional<Problem> inferred;
  std::vector<std::string> all_keys = common_keys();
  for (const ProblemKeys& keys : problem_keys()) {
    all_keys = with_keys_of(all_keys, keys);
    for (const std::string& key : keys.telling) {
      if (!fields.mentions(key)) continue;
      if (inferred && *inferred != keys.problem) {
        fields.map().input().fail(
            fields.line_of(key),
            fmt::format("the file is ambiguous: the key '{}' is for {}, but others are for {}", key,
                        name_of(keys.problem), name_of(*inferred)));
      }
      inferred = keys.problem;
    }
  }
  if (inferred) return *inferred;
  fields.allow(all_keys);
  fields.map().fail("cannot tell the problem from these keys; add the key 'problem'");
}

}  // namespace

void check_format_version(const Fields& fields) {
  const auto version = fields.find("format_version");
  if (version && version->whole("format_version") != kFormatVersion) {
    version->fail(fmt::format("format_version is {}, but this release reads only version {}",
                              version->whole("format_version"), kFormatVersion));
  }
}

Instance read_keyed_instance(const Value& map, const SizeLimit& limit) {
  const Fields fields(map, "the instance");
  check_format_version(fields);
  for (const char* key : {"cover", "bins", "play", "tiling", "method"}) {
    if (fields.mentions(key)) {
      map.input().fail(fields.line_of(key),
                       fmt::format("expected an instance, but the key '{}' belongs in a solution", key));
    }
  }
  const auto stated = fields.find("problem");
  const Problem problem =
      stated ? map.input().at_line(stated->node().line,
                                   [&] { return problem_named(stated->name("the problem")); })
             : infer_problem(fields);
  fields.allow(with_keys_of(common_keys(), problem_keys()[static_cast<std::size_t>(problem)]));
  return fields.validated([&]() -> Instance {
    switch (problem) {
      case Problem::x3c: return read_x3c(fields, limit);
      case Problem::four_partition: return read_four_partition(fields);
      case Problem::dominating_set: return read_dominating_set(fields, limit);
      case Problem::two_dots: return read_two_dots(fields, limit);
      case Problem::kingdomino: return read_kingdomino(fields);
      default: return read_draft(fields, limit);
    }
  });
}

}  // namespace gadgetry::syntax
