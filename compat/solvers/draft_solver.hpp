#pragma once

#include <gadgetry/solvers/kingdomino_draft/solver.hpp>
