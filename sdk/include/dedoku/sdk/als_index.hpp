// Finds the almost locked sets that interact with a given one, without trying them one by one.
#pragma once

#include <dedoku/sdk/als.hpp>

namespace dedoku::sdk {

/// Some of the sets on one page of an AlsIndex, by their places on it.
class AlsSelection : public SetOperations<AlsSelection, int> {
 public:
  static constexpr int capacity = 256;

  constexpr AlsSelection() = default;

  [[nodiscard]] constexpr bool empty() const {
    return (words_[0] | words_[1] | words_[2] | words_[3]) == 0;
  }
  /// The selection must not be empty.
  [[nodiscard]] constexpr int first() const {
    const int word = first_word();
    return 64 * word + std::countr_zero(words_[word]);
  }
  constexpr void drop_first() {
    std::uint64_t& word = words_[first_word()];
    word &= word - 1;
  }
  constexpr void insert(int place) { words_[place >> 6] |= 1ULL << (place & 63); }

  constexpr AlsSelection& operator&=(const AlsSelection& other) {
    for (int word = 0; word < word_count; ++word) words_[word] &= other.words_[word];
    return *this;
  }
  constexpr AlsSelection& operator|=(const AlsSelection& other) {
    for (int word = 0; word < word_count; ++word) words_[word] |= other.words_[word];
    return *this;
  }

 private:
  static constexpr int word_count = capacity / 64;

  [[nodiscard]] constexpr int first_word() const {
    int word = 0;
    while (word < word_count - 1 && words_[word] == 0) ++word;
    return word;
  }

  std::array<std::uint64_t, word_count> words_{};
};

/// Sets of one position, filed under each live candidate that sees all their homes of its digit.
/// Keep it in the scratch, and clear it for each position.
class AlsIndex {
 public:
  class Page {
   public:
    [[nodiscard]] const Als& operator[](int place) const { return *sets_[place]; }

    /// The sets whose homes of the digit are all seen by each of the cells, which must hold it as
    /// a candidate. For a set's own homes, those are the sets with which it is a restricted common.
    [[nodiscard]] AlsSelection seen_by_all(Digit digit, Cells cells) const {
      AlsSelection seen = seen_by_[digit][cells.pop()];
      for (const Cell cell : cells) seen &= seen_by_[digit][cell];
      return seen;
    }
    /// The sets whose homes of the digit are all seen by some one of the cells.
    [[nodiscard]] AlsSelection seen_by_any(Digit digit, Cells cells) const {
      AlsSelection seen;
      for (const Cell cell : cells) seen |= seen_by_[digit][cell];
      return seen;
    }

   private:
    friend AlsIndex;
    Table<Digit, Table<Cell, AlsSelection>> seen_by_;
    std::array<const Als*, AlsSelection::capacity> sets_{};
  };

  void clear() {
    pages_.clear();
    count_ = 0;
  }

  /// The set must outlast its entry.
  void insert(const Grid& grid, const Als& set) {
    const int place = count_++ % AlsSelection::capacity;
    Page& page = place == 0 ? pages_.emplace_back() : pages_.back();
    page.sets_[place] = &set;
    for (const Digit digit : set.digits_in_sight(grid)) {
      for (const Cell cell : (set.seers[digit] & grid.homes(digit))) {
        page.seen_by_[digit][cell].insert(place);
      }
    }
  }

  /// Pages, and the places on them, are in order of insertion.
  [[nodiscard]] std::span<const Page> pages() const { return pages_; }

 private:
  std::vector<Page> pages_;
  int count_ = 0;
};

}  // namespace dedoku::sdk
