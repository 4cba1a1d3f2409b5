// The links of a position. A technique adds the strong links that it allows; the nodes are their
// ends, and the weak links follow from the nodes.
#pragma once

#include <algorithm>
#include <dedoku/sdk/chains/chain.hpp>
#include <dedoku/sdk/combinations.hpp>
#include <dedoku/sdk/memo.hpp>
#include <optional>
#include <span>

namespace dedoku::sdk {

/// Nodes are numbered from 0 in the order of their arrival.
using NodeId = std::uint16_t;

/// Which conflicts a chain may use, for its weak links and for its eliminations.
enum class Conflicts : std::uint8_t { same_digit, any };

/// Keep one in the Scratch, so that its memory is reused. Links are flat lists, which a search
/// sweeps without a branch, and each is listed in both directions.
class LinkGraph {
 public:
  struct StrongLink {
    NodeId from;
    NodeId to;
    Truth truth;
    std::uint32_t set = 0;  ///< Which almost locked set it lies in, from 1.
  };
  struct WeakLink {
    NodeId from;
    NodeId to;
  };
  /// A live candidate that is false if the node is true.
  struct Rival {
    NodeId node;
    Candidate candidate;
  };

  void clear() {
    nodes_.clear();
    if (!next_group_.empty() || sets_.empty()) first_group_.values.fill(no_node);
    next_group_.clear();
    sets_.assign(1, Cells());
    strong_.clear();
    single_.values.fill(no_node);
  }

  /// The node of a live candidate, made on first use.
  NodeId node(Candidate candidate) {
    NodeId& id = single_[candidate];
    if (id == no_node) id = add_node({candidate.digit(), candidate.cell()});
    return id;
  }
  /// The node of one or more live homes of a digit, made on first use.
  NodeId node(Digit digit, Cells cells) {
    if (cells.size() == 1) return node({digit, cells.first()});
    NodeId& first = first_group_[{digit, cells.first()}];
    for (NodeId id = first; id != no_node; id = next_group_[id]) {
      if (nodes_[id].cells == cells) return id;
    }
    const NodeId id = add_node({digit, cells});
    next_group_.resize(nodes_.size());
    next_group_[id] = first;
    return first = id;
  }

  /// The two nodes must cover the live candidates of the truth.
  void add_strong_link(NodeId one, NodeId other, Truth truth) {
    strong_.push_back({one, other, truth});
    strong_.push_back({other, one, truth});
  }

  /// Links every two of the nodes. Each must be all the homes of a digit in the almost locked set.
  void add_set_links(std::span<const NodeId> digits, Cells set) {
    const auto number = static_cast<std::uint32_t>(sets_.size());
    const Truth unused(set.first());
    sets_.push_back(set);
    for (const NodeId from : digits) {
      for (const NodeId to : digits) {
        if (from != to) strong_.push_back({from, to, unused, number});
      }
    }
  }

  /// Links the two candidates of each bivalue cell.
  void add_bivalue_cells(const Grid& grid, Cells among = all_cells) {
    for (const Cell cell : grid.bivalue_cells() & among) {
      const auto [one, other] = both(grid.digits(cell));
      add_pair({one, cell}, {other, cell}, Truth(cell));
    }
  }

  /// Links the homes of each digit that has two in a house or region. A pair that is alone in both
  /// a line and a box is explained by the line, which comes first. A KeptGraph names the `lost`
  /// candidates, and gets only the houses of those.
  void add_conjugate_pairs(const Grid& grid, const Candidates& lost = Candidates::all()) {
    for (const Digit digit : lost.digits()) {
      for (const House house :
           grid.conjugate_houses(digit) & detail::houses_meeting_many(grid, lost[digit])) {
        const auto [one, other] = both(grid.homes(digit, house));
        add_pair({digit, one}, {digit, other}, Truth(digit, house));
      }
    }
    const auto regions = grid.rules().regions();
    for (std::size_t index = 0; index < regions.size(); ++index) {
      for (const Digit digit : all_digits) {
        const Cells homes = grid.homes(digit) & regions[index].cells();
        if (homes.size() != 2 || !lost[digit].meets(regions[index].cells())) continue;
        const auto [one, other] = both(homes);
        add_pair({digit, one}, {digit, other},
                 Truth(digit, Region::from_index(static_cast<int>(index))));
      }
    }
  }

