/* Full House: the last unsolved cell of a house takes the one digit that the house lacks, which is
 * its only candidate. Written against the bare ABI. */
#include <dedoku/abi.h>
#include <stdio.h>

static int cell_at(int house, int slot) {
  const int number = house % 9;
  if (house < 9) return 9 * number + slot;
  if (house < 18) return 9 * slot + number;
  return 9 * (number / 3 * 3 + slot / 3) + number % 3 * 3 + slot % 3;
}

/* -1 unless the house has exactly one unsolved cell. */
static int last_cell(const dedoku_grid* grid, int house) {
  int last = -1;
  for (int slot = 0; slot < 9; ++slot) {
    const int cell = cell_at(house, slot);
    if (grid->values[cell] != 0) continue;
    if (last >= 0) return -1;
    last = cell;
  }
  return last;
}

static void describe(dedoku_sink* sink, int house, dedoku_candidate placement) {
  static const char* const kinds[] = {"row", "column", "box"};
  const int row = placement.cell / 9 + 1;
  const int column = placement.cell % 9 + 1;
  char text[128];
  snprintf(text, sizeof text, "Only one cell of %s %d is empty. Place %d in R%dC%d.",
           kinds[house / 9], house % 9 + 1, placement.digit, row, column);
  sink->add_text(sink, DEDOKU_ROOT_BRANCH, text);
}

static void find(const dedoku_technique* self, const dedoku_grid* grid, const int64_t* options,
                 void** scratch, dedoku_sink* sink) {
  (void)self, (void)options, (void)scratch;
  for (int house = 0; house < 27; ++house) {
    const int cell = last_cell(grid, house);
    if (cell < 0) continue;
    const int digit = __builtin_ctz(grid->candidates[cell]) + 1;
    const dedoku_candidate placement = {(uint8_t)cell, (uint8_t)digit};
    const dedoku_step step = {.size = sizeof step, .placement_count = 1, .placements = &placement};
    const uint32_t wants = sink->report(sink, &step);
    if (wants & DEDOKU_WANT_PROOF) sink->add_cell_truth(sink, placement.cell);
    if (wants & DEDOKU_WANT_TEXT) describe(sink, house, placement);
    if (!(wants & DEDOKU_WANT_MORE)) return;
  }
}

static const dedoku_technique full_house = {
    .size = sizeof full_house,
    .difficulty = 1 * DEDOKU_DIFFICULTY_SCALE,
    .id = "full-house",
    .name = "Full House",
    .summary = "The last empty cell of a house takes the digit that is missing.",
    .find = find,
};
static const dedoku_technique* const techniques[] = {&full_house};
static const dedoku_plugin plugin = {
    .size = sizeof plugin,
    .abi_version = DEDOKU_ABI_VERSION,
    .name = "full-house",
    .version = "1.0",
    .techniques = techniques,
    .technique_count = 1,
};

const dedoku_plugin* dedoku_plugin_entry(void) { return &plugin; }
