// A cluster is a set of candidates joined by strong links. Exactly one end of each link is true, so
// with the ends in opposite colours, one colour is all true and the other all false.
#pragma once

#include <algorithm>
#include <dedoku/sdk/report.hpp>
#include <utility>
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
struct ColouringLinks {
  ColouringLinks(const Grid& of, Digits some) : grid(of), digits(some) {
    if (digits.size() > 1) {
      bivalue = grid.bivalue_cells() - grid.candidates(all_digits - digits, all_cells).cells();
    }
    for (const Digit digit : digits) conjugate[digit] = grid.conjugate_houses(digit);
    if (!grid.is_classic()) add_region_pairs();
  }

  /// The homes of the digit that have a link.
  [[nodiscard]] Cells ends(Digit digit) const {
    const Cells homes = grid.homes(digit);
    return (homes & (bivalue | grid.cells_of(conjugate[digit]))) |
           partners_in_regions(digit, homes);
  }
  [[nodiscard]] Cells partners_in_regions(Digit digit, Cells cells) const {
    Cells partners;
    for (const auto& [truth, pair] : in_regions) {
      if (truth.digit() == digit && pair.meets(cells)) partners |= pair;
    }
    return partners;
  }

  /// Calls `visit(partner, truth)` for each link of the candidate.
  template <class Visit>
  void for_each_link(Candidate candidate, const Visit& visit) const {
    const Digit digit = candidate.digit();
    const Cell cell = candidate.cell();
    for (const House house : grid.houses_of(cell) & conjugate[digit]) {
      visit(Candidate(digit, (grid.homes(digit, house) - cell).first()), Truth(digit, house));
    }
    if (bivalue.contains(cell)) {
      visit(Candidate((grid.digits(cell) - digit).first(), cell), Truth(cell));
    }
    for (const auto& [truth, pair] : in_regions) {
      if (truth.digit() == digit && pair.contains(cell))
        visit(Candidate(digit, (pair - cell).first()), truth);
    }
  }

  Grid grid;
  Digits digits;
  Cells bivalue;
  Table<Digit, Houses> conjugate;
  std::vector<std::pair<Truth, Cells>> in_regions;  ///< The conjugate pairs of a variant's regions.

 private:
  [[gnu::noinline]] void add_region_pairs() {
    for (int index = 0; index < std::ssize(grid.rules().regions()); ++index) {
      const Region region = Region::from_index(index);
      for (const Digit digit : digits) {
        const Cells homes = grid.homes(digit) & grid.rules().region(region).cells();
        if (homes.size() == 2) in_regions.emplace_back(Truth(digit, region), homes);
      }
    }
  }
};

class Cluster {
 public:
  /// A candidate, and the link that joins it to its parent on a shortest way from the seed.
  struct Member {
    Candidate candidate;
    Colour colour;
    Candidate parent;
    Truth link;
  };

  /// The links must outlast it.
  explicit Cluster(const ColouringLinks& links) : links_(&links) {}

  /// Becomes all that the links join to the seed, which is blue.
  void grow(Candidate seed) {
    seed_ = seed;
    for (const Digit digit : std::exchange(digits_, {})) {
      for (const Colour colour : {blue, yellow})
        coloured_[colour][digit] = seen_[colour][digit] = {};
    }
    cells_ = doubled_ = {};
    paint(seed.digit(), seed.cell(), blue);
  }

  [[nodiscard]] const Grid& grid() const { return links_->grid; }
  [[nodiscard]] Digits digits() const { return digits_; }
  [[nodiscard]] const Candidates& operator[](Colour colour) const { return coloured_[colour]; }
  [[nodiscard]] Candidates candidates() const { return coloured_[blue] | coloured_[yellow]; }

  /// The live candidates, of the digits being coloured, that are false if the colour is true.
  [[nodiscard]] Cells rivals(Colour colour, Digit digit) const {
    const Cells with_another = (cells_[colour] - coloured_[colour][digit]) | doubled_[colour];
    return (seen_[colour][digit] | with_another) & links_->grid.homes(digit);
  }
  [[nodiscard]] Candidates rivals(Colour colour) const {
    Candidates all;
    for (const Digit digit : links_->digits) all[digit] = rivals(colour, digit);
    return all;
  }

