/* Every offset, size and constant of ABI version 1 on a 64-bit machine. It is compiled against the
 * current header, as C and as C++. */
#include <assert.h>
#include <dedoku/abi_rules.h>
#include <stddef.h>

#define SIZE(TYPE, BYTES) static_assert(sizeof(TYPE) == (BYTES), #TYPE)
#define LEAST_SIZE(TYPE, BYTES) static_assert(sizeof(TYPE) >= (BYTES), #TYPE)
#define FIELD(TYPE, NAME, OFFSET, BYTES) \
  static_assert(offsetof(TYPE, NAME) == (OFFSET) && sizeof(((TYPE*)0)->NAME) == (BYTES), #NAME)
#define CONSTANT(NAME, VALUE) static_assert((NAME) == (VALUE), #NAME)

SIZE(dedoku_cells, 16);
FIELD(dedoku_cells, bits, 0, 16);

SIZE(dedoku_candidate, 2);
FIELD(dedoku_candidate, cell, 0, 1);
FIELD(dedoku_candidate, digit, 1, 1);

LEAST_SIZE(dedoku_grid, 1360);
FIELD(dedoku_grid, size, 0, 4);
FIELD(dedoku_grid, reserved, 4, 4);
FIELD(dedoku_grid, unsolved, 16, 16);
FIELD(dedoku_grid, givens, 32, 16);
FIELD(dedoku_grid, candidate_cells, 48, 144);
FIELD(dedoku_grid, solved_cells, 192, 144);
FIELD(dedoku_grid, homes, 336, 576);
FIELD(dedoku_grid, candidates, 912, 176);
FIELD(dedoku_grid, premise, 1088, 176);
FIELD(dedoku_grid, values, 1264, 96);

LEAST_SIZE(dedoku_step, 40);
FIELD(dedoku_step, size, 0, 4);
FIELD(dedoku_step, required_flags, 4, 4);
FIELD(dedoku_step, optional_flags, 8, 4);
FIELD(dedoku_step, increment, 12, 4);
FIELD(dedoku_step, placement_count, 16, 4);
FIELD(dedoku_step, elimination_count, 20, 4);
/* NOLINTBEGIN(bugprone-sizeof-expression): the pointers are what is measured */
FIELD(dedoku_step, placements, 24, 8);
FIELD(dedoku_step, eliminations, 32, 8);
/* NOLINTEND(bugprone-sizeof-expression) */

LEAST_SIZE(dedoku_sink, 104);
FIELD(dedoku_sink, size, 0, 4);
FIELD(dedoku_sink, max_increment, 4, 4);
FIELD(dedoku_sink, report, 8, 8);
FIELD(dedoku_sink, set_name, 16, 8);
FIELD(dedoku_sink, add_cell_truth, 24, 8);
FIELD(dedoku_sink, add_house_truth, 32, 8);
FIELD(dedoku_sink, add_deadly, 40, 8);
FIELD(dedoku_sink, add_text, 48, 8);
FIELD(dedoku_sink, add_mark, 56, 8);
FIELD(dedoku_sink, add_link, 64, 8);
FIELD(dedoku_sink, add_branch, 72, 8);
FIELD(dedoku_sink, poll, 80, 8);
FIELD(dedoku_sink, fail, 88, 8);
FIELD(dedoku_sink, service, 96, 8);
FIELD(dedoku_sink, add_notation, 104, 8);
FIELD(dedoku_sink, end_with_effect, 112, 8);

LEAST_SIZE(dedoku_search_service, 16);
FIELD(dedoku_search_service, size, 0, 4);
FIELD(dedoku_search_service, reserved, 4, 4);
FIELD(dedoku_search_service, complete, 8, 8);

LEAST_SIZE(dedoku_option, 64);
FIELD(dedoku_option, size, 0, 4);
FIELD(dedoku_option, type, 4, 4);
FIELD(dedoku_option, default_value, 8, 8);
FIELD(dedoku_option, minimum, 16, 8);
FIELD(dedoku_option, maximum, 24, 8);
FIELD(dedoku_option, name, 32, 8);
FIELD(dedoku_option, help, 40, 8);
FIELD(dedoku_option, choices, 48, 8);
FIELD(dedoku_option, choice_count, 56, 8);

LEAST_SIZE(dedoku_technique, 80);
FIELD(dedoku_technique, size, 0, 4);
FIELD(dedoku_technique, required_flags, 4, 4);
FIELD(dedoku_technique, optional_flags, 8, 4);
FIELD(dedoku_technique, difficulty, 12, 4);
FIELD(dedoku_technique, id, 16, 8);
FIELD(dedoku_technique, name, 24, 8);
FIELD(dedoku_technique, summary, 32, 8);
FIELD(dedoku_technique, context, 40, 8);
FIELD(dedoku_technique, find, 48, 8);
FIELD(dedoku_technique, release_scratch, 56, 8);
FIELD(dedoku_technique, options, 64, 8);
FIELD(dedoku_technique, option_count, 72, 8);
FIELD(dedoku_technique, variants, 80, 8);
FIELD(dedoku_technique, variant_count, 88, 8);

LEAST_SIZE(dedoku_plugin, 56);
FIELD(dedoku_plugin, size, 0, 4);
FIELD(dedoku_plugin, abi_version, 4, 4);
FIELD(dedoku_plugin, required_flags, 8, 4);
FIELD(dedoku_plugin, optional_flags, 12, 4);
FIELD(dedoku_plugin, name, 16, 8);
FIELD(dedoku_plugin, version, 24, 8);
FIELD(dedoku_plugin, techniques, 32, 8);
FIELD(dedoku_plugin, technique_count, 40, 8);
FIELD(dedoku_plugin, service, 48, 8);

static_assert(DEDOKU_ABI_VERSION >= 1, "DEDOKU_ABI_VERSION");
CONSTANT(DEDOKU_DIFFICULTY_SCALE, 100);
CONSTANT(DEDOKU_WANT_MORE, 1);
CONSTANT(DEDOKU_WANT_NAME, 2);
CONSTANT(DEDOKU_WANT_PROOF, 4);
CONSTANT(DEDOKU_WANT_TEXT, 8);
CONSTANT(DEDOKU_WANT_MARKS, 16);
CONSTANT(DEDOKU_WANT_NOTATION, 32);
CONSTANT(DEDOKU_LINK_WEAK, 0);
CONSTANT(DEDOKU_LINK_STRONG, 1);
CONSTANT(DEDOKU_FAILURE_ERROR, 0);
CONSTANT(DEDOKU_FAILURE_CONTRADICTION, 1);
CONSTANT(DEDOKU_ROOT_BRANCH, 0);
CONSTANT(DEDOKU_OPTION_BOOLEAN, 0);
CONSTANT(DEDOKU_OPTION_INTEGER, 1);
CONSTANT(DEDOKU_OPTION_CHOICE, 2);
CONSTANT(DEDOKU_OPTION_CHOICES, 3);
CONSTANT(DEDOKU_TECHNIQUE_ASSUMES_UNIQUE, 1);
CONSTANT(DEDOKU_TECHNIQUE_GUESSES, 2);

/* The rules of variants. */
/* NOLINTBEGIN(bugprone-sizeof-expression): the pointers are what is measured */
FIELD(dedoku_grid, rules, 8, 8);
FIELD(dedoku_sink, add_region_truth, 120, 8);
FIELD(dedoku_sink, add_condition_truth, 128, 8);
FIELD(dedoku_sink, add_sum_truth, 136, 8);
FIELD(dedoku_plugin, rule_kinds, 56, 8);
FIELD(dedoku_plugin, rule_kind_count, 64, 8);

SIZE(dedoku_term, 12);
FIELD(dedoku_term, is_house, 0, 4);
FIELD(dedoku_term, index, 4, 4);
FIELD(dedoku_term, times, 8, 4);

LEAST_SIZE(dedoku_value, 32);
FIELD(dedoku_value, size, 0, 4);
FIELD(dedoku_value, count, 4, 4);
FIELD(dedoku_value, name, 8, 8);
FIELD(dedoku_value, numbers, 16, 8);
FIELD(dedoku_value, words, 24, 8);

LEAST_SIZE(dedoku_rule, 56);
FIELD(dedoku_rule, size, 0, 4);
FIELD(dedoku_rule, cell_count, 4, 4);
FIELD(dedoku_rule, value_count, 8, 8);
FIELD(dedoku_rule, id, 16, 8);
FIELD(dedoku_rule, name, 24, 8);
FIELD(dedoku_rule, phrase, 32, 8);
FIELD(dedoku_rule, cells, 40, 8);
FIELD(dedoku_rule, values, 48, 8);

SIZE(dedoku_point, 8);
FIELD(dedoku_point, x, 0, 4);
FIELD(dedoku_point, y, 4, 4);

LEAST_SIZE(dedoku_shape, 40);
FIELD(dedoku_shape, size, 0, 4);
FIELD(dedoku_shape, kind, 4, 4);
FIELD(dedoku_shape, colour, 8, 4);
FIELD(dedoku_shape, fill, 12, 4);
FIELD(dedoku_shape, width, 16, 4);
FIELD(dedoku_shape, point_count, 20, 4);
FIELD(dedoku_shape, points, 24, 8);
FIELD(dedoku_shape, text, 32, 8);

LEAST_SIZE(dedoku_rule_sink, 88);
FIELD(dedoku_rule_sink, size, 0, 4);
FIELD(dedoku_rule_sink, rule_count, 4, 4);
FIELD(dedoku_rule_sink, rules, 8, 8);
FIELD(dedoku_rule_sink, boxes, 16, 8);
FIELD(dedoku_rule_sink, add_different, 24, 8);
FIELD(dedoku_rule_sink, add_sum, 32, 8);
FIELD(dedoku_rule_sink, add_relation, 40, 8);
FIELD(dedoku_rule_sink, set_boxes, 48, 8);
FIELD(dedoku_rule_sink, describe, 56, 8);
FIELD(dedoku_rule_sink, add_shape, 64, 8);
FIELD(dedoku_rule_sink, fail, 72, 8);
FIELD(dedoku_rule_sink, add_pair, 80, 8);

LEAST_SIZE(dedoku_layout_sink, 48);
FIELD(dedoku_layout_sink, size, 0, 4);
FIELD(dedoku_layout_sink, reserved, 4, 4);
FIELD(dedoku_layout_sink, solution, 8, 8);
FIELD(dedoku_layout_sink, random_below, 16, 8);
FIELD(dedoku_layout_sink, fits, 24, 8);
FIELD(dedoku_layout_sink, add_rule, 32, 8);
FIELD(dedoku_layout_sink, fail, 40, 8);

LEAST_SIZE(dedoku_field, 48);
FIELD(dedoku_field, size, 0, 4);
FIELD(dedoku_field, type, 4, 4);
FIELD(dedoku_field, flags, 8, 4);
FIELD(dedoku_field, minimum, 12, 4);
FIELD(dedoku_field, maximum, 16, 4);
FIELD(dedoku_field, choice_count, 20, 4);
FIELD(dedoku_field, name, 24, 8);
FIELD(dedoku_field, help, 32, 8);
FIELD(dedoku_field, choices, 40, 8);

LEAST_SIZE(dedoku_rule_kind, 80);
FIELD(dedoku_rule_kind, size, 0, 4);
FIELD(dedoku_rule_kind, required_flags, 4, 4);
FIELD(dedoku_rule_kind, optional_flags, 8, 4);
FIELD(dedoku_rule_kind, field_count, 12, 4);
FIELD(dedoku_rule_kind, min_cells, 16, 4);
FIELD(dedoku_rule_kind, max_cells, 20, 4);
FIELD(dedoku_rule_kind, id, 24, 8);
FIELD(dedoku_rule_kind, name, 32, 8);
FIELD(dedoku_rule_kind, summary, 40, 8);
FIELD(dedoku_rule_kind, context, 48, 8);
FIELD(dedoku_rule_kind, fields, 56, 8);
FIELD(dedoku_rule_kind, define, 64, 8);
FIELD(dedoku_rule_kind, lay_out, 72, 8);

LEAST_SIZE(dedoku_geometry, 2496);
FIELD(dedoku_geometry, size, 0, 4);
FIELD(dedoku_geometry, reserved, 4, 4);
FIELD(dedoku_geometry, house_cells, 8, 432);
FIELD(dedoku_geometry, peers, 440, 1296);
FIELD(dedoku_geometry, houses, 1736, 324);
FIELD(dedoku_geometry, crossing, 2060, 108);
FIELD(dedoku_geometry, cell_at, 2168, 243);
FIELD(dedoku_geometry, slot_in_box, 2411, 85);

LEAST_SIZE(dedoku_condition, 80);
FIELD(dedoku_condition, size, 0, 4);
FIELD(dedoku_condition, kind, 4, 4);
FIELD(dedoku_condition, index, 8, 4);
FIELD(dedoku_condition, rule, 12, 4);
FIELD(dedoku_condition, cells, 16, 16);
FIELD(dedoku_condition, length, 32, 4);
FIELD(dedoku_condition, total, 36, 4);
FIELD(dedoku_condition, node_count, 40, 4);
FIELD(dedoku_condition, reserved, 44, 4);
FIELD(dedoku_condition, order, 48, 8);
FIELD(dedoku_condition, weights, 56, 8);
FIELD(dedoku_condition, next, 64, 8);
FIELD(dedoku_condition, layers, 72, 8);

LEAST_SIZE(dedoku_rules, 88);
FIELD(dedoku_rules, size, 0, 4);
FIELD(dedoku_rules, rule_count, 4, 4);
FIELD(dedoku_rules, condition_count, 8, 4);
FIELD(dedoku_rules, region_count, 12, 4);
FIELD(dedoku_rules, serial, 16, 8);
FIELD(dedoku_rules, bound, 24, 16);
FIELD(dedoku_rules, geometry, 40, 8);
FIELD(dedoku_rules, rules, 48, 8);
FIELD(dedoku_rules, conditions, 56, 8);
FIELD(dedoku_rules, regions, 64, 8);
FIELD(dedoku_rules, conflicts, 72, 8);
FIELD(dedoku_rules, partners, 80, 8);
/* NOLINTEND(bugprone-sizeof-expression) */

CONSTANT(DEDOKU_TECHNIQUE_WITH_ADDED_RULES, 1);
CONSTANT(DEDOKU_TECHNIQUE_WITH_OTHER_BOXES, 2);
CONSTANT(DEDOKU_TECHNIQUE_SKIPS_CLASSIC, 4);
CONSTANT(DEDOKU_SHAPE_LINE, 0);
CONSTANT(DEDOKU_SHAPE_ARROW, 1);
CONSTANT(DEDOKU_SHAPE_CIRCLE, 2);
CONSTANT(DEDOKU_SHAPE_SQUARE, 3);
CONSTANT(DEDOKU_SHAPE_CAGE, 4);
CONSTANT(DEDOKU_SHAPE_TEXT, 5);
CONSTANT(DEDOKU_COLOUR_NONE, 0);
CONSTANT(DEDOKU_COLOUR_INK, 1);
CONSTANT(DEDOKU_COLOUR_PAPER, 2);
CONSTANT(DEDOKU_COLOUR_GREY, 3);
CONSTANT(DEDOKU_COLOUR_RED, 4);
CONSTANT(DEDOKU_COLOUR_ORANGE, 5);
CONSTANT(DEDOKU_COLOUR_YELLOW, 6);
CONSTANT(DEDOKU_COLOUR_GREEN, 7);
CONSTANT(DEDOKU_COLOUR_TEAL, 8);
CONSTANT(DEDOKU_COLOUR_BLUE, 9);
CONSTANT(DEDOKU_COLOUR_PURPLE, 10);
CONSTANT(DEDOKU_COLOUR_PINK, 11);
CONSTANT(DEDOKU_FAILURE_BAD_RULE, 2);
CONSTANT(DEDOKU_FIELD_NUMBER, 0);
CONSTANT(DEDOKU_FIELD_WORD, 1);
CONSTANT(DEDOKU_FIELD_OPTIONAL, 1);
CONSTANT(DEDOKU_FIELD_LIST, 2);
CONSTANT(DEDOKU_RULE_REPLACES_BOXES, 1);
CONSTANT(DEDOKU_RULE_REPEATS_CELLS, 2);
CONSTANT(DEDOKU_CONDITION_DIFFERENT, 0);
CONSTANT(DEDOKU_CONDITION_SUM, 1);
CONSTANT(DEDOKU_CONDITION_RELATION, 2);

#ifdef __cplusplus
#include <string_view>
static_assert(std::string_view(DEDOKU_SEARCH_SERVICE) == "dedoku.search");
static_assert(std::string_view(DEDOKU_PLUGIN_ENTRY_NAME) == "dedoku_plugin_entry");
#endif
