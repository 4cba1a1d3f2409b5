// The puzzles of a JSON value. An object is read only if one member holds puzzles and the meaning
// of each other is certain, since an unknown one may be a rule, a solution or a game in progress.
#include "core/input/documents/stated_rules.hpp"
#include "core/input/other_games.hpp"
#include "core/input/rule_lists.hpp"
#include "core/input/scanner.hpp"

namespace dedoku::input {
namespace {

// Keys, in lower case and without "_" and "-".
constexpr std::string_view label_keys = "label title name id";
constexpr std::string_view remark_keys =
    "author copyright created createdat date difficulty editor file grade level license message "
    "origin publication publisher rating seed set source status uniqueid url uuid version";
constexpr std::string_view prose_keys =
    "comment comments description explanation intro note remark remarks ruleset";
constexpr std::string_view solution_keys = "answer answers solution solutions solved solvedboard";
constexpr std::string_view ipuz_keys =
    "block boxes charset dimensions displaycharset empty kind saved";

std::string plain_key(std::string_view key) { return without(in_lower_case(key), "_-"); }

/// Nothing if `read` finds that the value is not its own.
template <class Read>
std::vector<Found> found_by(Read read) {
  Found found;
  try {
    const std::optional<Kind> kind = read(found.puzzle);
    if (!kind) return {};
    found.kind = *kind;
  } catch (const Malformed& problem) {
    found.puzzle.error = problem.what();
  }
  return {std::move(found)};
}

/// Shorter strings are ids and dates. With no brackets, a string cannot nest documents.
std::vector<Found> puzzles_in_string(const std::string& text, const Options& options) {
  std::vector<Found> found;
  if (text.size() < cell_count / 2 || has_any(text, "[{(")) return found;
  const bool is_wanted =
      options.kind == Kind::json || options.kind == Kind::jsonl || options.kind == Kind::sukaku;
  Options any_kind = options;
  any_kind.kind = Kind::any;
  any_kind.added_rules.clear();  // The scanner of the whole input adds them.
  Scanner scanner(text, any_kind);
  for (Puzzle puzzle; scanner.next(puzzle) && puzzle.error != no_puzzle_found;) {
    found.push_back({puzzle, is_wanted ? options.kind : Kind::line});
  }
  return found;
}

std::vector<Found> puzzles_in_list(const Json& list, const Options& options) {
  std::vector<Found> found;
  bool has_puzzles = false;
  for (const Json& item : list) {
    std::vector<Found> inner = puzzles_in(item, options);
    has_puzzles = has_puzzles || !inner.empty();
    if (inner.empty() && is_set(item) && !is_number(text_of(item))) {
      inner.push_back({{.error = fmt::format("the item {} is no puzzle", excerpt(text_of(item)))}});
    }
    std::ranges::move(inner, std::back_inserter(found));
  }
  if (!has_puzzles) found.clear();
  return found;
}

/// Unlike "killer 10 r1c3 r1c4" and "+anti-king +diagonal up".
bool is_sentence(const Json& value) {
  if (!value.is_string()) return false;
  const std::string text = text_of(value);
  const std::vector<std::string_view> words = words_of(text, " \t\n");
  const auto is_word = [](std::string_view word) { return std::ranges::all_of(word, is_letter); };
  return how_many(words, is_word) > 2 && !text.starts_with('+');
}

bool is_prose(std::string_view key, const Json& value) {
  const std::string name = plain_key(key);
  return is_listed(name, prose_keys) || (is_listed(name, "rules notes") && is_sentence(value));
}

bool is_remark(std::string_view key) {
  return is_listed(plain_key(key), label_keys) || is_listed(plain_key(key), remark_keys);
}

/// For a member beside the puzzles. A number under an unknown key is taken for a count or a score.
void refuse_unless_understood(const std::string& key, const Json& value) {
  if (!is_set(value) || is_remark(key)) return;
  const std::string text = text_of(value);
  refuse_rule_in_field(key, text);
  if (is_classic(text) || (!text.empty() && has_only(text, "0123456789."))) return;
  if (!value.is_object()) {
    throw Malformed(
        "the member {}: {} is not understood, and may change the puzzle; remove it if it does not",
        excerpt(key), excerpt(text));
  }
  for (const auto& [inner_key, inner] : value.items()) refuse_unless_understood(inner_key, inner);
}

/// Reads an object that no app's reader has claimed.
class PlainObject {
 public:
  PlainObject(const Json& object, const Options& options)
      : object_(object), is_ipuz_(contains(text_member(object, "version"), "ipuz.org")) {
    for (const auto& [key, value] : object.items()) {
      if (is_remark(key) || (is_ipuz_ && is_listed(key, ipuz_keys))) continue;
      if (is_prose(key, value)) {
        prose_ += text_of(value) + ' ';
      } else if (key == "rules") {
        rules_ = &value;
      } else if (is_listed(plain_key(key), solution_keys)) {
        solution_ = &value;
      } else if (std::vector<Found> found = puzzles_in(value, options); !found.empty()) {
        holders_.push_back({key, std::move(found)});
      } else {
        others_.push_back(key);
      }
    }
  }

