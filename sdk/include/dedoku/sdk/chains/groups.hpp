// Strong links whose nodes may have several cells.
#pragma once

#include <dedoku/sdk/als.hpp>
#include <dedoku/sdk/chains/graph.hpp>

namespace dedoku::sdk {
namespace detail {

/// Where a box and a line cross, as slots: the thirds of any house, then the columns of a box.
inline constexpr std::array<std::uint32_t, 6> segments{0007, 0070, 0700, 0111, 0222, 0444};

inline constexpr auto segment_cells = [] {
  Table<House, std::array<Cells, segments.size()>> table;
  for (const House house : all_houses) {
    for (std::size_t at = 0; at < segments.size(); ++at) {
      table[house][at] = cells_at(house, Slots::from_bits(segments[at]));
    }
  }
  return table;
}();

/// For a line and for a box, by its homes: a bit for each segment that holds some of them and
/// leaves the rest within another. Each split comes once, and those of two homes are left out.
inline constexpr auto segment_splits = [] {
  std::array<std::array<std::uint8_t, 512>, 2> table{};
  for (std::size_t is_box = 0; is_box < 2; ++is_box) {
    const auto usable = std::span(segments).first(is_box != 0 ? 6 : 3);
    for (std::uint32_t homes = 0; homes < 512; ++homes) {
      if (std::popcount(homes) < 3 || std::popcount(homes) > 6) continue;
      for (std::size_t at = 0; at < usable.size(); ++at) {
        const std::uint32_t rest = homes & ~usable[at];
        bool fits = false;
        bool is_new = rest != 0 && rest != homes;
        for (std::size_t other = 0; other < usable.size(); ++other) {
          fits = fits || (rest & ~usable[other]) == 0;
          is_new = is_new && (other >= at || (homes & usable[other]) != rest);
        }
        if (fits && is_new) table[is_box][homes] |= 1U << at;
      }
    }
  }
  return table;
}();

/// Group links for any shape of house: a part is the homes that lie in one other house or region.
inline void add_group_links_under_rules(const Grid& grid, LinkGraph& graph,
                                        const Candidates& lost) {
  std::vector<Cells> places;
  for (const House house : all_houses) places.push_back(grid.cells_of(house));
  for (const Condition region : grid.rules().regions()) places.push_back(region.cells());
  std::vector<Cells> firsts;  // Of each split so far, the part with the first home.
  // Hundreds of regions that cross would give more nodes than a NodeId can number.
  constexpr int most_nodes = 4000;
  for (int at = 0; at < std::ssize(places) && graph.size() < most_nodes; ++at) {
    for (const Digit digit : all_digits) {
      const Cells homes = grid.homes(digit) & places[at];
      if (homes.size() < 3 || !lost[digit].meets(places[at])) continue;
      const Truth truth = at < House::count ? Truth(digit, House::from_index(at))
                                            : Truth(digit, Region::from_index(at - House::count));
      const auto can_link = [&](Cells part) {
        return grid.common_peers(part).meets(grid.homes(digit) - homes);
      };
      firsts.clear();
      for (const Cells other : places) {
        const Cells part = homes & other;
        if (part.size() < 2 || part == homes || !can_link(part) || !can_link(homes - part))
          continue;
        const Cells first = part.contains(homes.first()) ? part : homes - part;
        if (std::ranges::find(firsts, first) != firsts.end()) continue;
        firsts.push_back(first);
        const NodeId node = graph.node(digit, first);
        graph.add_strong_link(node, graph.node(digit, homes - first), truth);
      }
    }
  }
}

}  // namespace detail

/// Links the two parts of a digit's three or more homes in a house, if each part lies where a box
/// and a line cross. For `lost`, see LinkGraph::add_conjugate_pairs().
inline void add_group_links(const Grid& grid, LinkGraph& graph,
                            const Candidates& lost = Candidates::all()) {
  if (!grid.is_classic()) {
    detail::add_group_links_under_rules(grid, graph, lost);
    return;
  }
  for (const Digit digit : lost.digits()) {
    const auto splits_of = [&](House house) -> unsigned {
      return detail::segment_splits[house.is_box() ? 1 : 0][grid.slots(digit, house).bits()];
    };
    std::uint32_t split_houses = 0;
#pragma GCC unroll 27
    for (int index = 0; index < House::count; ++index) {
      split_houses |= static_cast<std::uint32_t>(splits_of(House::from_index(index)) != 0) << index;
    }
    for (const House house :
         Houses::from_bits(split_houses) & detail::houses_meeting_many(lost[digit])) {
      unsigned splits = splits_of(house);
      for (; splits != 0; splits &= splits - 1) {
        const Cells part =
            grid.homes(digit) & detail::segment_cells[house][std::countr_zero(splits)];
        const NodeId first = graph.node(digit, part);
        graph.add_strong_link(first, graph.node(digit, grid.homes(digit, house) - part),
                              Truth(digit, house));
      }
    }
  }
}

/// Links every two digits of each set of several cells, for it cannot lack both. Only sets with a
/// cell `among` those named count.
inline void add_set_links(const Grid& grid, std::span<const Als* const> sets, LinkGraph& graph,
                          Cells among = all_cells) {
  for (const Als* set : sets) {
    if (set->size < 2 || !set->cells.meets(among)) continue;
    const Digits useful = set->digits_in_sight(grid);
    if (useful.size() < 2) continue;
    std::array<NodeId, Digit::count> nodes{};
    std::size_t count = 0;
    for (const Digit digit : useful) nodes[count++] = graph.node(digit, set->homes[digit]);
    graph.add_set_links(std::span(nodes).first(count), set->cells);
  }
}

/// A bent set is a set and one cell outside its house. The cell has one digit of its own, and sees
/// all the set's homes of each of its others, so together they too can lack one digit at most.
/// Links the cell's own digit to each that only the set has.
inline void add_bent_set_links(const Grid& grid, std::span<const Als* const> sets, LinkGraph& graph,
                               Cells among = all_cells) {
  for (const Als* set : sets) {
    Cells once;
    Cells twice;  // A cell that shares one digit is bivalue, and a link already.
    for (const Digit digit : set->digits) {
      const Cells seeing = set->seers[digit] & grid.homes(digit);
      twice |= once & seeing;
      once |= seeing;
    }
    if (!set->cells.meets(among)) twice &= among;
    for (const Cell cell :
         twice - (set->condition ? set->condition->cells() : grid.cells_of(set->house))) {
      const Digits own = grid.digits(cell) - set->digits;
      if (own.size() != 1) continue;
      Digits seen;
      for (const Digit digit : grid.digits(cell) - own) {
        if (set->seers[digit].contains(cell)) seen |= digit;
      }
      if ((seen | own) != grid.digits(cell)) continue;
      for (const Digit digit : set->digits_in_sight(grid) - seen) {
        const std::array ends{graph.node({own.first(), cell}),
                              graph.node(digit, set->homes[digit])};
        graph.add_set_links(ends, set->cells | cell);
      }
    }
  }
}

}  // namespace dedoku::sdk
