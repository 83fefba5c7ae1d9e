#pragma once

#include <gadgetry/solvers/two_dots/solver.hpp>
