// The first bytes make a formula of four variables, and the rest are its proof. No proof may pass for a
// formula that has a model.

#include <gadgetry/proofs/check.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  constexpr int kVariables = 4;
  const std::string_view bytes(data, size);
  const std::size_t split = std::min({bytes.find('\n'), size, std::size_t{24}});
  std::vector<int> clauses;
  std::uint32_t failing = 0;  // A bit for each assignment.
  for (const char byte : bytes.substr(0, split)) {
    std::uint32_t falsifying = 0xffff;
    for (int variable = 0; variable < kVariables; ++variable) {
      const int sign = static_cast<unsigned char>(byte) >> (2 * variable) & 3;
      if (sign != 1 && sign != 2) continue;
      clauses.push_back(sign == 1 ? variable + 1 : -variable - 1);
      for (int values = 0; values < 1 << kVariables; ++values) {
        if ((values >> variable & 1) == (sign & 1)) falsifying &= ~(1U << values);
      }
    }
    clauses.push_back(0);
    failing |= falsifying;
  }
  const std::string_view proof = bytes.substr(std::min(split + 1, size));
  gadgetry::proofs::looks_like_proof(proof);
  if (gadgetry::proofs::check(clauses, proof).valid && failing != 0xffff) std::abort();
  return 0;
}
