#include "input/reader.hpp"

#include <filesystem>
#include <iostream>
#include <sstream>

namespace dedoku::input {
namespace {

std::string without_decoration(std::string line) {
  std::erase_if(line, [](char symbol) {
    return std::string_view(" \t\r\n|+-").find(symbol) != std::string_view::npos;
  });
  return line;
}

void read_cells(const std::string& cells, Puzzle& puzzle) {
  const bool is_sukaku = cells.size() == sdk::Candidate::count;
  if (cells.size() != sdk::Cell::count && !is_sukaku) {
    puzzle.error = sdk::text("{} cells, expected 81", static_cast<int>(cells.size()));
    return;
  }
  sdk::Candidates listed;
  for (int at = 0; at < static_cast<int>(cells.size()); ++at) {
    const char symbol = cells[at];
    const sdk::Cell cell = sdk::Cell::from_index(is_sukaku ? at / 9 : at);
    if (symbol == '.' || symbol == '0') continue;
    if (symbol < '1' || symbol > '9' || (is_sukaku && symbol != '1' + at % 9)) {
      puzzle.error = sdk::text("unexpected character '{}' at {}", std::string(1, symbol), cell);
      return;
    }
    puzzle.values[cell.index()] = static_cast<std::uint8_t>(symbol - '0');
    if (is_sukaku) listed[sdk::Digit(symbol - '0')] |= cell;
  }
  if (is_sukaku) puzzle.set_pencil_marks(listed);
}

}  // namespace

Reader::Reader(std::vector<std::string> inputs) : inputs_(std::move(inputs)) {
  if (inputs_.empty()) inputs_.emplace_back("-");
}

bool Reader::might_block() const {
  return stream_ == &std::cin && std::cin.rdbuf()->in_avail() <= 0;
}

bool Reader::open_next(Puzzle& puzzle) {
  const std::string& input = inputs_[opened_++];
  index_ = line_ = 0;
  source_ = {};
  std::error_code ignored;
  if (input == "-") {
    stream_ = &std::cin;
    return true;
  }
  if (!std::filesystem::exists(input, ignored) && input.size() > 40) {
    owned_ = std::make_unique<std::istringstream>(input);
  } else {
    source_ = input;
    owned_ = std::make_unique<std::ifstream>(input);
  }
  if (*owned_) {
    stream_ = owned_.get();
    return true;
  }
  puzzle = {.source = source_, .index = 1, .line = 1, .error = "the file cannot be opened"};
  return false;
}

bool Reader::next(Puzzle& puzzle) {
  while (stream_ != nullptr || opened_ < inputs_.size()) {
    if (stream_ == nullptr && !open_next(puzzle)) return true;
    puzzle = {.source = source_, .index = index_ + 1, .line = 1};
    std::string cells;
    for (std::string line; cells.size() < sdk::Cell::count && std::getline(*stream_, line);) {
      if (cells.empty()) puzzle.line = line_ + 1;
      ++line_;
      line = without_decoration(std::move(line));
      cells += line;
      if (!line.empty() && line.size() != 9) break;
    }
    if (!cells.empty()) {
      ++index_;
      read_cells(cells, puzzle);
      return true;
    }
    stream_ = nullptr;
    if (index_ == 0) {
      puzzle.error = "no puzzle found";
      return true;
    }
  }
  return false;
}

Puzzle read_one(std::string_view text) {
  Puzzle puzzle{.index = 1, .line = 1};
  read_cells(without_decoration(std::string(text)), puzzle);
  return puzzle;
}

}  // namespace dedoku::input
