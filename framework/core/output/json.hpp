// Writes JSON straight into a string, because a library costs too much here. RapidJSON's streaming
// writer takes 51 million instructions for the steps of 100 random puzzles, and this under 34. That
// adds over 16% to the benchmark job `explain`, before the escapes that keep a label from ending a
// page's script element or from steering a terminal. nlohmann-json would first build a tree.
#pragma once

#include <array>
#include <cstring>
#include <dedoku/advice.hpp>
#include <string>

#include "core/model/puzzle.hpp"
#include "core/model/rule_set.hpp"
#include "core/output/escaping.hpp"

namespace dedoku::output {

/// The string has all that was written once the outermost object or array is closed.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(&out) {}

  /// Names the next value. Keys are the project's own, and need no escaping.
  [[gnu::always_inline]] JsonWriter& key(std::string_view name) {
    separate();
    put("\"");
    put(name);
    put("\":");
    needs_comma_ = false;
    return *this;
  }

  /// For a name that a user or a plugin chose.
  void escaped_key(std::string_view name) {
    string(name);
    put(":");
    needs_comma_ = false;
  }

  void string(std::string_view text);
  void boolean(bool value) { raw(value ? std::string_view("true") : "false"); }
  void integer(std::uint64_t value);
  /// To two decimal places at most.
  void decimal(double value);
  [[gnu::always_inline]] void raw(std::string_view json) {
    separate();
    put(json);
  }

  template <class Write>
  void object(const Write& write_members) {
    enclose("{", write_members, "}");
  }
  template <class Write>
  void array(const Write& write_items) {
    enclose("[", write_items, "]");
  }
  template <class Range, class Write>
  void array(const Range& items, const Write& write_item) {
    array([&] {
      for (const auto& item : items) write_item(item);
    });
  }

 private:
  /// Most pieces are a few characters, for which growing the string costs more than the copy.
  [[gnu::always_inline]] void put(std::string_view piece) {
    if (piece.size() > waiting_.size() - size_) [[unlikely]] {
      flush(piece);
    } else {
      std::memcpy(waiting_.data() + size_, piece.data(), piece.size());
      size_ += piece.size();
    }
  }
  void flush(std::string_view then = {});
  [[gnu::always_inline]] void separate() {
    if (needs_comma_) put(",");
    needs_comma_ = true;
  }
  template <class Write>
  [[gnu::always_inline]] void enclose(std::string_view open, const Write& write,
                                      std::string_view close) {
    raw(open);
    needs_comma_ = false;
    ++depth_;
    write();
    put(close);
    needs_comma_ = true;
    if (--depth_ == 0) flush();
  }

  std::string* out_;
  std::array<char, 1024> waiting_;
  std::size_t size_ = 0;
  int depth_ = 0;
  bool needs_comma_ = false;
};

void write_step(JsonWriter& json, const Step& step);
/// `rules`, a jigsaw's `boxes`, and perhaps `drawing`. Nothing for a classic puzzle. `defined` is
/// null if the puzzle's rules could not be defined; they are then written as they were given.
void write_rule_members(JsonWriter& json, const model::Puzzle& puzzle,
                        const model::RuleSetPtr& defined, bool with_drawing);
void write_mistakes(JsonWriter& json, const Mistakes& mistakes);
void write_needless_members(JsonWriter& json, const Needless& needless);
void write_backdoor_members(JsonWriter& json, const Backdoors& backdoors);
/// `holds`, and any removals that an argument missed.
void write_verdict_members(JsonWriter& json, bool holds, const sdk::Candidates& missed);
void write_hint_members(JsonWriter& json, const Hint& hint);
void write_rating_members(JsonWriter& json, const Rating& rating);

}  // namespace dedoku::output
