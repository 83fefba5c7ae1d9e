// What every way through a stage pays is paid at once, and ways that would pay too much or leave too much are
// dropped, until nothing changes. That leaves short sums for CaDiCaL. The debts of exactly one dot are an
// exact cover problem, on which our own search is far faster, so it goes first: its "no" holds for the whole,
// and its cover is CaDiCaL's first guess.

#include <gadgetry/solvers/exact_cover/covers.hpp>
#include <gadgetry/solvers/turn.hpp>
#include <gadgetry/solvers/two_dots/stage_choice.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace gadgetry::two_dots {
namespace {

int paid_into(const std::vector<std::pair<int, int>>& payments, int account) {
  const auto found = std::ranges::lower_bound(payments, std::pair(account, 0));
  return found == payments.end() || found->first != account ? 0 : found->second;
}

}  // namespace

StageChoice::StageChoice(std::vector<Stage> stages, const Debts& debts, int region_size,
                         std::int64_t fewest_dots, Effort& effort)
    : effort_(effort) {
  std::vector<int> account_of(region_size, static_cast<int>(debts.size()));
  for (const Debt& debt : debts) {
    std::fill(account_of.begin() + debt.first, account_of.begin() + debt.end, static_cast<int>(owed_.size()));
    owed_.push_back(debt.count);
    fewest_dots -= debt.count;
  }
  owed_.push_back(fewest_dots);
  std::vector<int> accounts;
  for (Stage& stage : stages) {
    std::vector<Way>& ways = stages_.emplace_back();
    for (std::vector<int>& dots : stage) {
      Payments payments;
      accounts.clear();
      for (const int dot : dots) accounts.push_back(account_of[dot]);
      std::ranges::stable_sort(accounts);
      for (const int account : accounts) {
        if (payments.empty() || payments.back().first != account) payments.emplace_back(account, 0);
        ++payments.back().second;
      }
      ways.push_back({std::move(dots), std::move(payments)});
    }
  }
  do {
    for (std::vector<Way>& stage : stages_) pay_what_is_certain(stage);
  } while (effort.tick() && drop_hopeless_ways());
}

void StageChoice::pay_what_is_certain(std::vector<Way>& stage) {
  if (stage.empty()) return;
  Payments certain = stage.front().payments;
  for (auto& [account, dots] : certain) {
    for (const Way& way : stage) dots = std::min(dots, paid_into(way.payments, account));
    owed_[account] -= dots;
  }
  for (Way& way : stage) {
    for (auto& [account, dots] : way.payments) dots -= paid_into(certain, account);
    std::erase_if(way.payments, [](const auto& payment) { return payment.second == 0; });
    way.payments.shrink_to_fit();
  }
}

bool StageChoice::drop_hopeless_ways() {
  std::vector<std::map<int, int>> most(stages_.size());
  std::vector<std::int64_t> most_in_all(owed_.size());
  for (std::size_t i = 0; i < stages_.size(); ++i) {
    for (const Way& way : stages_[i]) {
      for (const auto& [account, dots] : way.payments) most[i][account] = std::max(most[i][account], dots);
    }
    for (const auto& [account, dots] : most[i]) most_in_all[account] += dots;
  }
  std::size_t dropped = 0;
  for (std::size_t i = 0; i < stages_.size(); ++i) {
    dropped += std::erase_if(stages_[i], [&](const Way& way) {
      return std::ranges::any_of(most[i], [&](const auto& entry) {
        const auto [account, most_here] = entry;
        const std::int64_t left = owed_[account] - paid_into(way.payments, account);
        return left > most_in_all[account] - most_here || (left < 0 && account != spare_account());
      });
    });
  }
  return dropped > 0;
}

