// Bitboards, typed by their element: & intersects, | unites, - subtracts, and a loop visits the
// members in order. A single element converts to the set that holds just it.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <dedoku/sdk/elements.hpp>
#include <initializer_list>

namespace dedoku::sdk {

/// What every set offers on top of &=, |=, ^=, -=, empty(), first() and drop_first().
template <class Set, class Element>
class SetOperations {
 public:
  using value_type = Element;

  class Iterator {
   public:
    using value_type = Element;
    using difference_type = std::ptrdiff_t;
    struct End {};

    constexpr Iterator() = default;
    constexpr explicit Iterator(const Set& rest) : rest_(rest) {}
    constexpr Element operator*() const { return rest_.first(); }
    constexpr Iterator& operator++() {
      rest_.drop_first();
      return *this;
    }
    constexpr void operator++(int) { ++*this; }
    constexpr bool operator==(End /*end*/) const { return rest_.empty(); }

   private:
    Set rest_;
  };

  [[nodiscard]] constexpr auto begin() const { return Iterator(self()); }
  [[nodiscard]] constexpr auto end() const { return typename Iterator::End{}; }

  constexpr explicit operator bool() const { return !self().empty(); }
  [[nodiscard]] constexpr bool within(const Set& other) const { return (self() - other).empty(); }
  [[nodiscard]] constexpr bool meets(const Set& other) const { return !(self() & other).empty(); }

  /// Removes the first member and returns it.
  constexpr Element pop() {
    const Element element = self().first();
    static_cast<Set&>(*this).drop_first();
    return element;
  }

  friend constexpr Set operator&(Set left, const Set& right) { return left &= right; }
  friend constexpr Set operator|(Set left, const Set& right) { return left |= right; }
  friend constexpr Set operator^(Set left, const Set& right) { return left ^= right; }
  friend constexpr Set operator-(Set left, const Set& right) { return left -= right; }

 private:
  friend Set;
  constexpr SetOperations() = default;
  [[nodiscard]] constexpr const Set& self() const { return static_cast<const Set&>(*this); }
};

/// A set of at most 32 kinds of element.
template <class Element>
class SmallSet : public SetOperations<SmallSet<Element>, Element> {
 public:
  constexpr SmallSet() = default;
  constexpr SmallSet(Element element) : bits_(1U << element.index()) {}
  constexpr SmallSet(std::initializer_list<Element> elements) {
    for (const Element element : elements) *this |= element;
  }
  [[nodiscard]] static constexpr SmallSet from_bits(std::uint32_t bits) {
    SmallSet set;
    set.bits_ = bits;
    return set;
  }
  [[nodiscard]] static constexpr SmallSet all() { return from_bits((1U << Element::count) - 1); }

  [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool contains(Element element) const {
    return (bits_ >> element.index() & 1U) != 0;
  }
  /// The set must not be empty.
  [[nodiscard]] constexpr Element first() const {
    return Element::from_index(__builtin_ctz(bits_));
  }
  constexpr void drop_first() { bits_ &= bits_ - 1; }
  /// The members that come after `element`.
  [[nodiscard]] constexpr SmallSet after(Element element) const {
    return from_bits(bits_ & (~1U << element.index()));
  }

  constexpr SmallSet& operator&=(SmallSet other) { return *this = from_bits(bits_ & other.bits_); }
  constexpr SmallSet& operator|=(SmallSet other) { return *this = from_bits(bits_ | other.bits_); }
  constexpr SmallSet& operator^=(SmallSet other) { return *this = from_bits(bits_ ^ other.bits_); }
  constexpr SmallSet& operator-=(SmallSet other) { return *this = from_bits(bits_ & ~other.bits_); }
  friend constexpr bool operator==(SmallSet left, SmallSet right) {
    return left.bits_ == right.bits_;
  }

 private:
  std::uint32_t bits_ = 0;
};

using Digits = SmallSet<Digit>;
using Slots = SmallSet<Slot>;
using Houses = SmallSet<House>;

class Cells : public SetOperations<Cells, Cell> {
 public:
  constexpr Cells() = default;
  constexpr Cells(Cell cell)
      : low_(static_cast<std::uint64_t>(cell.index() < 64) << (cell.index() & 63)),
        high_(static_cast<std::uint64_t>(cell.index() >= 64) << (cell.index() & 63)) {}
  constexpr Cells(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) *this |= cell;
  }
  [[nodiscard]] static constexpr Cells from_bits(std::uint64_t low, std::uint64_t high) {
    Cells cells;
    cells.low_ = low;
    cells.high_ = high;
    return cells;
  }
  [[nodiscard]] static constexpr Cells all() { return from_bits(~0ULL, (1ULL << 17) - 1); }

  [[nodiscard]] constexpr std::uint64_t low_bits() const { return low_; }
  [[nodiscard]] constexpr std::uint64_t high_bits() const { return high_; }
  [[nodiscard]] constexpr bool empty() const { return (low_ | high_) == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return ((cell.index() < 64 ? low_ : high_) >> (cell.index() & 63) & 1U) != 0;
  }
  /// The set must not be empty.
  [[nodiscard]] constexpr Cell first() const {
    // Arithmetic, because a branch on the half is hard to predict.
    const auto in_high = static_cast<std::uint64_t>(low_ == 0);
    return Cell::from_index(__builtin_ctzll(low_ | (high_ & (0 - in_high))) +
                            static_cast<int>(64 * in_high));
  }
  constexpr void drop_first() {
    high_ &= high_ - static_cast<std::uint64_t>(low_ == 0);
    low_ &= low_ - 1;
  }
  /// The members that come after `cell`.
  [[nodiscard]] constexpr Cells after(Cell cell) const {
    const std::uint64_t later = ~1ULL << (cell.index() & 63);
    return cell.index() < 64 ? from_bits(low_ & later, high_) : from_bits(0, high_ & later);
  }

