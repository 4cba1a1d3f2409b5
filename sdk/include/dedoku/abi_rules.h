/* The rules of variant Sudoku: how a plugin defines one, and how a technique reads them. The terms
 * at the top of abi.h hold here too. */
#ifndef DEDOKU_ABI_RULES_H
#define DEDOKU_ABI_RULES_H

/* NOLINTBEGIN(modernize-*): this header is C. */
#include <dedoku/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- One rule of a puzzle, such as a cage with its sum --------------------------------------- */

/* A field that the puzzle gives. By the field's type, it has numbers or words. */
typedef struct dedoku_value {
  uint32_t size;
  uint32_t count;
  const char* name;
  const int32_t* numbers;
  const char* const* words;
} dedoku_value;

typedef struct dedoku_rule {
  uint32_t size;
  uint32_t cell_count;
  uint64_t value_count;
  const char* id;       /* of its kind: "killer" */
  const char* name;     /* of its kind, as the name of a step: "Killer Cage" */
  const char* phrase;   /* for a sentence: "the 17 cage at R1C1"; empty until it is defined */
  const uint8_t* cells; /* in the puzzle's order */
  const dedoku_value* const* values;
} dedoku_rule;

/* ---- Defining a kind of rule ----------------------------------------------------------------- */

/* The kinds of shape. */
#define DEDOKU_SHAPE_LINE 0U   /* through the points; `width` is its thickness */
#define DEDOKU_SHAPE_ARROW 1U  /* a line with a head at its last point */
#define DEDOKU_SHAPE_CIRCLE 2U /* around one point; or a pill, from the first to the last */
#define DEDOKU_SHAPE_SQUARE 3U /* around each point */
#define DEDOKU_SHAPE_CAGE 4U   /* a dashed outline inside the cells of the points, with `text` */
#define DEDOKU_SHAPE_TEXT 5U   /* `text`, centred on one point; `width` is its font size */

/* Colours are named, so that each theme and a printer can choose its own. */
#define DEDOKU_COLOUR_NONE 0U
#define DEDOKU_COLOUR_INK 1U
#define DEDOKU_COLOUR_PAPER 2U
#define DEDOKU_COLOUR_GREY 3U
#define DEDOKU_COLOUR_RED 4U
#define DEDOKU_COLOUR_ORANGE 5U
#define DEDOKU_COLOUR_YELLOW 6U
#define DEDOKU_COLOUR_GREEN 7U
#define DEDOKU_COLOUR_TEAL 8U
#define DEDOKU_COLOUR_BLUE 9U
#define DEDOKU_COLOUR_PURPLE 10U
#define DEDOKU_COLOUR_PINK 11U

/* The unit is a cell. The board runs from (0, 0) at its top left to (9, 9), and a drawing may reach
 * one cell beyond it. */
typedef struct dedoku_point {
  float x;
  float y;
} dedoku_point;

typedef struct dedoku_shape {
  uint32_t size;
  uint32_t kind;
  uint32_t colour; /* of a line, an outline or a text */
  uint32_t fill;
  float width;
  uint32_t point_count;
  const dedoku_point* points;
  const char* text; /* may be NULL */
} dedoku_shape;

/* Takes the digit of the cell at `place` into the state, which is the plugin's own. Returns zero if
 * the relation cannot be met any more; after the last cell, if it is not met. */
typedef uint32_t (*dedoku_advance)(void* context, uint64_t* state, uint32_t place, uint32_t digit);

/* A further kind of failure: the puzzle's rule makes no sense, which is no fault of the plugin. */
#define DEDOKU_FAILURE_BAD_RULE 2U

/* The host's side of one call of `define`. */
typedef struct dedoku_rule_sink dedoku_rule_sink;
struct dedoku_rule_sink {
  uint32_t size;

  /* All of the puzzle's rules, and the box of each cell, from 0 to 8. */
  uint32_t rule_count;
  const dedoku_rule* const* rules;
  const uint8_t* boxes;

  /* No digit repeats in these cells. Nine such cells are a region: a further house. */
  void (*add_different)(dedoku_rule_sink* sink, const uint8_t* cells, uint32_t count);

  /* The digits, each times its weight, add up to the total. NULL weights are all 1. */
  void (*add_sum)(dedoku_rule_sink* sink, const uint8_t* cells, const int32_t* weights,
                  uint32_t count, int32_t total);

  /* Any other test of some cells, as a state machine over their digits in order. The host tabulates
   * it before this call returns, so fewer distinct states make it quicker. */
  void (*add_relation)(dedoku_rule_sink* sink, const uint8_t* cells, uint32_t count, uint64_t start,
                       dedoku_advance advance, void* context);

  /* Only with DEDOKU_RULE_REPLACES_BOXES: the box of each of the 81 cells, from 0 to 8. */
  void (*set_boxes)(dedoku_rule_sink* sink, const uint8_t* boxes);

  /* What a sentence calls this rule ("17 cage"), and the rule in words where its kind's summary
   * does not fit. NULL leaves either as it is. */
  void (*describe)(dedoku_rule_sink* sink, const char* noun, const char* summary);

  /* Later shapes are drawn over earlier ones. */
  void (*add_shape)(dedoku_rule_sink* sink, const dedoku_shape* shape);

  /* Reports DEDOKU_FAILURE_BAD_RULE or DEDOKU_FAILURE_ERROR; `define` then returns. */
  void (*fail)(dedoku_rule_sink* sink, uint32_t kind, const char* message);

  /* A relation of two cells, without a machine. For each digit of the first cell, from 1 to 9,
   * `allowed` has the mask of the digits that the second may then hold. */
  void (*add_pair)(dedoku_rule_sink* sink, uint32_t first, uint32_t second,
                   const uint16_t* allowed);
};

