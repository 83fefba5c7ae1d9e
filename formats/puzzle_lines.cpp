#include <gadgetry/formats/documents.hpp>
#include <gadgetry/formats/json_lines.hpp>
#include <gadgetry/formats/puzzle_lines.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace gadgetry {
namespace {

using json_lines::Json;

bool holds_a_solution(const std::string& key, const Codecs& codecs) {
  return !key.empty() && std::ranges::count(codecs, key, &Codec::solution_key) > 0;
}

// No answer has a map within it. One that is not well-formed is still the last word, and counts for nothing.
Json last_answer_in(std::string_view reply) {
  for (std::size_t open = reply.rfind('{'); open != std::string_view::npos; open = reply.rfind('{')) {
    const std::string_view map = reply.substr(open, reply.substr(open).find('}') + 1);
    if (reply.find("answer", open) != std::string_view::npos &&
        (map.empty() || map.find("answer") != std::string_view::npos)) {
      try {
        return json_lines::parse(map);
      } catch (const std::exception&) {
        break;
      }
    }
    reply = reply.substr(0, open);
  }
  return Json::object();
}

Reply reply_of(const Json& said, const Codecs& codecs) {
  const Json answer = said.value("answer", Json());
  const std::string word = lowercase(answer.is_string() ? answer.get<std::string>() : answer.dump());
  Reply reply{.claimed = word == "yes" || word == "true"   ? Answer::yes
                         : word == "no" || word == "false" ? Answer::no
                                                           : Answer::unknown};
  Json file = Json::object();
  if (!answer.is_null()) file["answer"] = word;
  for (const auto& [key, value] : said.items()) {
    const bool is_placeholder = value.is_null() || (value.empty() && reply.claimed == Answer::no);
    if (holds_a_solution(key, codecs) && !is_placeholder) file[key] = value;
  }
  if (!file.empty()) reply.solution_file = file.dump();
  return reply;
}

}  // namespace

std::vector<Puzzle> read_puzzles(const Input& input, const Codecs& codecs, const SizeLimit& limit) {
  std::vector<Puzzle> puzzles;
  std::set<std::string> ids;
  json_lines::for_each(input, "a line of puzzles", [&](const Json& line, LineNumber number) {
    Task task{.id = line.at("id").get<std::string>()};
    json_lines::require_new(task.id, ids);
    task.answer = json_lines::known_answer(line);
    line.at("scale").get_to(task.scale);
    AnyInstance instance = input.as_part(number, line.dump(), [&](const Input& part) {
      return read_document(part, codecs, {.limit = limit}, Reading::instance_only).instance;
    });
    task.problem = instance.problem().name;
    puzzles.push_back({std::move(task), std::move(instance)});
  });
  return puzzles;
}

std::vector<Reply> read_replies(const Input& input, const Codecs& codecs, const Remark& remark) {
  std::vector<Reply> replies;
  std::set<std::string> known{"id", "answer", "reply", "solution"};
  json_lines::for_each(input, "a line of answers", [&](Json line, LineNumber number) {
    const auto id = line.at("id").get<std::string>();
    if (const Json nested = line.value("solution", Json()); !nested.is_null()) line.update(nested);
    for (const auto& [key, value] : line.items()) {
      if (!holds_a_solution(key, codecs) && known.insert(key).second && remark)
        remark(
            fmt::format("{}:{}: the key {} is passed over", printable(input.name()), number, in_quotes(key)));
    }
    Reply reply = reply_of(line, codecs);
    if (const Json text = line.value("reply", Json()); !text.is_null()) {
      if (!reply.solution_file.empty()) throw InputError("give either 'reply' or an answer, but not both");
      reply = reply_of(last_answer_in(text.get<std::string>()), codecs);
    }
    reply.id = id;
    reply.line = number;
    replies.push_back(std::move(reply));
  });
  return replies;
}

}  // namespace gadgetry
