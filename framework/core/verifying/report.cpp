#include "core/verifying/report.hpp"

#include <algorithm>

#include "core/output/conversion.hpp"
#include "core/output/json.hpp"
#include "core/output/notation.hpp"

namespace dedoku::verifying {
namespace {

using output::JsonWriter;

double ratio_of(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
}

void write_entry(JsonWriter& json, const Entry& entry) {
  const Row& row = *entry.row;
  json.key("technique").string(entry.technique->id);
  json.key("plugin").string(entry.technique->plugin);
  json.key("result").string(entry.result);
  json.key("positions").integer(row.positions);
  json.key("steps").integer(row.steps.found);
  json.key("path_steps").integer(row.steps.taken);
  json.key("steps_without_proof").integer(row.without_proof);
  json.key("mean_truths").decimal(mean_truths(row));
  json.key("most_truths").integer(row.proofs.largest);
  json.key("needless_share").decimal(needless_share(row));
  json.key("microseconds_per_call").decimal(microseconds_per_call(row));
  json.key("variants").array(row.variants, [&json](const auto& variant) {
    json.object([&] {
      json.key("variant").string(variant.first);
      json.key("steps").integer(variant.second.found);
      json.key("path_steps").integer(variant.second.taken);
    });
  });
}

void write_failure(JsonWriter& json, const Plan& plan, const Task& task, const Failure& failure) {
  constexpr std::array causes{"lost-solution", "wrong-proof", "varies",       "error",
                              "crash",         "exit",        "hang",         "proof-too-large",
                              "stale-cache",   "data-race",   "writes-grid",  "stray-mark",
                              "no-text",       "loose-proof", "hidden-search"};
  const TechniqueEntry& technique = *plan.techniques.at(failure.scene.row);
  json.key("technique").string(technique.id);
  json.key("plugin").string(technique.plugin);
  json.key("file").string(technique.file);
  json.key("cause").string(causes.at(static_cast<std::size_t>(failure.cause)));
  json.key("message").string(failure.message);
  json.key("index").integer(task.number);
  if (task.variation != 0) json.key("variation").integer(task.variation);
  const Start start = task.start(*plan.definer);
  const sdk::Board position = failure.scene.board(view_of(start.rules));
  json.key("puzzle").string(puzzle_text(start));
  json.key("step").integer(failure.scene.step);
  json.key("candidates").string(output::as_sukaku(position));
  json.key("position").string(output::as_library_line(position));
  if (!failure.step.empty()) json.key("description").string(failure.step);
  if (!failure.lost) return;
  const sdk::Candidate lost = *failure.lost;
  json.key("lost").object([&] {
    json.key("row").integer(lost.cell().index() / 9);
    json.key("column").integer(lost.cell().index() % 9);
    json.key("digit").integer(lost.digit().value());
  });
}

void write_summary(JsonWriter& json, const Plan& plan, const Verdict& verdict,
                   const std::vector<Entry>& entries) {
  const Results& results = verdict.results;
  const std::vector<std::string> untested = untested_ids(entries);
  const char* result = untested.empty() ? "passed" : "untested";
  json.key("result").string(results.failure ? "failed" : result);
  json.key("puzzles").integer(results.puzzles);
  json.key("solved").integer(results.solved);
  if (plan.baseline) json.key("gained").integer(results.gained);
  json.key("steps").integer(steps_found(entries));
  json.key("untested").array(untested, [&json](const std::string& id) { json.string(id); });
  json.key("stopped_early").boolean(verdict.next_start.has_value());
  if (verdict.next_start) json.key("next_start").integer(*verdict.next_start);
}

}  // namespace

std::vector<Entry> entries_of(const Plan& plan, const Results& results) {
  std::vector<Entry> entries;
  for (std::size_t index = 0; index < plan.techniques.size(); ++index) {
    const Row& row = results.rows[index];
    Entry entry{plan.techniques[index].get(), &row, "passed"};
    if (results.failure && results.failure->scene.row == index) {
      entry.result = "failed";
    } else if (!plan.tests(*entry.technique)) {
      continue;
    } else if (row.steps.found + row.steps.taken == 0) {
      entry.result = "untested";
    } else if (results.failure) {
      entry.result = "unfinished";
    }
    entries.push_back(entry);
  }
  return entries;
}

std::vector<std::string> untested_ids(const std::vector<Entry>& entries) {
  std::vector<std::string> ids;
  for (const Entry& entry : entries) {
    if (entry.result == "untested") ids.push_back(entry.technique->id);
  }
  return ids;
}

std::uint64_t steps_found(const std::vector<Entry>& entries) {
  std::uint64_t steps = 0;
  for (const Entry& entry : entries) steps += entry.row->steps.found;
  return steps;
}

double microseconds_per_call(const Row& row) {
  const std::chrono::duration<double, std::micro> time = row.time;
  return time.count() / static_cast<double>(std::max<std::uint64_t>(row.calls, 1));
}

double mean_truths(const Row& row) { return ratio_of(row.proofs.truths, row.proofs.count); }

double needless_share(const Row& row) {
  return ratio_of(row.proofs.needless, row.proofs.weighed_truths);
}

std::string jsonl_report(const Plan& plan, const Verdict& verdict, const std::string& replay) {
  const std::vector<Entry> entries = entries_of(plan, verdict.results);
  std::string out;
  const auto add_record = [&out](std::string_view type, const auto& write_members) {
    JsonWriter json(out);
    json.object([&] {
      json.key("type").string(type);
      write_members(json);
    });
    out += '\n';
  };
  for (const Entry& entry : entries) {
    add_record("technique", [&](JsonWriter& json) { write_entry(json, entry); });
  }
  if (verdict.results.failure) {
    const Failure& failure = *verdict.results.failure;
    add_record("failure", [&](JsonWriter& json) {
      write_failure(json, plan, verdict.last, failure);
      json.key("replay").string(replay);
    });
  }
  add_record("summary", [&](JsonWriter& json) { write_summary(json, plan, verdict, entries); });
  return out;
}

}  // namespace dedoku::verifying
