#include "cli/terminal.hpp"

#include "cli/command.hpp"
#include <gadgetry/formats/output_file.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <csignal>
#include <cstdio>
#include <ctime>
#include <unistd.h>

namespace gadgetry::cli {
namespace {

std::atomic<bool> gentle = false;
std::atomic<bool> interrupted = false;
std::atomic<std::time_t> interrupted_at = 0;
std::atomic<bool> status_shown = false;

extern "C" void on_signal(int number) {
  if (number == SIGINT && gentle) {
    // Some tools send one interrupt twice, to the process and to its group, so only a later one insists.
    if (!interrupted.exchange(true)) interrupted_at = std::time(nullptr);
    if (std::time(nullptr) - interrupted_at < 2) return;
  }
  OutputFile::discard_all();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void say(const std::string& message) {
  clear_status();
  std::fputs((message.ends_with('\n') ? message : message + '\n').c_str(), stderr);
}

int print(const std::string& text) {
  clear_status();
  OutputFile out("-");
  out.stream() << text;
  out.commit();
  return kDone;
}

void show_status(const std::string& status) {
  if (isatty(STDERR_FILENO) == 0) return;
  status_shown = true;
  std::fputs(fmt::format("\r{}\x1b[K", status).c_str(), stderr);
}

void clear_status() {
  if (status_shown.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

void show_progress(const Progress& progress) {
  show_status(fmt::format("searching: {:.0f} s, {} nodes{}", progress.seconds,
                          with_commas(static_cast<std::int64_t>(progress.nodes)),
                          progress.best_score ? fmt::format(", best score {}", *progress.best_score) : ""));
}

void install_signal_handlers() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    // nohup ignores SIGHUP on purpose.
    if (std::signal(number, on_signal) == SIG_IGN && number == SIGHUP) std::signal(number, SIG_IGN);
  }
  // A file past its size limit then fails like a full disk, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
}

const std::atomic<bool>& stop_gently_on_interrupt() {
  gentle = true;
  return interrupted;
}

bool was_interrupted() { return interrupted; }
const std::atomic<bool>& interrupt_flag() { return interrupted; }

void stop_at_once_on_interrupt() {
  if (!interrupted) gentle = false;
}

}  // namespace gadgetry::cli
