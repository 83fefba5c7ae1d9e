#include <gadgetry/reductions/kingdomino/paper.hpp>
#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/reductions/two_dots/few_moves.hpp>
#include <gadgetry/reductions/two_dots/three_colors.hpp>
#include <gadgetry/reductions/two_dots/two_columns.hpp>
#include <gadgetry/reductions/two_dots/two_rows.hpp>

namespace gadgetry {

const std::vector<Reduction>& reductions() {
  static const std::vector<Reduction> table{
      three_colors_reduction(),   two_rows_reduction(),       two_columns_reduction(),
      four_partition_reduction(), dominating_set_reduction(),
  };
  return table;
}

}  // namespace gadgetry
