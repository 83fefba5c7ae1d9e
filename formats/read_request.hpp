#pragma once

#include <gadgetry/support/size_limit.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

/// Told, as `file:line: text`, of whatever a reader passed over or had to choose.
using Remark = std::function<void(const std::string&)>;

/// What the user says about a file, beyond what it says itself.
struct ReadRequest {
  std::string form;      ///< One of input_forms(); empty to tell it from the name and content.
  std::string as;        ///< The canonical name of the problem that the file states; empty to tell that too.
  std::string expected;  ///< The only problem that the program takes, if there is just one.
  std::optional<std::int64_t> size;  ///< Of a dominating set, which a graph file does not state.
  std::optional<std::int64_t> bins;  ///< The most bins that a packing may use.
  std::string pick;                  ///< The name or number of one instance in a file of many.
  std::string column;                ///< The name or number of the column that holds the sizes.
  SizeLimit limit;
  Remark remark;
  Remark warn;                           ///< Told of a file that contradicts itself. Without it, `remark` is.
  std::optional<std::int64_t> capacity;  ///< Of a bin, which a plain list does not state.
  std::optional<bool> header;            ///< Whether a table has one; empty to tell it from the content.
  bool any_length = false;  ///< Take a tiling of any length: an unfinished one, or another instance's.
};

const std::vector<std::string>& input_forms();

}  // namespace gadgetry
