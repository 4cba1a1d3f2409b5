#include "core/search/variant/relation_filter.hpp"

namespace dedoku::search {
namespace {

/// Where so many of its cells see each other, as in a sandwich, the SDK's slower filter repays its
/// cost, since it knows that their digits differ.
constexpr int least_group_for_sets = 5;

/// No digit, but a mark that tells a node that is reached from one that is not.
constexpr auto reached_mark = sdk::Digits::from_bits(1U << sdk::Digit::count);

}  // namespace

RelationFilter::RelationFilter(sdk::Condition relation, const sdk::Geometry& geometry)
    : relation_(relation),
      follows_sets_(first_group(relation.cells(), geometry).size() >= least_group_for_sets) {
  for (const sdk::Cell cell : relation.cells()) cells_.push_back(cell);
  if (follows_sets_) return;
  nodes_.resize(relation.raw().node_count);
  const std::uint16_t* layers = relation.raw().layers;
  for (int place = 0; place < relation.length(); ++place) {
    first_edges_.push_back(static_cast<int>(edges_.size()));
    for (std::uint16_t from = layers[place]; from < layers[place + 1]; ++from) {
      const auto first = std::ssize(edges_);
      for (const sdk::Digit digit : sdk::all_digits) {
        const auto to = static_cast<std::uint16_t>(relation.next(from, digit));
        if (to == 0) continue;
        auto edge = std::ranges::find(edges_.begin() + first, edges_.end(), to, &Edge::to);
        if (edge == edges_.end()) edge = edges_.insert(edge, Edge{from, to, {}});
        edge->digits |= digit;
      }
    }
  }
  first_edges_.push_back(static_cast<int>(edges_.size()));
}

bool RelationFilter::narrow(CellDigits& board, const Peers& peers) {
  return follows_sets_ ? narrow_by_sets(board, peers) : narrow_by_edges(board, peers);
}

bool RelationFilter::narrow_by_edges(CellDigits& board, const Peers& peers) {
  const auto edges_at = [this](int place) {
    return std::span(edges_.begin() + first_edges_[place],
                     edges_.begin() + first_edges_[place + 1]);
  };
  std::ranges::fill(nodes_, Node());
  nodes_.front().spared = sdk::all_digits | reached_mark;
  for (int place = 0; place < relation_.length(); ++place) {
    const sdk::Digits own = board[relation_.cell(place)];
    for (const Edge& edge : edges_at(place)) {
      const sdk::Digits digits = edge.digits & own;
      const sdk::Digits used = digits.size() == 1 ? digits : sdk::Digits();
      const sdk::Digits spared = nodes_[edge.from].spared - used;
      nodes_[edge.to].spared |= digits ? spared : sdk::Digits();
    }
  }
  if (nodes_.back().spared.empty()) return false;

  nodes_.back().leads_on = true;
  sdk::Digits needed = sdk::all_digits - nodes_.back().spared;
  for (int place = relation_.length() - 1; place >= 0; --place) {
    const sdk::Cell cell = relation_.cell(place);
    const sdk::Digits own = board[cell];
    sdk::Digits supported;
    for (const Edge& edge : edges_at(place)) {
      const bool is_on_way = nodes_[edge.to].leads_on && !nodes_[edge.from].spared.empty();
      const sdk::Digits digits = is_on_way ? edge.digits & own : sdk::Digits();
      supported |= digits;
      nodes_[edge.from].leads_on |= !digits.empty();
    }
    board.keep(supported, cell);
    if (supported.size() == 1) needed -= supported;
  }
  return peers.require(needed, cells_, board);
}

bool RelationFilter::narrow_by_sets(CellDigits& board, const Peers& peers) const {
  sdk::Domains domains;
  for (const sdk::Cell cell : cells_) domains[cell] = board[cell];
  const sdk::Filtered result = filter(relation_, peers.geometry(), domains);
  if (!result.can_be_met) return false;
  for (const sdk::Cell cell : result.narrowed) board.keep(domains[cell], cell);
  return peers.require(result.needed, cells_, board);
}

}  // namespace dedoku::search
