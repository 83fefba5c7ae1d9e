#include <gadgetry/conversions.hpp>
#include <gadgetry/formats/documents.hpp>
#include <gadgetry/formats/write.hpp>
#include <gadgetry/workflows/files.hpp>

#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace gadgetry {

using namespace compat;

void write_instance(std::ostream& out, Format format, const Instance& instance,
                    const std::optional<Origin>& origin) {
  save_instance(out, format, view(instance), origin);
}

void write_reduced(std::ostream& out, Format format, const Reduced& reduced,
                   const std::optional<Origin>& origin) {
  save_chain(out, format, view(reduced), origin);
}

void write_solution(std::ostream& out, Format format, const Instance& instance, const Solution& solution) {
  Emitter emitter(out, format);
  emit_header(emitter, problem_of(solution));
  emit_solution(emitter, instance, solution);
  emitter.finish();
}

void emit_header(Emitter& out, Problem problem) {
  emit_file_start(out, find_problem(name_of(problem)).kind());
}

void emit_instance(Emitter& out, const Instance& instance, const std::vector<std::string>& labels) {
  entry_of(view(instance)).files.write(out, view(instance), labels);
}

void emit_solution(Emitter& out, const Instance& instance, const Solution& solution) {
  const Codec& codec = find_problem(name_of(problem_of(solution))).files;
  codec.write_solution(out, codec.solution_key, view(instance), view(solution));
}

}  // namespace gadgetry
