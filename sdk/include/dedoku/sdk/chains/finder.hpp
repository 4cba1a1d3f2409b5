// The one search that turns chains into steps, open or closed into loops, the shortest first.
//
// A chain has three measures. The search counts its strong links, `max_links` limits all its links,
// and its difficulty goes by its rated nodes.
#pragma once

#include <dedoku/sdk/chains/deduction.hpp>
#include <dedoku/sdk/chains/search.hpp>
#include <dedoku/sdk/scratch.hpp>

namespace dedoku::sdk {

struct LoopRules {
  Conflicts conflicts = Conflicts::any;
  /// Open chains, which take the place of the discontinuous loops through their victims.
  bool open = false;
  bool continuous = true;
  bool discontinuous = true;
  /// Whether to report each distinct effect of an open chain or a continuous loop, even one that
  /// earlier steps cover. The effects then do not depend on how the nodes are numbered.
  bool every_effect = false;
  /// Whether a continuous loop removes by its two colours rather than by its weak links.
  bool by_colour = false;
  int min_links = 3;
  int max_links = 0;
  std::string (*name)(const Deduction&) = nullptr;
};

/// What a search has learnt of all the chains of its graph, whatever their length and form.
enum class ChainVictims : std::uint8_t { none, perhaps };

namespace detail {

/// The links, strong and weak, of a chain of this form.
[[nodiscard]] constexpr int all_links(ChainForm form, int strong_links) {
  const int between_ends = strong_links + (strong_links - 1);
  if (form == ChainForm::continuous) return between_ends + 1;  // One weak link closes it.
  if (form == ChainForm::weak_ends) return between_ends + 2;   // Two lead to its victim.
  return between_ends;
}

/// The nodes of a chain that closes by itself, as Sudoku Explainer counts them: both ends of each
/// strong link but one. It counts every node of the other forms, so these rate the same with one
/// strong link fewer.
[[nodiscard]] constexpr int rated_nodes_of_closed_chain(int strong_links) {
  return 2 * (strong_links - 1);
}

struct ChainMemory {
  ChainSearch search;
  NodeRelation productive;
  NodeRelation conflicting;
  Deduction found;
  std::vector<Candidates> reported;
  std::vector<Deduction> postponed;
};

/// Whether no node comes twice, and the chain does not go on after it has made a node true that
/// lies within a false one.
inline bool is_plain(const Chain& chain) {
  const auto contradicts = [](const Node& on, const Node& off) {
    return on.digit == off.digit && on.cells.within(off.cells);
  };
  for (auto one = chain.begin(); one != chain.end(); ++one) {
    for (auto other = one + 1; other != chain.end(); ++other) {
      const bool are_ends = one == chain.begin() && other + 1 == chain.end();
      if (one->on == other->on || one->off == other->off) return false;
      if (contradicts(one->on, other->off)) return false;
      if (contradicts(other->on, one->off) && !are_ends) return false;
    }
  }
  return true;
}

/// One call's search. `explain(why, deduction)` explains a step.
template <class Explain>
class ChainFinder {
 public:
  ChainFinder(const Grid& grid, LinkGraph& graph, const LoopRules& rules, Scratch& scratch,
              Report& report, const Explain& explain)
      : grid_(grid),
        graph_(graph),
        rules_(rules),
        memory_(scratch.get<ChainMemory>()),
        report_(report),
        explain_(explain) {}

  ChainVictims run() {
    graph_.complete(grid_, rules_.conflicts);
    memory_.productive.assign_sharing_a_rival(graph_);
    if (rules_.by_colour) {
      memory_.conflicting.reset(graph_.size());
      for (const auto link : graph_.weak_links()) memory_.conflicting.insert(link.from, link.to);
    }
    memory_.reported.clear();
    memory_.postponed.clear();
    memory_.search.start(graph_);
    // Each round finds the chains of all forms that have the same number of rated nodes.
    for (int strong_links = 2; !is_exhausted_; ++strong_links) {
      const int strong_links_if_open = strong_links - 1;
      increment_ = length_increment(rated_nodes_of_closed_chain(strong_links));
      if (all_links(ChainForm::open, strong_links_if_open) > rules_.max_links || !wanted()) break;
      if (rules_.discontinuous && may_remove(strong_links)) find_true_nodes(strong_links);
      if (may_remove(strong_links_if_open)) find_victims(strong_links_if_open);
      if (rules_.continuous && wanted() && (may_remove(strong_links) || rules_.by_colour)) {
        find_continuous_loops(strong_links);
      }
    }
    for (const Deduction& each : memory_.postponed) {
      if (report_.accepts(each.increment) && !is_covered(each)) offer(each);
    }
    const bool has_seen_all = is_exhausted_ && report_.more();
    return has_seen_all && !memory_.search.has_joined_any(memory_.productive)
               ? ChainVictims::none
               : ChainVictims::perhaps;
  }

