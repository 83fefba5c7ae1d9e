#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/formats/manifest.hpp>
#include <gadgetry/formats/version.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <openssl/sha.h>
#include <set>

namespace gadgetry {
namespace {

using Json = nlohmann::ordered_json;

Task task_of(const Json& line) {
  if (line.at("format_version") != kFormatVersion)
    throw InputError("this release does not know that format_version");
  const Json& difficulty = line.at("difficulty");
  const auto answer = line.at("answer").get<std::string>();
  if (answer != "yes" && answer != "no")
    throw InputError(fmt::format("the answer is {}; it must be yes or no", in_quotes(answer)));
  Task task;
  line.at("id").get_to(task.id);
  line.at("problem").get_to(task.problem);
  task.reduced_from = line.value("reduced_from", "");
  line.at("family").get_to(task.family);
  line.at("scale").get_to(task.scale);
  line.at("seed").get_to(task.seed);
  line.at("size").get_to(task.size);
  task.answer = answer == "yes" ? Answer::yes : Answer::no;
  line.at("evidence").get_to(task.evidence);
  difficulty.at("decided").get_to(task.difficulty.decided);
  difficulty.at("method").get_to(task.difficulty.method);
  difficulty.at("nodes").get_to(task.difficulty.nodes);
  difficulty.at("seconds").get_to(task.difficulty.seconds);
  line.at("file").get_to(task.file);
  line.at("sha256").get_to(task.sha256);
  if (!task.sha256.contains(task.file)) throw InputError("sha256 has no checksum for the instance's file");
  for (const auto& [name, sum] : task.sha256) {
    const std::filesystem::path path = name;
    if (path.is_absolute() || std::count(path.begin(), path.end(), "..") > 0)
      throw InputError(fmt::format("the path {} leaves the set's folder", in_quotes(name)));
  }
  return task;
}

}  // namespace

std::string manifest_line(const Task& task) {
  const auto& [decided, method, nodes, seconds] = task.difficulty;
  Json line{
      {"format_version", kFormatVersion},
      {"id", task.id},
      {"problem", task.problem},
      {"reduced_from", task.reduced_from},
      {"family", task.family},
      {"scale", task.scale},
      {"seed", task.seed},
      {"size", task.size},
      {"answer", to_string(task.answer)},
      {"evidence", task.evidence},
      {"difficulty", {{"decided", decided}, {"method", method}, {"nodes", nodes}, {"seconds", seconds}}},
      {"file", task.file},
      {"sha256", task.sha256}};
  if (task.reduced_from.empty()) line.erase("reduced_from");
  return line.dump() + '\n';
}

std::vector<Task> read_manifest(const Input& input) {
  std::vector<Task> tasks;
  std::set<std::string> ids;
  for (foreign::Lines lines(input.text()); lines.next();) {
    try {
      tasks.push_back(input.at_line(lines.number(), [&] { return task_of(Json::parse(lines.text())); }));
    } catch (const Json::exception& error) {
      const std::string_view cause = error.what();
      input.fail(lines.number(), "not a line of a manifest: " + printable(cause.substr(cause.find(' ') + 1)));
    }
    if (!ids.insert(tasks.back().id).second)
      input.fail(lines.number(), fmt::format("the id {} is there twice", in_quotes(tasks.back().id)));
  }
  return tasks;
}

std::string sha256_of(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace gadgetry
