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

bool is_keyed(const std::string& form) {
  return form == "yaml" || form == "json" || form == "problem-reductions";
}

std::string chosen_form(const Input& input, const ReadOptions& options) {
  std::string form = lowercase(options.form);
  if (form == "dlx1") form = "dlx";
  if (form == "pred") form = "problem-reductions";
  if (form == "text") form = "csv";
  if (form.empty()) return foreign::detect_form(input, options);
  if (std::find(input_forms().begin(), input_forms().end(), form) == input_forms().end()) {
    throw InputError(
        fmt::format("unknown input form {}; {}", in_quotes(form), suggestion(form, input_forms())));
  }
  return form;
}

Instance read_form(const std::string& form, const Input& input, const ReadOptions& options) {
  if (input.text().find_first_not_of(" \t\n") == std::string_view::npos) input.fail(1, "the file is empty");
  if (is_keyed(form)) {
    const syntax::Tree tree = syntax::parse(input, options.limit);
    const Value root(input, tree.root);
    const Fields fields(root, "the instance");
    if (form == "problem-reductions" || (fields.mentions("type") && fields.mentions("data"))) {
      return foreign::read_problem_reductions(fields, options.limit);
    }
    return syntax::read_keyed_instance(root, options.limit);
  }
  if (form == "x3c") return foreign::read_course_x3c(input, options);
  if (form == "dlx") return foreign::read_dlx(input, options);
  if (form == "dimacs") return foreign::read_dimacs_graph(input, options);
  return foreign::read_list(input, form, options);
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

const std::vector<std::string>& input_forms() {
  static const std::vector<std::string> forms{"yaml",   "json",  "x3c",     "dlx", "problem-reductions",
                                              "bpplib", "sizes", "triples", "csv", "dimacs"};
  return forms;
}

Instance read_instance(const Input& input, const ReadOptions& options) {
  Instance instance = read_form(chosen_form(input, options), input, options);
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
  if (!is_keyed(chosen_form(input, options))) return std::nullopt;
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
