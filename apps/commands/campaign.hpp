#pragma once

#include "cli/command.hpp"

namespace gadgetry::cli {

/// `gadgetry roundtrip --random`.
Options campaign_options();
int run_random_round_trips(const Arguments& arguments);

}  // namespace gadgetry::cli
