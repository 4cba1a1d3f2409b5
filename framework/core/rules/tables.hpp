// Owns what techniques read of a puzzle's rules, and derives the conflicts and the regions.
#pragma once

#include <boost/container/deque.hpp>
#include <boost/container/small_vector.hpp>

#include "core/model/rule_set.hpp"
#include "core/rules/relation_table.hpp"
#include "core/search/pair_digits.hpp"

namespace dedoku::rules {

/// One for each cell of a rule or a condition. Most have few cells, and a puzzle has hundreds.
template <class Item>
using PerCell = boost::container::small_vector<Item, 9>;

/// A condition as a plugin gave it.
struct ConditionData {
  std::uint32_t kind = DEDOKU_CONDITION_DIFFERENT;
  std::uint32_t rule = 0;
  PerCell<std::uint8_t> order;
  PerCell<std::int32_t> weights;
  std::int32_t total = 0;
  std::shared_ptr<const RelationTable> table;  ///< Of a relation.
};

/// A rule in the form that crosses the ABI.
class AbiRule {
 public:
  /// It points into the rule and the name, which must outlast it.
  AbiRule(const model::Rule& rule, const std::string& name);
  AbiRule(AbiRule&&) = delete;  // It points into itself.

  [[nodiscard]] const dedoku_rule* raw() const { return &raw_; }
  void set_phrase(std::string phrase);

 private:
  struct Value {
    std::vector<std::int32_t> numbers;
    std::vector<const char*> words;
    dedoku_value raw{};
  };

  std::string phrase_;
  PerCell<std::uint8_t> cells_;
  std::vector<Value> values_;
  std::vector<const dedoku_value*> value_list_;
  dedoku_rule raw_{};
};

class Tables : public model::OwnedTables {
 public:
  Tables();
  Tables(Tables&&) = delete;  // It points into itself.

  AbiRule& add_rule(const model::Rule& rule, const std::string& name);
  void add_condition(ConditionData condition);
  /// Call it once, after the last condition.
  void derive();

  sdk::Table<sdk::Cell, std::uint8_t> box_of;

 private:
  /// Its items never move. A std::deque would allocate for every two or three of them.
  template <class Item>
  using StableList =
      boost::container::deque<Item, void,
                              boost::container::deque_options_t<boost::container::block_size<32>>>;

  void add_pair_conflicts(sdk::Condition pair, const search::AllowedDigits& allowed);

  StableList<AbiRule> rules_;
  std::vector<const dedoku_rule*> rule_list_;
  StableList<std::pair<ConditionData, dedoku_condition>> conditions_;
  std::vector<const dedoku_condition*> condition_list_;
  std::vector<const dedoku_condition*> region_list_;
  dedoku_geometry geometry_{};
  using Conflicts =
      std::array<dedoku_cells, std::size_t{sdk::Digit::count} * sdk::Candidate::count>;
  std::unique_ptr<Conflicts> conflicts_;
  std::array<dedoku_cells, sdk::Cell::count> partners_{};
};

}  // namespace dedoku::rules
