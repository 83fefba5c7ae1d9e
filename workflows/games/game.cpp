#include <gadgetry/formats/version.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/limit_scope.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/catalog.hpp>
#include <gadgetry/workflows/games/game.hpp>

#include <fmt/format.h>

namespace gadgetry {

std::unique_ptr<Game> Game::start(const AnyInstance& instance) {
  const ProblemEntry& problem = entry_of(instance);
  if (!problem.start_game) {
    throw InputError(fmt::format("this needs a game of two-dots or kingdomino, but the instance is {}",
                                 problem.kind().name));
  }
  return problem.start_game(instance);
}

std::unique_ptr<Game> Game::after(const AnyInstance& instance, const AnySolution& partial) {
  std::unique_ptr<Game> game = start(instance);
  instance.require_own(partial);
  for (const Move& move : game->moves_of(partial)) {
    // The referee of Two Dots ignores what follows a win.
    if (game->won() && instance.judge(partial).valid) break;
    poll_limits();
    game->play(move);
  }
  return game;
}

void Game::play(const Move& move) {
  if (const auto fault = attempt(move))
    throw Rejection(fmt::format("{} {}: {}", move_noun_, moves_.size() + 1, *fault));
  moves_.push_back(move);
}

void Game::undo() {
  if (moves_.empty()) throw InputError("there is no move to take back");
  moves_.pop_back();
  restart();
  for (const Move& move : moves_) attempt(move);
}

void save_position(std::ostream& out, Format format, const Game& game, std::int64_t most_moves) {
  std::vector<std::string> next;
  const Game::Moves moves = game.legal_moves();
  std::optional<Move> move = moves();
  for (; move && std::ssize(next) < most_moves; move = moves()) next.push_back(game.written(*move));
  const AnyInstance rest = game.rest();

  Emitter emitter(out, format);
  emitter.field("format_version", Emitter::number(kFormatVersion));
  emitter.field("legal", Emitter::boolean(true));
  emitter.field("valid", Emitter::boolean(game.won()));
  emitter.field("over", Emitter::boolean(next.empty() && !move));
  emitter.field("played", Emitter::number(std::ssize(game.moves())));
  game.emit_progress(emitter);
  emitter.begin_map("position");
  emitter.field("problem", emitter.text(rest.problem().name));
  entry_of(rest).files.write(emitter, rest, {});
  emitter.end();
  emitter.begin_list("next_moves");
  for (const std::string& written : next) emitter.entry(written);
  emitter.end();
  emitter.field("more_moves", Emitter::boolean(move.has_value()));
  emitter.finish();
}

std::string next_moves_in_words(const Game& game) {
  constexpr std::size_t kMostShown = 3;
  constexpr std::int64_t kMostCounted = 1000;
  constexpr int kWidestMove = 40;
  std::vector<std::string> shown;
  std::int64_t count = 0;
  const Game::Moves moves = game.legal_moves();
  for (auto move = moves(); move && count <= kMostCounted; move = moves(), ++count) {
    if (shown.size() < kMostShown) shown.push_back(shortened(game.written(*move), kWidestMove));
  }
  if (count == 0) return "No move is left.";
  return fmt::format("Next, {}{}{} {}.", count > kMostCounted ? "over " : "",
                     counted(std::min(count, kMostCounted), "legal move"),
                     count > std::ssize(shown) ? ", such as" : ":", joined(shown, " or "));
}

}  // namespace gadgetry