  /// Finds the rivals and the weak links, once all the strong links are in. The position must
  /// outlast their use.
  void complete(const Grid& grid, Conflicts conflicts) {
    conflicts_ = conflicts;
    grid_ = grid;
    if (!grid.is_classic()) {
      list_conflicts_under_rules(grid);
      return;
    }
    list_rivals(grid);
    if (next_group_.empty()) {
      list_weak_links();
    } else {
      list_weak_links_with_groups();
    }
  }

  /// Drops the weak links of a complete graph for which `allowed(node, node)`, which must be
  /// symmetric, is false.
  template <class Allowed>
  void keep_weak_links(const Allowed& allowed) {
    std::erase_if(weak_,
                  [&](WeakLink link) { return !allowed(nodes_[link.from], nodes_[link.to]); });
  }

  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[id]; }
  [[nodiscard]] std::span<const StrongLink> strong_links() const { return strong_; }
  [[nodiscard]] std::span<const WeakLink> weak_links() const { return weak_; }
  /// In the order of their nodes.
  [[nodiscard]] std::span<const Rival> rivals() const { return {rivals_.data(), rival_count_}; }

  [[nodiscard]] std::span<const WeakLink> weak_links(NodeId from) const {
    const auto links = std::ranges::equal_range(weak_, from, {}, &WeakLink::from);
    return {links.begin(), links.end()};
  }
  [[nodiscard]] bool weakly_linked(NodeId one, NodeId other) const {
    return std::ranges::any_of(weak_links(one),
                               [other](WeakLink link) { return link.to == other; });
  }
  [[nodiscard]] Inference inference(const StrongLink& link) const {
    return {nodes_[link.from], nodes_[link.to], link.truth, sets_[link.set]};
  }

  /// Visits each of the rivals of some node, and each node that consists of such rivals.
  template <class VisitRival, class VisitNode>
  void for_each_conflict(const Candidates& rivals, const VisitRival& visit_rival,
                         const VisitNode& visit_node) const {
    for (const Digit digit : rivals.digits()) {
      for (const Cell cell : rivals[digit]) {
        const Candidate rival(digit, cell);
        visit_rival(rival);
        if (single_[rival] != no_node) visit_node(single_[rival]);
        for (NodeId group = first_group_[rival]; group != no_node; group = next_group_[group]) {
          if (nodes_[group].cells.within(rivals[digit])) visit_node(group);
        }
      }
    }
  }

  /// The candidates, live or not, that are false if either node is true.
  [[nodiscard]] Candidates common_rivals(NodeId one, NodeId other) const {
    return common_rivals(nodes_[one], nodes_[other]);
  }
  [[nodiscard]] Candidates common_rivals(const Node& one, const Node& other) const {
    return rivals_of(one) & rivals_of(other);
  }

 private:
  static constexpr NodeId no_node = UINT16_MAX;

  NodeId add_node(const Node& added) {
    nodes_.push_back(added);
    return static_cast<NodeId>(nodes_.size() - 1);
  }

  void add_pair(Candidate one, Candidate other, Truth truth) {
    const NodeId first = node(one);  // Apart, so that every compiler numbers the nodes alike.
    add_strong_link(first, node(other), truth);
  }

  [[nodiscard]] Candidates rivals_of(const Node& of) const {
    return conflicts_ == Conflicts::any ? of.rivals(*grid_)
                                        : Candidates(of.digit, grid_->common_peers(of.cells));
  }

