#pragma once

#include <gadgetry/formats/read_request.hpp>
#include <gadgetry/formats/syntax/fields.hpp>
#include <gadgetry/problems/dominating_set.hpp>
#include <gadgetry/problems/x3c.hpp>

namespace gadgetry::foreign {

/// One of input_forms(), from the file's name and content.
std::string detect_form(const Input& input, const ReadRequest& options);

X3C read_course_x3c(const Input& input, const ReadRequest& options);
X3C read_dlx(const Input& input, const ReadRequest& options);
X3C read_problem_reductions(const syntax::Fields& fields, const SizeLimit& limit);
DominatingSet read_dimacs_graph(const Input& input, const ReadRequest& options);
AnyInstance read_list(const Input& input, const std::string& form, const ReadRequest& options);

}  // namespace gadgetry::foreign