 private:
  /// Routes between two nodes can be exponentially many.
  static constexpr int most_routes = 4096;
  static constexpr int most_routes_to_find_a_plain_one = 32;

  [[nodiscard]] bool wanted() const { return report_.accepts(increment_); }
  [[nodiscard]] bool allows(ChainForm form, int strong_links) const {
    const int links = all_links(form, strong_links);
    return links >= rules_.min_links && links <= rules_.max_links && wanted();
  }
  /// Whether any chain of this length has a victim, or ends in its start. The search grows only
  /// when this is asked of a new length.
  [[nodiscard]] bool may_remove(int strong_links) {
    if (strong_links > longest_) {
      longest_ = strong_links;
      is_exhausted_ = !memory_.search.extend([this] { return report_.poll(); });
      shorter_may_remove_ = std::exchange(longest_may_remove_,
                                          memory_.search.joins_any(longest_, memory_.productive));
    }
    return strong_links == longest_ ? longest_may_remove_ : shorter_may_remove_;
  }
  [[nodiscard]] Candidates victims(NodeId start, NodeId end) const {
    return graph_.common_rivals(start, end) & grid_.candidates();
  }
  [[nodiscard]] bool is_reported(const Candidates& eliminations) const {
    return std::ranges::find(memory_.reported, eliminations) != memory_.reported.end();
  }
  [[nodiscard]] bool is_covered(const Deduction& found) const {
    return !found.placements && found.eliminations.within(eliminated_);
  }

  void find_true_nodes(int strong_links) {
    if (!allows(ChainForm::strong_ends, strong_links)) return;
    const int nodes = graph_.size();
    for (int index = 0; index < nodes; ++index) {
      const auto id = static_cast<NodeId>(index);
      if (!memory_.search.joins(strong_links, id, id) || !wanted()) continue;
      if (graph_[id].is_single()) {
        trace(ChainForm::strong_ends, strong_links, id, id, graph_[id].candidates(), {});
      } else if (const Candidates rivals = victims(id, id); !rivals.within(eliminated_)) {
        trace(ChainForm::strong_ends, strong_links, id, id, {}, rivals);
      }
    }
  }

  void find_victims(int strong_links) {
    const ChainForm form = rules_.open ? ChainForm::open : ChainForm::weak_ends;
    if (!(rules_.open || rules_.discontinuous) || !allows(form, strong_links)) return;
    memory_.search.for_each_chain(strong_links, memory_.productive, [&](NodeId start, NodeId end) {
      const Candidates all = victims(start, end);
      if (!rules_.open) {
        for (const Candidate victim : all - eliminated_) {
          if (wanted()) trace(form, strong_links, start, end, {}, victim);
        }
      } else if (rules_.every_effect ? !is_reported(all) : !all.within(eliminated_)) {
        trace(form, strong_links, start, end, {}, all);
      }
      return wanted() && report_.poll();
    });
  }

  void find_continuous_loops(int strong_links) {
    if (!allows(ChainForm::continuous, strong_links)) return;
    // A victim of the colours sees both ends of some part of the loop.
    if (rules_.by_colour && !memory_.search.has_joined_any(memory_.productive)) return;
    const NodeRelation& ends = rules_.by_colour ? memory_.conflicting : memory_.productive;
    memory_.search.for_each_chain(strong_links, ends, [&](NodeId start, NodeId end) {
      if (graph_.weakly_linked(start, end) &&
          (rules_.every_effect || !victims(start, end).within(eliminated_))) {
        trace(ChainForm::continuous, strong_links, start, end, {}, {});
      }
      return wanted() && report_.poll();
    });
  }

