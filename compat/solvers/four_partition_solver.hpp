#pragma once

#include <gadgetry/solvers/four_partition/solver.hpp>
