#include "core/input/documents/json.hpp"

#include "core/input/documents/brackets.hpp"

namespace dedoku::input {

Json parse_json(std::string_view text) {
  Brackets brackets;
  if (how_many(text, [](char symbol) { return symbol == '[' || symbol == '{'; }) >
      deepest_nesting) {
    for (const std::string_view line : split(text, '\n')) brackets.pass(line);
  }
  return Json::parse(brackets.deepest > deepest_nesting ? "" : text, nullptr, false);
}

namespace {

/// A list or an object whose bracket is yet to close.
struct Open {
  Json value = Json::array();
  std::string key;  ///< Of its next member.
  std::size_t commas = 0;

  void add(Json item) {
    if (value.is_object()) {
      value[key] = std::move(item);
      return;
    }
    while (value.size() < commas) value.push_back(nullptr);
    value.push_back(std::move(item));
  }
};

}  // namespace

Json parse_literal(std::string_view text) {
  std::vector<Open> open(1);
  const auto close = [&open] {
    Json value = std::move(open.back().value);
    open.pop_back();
    open.back().add(std::move(value));
  };
  for (std::string_view line : split(text, '\n')) {
    for (std::string_view before = line, token; !(token = take_token(line)).empty();
         before = line) {
      Open& inner = open.back();
      inner.commas += static_cast<std::size_t>(std::count(before.begin(), token.begin(), ','));
      if (is_opener(token[0])) {
        if (open.size() < deepest_nesting) open.emplace_back();
      } else if (is_closer(token[0])) {
        if (open.size() > 1) close();
      } else if (trimmed(line).starts_with(':') &&
                 (inner.value.empty() || inner.value.is_object())) {
        if (inner.value.empty()) inner.value = Json::object();
        inner.key = trimmed(token, "\"'");
      } else {
        inner.add(std::string(trimmed(token, "\"'")));
      }
    }
  }
  while (open.size() > 1) close();
  Json& all = open[0].value;
  return std::move(all.is_array() && all.size() == 1 ? all[0] : all);
}

const Json& member(const Json& object, const char* key) {
  static const Json none;
  const auto found = object.find(key);
  return found == object.end() ? none : *found;
}

std::string text_member(const Json& object, const char* key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : "";
}

std::string text_of(const Json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? value.get<std::string>()
                           : value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool is_set(const Json& value) {
  if (!value.is_string()) return !value.empty() && value != false && value != 0;
  return value != Json("") && !is_listed(text_of(value), "false False null None");
}

}  // namespace dedoku::input