  /// Offers a plain chain between the nodes. Failing that, it keeps another for the end.
  void trace(ChainForm form, int strong_links, NodeId start, NodeId end,
             const Candidates& placements, const Candidates& eliminations) {
    Deduction& found = memory_.found;
    found.form = form;
    found.placements = placements;
    found.eliminations = eliminations;
    found.increment = increment_;
    found.by_colour = rules_.by_colour;
    const bool is_loop = form == ChainForm::continuous;
    int routes_left = rules_.every_effect ? most_routes : most_routes_to_find_a_plain_one;
    const bool takes_any_route = form == ChainForm::open && rules_.every_effect;
    bool has_plain = false;
    memory_.search.for_each_route(strong_links, start, end, found.chain, [&] {
      if (takes_any_route || is_plain(found.chain)) {
        has_plain = true;
        if (is_loop) found.eliminations = loop_victims(found.chain);
        if (!offer_loop_through_set(found)) offer(found);
        if (!is_loop || !rules_.every_effect) return false;
      }
      return --routes_left > 0 && wanted() && report_.poll();
    });
    if (has_plain) return;
    found.chain = memory_.search.trace(strong_links, start, end);
    if (is_loop) found.eliminations = loop_victims(found.chain);
    memory_.postponed.push_back(found);
  }

  /// A chain from one digit of a set back to it, through two others, is a continuous loop through
  /// those two, which locks the first. It is how the search meets a loop that does nothing else.
  bool offer_loop_through_set(const Deduction& found) {
    const Inference& first = found.chain.front();
    const Inference& last = found.chain.back();
    if (found.form != ChainForm::strong_ends || found.placements || !rules_.continuous ||
        !first.set || !last.set || found.chain.size() < 3) {
      return false;
    }
    // One end may have used only a part of the set.
    const Cells set = first.set | last.set;
    const auto is_whole = [&](const Node& node) {
      return (grid_.homes(node.digit) & set) == node.cells;
    };
    if ((set != first.set && set != last.set) || first.on.digit == last.off.digit ||
        !is_whole(first.off) || !is_whole(first.on) || !is_whole(last.off)) {
      return false;
    }
    Deduction loop = found;
    loop.form = ChainForm::continuous;
    loop.chain.front().off = last.off;
    loop.chain.front().set = set;
    loop.chain.pop_back();
    loop.eliminations = loop_victims(loop.chain);
    offer(loop);
    return true;
  }

  /// Either every `off` of the loop is true or every `on`.
  [[nodiscard]] Candidates colour_victims(const Chain& loop) const {
    Candidates seeing_off;
    Candidates seeing_on;
    Cells inside;
    for (const Inference& link : loop) {
      seeing_off[link.off.digit] |= grid_.common_peers(link.off.cells);
      seeing_on[link.on.digit] |= grid_.common_peers(link.on.cells);
      inside |= link.off.cells | link.on.cells;
    }
    return seeing_off & seeing_on & grid_.candidates(all_cells - inside);
  }

  [[nodiscard]] Candidates loop_victims(const Chain& loop) const {
    if (rules_.by_colour) return colour_victims(loop);
    Candidates all;
    const Node* previous = &loop.back().on;
    for (const Inference& link : loop) {
      all |= graph_.common_rivals(*previous, link.off);
      for (const Digit digit : locked_digits(grid_, link)) {
        all[digit] |= grid_.common_peers(grid_.homes(digit) & link.set);
      }
      previous = &link.on;
    }
    return all & grid_.candidates();
  }

  void offer(const Deduction& found) {
    if (!found.placements) {
      if (is_reported(found.eliminations)) return;
      memory_.reported.push_back(found.eliminations);
      eliminated_ |= found.eliminations;
    }
    const auto explain = [&](Explanation& why) { explain_(why, found); };
    report_.step(found.placements, found.eliminations, explain, found.increment);
  }

  const Grid& grid_;
  LinkGraph& graph_;
  const LoopRules& rules_;
  ChainMemory& memory_;
  Report& report_;
  const Explain& explain_;
  int longest_ = 1;  // The strong links of the longest chains so far.
  bool longest_may_remove_ = false;
  bool shorter_may_remove_ = false;
  bool is_exhausted_ = false;
  Difficulty increment_;
  Candidates eliminated_;
};

}  // namespace detail
}  // namespace dedoku::sdk