  std::vector<Found> puzzles() && {
    const bool has_rules = rules_ != nullptr && is_set(*rules_);
    if (holders_.empty() && solution_ == nullptr && !has_rules) return {};
    std::vector<Found> found;
    try {
      found = certain_puzzles();
    } catch (const Malformed& problem) {
      found = {{{.error = problem.what()}}};
    }
    for (const std::string_view key : words_of(label_keys)) {
      if (found.size() > 1 || !found[0].puzzle.label.empty()) break;
      const Json& name = member(object_, std::string(key).c_str());
      if (name.is_primitive()) found[0].puzzle.label = text_of(name);
    }
    return found;
  }

 private:
  struct Holder {
    std::string key;
    std::vector<Found> found;
  };

  std::vector<Found> certain_puzzles() {
    for (const std::string& key : others_) refuse_unless_understood(key, object_[key]);
    // Under any key but the puzzle's own, a full grid is a stored answer.
    std::erase_if(holders_, [](const Holder& holder) {
      const Puzzle& first = holder.found[0].puzzle;
      return holder.found.size() == 1 && first.is_solution_of({}, {}) &&
             !is_listed(holder.key, "puzzle grid");
    });
    Puzzle with_rules;
    if (rules_ != nullptr) read_rule_values(*rules_, with_rules);
    // The givens may be left out.
    if (holders_.empty() && !with_rules.rules.empty())
      holders_.push_back({"", {Found{.kind = Kind::json}}});
    if (holders_.empty())
      throw Malformed("this object holds {}no puzzle",
                      solution_ != nullptr ? "a solution, but " : "");
    if (holders_.size() > 1) {
      throw Malformed("both {} and {} could be the puzzle; keep one, or put both in one list",
                      excerpt(holders_[0].key), excerpt(holders_[1].key));
    }
    refuse_rule_named_in(holders_[0].key);
    std::vector<Found> found = std::move(holders_[0].found);
    for (Found& one : found) {
      try {
        for (model::Rule& rule : with_rules.rules) {
          add_rule(one.puzzle, &one == &found.back() ? std::move(rule) : rule);
        }
        keep_prose(prose_, solution_ != nullptr && found.size() == 1 ? *solution_ : Json(),
                   one.puzzle);
      } catch (const Malformed& problem) {
        one.puzzle.error = problem.what();
      }
    }
    if (is_ipuz_) read_ipuz_members(found[0].puzzle);
    return found;
  }

  void read_ipuz_members(Puzzle& puzzle) const {
    for (const Json& kind : member(object_, "kind")) {
      refuse_rule_named_in(text_of(kind));
      if (!contains(text_of(kind), "sudoku")) throw other_rules(text_of(kind));
    }
    if (member(object_, "boxes") == false) throw other_rules("no boxes");
    if (!is_grid_value(member(object_, "saved"))) return;
    Puzzle saved;
    read_grid_value(object_["saved"], Kind::grid, saved);
    puzzle.enter_digits(saved.values);
  }

  const Json& object_;
  bool is_ipuz_;
  std::vector<Holder> holders_;
  std::vector<std::string> others_;
  std::string prose_;
  const Json* rules_ = nullptr;
  const Json* solution_ = nullptr;
};

}  // namespace

std::vector<Found> puzzles_in(const Json& value, const Options& options) {
  if (value.is_string()) return puzzles_in_string(value.get_ref<const std::string&>(), options);
  if (is_grid_value(value)) {
    return found_by([&](Puzzle& puzzle) {
      read_grid_value(value, options.kind, puzzle);
      // A list is also the grid, the line or the marks that it shows.
      return options.kind <= Kind::marks && options.kind != Kind::any ? options.kind : Kind::json;
    });
  }
  if (value.is_array()) return puzzles_in_list(value, options);
  if (!value.is_object()) return {};
  for (ObjectReader* read : {read_stored_result, read_sudoku_coach_state, read_f_puzzles_state}) {
    std::vector<Found> found =
        found_by([&](Puzzle& puzzle) { return read(value, options, puzzle); });
    if (!found.empty()) return found;
  }
  return PlainObject(value, options).puzzles();
}

}  // namespace dedoku::input
