#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/foreign/readers.hpp>
#include <gadgetry/formats/foreign/reading.hpp>
#include <gadgetry/formats/syntax/fields.hpp>

/// What the table in recognize.cpp is made of. A form's marks are what no other form would hold; its looks
/// only make it likely. Each reader hands its values to the problem's own validation.
namespace gadgetry::foreign {

using Recognized = std::variant<syntax::Tree, AnyInstance>;

// YAML and JSON.
bool has_our_keys(const Reading& file);
bool looks_keyed(const Reading& file);
bool is_list_named_as_keyed(const Reading& file);
Recognized read_keyed(const Reading& file);
Recognized read_keyed_as_problem_reductions(const Reading& file);
AnyInstance read_problem_reductions(const Reading& file, const syntax::Fields& fields);

// `n 30` is the universe 1..30, `s a b c` is a set, and `c` starts a comment.
bool has_course_header(const Reading& file);
AnyInstance read_course_x3c(const Reading& file);

bool has_cnf_header(const Reading& file);
bool looks_like_cnf(const Reading& file);
AnyInstance read_cnf(const Reading& file);

// Graphs, as DIMACS and PACE write them.
bool has_graph_header(const Reading& file);
bool has_any_p_line(const Reading& file);
AnyInstance read_dimacs_graph(const Reading& file);

bool opens_with_dlx_comment(const Reading& file);
bool looks_like_dlx(const Reading& file);
AnyInstance read_dlx(const Reading& file);

// The rest are plain lists.

bool looks_like_or_library(const Reading& file);
AnyInstance read_or_library(const Reading& file);

bool looks_like_bpplib(const Reading& file);
AnyInstance read_bpplib(const Reading& file);

bool looks_like_matrix(const Reading& file);
AnyInstance read_matrix(const Reading& file);

bool looks_like_edges(const Reading& file);
AnyInstance read_edges(const Reading& file);

bool looks_like_triples(const Reading& file);
AnyInstance read_triples(const Reading& file);
AnyInstance read_matching(const Reading& file);

AnyInstance read_sizes(const Reading& file);

}  // namespace gadgetry::foreign
