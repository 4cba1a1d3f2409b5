// For each live candidate of a position, the truths that hold it and the candidates that conflict
// with it. A propagator takes both from here, and draws its inferences in the order of these lists.
#pragma once

#include <cstring>
#include <dedoku/sdk/propagation/truths.hpp>
#include <span>
#include <vector>

namespace dedoku::sdk {

/// Whether inferences may pass from one digit to another, through cells.
enum class Scope : std::uint8_t { all_digits, one_digit };

class Neighbours {
 public:
  using Truths = std::array<Membership, 4>;

  /// `order_truths(candidate)` gives its memberships(), the cell's first. Its rivals follow that
  /// order, and within one truth the order of `live`.
  template <class OrderTruths>
  void list(std::span<const Candidate> live, const OrderTruths& order_truths) {
    sizes_ = {};
    for (const Candidate candidate : live) {
      Entry& entry = entries_[candidate];
      const Truths& truths = order_truths(candidate);
      for (int kind = 0; kind < 4; ++kind) {
        const Membership member = truths[kind];
        const std::uint16_t place = sizes_[member.truth]++;
        entry.truths[kind] = member;
        entry.places[kind] = place;
        members_[member.truth][place] = candidate;
      }
    }
    for (const Candidate candidate : live) list_rivals(candidate);
  }

  /// After list(): adds the conflicts of a variant's rules.
  void add_conflicts(const Grid& grid, std::span<const Candidate> live) {
    const Candidates all = grid.candidates();
    with_rules_.clear();
    std::vector<std::size_t> starts;
    for (const Candidate candidate : live) {
      Candidates others = grid.conflicts(candidate) & all;
      const Cells alike = std::exchange(others[candidate.digit()], Cells());
      starts.push_back(with_rules_.size());
      for (const Candidate rival : others) with_rules_.push_back(rival);
      for (const Cell cell : alike) with_rules_.emplace_back(candidate.digit(), cell);
      entries_[candidate].other_digits = static_cast<std::uint16_t>(others.size());
    }
    starts.push_back(with_rules_.size());
    for (std::size_t at = 0; at < live.size(); ++at) {
      entries_[live[at]].rivals =
          std::span(with_rules_).subspan(starts[at], starts[at + 1] - starts[at]);
    }
  }

  [[nodiscard]] const Truths& truths_of(Candidate candidate) const {
    return entries_[candidate].truths;
  }
  /// One that shares two truths with the candidate may come twice.
  [[nodiscard]] std::span<const Candidate> rivals(Candidate candidate,
                                                  Scope scope = Scope::all_digits) const {
    const Entry& entry = entries_[candidate];
    return entry.rivals.subspan(scope == Scope::one_digit ? entry.other_digits : 0);
  }

 private:
  static constexpr int most_others = Slot::count - 1;

  struct Entry {
    Truths truths;
    std::array<std::uint16_t, 4> places;  // among the members of each
    std::span<const Candidate> rivals;
    std::uint16_t other_digits = 0;  // The rivals start with these.
    std::array<Candidate, 5 * most_others> in_truths;
  };

  /// Copies the members before the candidate, then those after it. Always copying eight is quicker
  /// than a loop of unknown length; the next copy overwrites the excess.
  void list_rivals(Candidate candidate) {
    Entry& entry = entries_[candidate];
    int count = 0;
    for (int kind = 0; kind < 4; ++kind) {
      const Truth truth = entry.truths[kind].truth;
      const int place = entry.places[kind];
      constexpr std::size_t bytes = most_others * sizeof(Candidate);
      std::memcpy(&entry.in_truths[count], members_[truth].data(), bytes);
      std::memcpy(&entry.in_truths[count + place], &members_[truth][place + 1], bytes);
      count += sizes_[truth] - 1;
    }
    entry.rivals = std::span(entry.in_truths).first(count);
    entry.other_digits = sizes_[entry.truths[0].truth] - 1;
  }

  Table<Candidate, Entry> entries_;
  Table<Truth, std::uint16_t> sizes_;
  Table<Truth, std::array<Candidate, Slot::count + most_others>> members_;
  std::vector<Candidate> with_rules_;
};

}  // namespace dedoku::sdk
