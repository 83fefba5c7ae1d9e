// Any bytes, in any form, are either refused with their file and line, or read as an instance that can be
// written and read back unchanged.

#include <gadgetry/formats/read.hpp>
#include <gadgetry/formats/write.hpp>

#include <cstdlib>
#include <sstream>

namespace {

using namespace gadgetry;

std::string written(const Instance& instance, Format format) {
  std::ostringstream out;
  write_instance(out, format, instance);
  return out.str();
}

void try_form(const std::string& bytes, const std::string& form) {
  const ReadOptions options{.form = form,
                            .dominating_set_size = form == "dimacs" ? std::optional(2) : std::nullopt,
                            .limit = {20'000}};
  std::optional<Instance> instance;
  try {
    const Input input("fuzz", bytes);
    instance = read_instance(input, options);
    read_reduced(input, options);
  } catch (const FileError&) {
    if (!instance) return;
  }
  for (const Format format : {Format::yaml, Format::json}) {
    const std::string text = written(*instance, format);
    if (written(read_instance(Input("again", text)), format) != text) std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string bytes(data, size);
  try_form(bytes, "");
  try_form(bytes, input_forms()[size % input_forms().size()]);
  return 0;
}