  constexpr Cells& operator&=(Cells other) {
    return *this = from_bits(low_ & other.low_, high_ & other.high_);
  }
  constexpr Cells& operator|=(Cells other) {
    return *this = from_bits(low_ | other.low_, high_ | other.high_);
  }
  constexpr Cells& operator^=(Cells other) {
    return *this = from_bits(low_ ^ other.low_, high_ ^ other.high_);
  }
  constexpr Cells& operator-=(Cells other) {
    return *this = from_bits(low_ & ~other.low_, high_ & ~other.high_);
  }
  friend constexpr bool operator==(Cells left, Cells right) { return (left ^ right).empty(); }

 private:
  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

/// An array with one value for each digit, cell, house, candidate or truth.
template <class Key, class Value>
struct Table {
  std::array<Value, Key::count> values{};

  constexpr Value& operator[](Key key) { return values[key.index()]; }
  constexpr const Value& operator[](Key key) const { return values[key.index()]; }
  friend constexpr bool operator==(const Table&, const Table&) = default;
};

/// A set of candidates, kept as the cells of each digit.
class Candidates : public SetOperations<Candidates, Candidate> {
 public:
  constexpr Candidates() : Candidates(EachDigit{}) {}
  constexpr Candidates(Candidate candidate) : Candidates() { insert(candidate); }
  constexpr Candidates(Digit digit, Cells cells) : Candidates() { cells_[digit] = cells; }
  /// Each of the digits in each of the cells.
  constexpr Candidates(Digits digits, Cells cells) : Candidates() {
    for (const Digit digit : digits) cells_[digit] = cells;
  }
  [[nodiscard]] static constexpr Candidates all() { return Candidates(EachDigit{Cells::all()}); }

  constexpr Cells& operator[](Digit digit) { return cells_[digit]; }
  constexpr const Cells& operator[](Digit digit) const { return cells_[digit]; }

  [[nodiscard]] constexpr Cells cells() const {
    Cells any;
    for (const Cells cells : cells_.values) any |= cells;
    return any;
  }
  [[nodiscard]] constexpr Digits digits() const { return digits_in(Cells::all()); }
  [[nodiscard]] constexpr Digits digits_in(Cells cells) const {
    std::uint32_t bits = 0;
    for (int index = 0; index < Digit::count; ++index) {
      bits |= static_cast<std::uint32_t>(cells_.values[index].meets(cells)) << index;
    }
    return Digits::from_bits(bits);
  }
  [[nodiscard]] constexpr bool empty() const { return cells().empty(); }
  [[nodiscard]] constexpr int size() const {
    int total = 0;
    for (const Cells cells : cells_.values) total += cells.size();
    return total;
  }
  [[nodiscard]] constexpr bool contains(Candidate candidate) const {
    return cells_[candidate.digit()].contains(candidate.cell());
  }
  /// The set must not be empty.
  [[nodiscard]] constexpr Candidate first() const {
    const Digit digit = first_digit();
    return {digit, cells_[digit].first()};
  }
  constexpr void drop_first() { cells_[first_digit()].drop_first(); }
  constexpr void insert(Candidate candidate) { cells_[candidate.digit()] |= candidate.cell(); }
  constexpr void erase(Candidate candidate) { cells_[candidate.digit()] -= candidate.cell(); }

  constexpr Candidates& operator&=(const Candidates& other) {
    for (int i = 0; i < Digit::count; ++i) cells_.values[i] &= other.cells_.values[i];
    return *this;
  }
  constexpr Candidates& operator|=(const Candidates& other) {
    for (int i = 0; i < Digit::count; ++i) cells_.values[i] |= other.cells_.values[i];
    return *this;
  }
  constexpr Candidates& operator^=(const Candidates& other) {
    for (int i = 0; i < Digit::count; ++i) cells_.values[i] ^= other.cells_.values[i];
    return *this;
  }
  constexpr Candidates& operator-=(const Candidates& other) {
    for (int i = 0; i < Digit::count; ++i) cells_.values[i] -= other.cells_.values[i];
    return *this;
  }
  friend constexpr bool operator==(const Candidates& left, const Candidates& right) {
    return (left ^ right).empty();
  }

 private:
  struct EachDigit {
    Cells cells;
  };
  // Spelled out, because GCC clears a whole table with a string instruction that is slow to start.
  constexpr explicit Candidates(EachDigit each)
      : cells_{{each.cells, each.cells, each.cells, each.cells, each.cells, each.cells, each.cells,
                each.cells, each.cells}} {}

  [[nodiscard]] constexpr Digit first_digit() const {
    int index = 0;
    while (index < Digit::count - 1 && cells_.values[index].empty()) ++index;
    return Digit::from_index(index);
  }

  Table<Digit, Cells> cells_;
};

}  // namespace dedoku::sdk
