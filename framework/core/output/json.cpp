#include "core/output/json.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/model/effect.hpp"
#include "core/output/notation.hpp"

namespace dedoku::output {
namespace {

char numeral(int value) { return static_cast<char>('0' + value); }

void write_triple(JsonWriter& json, int row, int column, int digit) {
  std::array text = std::to_array(R"({"row":0,"column":0,"digit":0})");
  text[7] = numeral(row);
  text[18] = numeral(column);
  text[28] = numeral(digit);
  json.raw({text.data(), text.size() - 1});
}

void write_candidates(JsonWriter& json, const std::vector<sdk::Candidate>& candidates) {
  json.array(candidates, [&json](sdk::Candidate candidate) {
    write_triple(json, candidate.cell().row().number(), candidate.cell().column().number(),
                 candidate.digit().value());
  });
}

template <class Change>
void write_changes(JsonWriter& json, const std::vector<Change>& changes) {
  json.array(changes, [&json](const Change& change) {
    write_triple(json, change.row, change.column, change.digit);
  });
}

void write_cell_members(JsonWriter& json, sdk::Cell cell) {
  json.key("row").integer(cell.row().number());
  json.key("column").integer(cell.column().number());
}

void write_house_members(JsonWriter& json, sdk::House house) {
  constexpr std::array<std::string_view, 3> kinds{R"("row")", R"("column")", R"("subgrid")"};
  json.key("kind").raw(kinds[static_cast<std::size_t>(house.kind())]);
  json.key("index").integer(house.number());
}

void write_houses(JsonWriter& json, sdk::Houses houses) {
  json.array(houses,
             [&json](sdk::House house) { json.object([&] { write_house_members(json, house); }); });
}

void write_truth(JsonWriter& json, sdk::Truth truth) {
  json.object([&] {
    if (truth.is_cell()) {
      json.key("kind").raw(R"("cell")");
      write_cell_members(json, truth.cell());
    } else {
      write_house_members(json, truth.house());
      json.key("digit").integer(truth.digit().value());
    }
  });
}

void write_cells(JsonWriter& json, sdk::Cells cells) {
  json.array(cells,
             [&json](sdk::Cell cell) { json.object([&] { write_cell_members(json, cell); }); });
}

void write_part_of_rule(JsonWriter& json, std::string_view kind, int rule, sdk::Cells cells) {
  json.key("kind").string(kind);
  json.key("rule").integer(rule);
  write_cells(json.key("cells"), cells);
}

void write_term(JsonWriter& json, const sdk::SumTruth::Term& term) {
  using Kind = sdk::SumTruth::Term::Kind;
  json.object([&] {
    if (term.kind == Kind::house) {
      write_house_members(json, term.house);
    } else {
      write_part_of_rule(json, term.kind == Kind::region ? "region" : "rule", term.rule,
                         term.cells);
    }
    json.key("times").raw(std::to_string(term.times));
  });
}

void write_truths(JsonWriter& json, const sdk::Proof& proof) {
  for (const sdk::Truth truth : proof.truths) write_truth(json, truth);
  for (const sdk::RegionTruth& truth : proof.regions) {
    json.object([&] {
      write_part_of_rule(json, "region", truth.rule, truth.cells);
      json.key("digit").integer(truth.digit.value());
    });
  }
  for (const sdk::RuleTruth& truth : proof.rules) {
    json.object([&] { write_part_of_rule(json, "rule", truth.rule, truth.cells); });
  }
  for (const sdk::SumTruth& truth : proof.sums) {
    json.object([&] {
      json.key("kind").string("sum");
      json.key("terms").array(truth.terms, [&json](const auto& term) { write_term(json, term); });
    });
  }
}

void write_picture_members(JsonWriter& json, const sdk::Passage& passage) {
  json.key("marks").array(passage.marks, [&json](const sdk::Mark& mark) {
    json.object([&] {
      json.key("role").string(mark.role);
      write_candidates(json.key("candidates"), mark.candidates);
      write_houses(json.key("houses"), mark.houses);
    });
  });
  json.key("links").array(passage.links, [&json](const sdk::Link& link) {
    json.object([&] {
      json.key("from").integer(link.from);
      json.key("to").integer(link.to);
      json.key("kind").string(link.kind == sdk::LinkKind::strong ? "strong" : "weak");
    });
  });
}

void write_branch(JsonWriter& json, const sdk::Branch& branch) {
  json.object([&] {
    json.key("parent").raw(branch.parent < 0 ? "null" : std::to_string(branch.parent));
    json.key("assumption").object([&] {
      write_candidates(json.key("candidates"), branch.assumed);
      json.key("holds").boolean(branch.holds);
    });
    json.key("description").string(branch.description);
    write_picture_members(json, branch);
  });
}

}  // namespace

void JsonWriter::integer(std::uint64_t value) {
  if (value > 9) {
    raw(fmt::format_int(value).c_str());
    return;
  }
  const char digit = numeral(static_cast<int>(value));
  raw({&digit, 1});
}

void JsonWriter::string(std::string_view text) {
  separate();
  flush();
  append_json_string(*out_, text);
}

void JsonWriter::flush(std::string_view then) {
  out_->append(waiting_.data(), std::exchange(size_, 0));
  if (!then.empty()) *out_ += then;
}

void JsonWriter::decimal(double value) { raw(difficulty_text(value)); }

void write_step(JsonWriter& json, const Step& step) {
  json.object([&] {
    json.key("technique").string(step.technique);
    json.key("name").string(step.name);
    json.key("variant").string(step.variant);
    json.key("description").string(step.description);
    json.key("notation").string(step.notation);
    if (!step.ending.empty()) json.key("ending").string(step.ending);
    json.key("difficulty").decimal(step.difficulty);
    json.key("assumes_unique").boolean(step.assumes_unique);
    write_changes(json.key("placements"), step.placements);
    write_changes(json.key("eliminations"), step.eliminations);
    json.key("proof").object([&] {
      json.key("truths").array([&] { write_truths(json, step.proof); });
      write_candidates(json.key("deadly"), step.proof.deadly);
    });
    write_picture_members(json, step);
    json.key("branches").array(step.branches, [&](const auto& one) { write_branch(json, one); });
  });
}

void write_mistakes(JsonWriter& json, const Mistakes& mistakes) {
  json.object([&] {
    write_changes(json.key("wrong"), mistakes.wrong);
    write_changes(json.key("struck"), mistakes.struck);
    write_changes(json.key("suspects"), mistakes.suspects);
    write_changes(json.key("clashes"), mistakes.clashes);
  });
}

void write_needless_members(JsonWriter& json, const Needless& needless) {
  json.key("needless_givens").array(needless.givens, [&json](sdk::Cell cell) {
    json.object([&] {
      json.key("row").integer(cell.row().number());
      json.key("column").integer(cell.column().number());
    });
  });
  json.key("needless_rules").array(needless.rules, [&json](std::size_t index) {
    json.integer(index);
  });
}

void write_backdoor_members(JsonWriter& json, const Backdoors& backdoors) {
  write_changes(json.key("backdoors"), backdoors.placements);
  write_changes(json.key("anti_backdoors"), backdoors.eliminations);
}

void write_verdict_members(JsonWriter& json, bool holds, const sdk::Candidates& missed) {
  json.key("holds").boolean(holds);
  if (missed) write_changes(json.key("missed"), as_list<Elimination>(missed));
}

void write_rating_members(JsonWriter& json, const Rating& rating) {
  json.key("rating").decimal(rating.er);
  json.key("ep").decimal(rating.ep);
  json.key("ed").decimal(rating.ed);
  if (!rating.technique.empty()) {
    json.key("hardest").string(rating.technique);
    json.key("ep_technique").string(rating.ep_technique);
    json.key("ed_technique").string(rating.ed_technique);
  }
  if (!rating.band.empty()) json.key("band").string(rating.band);
}

void write_hint_members(JsonWriter& json, const Hint& hint) {
  json.key("hint").string(hint.text);
  json.key("focus").object([&] {
    write_houses(json.key("houses"), hint.houses);
    json.key("cells").array(hint.cells, [&json](sdk::Cell cell) {
      json.object([&] { write_cell_members(json, cell); });
    });
  });
}

}  // namespace dedoku::output
