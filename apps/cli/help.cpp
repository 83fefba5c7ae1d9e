#include "cli/help.hpp"

#include "commands/commands.hpp"
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <sstream>

namespace gadgetry::cli {
namespace {

// Starts with `lead`, and indents further lines as far.
std::string wrapped(std::string lead, const std::string& text) {
  constexpr std::size_t kWidth = 100;
  const std::string indent(lead.size(), ' ');
  std::string lines;
  std::string line = std::move(lead);
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (line.size() > indent.size() && line.size() + 1 + word.size() > kWidth) {
      lines += line + '\n';
      line = indent;
    }
    line += line.size() > indent.size() ? ' ' + word : word;
  }
  return lines + line + '\n';
}

}  // namespace

Options standard_options() {
  return {{.name = "help", .help = "Show this help.", .letter = 'h'}, {"version", "", "Show the version."}};
}

std::string version_line() { return "gadgetry " GADGETRY_VERSION "\n"; }

std::string usage_line(const std::string& invocation, const Command& command) {
  std::string usage = invocation;
  for (const std::string& operand : command.operands) usage += ' ' + operand;
  return usage + " [OPTIONS]";
}

std::string synopsis(const Option& option) {
  const std::string letter = option.letter == 0 ? "" : fmt::format("-{}, ", option.letter);
  return fmt::format("{}--{}{}{}", letter, option.name, option.value.empty() ? "" : " ", option.value);
}

std::string command_help(const std::string& invocation, const Command& command) {
  std::string help = fmt::format("Usage: {}\n\n", usage_line(invocation, command));
  help += wrapped("", command.description) + "\nOptions:\n";
  for (const Option& option : command.options + standard_options()) {
    help += wrapped(fmt::format("  {:<21} ", synopsis(option)), option.help);
  }
  help += "\nExamples:\n";
  for (const std::string& example : command.examples) help += "  " + example + '\n';
  return help + '\n' + wrapped("Exit codes: ", kExitCodes);
}

std::string overview() {
  std::string help =
      fmt::format("gadgetry: {}\n\nUsage: gadgetry COMMAND [OPTIONS]\n\nCommands:\n", kTagline);
  for (const Command& command : commands()) {
    help += wrapped(fmt::format("  {:<10} ", command.name), command.summary);
  }
  return help +
         "\n`gadgetry COMMAND --help` gives a command's options, and `gadgetry --version` the version.\n"
         "\nExamples:\n"
         "  gadgetry roundtrip examples/x3c-yes.yaml\n"
         "  gadgetry generate 4-partition --scale 5 --answer no | gadgetry roundtrip -\n\n" +
         wrapped("Exit codes: ", kExitCodes);
}

}  // namespace gadgetry::cli
