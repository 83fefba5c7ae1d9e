// Writes the man pages and the bash completion from the table of commands. Run by the build; not installed.

#include "cli/help.hpp"
#include "commands/commands.hpp"
#include <gadgetry/formats/output_file.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/decision.hpp>

#include <fmt/format.h>

#include <filesystem>

namespace gadgetry::cli {
namespace {

std::string roff(const std::string& text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    escaped += c == '-'    ? "\\-"
               : c == '\\' ? "\\e"
               : c == '`'  ? "\\(ga"
               : c == '\'' ? "\\(aq"
                           : std::string{c};
  }
  return escaped + '\n';
}

std::string page_start(const std::string& page, const std::string& summary, const std::string& usage) {
  std::string version = version_line();
  version.pop_back();
  return fmt::format(".TH {0} 1 \"\" \"{1}\" \"gadgetry manual\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n{3}",
                     page, version, summary, roff(usage));
}

std::string page_end(const std::string& see_also) {
  return fmt::format(".SH EXIT STATUS\n{}.SH SEE ALSO\n{}", roff(kExitCodes), roff(see_also));
}

std::string command_page(const std::string& page, const std::string& invocation, const Command& command) {
  std::string text = page_start(page, command.summary, usage_line(invocation, command));
  text += ".SH DESCRIPTION\n" + roff(command.description) + ".SH OPTIONS\n";
  for (const Option& option : command.options + standard_options()) {
    text += ".TP\n\\fB" + roff(synopsis(option)) + "\\fR" + roff(option.help);
  }
  text += ".SH EXAMPLES\n.nf\n";
  for (const std::string& example : command.examples) text += roff(example);
  return text + ".fi\n" + page_end("gadgetry(1)");
}

std::string main_page() {
  std::string text = page_start("gadgetry", kTagline, "gadgetry COMMAND [OPTIONS]") + ".SH COMMANDS\n";
  for (const Command& command : commands()) {
    text += fmt::format(".TP\n.B {}\n{}", command.name,
                        roff(fmt::format("{} See gadgetry-{}(1).", command.summary, command.name)));
  }
  return text + page_end("x3c2twodots(1), 4part2kingdomino(1)");
}

// One branch of a bash `case` that sets the words to offer; with none, bash offers file names.
std::string completion_branch(const Command& command) {
  std::string text = fmt::format("    {})\n      case $previous in\n", command.name);
  std::vector<std::string> names;
  for (const Option& option : command.options + standard_options()) {
    names.push_back("--" + option.name);
    if (option.value.empty()) continue;
    text += fmt::format("        --{}) offers='{}' ;;\n", option.name, joined(option.choices, " "));
  }
  const std::string operands = command.operands == std::vector<std::string>{"PROBLEM"}
                                   ? joined(generated_problems(), " ") + " " + joined(puzzle_problems(), " ")
                                   : "";
  return text +
         fmt::format(
             "        *) if [[ $current == -* ]]; then offers='{}'; else offers='{}'; fi ;;\n      esac ;;\n",
             joined(names, " "), operands);
}

std::string completion(const std::vector<Command>& programs) {
  std::string branches;
  std::vector<std::string> names;
  for (const Command& command : commands()) {
    names.push_back(command.name);
    branches += completion_branch(command);
  }
  for (const Command& program : programs) branches += completion_branch(program);
  return fmt::format(R"(# shellcheck shell=bash
_gadgetry() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local command=${{COMP_WORDS[0]##*/}} offers=''
  if [[ $command == gadgetry ]] && ((COMP_CWORD > 1)); then command=${{COMP_WORDS[1]}}; fi
  case $command in
    gadgetry) offers='{} --help --version' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
}}
complete -o default -F _gadgetry gadgetry x3c2twodots 4part2kingdomino
)",
                     joined(names, " "), branches);
}

void write(const std::filesystem::path& path, const std::string& text) {
  std::filesystem::create_directories(path.parent_path());
  OutputFile file(path);
  file.stream() << text;
  file.commit();
}

void write_manuals(const std::filesystem::path& folder) {
  const std::vector<Command> programs{x3c2twodots_command(), four_partition_to_kingdomino_command()};
  for (const Command& program : programs) {
    write(folder / "man1" / (program.name + ".1"), command_page(program.name, program.name, program));
    write(folder / "completions" / program.name, completion(programs));
  }
  for (const Command& command : commands()) {
    const std::string page = "gadgetry-" + command.name;
    write(folder / "man1" / (page + ".1"), command_page(page, "gadgetry " + command.name, command));
  }
  write(folder / "completions" / "gadgetry", completion(programs));
  write(folder / "man1" / "gadgetry.1", main_page());
}

}  // namespace
}  // namespace gadgetry::cli

int main(int argc, char** argv) {
  if (argc != 2) return gadgetry::cli::kBadInput;
  gadgetry::cli::write_manuals(argv[1]);
}
