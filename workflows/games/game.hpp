#pragma once

#include <gadgetry/formats/emitter.hpp>
#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace gadgetry {

/// A game of Two Dots or Kingdomino in progress, under the referee's rules. A move of Kingdomino is the
/// domino's first and second cell, or no cells for one that is lost.
class Game {
 public:
  /// Gives one move after another, and then nothing. It goes on listing the position that it was made in.
  using Moves = std::function<std::optional<Move>()>;

  /// Throws InputError for a problem that is not played in moves.
  static std::unique_ptr<Game> start(const AnyInstance& instance);
  /// The position after a solution that may be unfinished. Throws Rejection for an illegal move.
  static std::unique_ptr<Game> after(const AnyInstance& instance, const AnySolution& partial);

  virtual ~Game() = default;
  Game& operator=(const Game&) = delete;
  virtual std::unique_ptr<Game> copy() const = 0;

  /// Throws Rejection, and changes nothing, if the move is illegal.
  void play(const Move& move);
  /// Replays all moves but the last. Throws InputError if there is none.
  void undo();

  /// One move for each result: for each set of dots that can go, or each place of the next domino.
  virtual Moves legal_moves() const = 0;
  bool over() const { return !legal_moves()(); }
  /// Whether the moves so far are a valid solution.
  virtual bool won() const = 0;
  virtual std::optional<std::int64_t> score() const { return std::nullopt; }
  /// Where the question is the best score: one that cannot be beaten.
  virtual std::optional<std::int64_t> unbeatable_score() const { return std::nullopt; }

  const AnyInstance& instance() const { return instance_; }
  const std::vector<Move>& moves() const { return moves_; }
  /// The position as an instance of its own. Its solutions are the ways to finish this game.
  virtual AnyInstance rest() const = 0;

  virtual AnySolution solution_of(const std::vector<Move>& moves) const = 0;
  virtual std::vector<Move> moves_of(const AnySolution& solution) const = 0;
  /// Legal moves from the start that keep much of any list of moves. Nothing if the budget runs out.
  virtual std::optional<AnySolution> mended(const AnySolution& hint, Budget& budget) const = 0;

  /// The position and what is still to be done, in plain text.
  virtual std::string text() const = 0;
  /// The same after the rules, and before the question and the form of an answer.
  virtual std::string prompt() const = 0;
  /// The score or the goals, as keys of a map that the caller has begun.
  virtual void emit_progress(Emitter& out) const = 0;
  /// As a solution file has it.
  virtual std::string written(const Move& move) const = 0;

 protected:
  Game(AnyInstance instance, const char* move_noun) : instance_(std::move(instance)), move_noun_(move_noun) {}
  Game(const Game&) = default;

  /// Plays the move, or else says why not.
  virtual std::optional<std::string> attempt(const Move& move) = 0;
  virtual void restart() = 0;

 private:
  AnyInstance instance_;
  const char* move_noun_;
  std::vector<Move> moves_;
};

/// The output of `gadgetry verify --partial`, with at most so many next moves.
void save_position(std::ostream& out, Format format, const Game& game, std::int64_t most_moves);

/// The next moves in a sentence.
std::string next_moves_in_words(const Game& game);

}  // namespace gadgetry
