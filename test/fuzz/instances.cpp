// Any bytes, in any form, are either refused with their file and line, or read as an instance that can be
// written and read back unchanged.

#include <gadgetry/workflows/files.hpp>

#include <cstdlib>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace {

using namespace gadgetry;

std::string written(const AnyInstance& instance, Format format) {
  std::ostringstream out;
  save_instance(out, format, instance);
  return out.str();
}

void try_request(const std::string& bytes, ReadRequest request) {
  request.limit = {20'000};
  std::optional<AnyInstance> instance;
  try {
    const Input input("fuzz", bytes);
    instance = load_instance(input, request);
    load_whole(input, request);
  } catch (const FileError&) {
    if (!instance) return;
  }
  for (const Format format : {Format::yaml, Format::json}) {
    const std::string text = written(*instance, format);
    if (written(load_instance(Input("again", text)), format) != text) std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const std::vector<ReadRequest> requests{
      {.as = "x3c"},   {.as = "exact-cover"}, {.as = "3-partition"}, {.as = "sat"},
      {.size = 2},     {.bins = 2},           {.pick = "1"},         {.column = "2"},
      {.capacity = 9}, {.header = true},      {.header = false}};
  const std::string bytes(data, size);
  ReadRequest request = requests[size % requests.size()];
  try_request(bytes, {});
  try_request(bytes, request);
  request.form = input_forms()[size % input_forms().size()];
  try_request(bytes, request);
  try_request(bytes, {.form = request.form});
  return 0;
}
