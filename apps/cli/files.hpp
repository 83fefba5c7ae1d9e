#pragma once

#include "cli/command.hpp"
#include <gadgetry/formats/emitter.hpp>
#include <gadgetry/formats/output_file.hpp>
#include <gadgetry/formats/read.hpp>

#include <functional>

namespace gadgetry::cli {

/// --from, --size and --max-size.
Options input_options();
Option max_size_option();
SizeLimit size_limit(const Arguments& arguments);
ReadOptions read_options(const Arguments& arguments);

Input load(const Arguments& arguments, std::size_t operand);
Instance load_instance(const Arguments& arguments);

/// The first operand, which must have its `source`.
Reduced load_reduced(const Arguments& arguments);

/// The second operand.
Solution load_solution(const Arguments& arguments, const Instance& instance);

/// -o, alone and with --format.
Option output_option();
Options output_options();

/// Of the file that -o names, in lower case; empty without one.
std::string output_extension(const Arguments& arguments);
Format format_for(const std::string& path);
Format output_format(const Arguments& arguments);

/// Where the result goes. Open it before long work, so that a bad path is refused at once.
class Destination {
 public:
  explicit Destination(const Arguments& arguments) : file_(arguments.text("output").value_or("-")) {}

  /// After Ctrl-C, a file that is already there is kept, and the result goes to standard output.
  void write(const std::function<void(std::ostream&)>& writer);

 private:
  OutputFile file_;
};

}  // namespace gadgetry::cli
