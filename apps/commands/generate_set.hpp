#pragma once

#include "cli/command.hpp"

namespace gadgetry::cli {

/// `generate --count`, and the options that only it takes.
int run_generate_set(const Arguments& arguments);
Options set_options();

}  // namespace gadgetry::cli
