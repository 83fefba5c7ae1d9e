// Counts domino by domino. Plays that have built the same regions, up to turning and mirroring, can go on in
// equally many ways, so each layer keeps one of them with the number of plays that it stands for. Positions
// whose bound is below the best score are dropped.

#include <gadgetry/solvers/kingdomino/deal.hpp>
#include <gadgetry/solvers/kingdomino/solver.hpp>
#include <gadgetry/solvers/kingdomino/survey.hpp>
#include <gadgetry/support/checked.hpp>
#include <gadgetry/support/parallel.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace gadgetry {
namespace {

using namespace kingdom_search;

struct Group {
  std::size_t parent = 0;  // In the layer before.
  std::optional<Placement> last;
  Checked plays;
};
using Layer = std::vector<Group>;

// The layer being built, in shards so that threads seldom wait for each other.
class NextLayer {
 public:
  void add(Fingerprint board, const Group& group) {
    Shard& shard = shards_[board.high % shards_.size()];
    const std::lock_guard lock(shard.mutex);
    const auto [entry, is_new] = shard.groups.try_emplace(board, group);
    if (is_new) {
      ++size_;
    } else {
      entry->second.plays += group.plays;
    }
  }
  std::size_t size() const { return size_; }

  Layer groups() const {
    Layer layer;
    layer.reserve(size_);
    for (const Shard& shard : shards_) {
      for (const auto& entry : shard.groups) layer.push_back(entry.second);
    }
    return layer;
  }

 private:
  struct Shard {
    std::mutex mutex;
    std::unordered_map<Fingerprint, Group, FingerprintHash> groups;
  };
  std::array<Shard, 32> shards_;
  std::atomic<std::size_t> size_ = 0;
};

class Extender {
 public:
  Extender(const Kingdomino& game, Budget& budget)
      : position_(game), survey_(position_), regions_(position_), meter_(budget, meter_batch(game)) {}

  // Adds all ways to go on from one group of the last layer; false if the budget ran out.
  bool extend(const std::vector<Layer>& layers, std::size_t index, std::int64_t best_score, NextLayer& next) {
    go_to(layers, index);
    const bool twin = is_twin(position_.next_domino());
    position_.list_moves(moves_);
    for (const Laying move : moves_) {
      if (!meter_.tick()) return false;
      position_.play(move);
      if (survey_.outlook(best_score).bound >= best_score) {
        const Checked plays = layers.back()[index].plays * (twin && !move.lost() ? 2 : 1);
        next.add(board_print(), {index, position_.placement_of(move), plays});
      }
      position_.undo();
    }
    return true;
  }

 private:
  void go_to(const std::vector<Layer>& layers, std::size_t index) {
    path_.resize(layers.size(), 0);
    std::size_t depth = layers.size() - 1;
    for (; depth > 0 && (depth > position_.played() || path_[depth] != index); --depth) {
      path_[depth] = index;
      index = layers[depth][index].parent;
    }
    while (position_.played() > depth) position_.undo();
    while (++depth < layers.size()) position_.play(position_.move_of(layers[depth][path_[depth]].last));
  }

  // The least fingerprint of the board's eight images. Crowns count only while there is more to play.
  Fingerprint board_print() {
    while (images_.size() < position_.site_count()) {
      const Cell at = position_.site(static_cast<SiteId>(images_.size())).at;
      images_.emplace_back();
      for (int turn = 0; turn < 8; ++turn) images_.back()[turn] = Fingerprint::of(transformed(at, turn));
    }
    std::array<Fingerprint, 8> board{};
    for (Color color = 0; color < position_.color_count(); ++color) {
      for (const Region& region : regions_.of(color)) {
        std::array<Fingerprint, 8> shape{};
        for (const SiteId id : regions_.members(region)) {
          for (int turn = 0; turn < 8; ++turn) shape[turn] += images_[id][turn];
        }
        const std::int64_t crowns = position_.finished() ? 0 : region.crowns;
        for (int turn = 0; turn < 8; ++turn) board[turn] += shape[turn].with(color).with(crowns);
      }
    }
    return std::ranges::min(board);
  }

  Position position_;
  Survey survey_;
  Regions regions_;
  Meter meter_;
  std::vector<Laying> moves_;
  std::vector<std::size_t> path_;  // By layer, the group that the position has come through.
  std::vector<std::array<Fingerprint, 8>> images_;
};

// The groups of whole plays, unless the budget runs out.
Layer last_layer(const Kingdomino& game, std::int64_t best_score, Budget& budget) {
  constexpr std::size_t kBytesPerGroup = 144;
  constexpr std::size_t kGroupsPerThread = 256;
  const SearchLimits& limits = budget.limits();
  std::vector<std::unique_ptr<Extender>> extenders(limits.threads);
  std::vector<Layer> layers{{Group{.plays = 1}}};
  std::size_t groups = 1;
  for (std::int64_t played = 0; played < game.domino_count() && !budget.exhausted(); ++played) {
    NextLayer next;
    std::atomic<std::size_t> claimed = 0;
    const std::size_t size = layers.back().size();
    const std::size_t threads = std::min<std::size_t>(limits.threads, 1 + size / kGroupsPerThread);
    run_workers(static_cast<unsigned>(threads), [&](unsigned worker) {
      if (!extenders[worker]) extenders[worker] = std::make_unique<Extender>(game, budget);
      for (std::size_t index = claimed++; index < size; index = claimed++) {
        if (groups + next.size() > limits.memory_bytes / kBytesPerGroup) budget.run_out_of_memory();
        if (budget.exhausted() || !extenders[worker]->extend(layers, index, best_score, next)) return;
      }
    });
    groups += next.size();
    if (!budget.exhausted()) layers.push_back(next.groups());
  }
  return std::move(layers.back());
}

}  // namespace

Count count_best_plays(const Kingdomino& instance, const SearchLimits& limits) {
  const Kingdomino game = without_target(without_surplus(instance));
  Budget budget(limits);
  const Result<Tiling> best = solve_kingdomino(game, limits);
  Count count{.method = "dynamic programming over boards", .note = best.note, .nodes = best.nodes};
  if (best.answer != Answer::yes) return count;
  count.best_score = best.score;
  budget.spend(best.nodes);
  if (!Position::fits(game, limits.memory_bytes / budget.limits().threads)) budget.run_out_of_memory();
  try {
    const Layer boards = last_layer(game, *best.score, budget);
    if (!budget.exhausted()) {
      Checked plays;
      for (const Group& board : boards) plays += board.plays;
      count.solutions = plays.value();
      count.classes = std::ssize(boards);
    }
    count.note = budget.stop_reason();
  } catch (const TooLarge&) {
    count.note = "the number of plays does not fit in 64 bits";
  }
  count.nodes = budget.nodes();
  return count;
}

}  // namespace gadgetry
