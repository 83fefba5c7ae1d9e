#include "cli/reading.hpp"

#include "cli/files.hpp"
#include "cli/overwriting.hpp"
#include "cli/terminal.hpp"
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

namespace gadgetry::cli {

Options reading_options() {
  return {
      {"from", "FORM",
       fmt::format("The instance's form, if its name and content do not tell: {}.", joined(input_forms())),
       input_forms()},
      {"as", "PROBLEM", "The problem that the file states, where it could be more than one."},
      {"size", "K", "The size of dominating set to ask for; a graph file needs it."},
      {"bins", "M", "For bin-packing: ask for at most M bins."},
      {"pick", "NAME", "Which instance to take from a file of many, by name or number."},
      {"column", "NAME", "Which column of a table holds the sizes, by name or number."}};
}

ReadRequest read_request(const Arguments& arguments) {
  return {.form = arguments.text("from").value_or(""),
          .as = lowercase(arguments.text("as").value_or("")),
          .size = arguments.whole("size", 0),
          .bins = arguments.whole("bins", 0),
          .pick = arguments.text("pick").value_or(""),
          .column = arguments.text("column").value_or(""),
          .limit = size_limit(arguments),
          .remark = [](const std::string& remark) {
            say("note: " + remark);
            doubt_input();
          }};
}

}  // namespace gadgetry::cli
