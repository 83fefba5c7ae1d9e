#pragma once

#include <gadgetry/reductions/kingdomino/blueprint.hpp>
