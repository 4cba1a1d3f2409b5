// Where a plugin says what a rule demands, what it is called, and how it is drawn.
#pragma once

#include <cstring>
#include <dedoku/sdk/rules/drawing.hpp>
#include <dedoku/sdk/text.hpp>
#include <exception>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace dedoku::sdk {

/// Throw it where a puzzle's rule makes no sense. The puzzle is then invalid, for this reason.
class BadRule : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Definition {
 public:
  explicit Definition(dedoku_rule_sink& sink) : sink_(&sink) {}

  /// No digit repeats in these cells. Nine such cells are a further house.
  void different(const CellList& cells) {
    sink_->add_different(sink_, detail::indices_of(cells).data(), detail::count_of(cells));
  }

  /// The digits add up to the total.
  void sum(const CellList& cells, int total) {
    sink_->add_sum(sink_, detail::indices_of(cells).data(), nullptr, detail::count_of(cells),
                   total);
  }
  /// The same, with each digit times its weight.
  void sum(const CellList& cells, const std::vector<std::int32_t>& weights, int total) {
    if (weights.size() != cells.size())
      throw std::logic_error("a sum needs a weight for each cell");
    sink_->add_sum(sink_, detail::indices_of(cells).data(), weights.data(), detail::count_of(cells),
                   total);
  }
  void equal_sums(CellList left, const CellList& right) {
    std::vector<std::int32_t> weights(left.size(), 1);
    weights.resize(left.size() + right.size(), -1);
    left.insert(left.end(), right.begin(), right.end());
    sum(left, weights, 0);
  }

  /// The digits of a few cells pass a test: `relation({a, b}, [](int x, int y) { return x < y; })`.
  template <std::size_t Count, class Test>
  void relation(const Cell (&cells)[Count],  // NOLINT(modernize-avoid-c-arrays): counts a list
                const Test& test) {
    static_assert(Count <= 5, "a relation of more cells needs walk()");
    // `so_far` has four bits for each digit but the last. Gives the last digits that pass.
    const auto endings_of = [&test](std::uint32_t so_far) {
      std::array<std::uint8_t, Count> digits{};
      for (std::size_t place = Count - 1; place-- > 0; so_far /= 16) digits[place] = so_far % 16;
      std::uint32_t endings = 0;
      for (std::uint8_t last = 1; last <= 9; ++last) {
        digits.back() = last;
        if (std::apply(test, std::as_const(digits))) endings |= 1U << last;
      }
      return endings;
    };
    if constexpr (Count == 2) {
      std::array<std::uint16_t, Digit::count> allowed{};
      for (int first = 1; first <= 9; ++first) allowed[first - 1] = endings_of(first) >> 1U;
      sink_->add_pair(sink_, cells[0].index(), cells[1].index(), allowed.data());
      return;
    }
    // Before the last cell only those endings are kept, which makes many states alike.
    struct Read {
      std::uint32_t bits;
      std::uint32_t cells_left;
    };
    const auto read = [&endings_of](Read before, int digit) -> Read {
      if (before.cells_left == 1) return {before.bits >> digit & 1U, 0};
      const std::uint32_t so_far = 16 * before.bits + digit;
      return {before.cells_left == 2 ? endings_of(so_far) : so_far, before.cells_left - 1};
    };
    walk({cells, cells + Count}, Read{Count == 1 ? endings_of(0) : 0, Count}, read,
         [](Read all) { return all.bits != 0; });
  }

  /// A relation of any number of cells. `step(state, digit)` gives the state after each cell in
  /// turn, or std::nullopt once all is lost, and the last state must pass `accepts(state)`.
  /// Fewer distinct states make it quicker.
  template <class State, class Step, class Accepts>
  void walk(const CellList& cells, State start, const Step& step, const Accepts& accepts) {
    static_assert(
        sizeof(State) <= sizeof(std::uint64_t) && std::has_unique_object_representations_v<State>,
        "a state is whole numbers in at most 8 bytes, such as a struct of two ints");
    std::exception_ptr thrown;
    auto advance = [&](std::uint64_t& packed, std::uint32_t place, int digit) noexcept {
      try {
        State state = start;
        std::memcpy(static_cast<void*>(&state), &packed, sizeof state);
        const std::optional<State> next = step(state, digit);
        if (next) std::memcpy(&packed, &*next, sizeof state);
        return next && (place + 1 < cells.size() || accepts(*next));
      } catch (...) {
        thrown = std::current_exception();
        return false;
      }
    };
    // NOLINTNEXTLINE(readability-non-const-parameter): advance() changes the state.
    const auto call = [](void* context, std::uint64_t* state, std::uint32_t place,
                         std::uint32_t digit) -> std::uint32_t {
      return (*static_cast<decltype(advance)*>(context))(*state, place, static_cast<int>(digit));
    };
    std::uint64_t packed = 0;
    std::memcpy(&packed, &start, sizeof start);
    sink_->add_relation(sink_, detail::indices_of(cells).data(), detail::count_of(cells), packed,
                        call, &advance);
    if (thrown) std::rethrow_exception(thrown);
  }

  /// The box of each cell, from 0 to 8. Only for a kind that declares that it replaces the boxes.
  void boxes(const Table<Cell, std::uint8_t>& box_of) {
    sink_->set_boxes(sink_, box_of.values.data());
  }

  /// What a sentence calls this rule: "17 cage". Without it, that is the kind's name in lower case.
  template <class... Arguments>
  void noun(PatternFor<Arguments...> pattern, const Arguments&... arguments) {
    sink_->describe(sink_, text(pattern, arguments...).c_str(), nullptr);
  }
  /// The rule in words, where the kind's summary does not fit.
  template <class... Arguments>
  void summary(PatternFor<Arguments...> pattern, const Arguments&... arguments) {
    sink_->describe(sink_, nullptr, text(pattern, arguments...).c_str());
  }

  /// Later figures are drawn over earlier ones.
  void draw(const Figure& figure) {
    const dedoku_shape shape{.size = sizeof(dedoku_shape),
                             .kind = static_cast<std::uint32_t>(figure.kind),
                             .colour = static_cast<std::uint32_t>(figure.colour),
                             .fill = static_cast<std::uint32_t>(figure.fill),
                             .width = figure.width,
                             .point_count = static_cast<std::uint32_t>(figure.points.size()),
                             .points = figure.points.data(),
                             .text = figure.text.c_str()};
    sink_->add_shape(sink_, &shape);
  }

  /// For a rule that depends on the others, or on the boxes.
  [[nodiscard]] ListView<Rule> all_rules() const { return {sink_->rules, sink_->rule_count}; }
  [[nodiscard]] House box_of(Cell cell) const {
    return {HouseKind::box, sink_->boxes[cell.index()]};
  }

 private:
  dedoku_rule_sink* sink_;
};

}  // namespace dedoku::sdk
