#include <gadgetry/conversions.hpp>
#include <gadgetry/workflows/draw.hpp>
#include <gadgetry/workflows/pictures.hpp>

#include <optional>
#include <string>

namespace gadgetry {

using namespace compat;

std::string draw(const Instance& instance, const Reduced* reduced, const Solution* solution,
                 const DrawOptions& options) {
  std::optional<Chain> chain;
  if (reduced != nullptr) chain = view(*reduced);
  return picture(view(instance), pointer_to(chain), pointer_to(view(solution)), options);
}

std::string draw_report(const Reduced& reduced, const Solution* of_source, const Solution* of_target,
                        const std::string& report_text) {
  return report_page(view(reduced), pointer_to(view(of_source)), pointer_to(view(of_target)), report_text);
}

}  // namespace gadgetry
