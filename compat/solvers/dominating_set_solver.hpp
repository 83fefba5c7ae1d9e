#pragma once

#include <gadgetry/solvers/dominating_set/solver.hpp>
