// A cluster is a set of candidates joined by strong links. Exactly one end of each link is true, so
// with the ends in opposite colours, one colour is all true and the other all false.
#pragma once

#include <algorithm>
#include <dedoku/sdk/report.hpp>
#include <dedoku/sdk/scratch.hpp>
#include <span>
#include <vector>

namespace dedoku::sdk {

class Colour : public Indexed<Colour, 2> {
 public:
  [[nodiscard]] constexpr Colour opposite() const { return from_index(1 - index()); }
  [[nodiscard]] constexpr const char* name() const { return index() == 0 ? "blue" : "yellow"; }
};

inline constexpr Colour blue = Colour::from_index(0);
inline constexpr Colour yellow = Colour::from_index(1);

/// The strong links that a colouring follows: all the conjugate pairs of some digits, and the
/// bivalue cells of those digits.
class ColouringLinks {
 public:
  ColouringLinks(const Grid& grid, Digits digits)
      : grid_(grid), scope_(grid.candidates(digits, all_cells)) {
    if (digits.size() > 1) {
      bivalue_ = grid.bivalue_cells() - grid.candidates(all_digits - digits, all_cells).cells();
    }
    for (const Digit digit : digits) {
      conjugate_[digit] = grid.conjugate_houses(digit);
      ends_[digit] = grid.homes(digit) & (bivalue_ | cells_of(conjugate_[digit]));
    }
  }

  [[nodiscard]] const Candidates& ends() const { return ends_; }
  /// The live candidates of the digits.
  [[nodiscard]] const Candidates& scope() const { return scope_; }

  /// Calls `visit(partner, truth)` for each link of the candidate.
  template <class Visit>
  void for_each_link(Candidate candidate, const Visit& visit) const {
    const Digit digit = candidate.digit();
    const Cell cell = candidate.cell();
    for (const House house : houses_of(cell) & conjugate_[digit]) {
      visit(Candidate(digit, (grid_.homes(digit, house) - cell).first()), Truth(digit, house));
    }
    if (bivalue_.contains(cell)) {
      visit(Candidate((grid_.digits(cell) - digit).first(), cell), Truth(cell));
    }
  }

 private:
  Grid grid_;
  Candidates scope_;
  Cells bivalue_;
  Table<Digit, Houses> conjugate_;
  Candidates ends_;
};

class Cluster {
 public:
  /// A candidate and the link that coloured it. Together they form a tree, parents first.
  struct Member {
    Candidate candidate;
    Colour colour;
    Candidate parent;
    Truth link;
  };

  /// Colours all that the links join to the seed. Returns a candidate that would need both colours,
  /// if there is one: it lies on a cycle of an odd number of links, which no solution satisfies.
  std::optional<Candidate> grow(const ColouringLinks& links, Candidate seed) {
    members_.clear();
    for (const Colour colour : {blue, yellow}) coloured_[colour] = rivals_[colour] = Candidates();
    std::optional<Candidate> torn;
    add({seed, blue, seed, {}});
    for (std::size_t next = 0; next < members_.size();) {
      const Member from = members_[next++];
      links.for_each_link(from.candidate, [&](Candidate partner, Truth truth) {
        if (coloured_[from.colour].contains(partner)) {
          torn = partner;
        } else if (!coloured_[from.colour.opposite()].contains(partner)) {
          add({partner, from.colour.opposite(), from.candidate, truth});
        }
      });
    }
    for (const Colour colour : {blue, yellow}) complete_rivals(colour, links.scope());
    return torn;
  }

  [[nodiscard]] const Candidates& operator[](Colour colour) const { return coloured_[colour]; }
  [[nodiscard]] Candidates candidates() const { return coloured_[blue] | coloured_[yellow]; }
  [[nodiscard]] std::span<const Member> members() const { return members_; }

  /// The live candidates, of the digits being coloured, that are false if the colour is true.
  [[nodiscard]] const Candidates& rivals(Colour colour) const { return rivals_[colour]; }

  /// The least part of the tree that joins these members, parents first. The link of its first
  /// member is no part of it.
  [[nodiscard]] std::vector<Member> joining(const Candidates& wanted) const {
    const int total = wanted.size();
    Table<Candidate, std::int16_t> wanted_below;
    std::vector<Member> part;
    for (std::size_t left = members_.size(); left > 0; --left) {
      const Member& member = members_[left - 1];
      const int count =
          wanted_below[member.candidate] + (wanted.contains(member.candidate) ? 1 : 0);
      if (count > 0) part.push_back(member);
      if (count == total) break;
      wanted_below[member.parent] += count;
    }
    std::reverse(part.begin(), part.end());
    return part;
  }

 private:
  void add(const Member& member) {
    members_.push_back(member);
    coloured_[member.colour].insert(member.candidate);
    rivals_[member.colour][member.candidate.digit()] |= peers(member.candidate.cell());
  }

  /// Adds the rivals within cells to those within houses.
  void complete_rivals(Colour colour, const Candidates& scope) {
    Cells once;
    Cells twice;
    for (int index = 0; index < Digit::count; ++index) {
      const Cells cells = coloured_[colour][Digit::from_index(index)];
      twice |= once & cells;
      once |= cells;
    }
    for (int index = 0; index < Digit::count; ++index) {
      const Digit digit = Digit::from_index(index);
      Cells& rivals = rivals_[colour][digit];
      rivals = (rivals | (once - coloured_[colour][digit]) | twice) & scope[digit];
    }
  }

  std::vector<Member> members_;
  Table<Colour, Candidates> coloured_;
  Table<Colour, Candidates> rivals_;
};

/// Calls `visit(cluster)` for each cluster of the digits until the host has enough, or until an odd
/// cycle of links shows a contradiction.
template <class Visit>
void for_each_cluster(const Grid& grid, Digits digits, Scratch& scratch, Report& report,
                      const Visit& visit) {
  const ColouringLinks links(grid, digits);
  auto& cluster = scratch.get<Cluster>();
  for (Candidates rest = links.ends(); rest && report.more(); rest -= cluster.candidates()) {
    if (const std::optional<Candidate> torn = cluster.grow(links, rest.first())) {
      report.contradiction(
          text("{} lies on a cycle of an odd number of strong links, so it can be neither true nor "
               "false",
               *torn));
      return;
    }
    visit(cluster);
  }
}

}  // namespace dedoku::sdk
