#pragma once

#include <string>

namespace gadgetry {

/// What came of taking one side's solution to the other side's referee.
struct Crossing {
  enum class Status { verified, failed, skipped };
  Status status = Status::skipped;
  std::string detail;
};

}  // namespace gadgetry
