#pragma once

#include <gadgetry/solvers/x3c/solver.hpp>
