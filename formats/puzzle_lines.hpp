#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/codec.hpp>
#include <gadgetry/formats/manifest.hpp>

#include <string>
#include <vector>

// The two JSON Lines files that `grade` reads. Both readers throw FileError.

namespace gadgetry {

struct Puzzle {
  Task task;
  AnyInstance instance;
};

std::vector<Puzzle> read_puzzles(const Input& input, const Codecs& codecs, const SizeLimit& limit);

struct Reply {
  std::string id;
  LineNumber line = 1;
  Answer claimed = Answer::unknown;
  std::string solution_file;  ///< Its answer and its solution, in JSON; empty if it has neither.
};

/// Each line has an `id`, and either the keys of a solution file or a `reply` in free text, whose last JSON
/// object counts. `remark` is told once of each other key.
std::vector<Reply> read_replies(const Input& input, const Codecs& codecs, const Remark& remark);

}  // namespace gadgetry