Cnf StageChoice::encode() {
  Cnf formula;
  std::vector<std::vector<int>> payers(owed_.size());  // A literal for each dot that a stage may pay.
  for (std::vector<Way>& stage : stages_) {
    std::vector<int> variables;
    std::map<int, std::vector<std::vector<int>>> paying_more_than;
    for (Way& way : stage) {
      variables.push_back(way.variable = formula.new_variable());
      for (const auto& [account, dots] : way.payments) {
        std::vector<std::vector<int>>& levels = paying_more_than[account];
        levels.resize(std::max<std::size_t>(levels.size(), dots));
        for (int level = 0; level < dots; ++level) levels[level].push_back(way.variable);
      }
    }
    formula.exactly_one(variables);
    for (auto& [account, levels] : paying_more_than) {
      for (std::vector<int>& ways : levels) {
        const int pays = payers[account].emplace_back(formula.new_variable());
        for (const int way : ways) formula.add({-way, pays});
        ways.push_back(-pays);
        formula.add(ways);
      }
    }
  }
  for (int account = 0; account <= spare_account(); ++account) {
    if (account != spare_account() && owed_[account] == 1) {
      formula.exactly_one(payers[account]);
      continue;
    }
    formula.at_least(payers[account], owed_[account]);
    if (account != spare_account()) formula.at_most(payers[account], owed_[account]);
  }
  return formula;
}

/// The variables of ways that pay each debt of one dot; no guess if the search ran out. Nothing if there are
/// no such ways.
std::optional<std::vector<int>> StageChoice::guess_by_exact_cover() const {
  std::vector<int> item_of(owed_.size(), -1);
  int primary_items = 0;
  for (int account = 0; account < spare_account(); ++account) {
    if (owed_[account] == 1) item_of[account] = primary_items++;
  }
  // A stage is a secondary item, which lets it go unused: that may only add covers.
  exact_cover::System system(std::vector<int>(primary_items + stages_.size(), 1),
                             static_cast<int>(stages_.size()));
  std::vector<int> variables;
  for (int stage = 0; stage < std::ssize(stages_); ++stage) {
    std::map<std::vector<int>, int> options;
    for (const Way& way : stages_[stage]) {
      std::vector<int> items;
      for (const auto& [account, dots] : way.payments) {
        if (item_of[account] >= 0) items.push_back(item_of[account]);
      }
      if (!items.empty()) options.emplace(std::move(items), way.variable);
    }
    for (const auto& [items, variable] : options) {
      std::vector<int> option = items;
      if (options.size() > 1) option.push_back(primary_items + stage);
      system.add_option(option);
      variables.push_back(variable);
    }
  }
  Turn turn(effort_.budget, 0);
  const Result<Cover> found = exact_cover::find_cover(system, turn);
  if (found.answer == Answer::no) return std::nullopt;
  std::vector<int> guess;
  for (const int option : found.solution.value_or(Cover{}).sets) guess.push_back(variables[option]);
  return guess;
}

bool StageChoice::find_first() {
  const Cnf formula = encode();
  const std::optional<std::vector<int>> guess = guess_by_exact_cover();
  if (!guess) return false;
  solver_.emplace(formula, effort_.budget, &effort_.cancelled);
  return solver_->solve(*guess) == Answer::yes || solver_->solve() == Answer::yes;
}

std::optional<std::vector<int>> StageChoice::next() {
  if (effort_.stopped() || std::ranges::any_of(stages_, std::ranges::empty)) return std::nullopt;
  if (!(solver_ ? solver_->solve() == Answer::yes : find_first())) return std::nullopt;
  const Model chosen = solver_->model();
  std::vector<int> path;
  std::vector<int> not_again;
  for (const std::vector<Way>& stage : stages_) {
    const Way& way = *std::ranges::find_if(stage, [&](const Way& one) { return bool{chosen[one.variable]}; });
    path.insert(path.end(), way.dots.begin(), way.dots.end());
    not_again.push_back(-way.variable);
  }
  solver_->add(not_again);
  return path;
}

}  // namespace gadgetry::two_dots
