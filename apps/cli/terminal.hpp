#pragma once

#include <gadgetry/support/budget.hpp>

#include <string>

namespace gadgetry::cli {

/// A line on standard error.
void say(const std::string& message);

/// Text on standard output. Returns the exit code for "done".
int print(const std::string& text);

/// Replaces the status line on standard error, if that is a terminal. Any message or result clears it.
void show_status(const std::string& status);
void clear_status();
void show_progress(const Progress& progress);

/// Makes every fatal signal delete unfinished output first.
void install_signal_handlers();

/// From now on, the first Ctrl-C only sets this flag, so that a search can end with what it has.
const std::atomic<bool>& stop_gently_on_interrupt();

/// Whether that has happened.
bool was_interrupted();
const std::atomic<bool>& interrupt_flag();

/// Ctrl-C ends the program at once again, for work that cannot stop gently.
void stop_at_once_on_interrupt();

}  // namespace gadgetry::cli
