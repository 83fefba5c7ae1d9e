#include <gadgetry/reductions/dominating_set_to_two_dots.hpp>
#include <gadgetry/reductions/four_partition_to_kingdomino.hpp>
#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/reductions/three_colors.hpp>
#include <gadgetry/reductions/two_columns.hpp>
#include <gadgetry/reductions/two_rows.hpp>

namespace gadgetry {

const std::vector<Reduction>& reductions() {
  static const std::vector<Reduction> table{
      three_colors_reduction(),   two_rows_reduction(),       two_columns_reduction(),
      four_partition_reduction(), dominating_set_reduction(),
  };
  return table;
}

}  // namespace gadgetry