  /// Two nodes conflict if each candidate of one is a rival of the other. What follows this
  /// function does the same faster, for a classic puzzle.
  void list_conflicts_under_rules(const Grid& grid) {
    rivals_.clear();
    weak_.clear();
    NodeId from = 0;
    for (const Node& each : nodes_) {
      for_each_conflict(
          rivals_of(each) & grid.candidates(),
          [&](Candidate rival) { rivals_.push_back({from, rival}); },
          [&](NodeId to) { weak_.push_back({from, to}); });
      ++from;
    }
    rival_count_ = rivals_.size();
  }

  /// Appends a rival for each bit: the candidate `Stride` times its place after `first`. It writes
  /// `Usual` entries whatever their number, which spares a branch that is hard to predict.
  template <int Usual, int Stride>
  static Rival* append_rivals(Rival* out, NodeId node, Candidate first, std::uint64_t bits) {
    Rival* const end = out + std::popcount(bits);
    const auto first_of = [&](std::uint64_t rest) {
      const int place = std::countr_zero(rest | std::uint64_t{1} << 63U);
      return Rival{node, Candidate::from_index(first.index() + Stride * place)};
    };
    for (int written = 0; written < Usual; ++written, bits &= bits - 1) *out++ = first_of(bits);
    for (; bits != 0; bits &= bits - 1) *out++ = first_of(bits);
    return end;
  }

  void list_rivals(const Grid& grid) {
    constexpr std::size_t most_per_node = 20 + 8;
    constexpr std::size_t most_overrun = 8;
    rivals_.resize(std::max(rivals_.size(), nodes_.size() * most_per_node + most_overrun));
    seers_.resize(nodes_.size());
    Rival* out = rivals_.data();
    NodeId id = 0;
    for (const Node& each : nodes_) {
      const Digit digit = each.digit;
      const Cell cell = each.cells.first();
      const bool is_single = each.is_single();
      const Cells seers = (is_single ? peers(cell) : common_peers(each.cells)) & grid.homes(digit);
      seers_[id] = seers;
      out = append_rivals<6, 1>(out, id, {digit, Cell()}, seers.low_bits());
      out = append_rivals<3, 1>(out, id, {digit, Cell::from_index(64)}, seers.high_bits());
      if (conflicts_ == Conflicts::any && is_single) {
        const Digits others = grid.digits(cell) - digit;
        out = append_rivals<4, Cell::count>(out, id, {Digit(), cell}, others.bits());
      }
      ++id;
    }
    rival_count_ = out - rivals_.data();
  }

  void list_weak_links() {
    weak_.resize(rival_count_);
    std::size_t count = 0;
    for (const Rival rival : rivals()) {
      const NodeId to = single_[rival.candidate];
      weak_[count] = {rival.node, to};
      count += static_cast<std::size_t>(to != no_node);
    }
    weak_.resize(count);
  }

  /// Two nodes of a digit conflict if each cell of one sees each cell of the other.
  void list_weak_links_with_groups() {
    weak_.clear();
    for (const auto [from, rival] : rivals()) {
      if (single_[rival] != no_node) weak_.push_back({from, single_[rival]});
      if (rival.digit() != nodes_[from].digit) continue;
      for (NodeId to = first_group_[rival]; to != no_node; to = next_group_[to]) {
        if (nodes_[to].cells.within(seers_[from])) weak_.push_back({from, to});
      }
    }
  }

  std::vector<Node> nodes_;
  Table<Candidate, NodeId> single_;
  Table<Candidate, NodeId> first_group_;  // The groups that begin with a candidate form a list,
  std::vector<NodeId> next_group_;        // which this continues.
  std::vector<Cells> seers_;              // By node: its rivals of its own digit.
  std::vector<Cells> sets_;
  std::vector<StrongLink> strong_;
  std::vector<WeakLink> weak_;  // In the order of `from`.
  std::vector<Rival> rivals_;   // It never shrinks, since growing would clear it.
  std::size_t rival_count_ = 0;
  std::optional<Grid> grid_;
  Conflicts conflicts_ = Conflicts::any;
};

}  // namespace dedoku::sdk
