#include "core/output/sheet.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <dedoku/sdk/geometry.hpp>
#include <vector>

#include "core/generation/setter.hpp"
#include "core/output/board_svg.hpp"
#include "core/output/escaping.hpp"
#include "core/output/format.hpp"
#include "core/output/json.hpp"
#include "core/output/notation.hpp"
#include "core/search/search.hpp"

namespace dedoku::output {
namespace {

constexpr int solutions_per_sheet = 12;

// A sheet is as wide as A4 allows and as high as Letter does, so that it fits either.
constexpr std::string_view sheet_opening = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=780">
<meta name="generator" content="dedoku">
<style>
@page { margin: 12mm; }
body { margin: 0; color: #000; font: 11pt Helvetica, Arial, sans-serif; }
section { display: flex; flex-direction: column; width: 184mm; height: 252mm; margin: auto; }
section + section { break-before: page; }
header, h1, footer { text-align: center; overflow-wrap: anywhere; }
header { margin-bottom: 2mm; font-size: 22pt; font-weight: bold; }
h1 { margin: 0; font-size: 14pt; }
h1::first-letter { text-transform: uppercase; }
footer { font-size: 9pt; }
section > div { display: grid; flex: 1; min-height: 0; place-items: center; }
section > div { grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns, 1), 1fr); }
.of-1 { --rows: 1; --side: 170mm; }
.of-2 { --rows: 2; --side: 108mm; }
.of-4 { --rows: 2; --columns: 2; --side: 84mm; }
.of-6 { --rows: 3; --columns: 2; --side: 71mm; }
.of-12 { --rows: 4; --columns: 3; --side: 51mm; font-size: 9pt; }
/* A board shrinks to leave room for its label and its rules. */
figure { display: flex; flex-direction: column; width: var(--side); max-height: 98%; margin: 0; }
figure p { margin: 1mm 0 0; font-size: 8pt; overflow-wrap: anywhere; }
.of-1 p, .of-2 p { font-size: 10pt; }
.of-2 p { margin-inline: -35mm; }
.of-6 p { margin-inline: -8mm; }
figcaption { display: flex; gap: 0.8em; margin-bottom: 1mm; line-height: 1.3; }
.label { flex: 1; overflow-wrap: anywhere; }
.band { max-width: 40%; overflow-wrap: anywhere; font-style: italic; }
figure svg { min-height: 0; font-size: 6.5px; }
.of-12 .given { font-weight: bold; }
.solved { fill: #444; }
aside { max-width: 184mm; margin: 8mm auto; overflow-wrap: anywhere; }
@media print { aside { display: none; } }
@media screen {
  body { background: #ddd; }
  section { margin: 8mm auto; padding: 10mm; background: #fff; }
}
</style>
)";

/// The collator makes the page once it has all the puzzles, so this has nothing to write.
class SheetFormat : public Format {
 public:
  SheetFormat() : Format(Command::rate, false) {}
  void write(const model::Puzzle& /*puzzle*/, const Answer& /*answer*/,
             std::string& /*out*/) const override {}
};

std::string digits_drawn(const search::Values& values, sdk::Cells cells, std::string_view style) {
  std::string out = fmt::format(R"(<g class="{}">)", style);
  for (const sdk::Cell cell : cells) {
    out += fmt::format(FMT_COMPILE(R"(<text x="{}" y="{}.3">{}</text>)"),
                       10 * cell.column().number() + 5, 10 * cell.row().number() + 7,
                       values[cell.index()]);
  }
  return out + "</g>";
}

/// Each kind of rule once, or once for each way that its plugin puts it.
std::string rules_in_words(const model::RuleSet& rules) {
  std::string out;
  for (const model::DefinedRule& rule : rules.rules) {
    const std::string words =
        fmt::format("<strong>{}.</strong> {} ", for_html(rule.name), for_html(rule.summary));
    if (out.find(words) == std::string::npos) out += words;
  }
  return fmt::format("<p>{}</p>", out);
}

std::string figure_of(std::size_t number, const SheetPuzzle& puzzle, bool is_solved) {
  return fmt::format(
      R"(<figure><figcaption><b>{}</b><span class="label">{}</span><span class="band">{}</span>)"
      "</figcaption>{}</figure>\n",
      number, for_html(puzzle.label), for_html(puzzle.band),
      is_solved ? puzzle.solution_svg : puzzle.puzzle_svg + puzzle.rules_html);
}

/// The places on the page that starts with these puzzles. It has fewer than were asked for if long
/// rules would leave a board too small to write in.
std::size_t room_for(std::span<const SheetPuzzle* const> puzzles, const SheetLayout& layout) {
  struct Page {
    std::size_t room;
    std::size_t longest_rules;  ///< In characters of HTML.
  };
  for (const Page page : {Page{6, 300}, Page{4, 750}, Page{2, 850}}) {
    const auto fits = [&page](const SheetPuzzle* puzzle) {
      return puzzle->rules_html.size() <= page.longest_rules;
    };
    if (page.room <= static_cast<std::size_t>(layout.per_sheet) &&
        std::ranges::all_of(puzzles.first(std::min(page.room, puzzles.size())), fits)) {
      return page.room;
    }
  }
  return 1;
}

}  // namespace

std::unique_ptr<Format> sheet_format() { return std::make_unique<SheetFormat>(); }

SheetPuzzle sheet_puzzle(const model::Values& givens, const model::RuleSetPtr& rules,
                         const std::string& label) {
  const model::Puzzle puzzle{.values = givens};
  sdk::Board board;
  std::ignore = model::lay_out(puzzle, board, view_of(rules));
  const sdk::Cells clues = generation::clue_cells(givens);
  const std::string opened = open_board_svg(rules) + digits_drawn(givens, clues, "given");
  const std::string solved =
      digits_drawn(search::find_solution(board).value_or(givens), sdk::all_cells - clues, "solved");
  SheetPuzzle printed{.puzzle_svg = opened + "</svg>",
                      .solution_svg = opened + solved + "</svg>",
                      .rules_html = rules ? rules_in_words(*rules) : "",
                      .label = label};
  JsonWriter json(printed.record);
  json.object([&] {
    json.key("puzzle").string(as_line(givens));
    json.key("label").string(label);
    write_rule_members(json, puzzle, rules, false);
  });
  return printed;
}

std::string sheet_page(std::span<const SheetPuzzle> puzzles, const SheetLayout& layout) {
  std::string out(sheet_opening);
  out += fmt::format("<title>{}</title>\n</head>\n<body>\n",
                     layout.title.empty() ? "Sudoku" : for_html(layout.title));
  std::vector<const SheetPuzzle*> printed;
  for (const SheetPuzzle& puzzle : puzzles) {
    if (puzzle.problem.empty()) {
      printed.push_back(&puzzle);
      out += fmt::format("<template class=\"record\">{}\n</template>\n", puzzle.record);
    } else {
      out += fmt::format("<aside>Left out: {}.</aside>\n", for_html(puzzle.problem));
    }
  }
  if (printed.empty()) out += "<aside>There is no puzzle to print.</aside>\n";

  const std::string title = for_html(layout.title);
  int sheets = 0;
  for (const bool is_solved : {false, true}) {
    const auto starts_chapter = [&](std::size_t at) {
      return layout.has_chapters && !is_solved &&
             (at == 0 || printed[at]->band != printed[at - 1]->band);
    };
    for (std::size_t at = 0; at < printed.size();) {
      const std::size_t room =
          is_solved ? solutions_per_sheet : room_for(std::span(printed).subspan(at), layout);
      out += "<section>";
      if (sheets == 0 && !title.empty()) out += fmt::format("<header>{}</header>", title);
      if (is_solved) out += "<h1>Solutions</h1>";
      if (starts_chapter(at)) out += fmt::format("<h1>{}</h1>", for_html(printed[at]->band));
      out += fmt::format("<div class=\"of-{}\">\n", room);
      const std::size_t end = std::min(at + room, printed.size());
      do {
        out += figure_of(at + 1, *printed[at], is_solved);
        ++at;
      } while (at < end && !starts_chapter(at));
      out += fmt::format("</div><footer>{}{}Page {}</footer></section>\n", title,
                         title.empty() ? "" : " &middot; ", ++sheets);
    }
  }
  out += "</body>\n</html>\n";
  return out;
}

}  // namespace dedoku::output
