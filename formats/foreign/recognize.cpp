// The one place that tells a file's form. The first of these that names a form decides:
//
//   1. --from;
//   2. the form's own marks, such as `p cnf`;
//   3. the file's extension;
//   4. its looks, among the forms that fit the user's options;
//   5. its looks, among all forms, so that the refusal can say what the file is.
//
// Within a step, the table's order decides.

#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry {
namespace foreign {
namespace {

using Words = std::vector<std::string>;

struct Form {
  Words names;  ///< For --from; the first is its own.
  enum class Family { keyed, tagged, list } family;
  Words problems;  ///< That it can state.
  Words options;   ///< That bear on it.
  bool (*marks)(const Reading&) = nullptr;
  Words extensions;
  bool (*looks)(const Reading&) = nullptr;
  std::function<Recognized(const Reading&)> read;  ///< Empty for whichever list the looks tell.
};

using Family = Form::Family;

const std::vector<Form>& forms() {
  static const Words covers{"x3c", "exact-cover"};
  static const Words packings{"4-partition", "3-partition", "bin-packing"};
  static const std::vector<Form> table{
      {.names = {"yaml"},
       .family = Family::keyed,
       .marks = has_our_keys,
       .extensions = {".yaml", ".yml"},
       .looks = looks_keyed,
       .read = read_keyed},
      {.names = {"json"}, .family = Family::keyed, .extensions = {".json"}, .read = read_keyed},
      {.names = {"problem-reductions", "pred"},
       .family = Family::keyed,
       .read = read_keyed_as_problem_reductions},
      {.names = {"x3c"},
       .family = Family::tagged,
       .problems = covers,
       .marks = has_course_header,
       .extensions = {".x3c"},
       .read = read_course_x3c},
      {.names = {"cnf"},
       .family = Family::tagged,
       .problems = {"sat"},
       .marks = has_cnf_header,
       .extensions = {".cnf"},
       .looks = looks_like_cnf,
       .read = read_cnf},
      {.names = {"dimacs", "pace"},
       .family = Family::tagged,
       .problems = {"dominating-set"},
       .options = {"size"},
       .marks = has_graph_header,
       .extensions = {".col", ".clq", ".gr", ".dimacs"},
       .looks = has_any_p_line,
       .read = read_dimacs_graph},
      {.names = {"dlx", "dlx1"},
       .family = Family::tagged,
       .problems = covers,
       .marks = opens_with_dlx_comment,
       .extensions = {".dlx", ".dlx1"},
       .looks = looks_like_dlx,
       .read = read_dlx},
      {.names = {"csv", "text"}, .family = Family::list, .marks = is_list_named_as_keyed},
      {.names = {"or-library", "orlib"},
       .family = Family::list,
       .problems = packings,
       .options = {"bins", "pick"},
       .looks = looks_like_or_library,
       .read = read_or_library},
      {.names = {"bpplib"},
       .family = Family::list,
       .problems = packings,
       .options = {"bins"},
       .extensions = {".bpp"},
       .looks = looks_like_bpplib,
       .read = read_bpplib},
      {.names = {"matrix"},
       .family = Family::list,
       .problems = covers,
       .options = {"header"},
       .looks = looks_like_matrix,
       .read = read_matrix},
      {.names = {"edges"},
       .family = Family::list,
       .problems = {"dominating-set"},
       .options = {"size", "header"},
       .extensions = {".edges", ".edgelist"},
       .looks = looks_like_edges,
       .read = read_edges},
      {.names = {"triples", "sets"},
       .family = Family::list,
       .problems = covers,
       .options = {"header"},
       .looks = looks_like_triples,
       .read = read_triples},
      {.names = {"matching", "3dm"},
       .family = Family::list,
       .problems = covers,
       .options = {"header"},
       .extensions = {".3dm"},
       .read = read_matching},
      {.names = {"sizes"},
       .family = Family::list,
       .problems = packings,
       .options = {"bins", "capacity", "column", "header"},
       .looks = [](const Reading&) { return true; },
       .read = read_sizes}};
  return table;
}

bool holds(const Words& words, const std::string& word) {
  return std::ranges::find(words, word) != words.end();
}

template <class Test>
const Form* first_form(const Test& test) {
  const auto found = std::ranges::find_if(forms(), test);
  return found == forms().end() ? nullptr : &*found;
}

Words options_given(const ReadRequest& request) {
  Words given;
  if (request.size) given.emplace_back("size");
  if (request.bins) given.emplace_back("bins");
  if (request.capacity) given.emplace_back("capacity");
  if (request.header) given.emplace_back("header");
  if (!request.pick.empty()) given.emplace_back("pick");
  if (!request.column.empty()) given.emplace_back("column");
  return given;
}

bool fits(const Form& form, const ReadRequest& request) {
  const auto bears = [&](const std::string& option) { return holds(form.options, option); };
  return form.family == Family::keyed || ((request.as.empty() || holds(form.problems, request.as)) &&
                                          std::ranges::all_of(options_given(request), bears));
}

// Steps 1 to 3.
const Form* declared_form(const Reading& file) {
  if (const std::string name = lowercase(file.request().form); !name.empty()) {
    if (const Form* named = first_form([&](const Form& form) { return holds(form.names, name); }))
      return named;
    throw InputError(
        fmt::format("unknown input form {}; {}", in_quotes(name), suggestion(name, input_forms())));
  }
  const Form* marked =
      first_form([&](const Form& form) { return form.marks != nullptr && form.marks(file); });
  const std::string extension = file.input().extension();
  return marked != nullptr ? marked
                           : first_form([&](const Form& form) { return holds(form.extensions, extension); });
}

// Steps 4 and 5. Anything looks like a list of sizes, so there is always an answer.
const Form& likely_form(const Reading& file, bool only_lists) {
  const auto likely = [&](const Form& form) {
    return (!only_lists || form.family == Family::list) && form.looks != nullptr && form.looks(file);
  };
  const Form* fitting =
      first_form([&](const Form& form) { return fits(form, file.request()) && likely(form); });
  return *(fitting != nullptr ? fitting : first_form(likely));
}

// --size and --bins bear on the instance, whatever its form, so the caller checks those.
void refuse_idle_options(const Form& form, const Reading& file) {
  for (const std::string& option : options_given(file.request())) {
    if (option == "size" || option == "bins" || holds(form.options, option)) continue;
    Words takers;
    for (const Form& other : forms()) {
      if (holds(other.options, option)) takers.push_back(other.names[0]);
    }
    file.fail(1, fmt::format("--{} does not apply to this file, whose form is {}; it is for {}", option,
                             form.names[0], joined(takers)));
  }
}

}  // namespace

bool is_keyed(const Input& input, const ReadRequest& request) {
  const Reading file(input, request);
  const Form* declared = declared_form(file);
  return declared != nullptr ? declared->family == Family::keyed : looks_keyed(file);
}

Recognized recognize(const Input& input, const ReadRequest& request) {
  Reading file(input, request);
  const Form* form = declared_form(file);
  if (input.text().find_first_not_of(" \t\n") == std::string_view::npos) input.fail(1, "the file is empty");
  if (form != nullptr && form->read) {
    file.settle();
  } else {
    form = &likely_form(file, /*only_lists=*/form != nullptr);
  }
  refuse_idle_options(*form, file);
  return form->read(file);
}

}  // namespace foreign

const std::vector<std::string>& input_forms() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> own;
    for (const foreign::Form& form : foreign::forms()) own.push_back(form.names[0]);
    return own;
  }();
  return names;
}

}  // namespace gadgetry
