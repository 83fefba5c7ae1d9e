#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/knowledge.hpp>

#include <string>

namespace gadgetry::kingdom_search {

/// Searches until the knowledge decides the game or the budget runs out. Returns the name of the method.
std::string close_in(const Kingdomino& game, Knowledge& knowledge, Budget& budget);

}  // namespace gadgetry::kingdom_search
