#pragma once

#include <gadgetry/solvers/kingdomino/solver.hpp>