/* The host's side of one call of `lay_out`. `values` are a rule's numbers or words as text, such as
 * "17". NULL stands for those that the user ordered. */
typedef struct dedoku_layout_sink dedoku_layout_sink;
struct dedoku_layout_sink {
  uint32_t size;
  uint32_t reserved;
  const uint8_t* solution; /* a digit for each of the 81 cells */

  /* A random number from 0 to bound - 1. */
  uint32_t (*random_below)(dedoku_layout_sink* sink, uint32_t bound);

  /* Whether this is a valid rule of the plugin's kind, which the solution meets. */
  uint32_t (*fits)(dedoku_layout_sink* sink, const char* values, const uint8_t* cells,
                   uint32_t count);

  /* Gives the puzzle that rule if it fits, and returns whether it does. */
  uint32_t (*add_rule)(dedoku_layout_sink* sink, const char* values, const uint8_t* cells,
                       uint32_t count);

  /* Reports DEDOKU_FAILURE_ERROR; `lay_out` then returns. */
  void (*fail)(dedoku_layout_sink* sink, uint32_t kind, const char* message);
};

/* The types of field. */
#define DEDOKU_FIELD_NUMBER 0U /* from minimum to maximum */
#define DEDOKU_FIELD_WORD 1U   /* one of the choices, or any word if there are none */

/* Flags of a field. A list takes all the values that remain, so it must be the last field. */
#define DEDOKU_FIELD_OPTIONAL 1U
#define DEDOKU_FIELD_LIST 2U

typedef struct dedoku_field {
  uint32_t size;
  uint32_t type;
  uint32_t flags;
  int32_t minimum;
  int32_t maximum;
  uint32_t choice_count;
  const char* name;
  const char* help;
  const char* const* choices;
} dedoku_field;

/* Required flags of a kind of rule. */
#define DEDOKU_RULE_REPLACES_BOXES 1U /* it is defined before the puzzle's other rules */
#define DEDOKU_RULE_REPEATS_CELLS 2U  /* it may name a cell twice, as a line that crosses itself */

struct dedoku_rule_kind {
  uint32_t size;
  uint32_t required_flags;
  uint32_t optional_flags; /* none defined */
  uint32_t field_count;
  uint32_t min_cells;
  uint32_t max_cells;
  const char* id; /* lower-case letters, digits and hyphens */
  const char* name;
  const char* summary; /* the rule in words, as a player reads it beside the board */
  const void* context; /* the plugin's own */
  const dedoku_field* const* fields;

  /* Turns a rule, whose fields and number of cells the host has checked, into its conditions and
   * its drawing. They depend on the puzzle's rules alone. Many threads may call it at once. */
  void (*define)(const dedoku_rule_kind* self, const dedoku_rule* rule, dedoku_rule_sink* sink);

  /* For making puzzles: adds some random rules of this kind that the solution meets. They depend on
   * the sink's answers alone. May be NULL. */
  void (*lay_out)(const dedoku_rule_kind* self, dedoku_layout_sink* sink);
};

/* ---- What the host derives, for techniques --------------------------------------------------- */

/* The 27 houses, and which cells must differ. */
typedef struct dedoku_geometry {
  uint32_t size;
  uint32_t reserved;
  dedoku_cells house_cells[27];
  dedoku_cells peers[81];  /* [cell]: the cells that must differ from it, by a house or a rule */
  uint32_t houses[81];     /* [cell]: a mask of its row, column and box */
  uint32_t crossing[27];   /* [house]: a mask of the other houses that share a cell with it */
  uint8_t cell_at[27][9];  /* [house][slot] */
  uint8_t slot_in_box[85]; /* [cell] */
} dedoku_geometry;

#define DEDOKU_CONDITION_DIFFERENT 0U
#define DEDOKU_CONDITION_SUM 1U
#define DEDOKU_CONDITION_RELATION 2U

typedef struct dedoku_condition {
  uint32_t size;
  uint32_t kind;
  uint32_t index; /* in the puzzle's conditions */
  uint32_t rule;  /* an index into the puzzle's rules */
  dedoku_cells cells;
  uint32_t length;     /* of `order`, in which only a relation may repeat a cell */
  int32_t total;       /* of a sum */
  uint32_t node_count; /* of a relation */
  uint32_t reserved;
  const uint8_t* order;
  const int32_t* weights; /* of a sum, for each cell of `order` */

  /* A relation is a table of nodes, in layers. From node 0, the digit of each cell in turn leads to
   * next[9 * node + digit - 1], where 0 says that the relation is broken. The nodes in which the
   * cell at `place` is read run from layers[place] up to layers[place + 1]. */
  const uint16_t* next;
  const uint16_t* layers;
} dedoku_condition;

struct dedoku_rules {
  uint32_t size;
  uint32_t rule_count;
  uint32_t condition_count;
  uint32_t region_count;
  uint64_t serial;    /* never 0, and never the same for other rules: for the key of a cache */
  dedoku_cells bound; /* the cells that a condition names */
  const dedoku_geometry* geometry;
  const dedoku_rule* const* rules;
  const dedoku_condition* const* conditions;
  const dedoku_condition* const* regions; /* the conditions that are further houses */

  /* [9 * (81 * (digit - 1) + cell) + other digit - 1]: the cells where the other digit cannot hold
   * together with that candidate, by a house, a `different` or a condition of two cells. */
  const dedoku_cells* conflicts;
  /* [cell]: the cells with which it shares a sum or a relation of two cells. */
  const dedoku_cells* partners;
};

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */
#endif
