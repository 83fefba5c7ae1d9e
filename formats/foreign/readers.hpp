#pragma once

#include <gadgetry/formats/read.hpp>
#include <gadgetry/formats/syntax/fields.hpp>

/// Other projects' forms, and plain lists. Each reader hands its values to the problem's own validation.
namespace gadgetry::foreign {

/// One of input_forms(), from the file's name and content.
std::string detect_form(const Input& input, const ReadOptions& options);

/// `n 30` is the universe 1..30, `s a b c` is a set, and `c` starts a comment.
X3C read_course_x3c(const Input& input, const ReadOptions& options);

/// Knuth's DLX1, if it has three items to an option and no secondary ones.
X3C read_dlx(const Input& input, const ReadOptions& options);

/// The JSON of problem-reductions, for X3C and 3-dimensional matching.
X3C read_problem_reductions(const syntax::Fields& fields, const SizeLimit& limit);

DominatingSet read_dimacs_graph(const Input& input, const ReadOptions& options);

/// `form` is "sizes", "triples", "bpplib", or "csv" for whichever of them the list is.
Instance read_list(const Input& input, const std::string& form, const ReadOptions& options);

bool is_sat_output(std::string_view text);
Solution read_sat_output(const Input& input, const Instance& instance);

}  // namespace gadgetry::foreign
