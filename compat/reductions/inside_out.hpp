#pragma once

#include <gadgetry/reductions/kingdomino/inside_out.hpp>
