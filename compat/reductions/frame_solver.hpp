#pragma once

#include <gadgetry/reductions/kingdomino/frame_solver.hpp>
