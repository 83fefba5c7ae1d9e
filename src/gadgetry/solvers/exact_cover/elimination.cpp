// A solution says how often each option is used, and those numbers satisfy one linear equation for each item.
// They also satisfy the equations modulo any prime, where Gauss-Jordan elimination is exact and cheap. With
// about as many options as items, that determines nearly every unknown.

#include <gadgetry/solvers/exact_cover/elimination.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace gadgetry::exact_cover {
namespace {

using Row = std::vector<std::uint8_t>;  ///< A residue for each live option, then the right-hand side.

/// Sets `sum` to `a + b` and returns its number of nonzero entries. Written so that it vectorizes.
int add_rows(Row& sum, const Row& a, const Row& b, int prime) {
  std::uint8_t* const out = sum.data();
  const std::uint8_t* const left = a.data();
  const std::uint8_t* const right = b.data();
  const auto modulus = static_cast<std::uint8_t>(prime);
  int nonzero = 0;
  for (std::size_t i = 0, size = sum.size(); i < size; ++i) {
    const auto plain = static_cast<std::uint8_t>(left[i] + right[i]);
    const std::uint8_t reduced = std::min(plain, static_cast<std::uint8_t>(plain - modulus));
    out[i] = reduced;
    nonzero += reduced != 0 ? 1 : 0;
  }
  return nonzero;
}

std::size_t first_nonzero(const Row& row) {
  return std::find_if(row.begin(), row.end(), [](std::uint8_t entry) { return entry != 0; }) - row.begin();
}

int most_uses(const State& state, int option) {
  const auto items = state.system().items_of(option);
  int most = state.needs()[items[0]];
  for (const int item : items) {
    most =
        std::min(most, state.needs()[item] / static_cast<int>(std::count(items.begin(), items.end(), item)));
  }
  return most;
}

std::vector<Row> equations(const State& state, const std::vector<int>& options, int prime) {
  std::vector<Row> rows;
  std::vector<std::size_t> row_of(state.needs().size());
  for (std::size_t item = 0; item < row_of.size(); ++item) {
    if (state.needs()[item] == 0) continue;
    row_of[item] = rows.size();
    rows.emplace_back(options.size() + 1).back() = static_cast<std::uint8_t>(state.needs()[item] % prime);
  }
  for (std::size_t column = 0; column < options.size(); ++column) {
    for (const int item : state.system().items_of(options[column])) {
      std::uint8_t& entry = rows[row_of[item]][column];
      entry = static_cast<std::uint8_t>((entry + 1) % prime);
    }
  }
  return rows;
}

std::vector<int> live_options(const State& state) {
  std::vector<int> options;
  state.for_each_live([&](int option) { options.push_back(option); });
  return options;
}

/// Leaves each pivot alone in its column. Refutes the rows if they have no solution.
Inference reduce(std::vector<Row>& rows, std::size_t unknowns, int prime, Budget& budget) {
  constexpr std::uint64_t kBytesPerNode = 1024;
  std::vector<Row> multiples(prime, Row(unknowns + 1));
  std::vector<int> weights;
  for (Row& row : rows) weights.push_back(add_rows(row, row, multiples[0], prime));

  Inference inference;
  std::vector<std::size_t> waiting(rows.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  while (!waiting.empty()) {
    // The sparsest row goes first, which keeps the others sparse for longest.
    std::iter_swap(std::min_element(waiting.begin(), waiting.end(),
                                    [&](std::size_t a, std::size_t b) { return weights[a] < weights[b]; }),
                   waiting.end() - 1);
    const std::size_t pivot = waiting.back();
    waiting.pop_back();
    const std::size_t column = first_nonzero(rows[pivot]);
    if (column > unknowns) continue;
    if (column == unknowns) return {true, inference.work};

    for (int times = 1; times < prime; ++times)
      add_rows(multiples[times], multiples[times - 1], rows[pivot], prime);
    std::vector<int> canceling(prime);
    for (int times = 1; times < prime; ++times) canceling[prime - multiples[times][column]] = times;
    std::uint64_t additions = prime;
    for (std::size_t other = 0; other < rows.size(); ++other) {
      Row& row = rows[other];
      if (other == pivot || row[column] == 0) continue;
      weights[other] = add_rows(row, row, multiples[canceling[row[column]]], prime);
      ++additions;
    }
    const std::uint64_t work = 1 + (additions * (unknowns + 64) + 16 * rows.size()) / kBytesPerNode;
    inference.work += work;
    if (!budget.spend(work)) break;
  }
  return inference;
}

}  // namespace

bool is_solvable_modulo(const State& state, int prime, Budget& budget) {
  const std::vector<int> options = live_options(state);
  std::vector<Row> rows = equations(state, options, prime);
  return !reduce(rows, options.size(), prime, budget).refuted;
}

Inference eliminate(State& state, int prime, Budget& budget) {
  const std::vector<int> options = live_options(state);
  std::vector<Row> rows = equations(state, options, prime);
  const Inference inference = reduce(rows, options.size(), prime, budget);
  if (inference.refuted || budget.exhausted()) return inference;

  for (const Row& row : rows) {
    if (std::count(row.begin(), row.end() - 1, 0) != std::ssize(options) - 1) continue;
    const std::size_t column = first_nonzero(row);
    int uses = 0;
    while (uses * row[column] % prime != row.back()) ++uses;
    const int most = most_uses(state, options[column]);
    if (uses > most) return {true, inference.work};
    if (uses == 0 && most < prime) state.ban(options[column]);
  }
  return inference;
}

}  // namespace gadgetry::exact_cover
