// Makes puzzles to order, by numbered attempts. An attempt depends on the seed and its number
// alone, or in a climb also on earlier rounds, so any number of threads gives the same puzzles.
#pragma once

#include <map>
#include <set>

#include "core/generation/canonical.hpp"
#include "core/generation/climb.hpp"
#include "core/generation/filter.hpp"
#include "core/generation/variant_order.hpp"

namespace dedoku::generation {

/// The puzzles of one band in a graded order.
struct Chapter {
  std::string band;
  std::optional<std::uint64_t> count;  ///< Set once the order is loaded.
};

struct Order {
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  std::uint64_t start = 1;  ///< The number of the first attempt.
  std::optional<std::uint64_t> max_attempts;
  Pattern pattern;
  bool wants_position = false;
  bool is_distinct = false;
  bool climbs = false;
  std::shared_ptr<const VariantOrder> variant;  ///< Null for classic puzzles.
  std::vector<Chapter> chapters;                ///< With any, no two puzzles share a solution.
};

/// Gives each chapter its count, and the order their sum. Returns the lowest and the highest of
/// their bands. Throws OptionError.
[[nodiscard]] BandRange plan_chapters(Order& order, const Pipeline& scale);

struct Attempt {
  std::uint64_t seed = 0;
  std::uint64_t number = 0;
  Status status = Status::ok;  ///< Otherwise it could not be judged.
  std::string message;         ///< Why not.
  Verdict verdict = Verdict::too_easy;
  Draft draft{};
  std::optional<Rating> rating;
  std::optional<sdk::Board> position;  ///< Where the needed technique first applies, if wanted.
  std::optional<Values> form;          ///< The canonical one, if the puzzles must be distinct.
  std::vector<Prospect> prospects;     ///< What a climb may go on from.
  Work work = 0;  ///< Counted for a pattern, a climb or rules, whose attempts vary widely.
};

/// The serial part of an order. It plans rounds of attempts, follows them in order of number, and
/// tells when the order is met or given up. Without a climb there is one endless round.
class OrderTally {
 public:
  /// `starts` are the puzzles to climb from.
  OrderTally(const Order& order, const LoadedCriteria& criteria, const std::vector<Values>& starts);

  /// Once every attempt of the last round is added. False if the order needs no more.
  [[nodiscard]] bool begin_round();
  // These stay as they are during a round, so any thread may call them.
  [[nodiscard]] std::uint64_t round_start() const { return round_start_; }
  [[nodiscard]] bool is_in_round(std::uint64_t number) const { return number < round_end_; }
  [[nodiscard]] const std::optional<Climb>& climb() const { return climb_; }

  [[nodiscard]] bool wants(std::uint64_t number) const {
    return found_ < order_->count && !has_failed_ && number <= last_attempt_;
  }
  /// Whether its puzzle is one of the order's.
  [[nodiscard]] bool add(const Attempt& attempt);

  [[nodiscard]] std::uint64_t found() const { return found_; }
  [[nodiscard]] std::uint64_t last_attempt() const { return last_attempt_; }
  /// The misses in a row after which it gives up, unless the order limits the attempts. It counts
  /// attempts, not seconds, so that results repeat.
  [[nodiscard]] std::uint64_t patience() const { return patience_; }
  /// Whether it gave up sooner than that, for the work that its misses took.
  [[nodiscard]] bool is_out_of_work() const { return work_in_vain_ > most_work_in_vain; }

 private:
  [[nodiscard]] bool has_room_for(const Attempt& attempt);

  const Order* order_;
  std::uint64_t patience_;
  std::uint64_t last_attempt_;
  std::uint64_t round_start_;
  std::uint64_t round_end_;
  std::uint64_t found_ = 0;
  Work work_in_vain_ = 0;
  bool has_failed_ = false;
  DistinctPuzzles distinct_;
  std::map<std::string, std::uint64_t> room_in_bands_;  // these two for chapters
  std::set<Values> solutions_;
  std::optional<Climb> climb_;
};

/// One serves one thread.
class Generator {
 public:
  /// The order has its seed. Throws OptionError for a pattern that no puzzle can have.
  Generator(const Order& order, const LoadedCriteria& criteria);

  /// One of the tally's present round. Nothing if it simply misses the order, and its work is not
  /// counted.
  [[nodiscard]] std::optional<Attempt> attempt(std::uint64_t number, const OrderTally& tally,
                                               Context& context);

 private:
  std::optional<Draft> draft_for(Attempt& attempt, Context& context) const;
  void judge(Attempt& attempt, Context& context);

  const Order* order_;
  bool has_criteria_;
  std::optional<Setter> setter_;  // for classic puzzles
  Filter filter_;
  Answer answer_;
};

/// Adds the puzzle's givens to those that a climb starts from, or else says why it cannot.
[[nodiscard]] std::optional<std::string> add_start(std::vector<Values>& starts,
                                                   const model::Puzzle& puzzle, const Order& order);

/// The whole order, on the calling thread. `take` gets its puzzles, and the attempts that could not
/// be judged. A cancel ends it with an attempt that is `stopped`.
void generate(const Order& order, const LoadedCriteria& criteria, const Limits& limits,
              const std::function<void(const Attempt&)>& take,
              const std::vector<Values>& starts = {});

}  // namespace dedoku::generation
