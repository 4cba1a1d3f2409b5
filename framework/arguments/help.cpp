#include "arguments/help.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace dedoku {
namespace {

constexpr std::size_t help_width = 100;
constexpr std::size_t meaning_column = 28;

/// Breaks `text` into lines that go on from column `indent`.
std::string wrapped(const std::string& text, std::size_t indent) {
  std::string out;
  std::size_t column = indent;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (column > indent) {
      const bool fits = column + 1 + word.size() <= help_width;
      out += fits ? " " : '\n' + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    out += word;
    column += word.size();
  }
  return out + '\n';
}

std::string help_row(const std::string& term, const std::string& meaning, std::size_t column) {
  std::string out = "  " + term;
  out += out.size() + 2 > column ? '\n' + std::string(column, ' ')
                                 : std::string(column - out.size(), ' ');
  return out + wrapped(meaning, column);
}

/// Such as "-j, --jobs N" or "--color auto|always|never".
std::string spelling_of(const CLI::Option& option) {
  std::string out = option.get_name();
  if (!option.get_snames().empty()) out = fmt::format("-{}, {}", option.get_snames().front(), out);
  if (option.get_positional() || option.get_expected_min() == 0) return out;

  std::string value = option.get_type_name();
  if (value.starts_with(":{")) {  // CLI11's way to list choices
    value = value.substr(2, value.size() - 3);
    std::ranges::replace(value, ',', '|');
  }
  return out + ' ' + value;
}

std::string names_of(const std::set<CLI::Option*>& options, const char* joint) {
  std::set<std::string> names;  // CLI11 orders them by address
  for (const CLI::Option* option : options) names.insert(option->get_name());
  std::string out;
  for (const std::string& name : names) out += (out.empty() ? "" : joint) + name;
  return out;
}

std::string meaning_of(const CLI::Option& option) {
  std::string out = option.get_description();
  if (!option.get_needs().empty()) out += "; only with " + names_of(option.get_needs(), " and ");
  if (!option.get_excludes().empty())
    out += "; not with " + names_of(option.get_excludes(), " or ");
  return out;
}

}  // namespace

void hide_options(CLI::App& command, std::initializer_list<const char*> names) {
  for (const char* name : names) command.get_option(name)->group("");
}

void add_examples(CLI::App& command, std::initializer_list<const char*> examples,
                  const std::string& notes) {
  std::string out = "\nExamples:\n";
  for (const char* example : examples) out += fmt::format("  {}\n", example);
  if (!notes.empty()) out += '\n' + wrapped(notes, 0);
  command.footer(out);
}

std::string help_for(const CLI::App& command) {
  std::string usage = fmt::format("Usage: dedoku-run {} [OPTIONS]", command.get_name());
  std::string rows;
  std::string last_rows;
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_group().empty()) continue;
    if (option->get_positional()) {
      usage += option->get_required() ? ' ' + option->get_name()
                                      : fmt::format(" [{}...]", option->get_name());
    }
    const bool is_last = option == command.get_help_ptr() || option == command.get_version_ptr();
    (is_last ? last_rows : rows) +=
        help_row(spelling_of(*option), meaning_of(*option), meaning_column);
  }
  return fmt::format("{}\n{}\n\n{}{}{}", wrapped(command.get_description() + '.', 0), usage, rows,
                     last_rows, command.get_footer());
}

std::string other_commands(const CLI::App& app, const CLI::App& command) {
  constexpr std::size_t purpose_column = 14;
  std::string out = "\nOther commands, each with a --help of its own:\n";
  for (const CLI::App* other : app.get_subcommands({})) {
    if (other == &command) continue;
    out += help_row(other->get_name(), other->get_description(), purpose_column);
  }
  return out;
}

}  // namespace dedoku
