#pragma once  // Internal: may change in any release.

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace gadgetry::proofs {

/// Why the current step is refused.
class Fault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Form {
  bool binary = false;
  bool lrat = false;
};

struct Step {
  bool deletes = false;
  std::int64_t id = 0;                 ///< LRAT: the number of the added clause.
  std::vector<std::int64_t> literals;  ///< Of the added clause; in DRAT, also of the deleted one.
  std::vector<std::int64_t> hints;     ///< LRAT: the clauses that give the added one, or those to delete.
};

class StepReader {
 public:
  StepReader(std::string_view proof, Form form) : rest_(proof), form_(form) {}

  /// False at the end. Throws Fault for a step that is malformed or cut short.
  bool next(Step& step);

  /// Where the last step began: its line, or in a binary proof its number.
  std::int64_t line() const { return step_line_; }

 private:
  bool skip_blanks();
  bool take(char mark);
  std::int64_t number();
  void read_list(std::vector<std::int64_t>& list);

  std::string_view rest_;
  Form form_;
  std::int64_t line_ = 1;
  std::int64_t step_line_ = 0;
};

/// A wrong guess can only get a proof refused: each step is checked by the rules of the form guessed.
Form guess_form(std::string_view proof);

/// How many well-formed steps open the proof, up to `most`.
int count_steps(std::string_view proof, Form form, int most);

}  // namespace gadgetry::proofs
