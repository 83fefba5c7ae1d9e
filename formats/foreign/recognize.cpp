#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/readers.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry {

const std::vector<std::string>& input_forms() {
  static const std::vector<std::string> forms{"yaml",   "json",  "x3c",     "dlx", "problem-reductions",
                                              "bpplib", "sizes", "triples", "csv", "dimacs"};
  return forms;
}

namespace foreign {
namespace {

bool has_keys(const std::string& form) {
  return form == "yaml" || form == "json" || form == "problem-reductions";
}

std::string chosen_form(const Input& input, const ReadRequest& request) {
  std::string form = lowercase(request.form);
  if (form == "dlx1") form = "dlx";
  if (form == "pred") form = "problem-reductions";
  if (form == "text") form = "csv";
  if (form.empty()) return detect_form(input, request);
  if (std::find(input_forms().begin(), input_forms().end(), form) == input_forms().end()) {
    throw InputError(
        fmt::format("unknown input form {}; {}", in_quotes(form), suggestion(form, input_forms())));
  }
  return form;
}

}  // namespace

bool is_keyed(const Input& input, const ReadRequest& request) {
  return has_keys(chosen_form(input, request));
}

std::variant<syntax::Tree, AnyInstance> recognize(const Input& input, const ReadRequest& request) {
  const std::string form = chosen_form(input, request);
  if (input.text().find_first_not_of(" \t\n") == std::string_view::npos) input.fail(1, "the file is empty");
  if (has_keys(form)) {
    syntax::Tree tree = syntax::parse(input, request.limit, 0, request.remark);
    const syntax::Fields fields(syntax::Value(input, tree.root), "the instance");
    if (form == "problem-reductions" || (fields.mentions("type") && fields.mentions("data"))) {
      return AnyInstance(read_problem_reductions(fields, request.limit));
    }
    return tree;
  }
  if (form == "x3c") return AnyInstance(read_course_x3c(input, request));
  if (form == "dlx") return AnyInstance(read_dlx(input, request));
  if (form == "dimacs") return AnyInstance(read_dimacs_graph(input, request));
  return read_list(input, form, request);
}

}  // namespace foreign
}  // namespace gadgetry