  /// Whether a candidate is false whichever colour is true. Most clusters have none. It may be a
  /// member, for each member conflicts with its partner.
  [[nodiscard]] bool removes_any() const {
    Cells victims;
    // A digit that it has not coloured can go only from a cell of both colours.
    const bool keeps_to_own = (cells_[blue] & cells_[yellow]).within(links_->bivalue);
    for (const Digit digit : keeps_to_own ? digits_ : links_->digits)
      victims |= rivals(blue, digit) & rivals(yellow, digit);
    return !victims.empty();
  }

  /// A candidate that is linked to one of its own colour, if there is one. It lies on a cycle of an
  /// odd number of links, which no solution satisfies.
  [[nodiscard]] std::optional<Candidate> on_odd_cycle() const {
    std::optional<Candidate> found;
    for (const Colour colour : {blue, yellow}) {
      for (const Candidate member : coloured_[colour]) {
        links_->for_each_link(member, [&](Candidate partner, Truth /*link*/) {
          if (coloured_[colour].contains(partner)) found = partner;
        });
      }
    }
    return found;
  }

  /// The fewest members that join the wanted ones on their ways from the seed, parents first. The
  /// link of the first is not needed.
  [[nodiscard]] std::vector<Member> joining(const Candidates& wanted) const {
    std::vector<Member> tree = members();
    std::ranges::reverse(tree);
    const int total = wanted.size();
    Table<Candidate, std::int16_t> wanted_below;
    std::vector<Member> part;
    for (const Member& member : tree) {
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
  /// Gives the cells the colour, their partners the opposite one, and so on.
  void paint(Digit digit, Cells cells, Colour colour) {
    const Grid& grid = links_->grid;
    digits_ |= digit;
    for (; cells; colour = colour.opposite()) {
      coloured_[colour][digit] |= cells;
      doubled_[colour] |= cells_[colour] & cells;
      cells_[colour] |= cells;
      Houses houses;
      for (const Cell cell : cells) {
        seen_[colour][digit] |= grid.peers(cell);
        houses |= grid.houses_of(cell);
      }
      for (const Cell cell : (cells & links_->bivalue)) {
        const Digit other = (grid.digits(cell) - digit).first();
        if (uncoloured(other).contains(cell)) paint(other, cell, colour.opposite());
      }
      cells = uncoloured(digit) & (grid.cells_of(houses & links_->conjugate[digit]) |
                                   links_->partners_in_regions(digit, cells));
    }
  }

  [[nodiscard]] Cells uncoloured(Digit digit) const {
    return links_->grid.homes(digit) - coloured_[blue][digit] - coloured_[yellow][digit];
  }

  /// Parents first. Only an explanation needs to know which link leads where.
  [[nodiscard]] std::vector<Member> members() const {
    std::vector<Member> tree{{seed_, blue, seed_, {}}};
    Candidates reached = seed_;
    for (std::size_t next = 0; next < tree.size(); ++next) {
      const Candidate parent = tree[next].candidate;
      links_->for_each_link(parent, [&](Candidate partner, Truth link) {
        if (reached.contains(partner)) return;
        reached.insert(partner);
        tree.push_back({partner, coloured_[blue].contains(partner) ? blue : yellow, parent, link});
      });
    }
    return tree;
  }

  const ColouringLinks* links_;
  Candidate seed_;
  Digits digits_;
  Table<Colour, Candidates> coloured_;
  Table<Colour, Candidates> seen_;  // By digit: the peers of the members.
  Table<Colour, Cells> cells_;
  Table<Colour, Cells> doubled_;  // The cells with two members of the colour.
};

/// Calls `visit(cluster)` for each cluster of the digits until the host has enough, or until an odd
/// cycle of links shows a contradiction. A cluster is of use only until this returns.
template <class Visit>
void for_each_cluster(const Grid& grid, Digits digits, Report& report, const Visit& visit) {
  const ColouringLinks links(grid, digits);
  Cluster cluster(links);
  Candidates done;
  for (const Digit digit : digits) {
    for (Cells rest = links.ends(digit) - done[digit]; rest && report.more(); rest -= done[digit]) {
      cluster.grow({digit, rest.first()});
      if (const std::optional<Candidate> candidate =
              cluster.removes_any() ? cluster.on_odd_cycle() : std::nullopt) {
        report.contradiction(
            text("{} lies on a cycle of an odd number of strong links, so it can be neither true "
                 "nor false",
                 *candidate));
        return;
      }
      visit(cluster);
      for (const Digit each : cluster.digits())
        done[each] |= cluster[blue][each] | cluster[yellow][each];
    }
  }
}

}  // namespace dedoku::sdk
