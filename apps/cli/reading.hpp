#pragma once

#include "cli/command.hpp"
#include <gadgetry/formats/read_request.hpp>

namespace gadgetry::cli {

/// The options that say how to read an instance, such as --from and --as.
Options reading_options();

/// From those options and --max-size. Its remarks go to standard error.
ReadRequest read_request(const Arguments& arguments);

}  // namespace gadgetry::cli
