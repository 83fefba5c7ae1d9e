#include "cli/program.hpp"

int main(int argc, char** argv) { return gadgetry::cli::dispatch({argv + 1, argv + argc}); }
