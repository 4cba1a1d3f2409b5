// A puzzle in YAML: a mapping with `rules`, or with `puzzle` and `label`. It means what the same
// JSON would. Several may follow each other, as documents or as the items of a list.
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

#include "core/input/documents/json.hpp"
#include "core/input/kinds.hpp"

namespace dedoku::input {
namespace {

/// Builds a value in which each scalar is a string. Throws YAML::Exception.
class ValueBuilder : public YAML::EventHandler {
 public:
  Json take() { return open_[0].value.empty() ? Json() : std::move(open_[0].value[0]); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { add(mark, nullptr); }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    throw YAML::Exception(mark, "a puzzle may have no aliases");
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& text) override {
    // yaml-cpp lets a quote that is left open swallow the keys after it.
    if (contains(in_lower_case(text), " rules: -"))
      throw YAML::Exception(mark, "this quote is not closed");
    add(mark, text);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/,
                       YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
    open(mark, Json::array());
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, Json::object());
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Collection {
    Json value = Json::array();
    YAML::Mark mark;
    std::optional<std::string> key;  ///< That awaits its value.
  };

  void open(const YAML::Mark& mark, Json value) {
    if (open_.size() > deepest_nesting) throw YAML::Exception(mark, "this is nested too deeply");
    open_.push_back({std::move(value), mark});
  }
  void close() {
    Collection done = std::move(open_.back());
    open_.pop_back();
    add(done.mark, std::move(done.value));
  }
  void add(const YAML::Mark& mark, Json value) {
    Collection& inner = open_.back();
    if (inner.value.is_array()) {
      inner.value.push_back(std::move(value));
    } else if (inner.key) {
      inner.value[*inner.key] = std::move(value);
      inner.key.reset();
    } else {
      inner.key = in_lower_case(text_of(value));
      if (inner.value.contains(*inner.key))
        throw YAML::Exception(mark, "repeated key " + excerpt(*inner.key));
    }
  }

  std::vector<Collection> open_{1};
};

/// In lower case. Empty unless the text starts with "key:".
std::string yaml_key_of(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view key = trimmed(text.substr(0, colon), " \"'");
  const auto fits = [](char symbol) { return is_letter(symbol) || is_among(symbol, "_-"); };
  const bool ends_key = colon != nowhere && has_only(text.substr(colon + 1, 1), " \t");
  return ends_key && std::ranges::all_of(key, fits) ? in_lower_case(key) : "";
}

struct Mapping {
  std::size_t lines = 1;
  std::vector<std::string> keys;
  bool has_unlisted_rule = false;  ///< A line below `rules:` lacks its "- ".

  [[nodiscard]] bool has(std::string_view key) const { return std::ranges::count(keys, key) > 0; }
  /// With another word for its rules it is YAML too, so that this word is refused.
  [[nodiscard]] bool is_puzzle() const {
    const auto is_telling = [](const std::string& key) {
      return is_listed(key, "label rule constraint constraints variant variants");
    };
    return has("rules") || (has("puzzle") && std::ranges::any_of(keys, is_telling));
  }
};

/// It ends before a line that is none of its keys or their values, or that has its first key again.
Mapping mapping_ahead(Lines& lines, std::size_t margin, const std::string& first_key) {
  Mapping mapping{.keys = {first_key}};
  bool awaits_value = Line(lines.peek().value_or("")).before_comment().ends_with(':');
  for (std::size_t at = 1; const auto written = lines.glance(at); ++at) {
    const std::string line = in_plain_form(*written);
    const std::string_view text = trimmed(line);
    if (text.empty() || text[0] == '#') continue;
    const std::size_t indentation = line.find_first_not_of(" \t");
    if (indentation < margin) break;
    if (indentation == margin && !(awaits_value && text.starts_with("- "))) {
      std::string key = yaml_key_of(text);
      const std::string_view words = trimmed(text, "-+");
      if (key.empty() && awaits_value && mapping.keys.back() == "rules" && mapping.has("puzzle") &&
          !words.empty() && is_letter(words[0])) {
        mapping.has_unlisted_rule = true;
        mapping.lines = at + 1;
        continue;
      }
      if (key.empty() || (key == first_key && key != "rules")) break;
      awaits_value = Line(text).before_comment().ends_with(':');
      mapping.keys.push_back(std::move(key));
    }
    mapping.lines = at + 1;
  }
  return mapping;
}

}  // namespace

bool read_yaml(Cursor& cursor) {
  std::string_view text = cursor.line.text();
  if (text.starts_with("- ")) text = trimmed(text.substr(2));
  const std::string key = yaml_key_of(text);
  constexpr std::string_view first_keys =
      "label title name id puzzle grid givens board rules solution author source comment";
  if (!is_listed(key, first_keys)) return false;
  const std::string first = in_plain_form(cursor.lines.peek().value_or(""));
  const std::size_t margin = first.find(text);
  const Mapping mapping = mapping_ahead(cursor.lines, margin, key);
  if (!mapping.is_puzzle()) return false;
  if (mapping.has_unlisted_rule) {
    return cursor.refuse(mapping.lines, "bad YAML: each line below 'rules:' must start with '- '");
  }

  std::string document = std::string(margin, ' ').append(cursor.line.as_written(text));
  for (std::size_t at = 1; at < mapping.lines; ++at) {
    document.append("\n").append(cursor.lines.peek(at).value_or(""));
  }
  ValueBuilder builder;
  try {
    std::istringstream stream(document);
    YAML::Parser(stream).HandleNextDocument(builder);
  } catch (const YAML::Exception& problem) {
    const std::size_t line =
        cursor.lines.number() + static_cast<std::size_t>(std::max(problem.mark.line, 0));
    const bool is_open = problem.msg == YAML::ErrorMsg::EOF_IN_SCALAR;
    return cursor.refuse(mapping.lines,
                         is_open ? "bad YAML: a quote is not closed"
                                 : fmt::format("bad YAML in line {}: {}", line, problem.msg));
  }
  std::vector<Found> puzzles = puzzles_in(builder.take(), cursor.options);
  if (puzzles.empty()) return false;  // such as the title and the rules in prose above a grid
  for (Found& found : puzzles) {
    found.puzzle.line = cursor.lines.number();
    found.kind = Kind::yaml;
    cursor.found.push_back(std::move(found));
  }
  cursor.lines.skip(mapping.lines);
  return true;
}

}  // namespace dedoku::input
