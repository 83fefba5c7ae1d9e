#include <gadgetry/formats/foreign/readers.hpp>
#include <gadgetry/formats/read.hpp>
#include <gadgetry/formats/syntax/problem_readers.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry {
namespace {

using syntax::Fields;
using syntax::Value;

ReadRequest request_of(const ReadOptions& options) {
  return {.form = options.form,
          .expected = options.expected ? name_of(*options.expected) : "",
          .size = options.dominating_set_size,
          .limit = options.limit,
          .remark = options.remark};
}

Instance read_form(const Input& input, const ReadOptions& options) {
  const auto found = foreign::recognize(input, request_of(options));
  if (const auto* tree = std::get_if<syntax::Tree>(&found)) {
    return syntax::read_keyed_instance(Value(input, tree->root), options.limit);
  }
  const auto& instance = std::get<AnyInstance>(found);
  if (const auto* x3c = instance.get_if<X3C>()) return *x3c;
  if (const auto* sizes = instance.get_if<FourPartition>()) return *sizes;
  if (const auto* graph = instance.get_if<DominatingSet>()) return *graph;
  input.fail(1, fmt::format("this is an instance of {}, which cannot be used here", instance.problem().name));
}

ReductionRecord read_record(const Value& map) {
  const Fields fields(map, "the reduction");
  fields.allow({"name", "version", "variant", "size_factor", "color_seed"});
  ReductionRecord record{.name = fields.need("name").name("the reduction's name"),
                         .version = fields.need("version").small_whole("the reduction's version")};
  if (const auto variant = fields.find("variant")) record.variant = variant->name("the variant");
  if (const auto factor = fields.find("size_factor")) record.size_factor = factor->whole("size_factor");
  if (const auto seed = fields.find("color_seed")) record.color_seed = seed->seed("color_seed");
  return record;
}

}  // namespace

Instance read_instance(const Input& input, const ReadOptions& options) {
  Instance instance = read_form(input, options);
  if (options.expected && problem_of(instance) != *options.expected) {
    input.fail(1, fmt::format("this is an instance of {}, but one of {} is needed",
                              name_of(problem_of(instance)), name_of(*options.expected)));
  }
  if (options.dominating_set_size) {
    const auto* graph = std::get_if<DominatingSet>(&instance);
    if (graph == nullptr) {
      input.fail(1,
                 fmt::format("--size is for dominating-set, but this is {}", name_of(problem_of(instance))));
    }
    return DominatingSet(graph->vertices(), graph->edges(), *options.dominating_set_size);
  }
  return instance;
}

std::vector<std::string> read_gadget_labels(const Input& input, const SizeLimit& limit) {
  const syntax::Tree tree = syntax::parse(input, limit);
  std::vector<std::string> labels;
  bool any = false;
  for (const Value& run : Fields(Value(input, tree.root), "the instance").need("dominoes").list("dominoes")) {
    const auto label = Fields(run, "a domino").find("gadget");
    labels.push_back(label ? label->name("a gadget's label") : "");
    any = any || label;
  }
  if (!any) labels.clear();
  return labels;
}

std::optional<Reduced> read_reduced(const Input& input, const ReadOptions& options) {
  if (!foreign::is_keyed(input, request_of(options))) return std::nullopt;
  const syntax::Tree tree = syntax::parse(input, options.limit);
  const Value root(input, tree.root);
  const Fields fields(root, "the instance");
  if (!fields.mentions("source")) return std::nullopt;
  const Instance target = syntax::read_keyed_instance(root, options.limit);
  const Instance source = syntax::read_keyed_instance(fields.need("source"), options.limit);
  const ReductionRecord record = read_record(fields.need("reduction"));
  return input.at_line(fields.line_of("source"),
                       [&] { return restore(source, record, target, options.limit); });
}

}  // namespace gadgetry
