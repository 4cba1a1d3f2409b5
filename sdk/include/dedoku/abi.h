/* The plugin ABI: all that passes between a dedoku host and a technique. abi_rules.h adds the rules
 * of variant Sudoku.
 *
 * Growth. A struct that starts with `size` only ever gains fields at its end, and has no implicit
 * padding. Its writer sets `size` to its own sizeof; its reader takes a field past `size` as zero.
 * A reader ignores the optional flags that it does not know, and refuses the required ones.
 *
 * Memory. No ownership crosses the boundary. What a plugin declares lives as long as the library.
 * Any other pointer is valid only during the call that receives it. Strings are UTF-8, ended by
 * NUL.
 *
 * Numbering. Cells run from 0 to 80, row by row. Digits run from 1 to 9; in a digit mask, digit d
 * is bit d - 1. Houses 0-8 are the rows, 9-17 the columns, 18-26 the boxes. A house's cells, in
 * board order, are its slots 0 to 8. */
#ifndef DEDOKU_ABI_H
#define DEDOKU_ABI_H

/* NOLINTBEGIN(modernize-*): this header is C. */
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define DEDOKU_ABI_VERSION 1U

/* Difficulties are whole hundredths, so that ties are exact: 420 stands for 4.2. */
#define DEDOKU_DIFFICULTY_SCALE 100

/* ---- The position ---------------------------------------------------------------------------- */

/* A set of cells: cell i is bit i % 64 of bits[i / 64]. */
typedef struct dedoku_cells {
  uint64_t bits[2];
} dedoku_cells;

typedef struct dedoku_candidate {
  uint8_t cell;
  uint8_t digit;
} dedoku_candidate;

typedef struct dedoku_rules dedoku_rules; /* in abi_rules.h */

/* A read-only position. A solved cell has no candidates and has cleared its digit from its peers.
 * Every unsolved cell has a candidate, yet the position may have no solution, or several.
 * Arrays are padded with zeros to whole vectors. */
typedef struct dedoku_grid {
  uint32_t size;
  uint32_t reserved;
  const dedoku_rules* rules; /* NULL for a classic puzzle */
#if UINTPTR_MAX == UINT32_MAX
  uint32_t reserved_beside_rules;
#endif
  dedoku_cells unsolved;
  dedoku_cells givens;
  dedoku_cells candidate_cells[9]; /* [digit - 1]: where the digit is a candidate */
  dedoku_cells solved_cells[9];    /* [digit - 1]: where the digit stands */
  uint16_t homes[9][32];           /* [digit - 1][house]: the slots where it is a candidate */
  uint16_t candidates[88];         /* [cell]: a digit mask */
  uint16_t premise[88];            /* [cell]: the digits that the puzzle itself permits there */
  uint8_t values[96];              /* [cell]: its digit, or 0 */
} dedoku_grid;

/* ---- Reporting steps ------------------------------------------------------------------------- */

/* What a step does. It must change something, and name only candidates that are present. */
typedef struct dedoku_step {
  uint32_t size;
  uint32_t required_flags; /* none defined */
  uint32_t optional_flags; /* none defined */
  int32_t increment;       /* added to the technique's difficulty; not negative */
  uint32_t placement_count;
  uint32_t elimination_count;
  const dedoku_candidate* placements;
  const dedoku_candidate* eliminations;
} dedoku_step;

/* The bits of the answer to `report`. Without DEDOKU_WANT_MORE the host has enough. The others say
 * which parts of that step's explanation will be read; parts given unasked are dropped. */
#define DEDOKU_WANT_MORE 1U
#define DEDOKU_WANT_NAME 2U
#define DEDOKU_WANT_PROOF 4U
#define DEDOKU_WANT_TEXT 8U
#define DEDOKU_WANT_MARKS 16U
#define DEDOKU_WANT_NOTATION 32U

/* The kinds of link between two marks. */
#define DEDOKU_LINK_WEAK 0U   /* if the first is true, the second is false */
#define DEDOKU_LINK_STRONG 1U /* if the first is false, the second is true */

/* The kinds of failure. */
#define DEDOKU_FAILURE_ERROR 0U         /* the technique cannot do its work */
#define DEDOKU_FAILURE_CONTRADICTION 1U /* the position has no solution */

/* The branch that stands for the step itself. */
#define DEDOKU_ROOT_BRANCH 0U

/* An equation, and how many times it is added to others. It is the 45 of a house, or else a
 * condition: a sum, or the 45 of a region. */
typedef struct dedoku_term {
  uint32_t is_house;
  uint32_t index; /* of the house, or of the condition */
  int32_t times;
} dedoku_term;

/* The host's side of one call of `find`. Use it from the calling thread only. */
typedef struct dedoku_sink dedoku_sink;
struct dedoku_sink {
  uint32_t size;

  /* The best so far: steps with a higher increment are dropped. It may fall with each report.
   * INT32_MAX when there is no bound. */
  int32_t max_increment;

  /* Offers a step, and returns DEDOKU_WANT_ bits. The calls below it, up to add_branch, explain
   * the step offered last, and may follow an answer of "enough". */
  uint32_t (*report)(dedoku_sink* sink, const dedoku_step* step);

  /* DEDOKU_WANT_NAME. A display name better than the technique's, and a short label that
   * statistics count by. NULL leaves either as it is. */
  void (*set_name)(dedoku_sink* sink, const char* name, const char* variant);

  /* DEDOKU_WANT_PROOF. The truths that the step rests on, and its deadly pattern, if any. */
  void (*add_cell_truth)(dedoku_sink* sink, uint32_t cell);
  void (*add_house_truth)(dedoku_sink* sink, uint32_t house, uint32_t digit);
  void (*add_deadly)(dedoku_sink* sink, const dedoku_candidate* candidates, uint32_t count);

  /* DEDOKU_WANT_TEXT. Appends to the text of a branch. */
  void (*add_text)(dedoku_sink* sink, uint32_t branch, const char* text);

  /* DEDOKU_WANT_MARKS. A mark is a group of candidates with a role, in the words that a legend
   * shows, and a mask of houses to tint with it. The roles "on" and "off" mean "taken as true" and
   * "taken as false". Returns the mark's number within the branch, by which links name it. */
  uint32_t (*add_mark)(dedoku_sink* sink, uint32_t branch, const char* role,
                       const dedoku_candidate* candidates, uint32_t count, uint32_t houses);
  void (*add_link)(dedoku_sink* sink, uint32_t branch, uint32_t from, uint32_t to, uint32_t kind);

  /* DEDOKU_WANT_TEXT or DEDOKU_WANT_MARKS. Opens a case of the argument within `parent`, which
   * assumes that one of the candidates holds, or that none does. Returns its number. */
  uint32_t (*add_branch)(dedoku_sink* sink, uint32_t parent, const dedoku_candidate* candidates,
                         uint32_t count, uint32_t holds);

  /* Returns zero when the search must end, for a time limit or an interrupt. A long search calls
   * it at least once a millisecond. */
  uint32_t (*poll)(dedoku_sink* sink);

  /* Reports a DEDOKU_FAILURE_; `find` then returns. */
  void (*fail)(dedoku_sink* sink, uint32_t kind, const char* message);

  /* An optional service of the host, or NULL. */
  const void* (*service)(dedoku_sink* sink, const char* name);

  /* DEDOKU_WANT_NOTATION. Appends to the step's short form: its argument on one line, in the
   * notation of the Sudoku forums, without its name or its effect. */
  void (*add_notation)(dedoku_sink* sink, const char* text);

  /* DEDOKU_WANT_TEXT. Has the host end the step's text with its effect, which the host can then
   * keep true if it takes only a part of the step. It may be NULL or lie past `size`; the text
   * should then state the effect itself. */
  void (*end_with_effect)(dedoku_sink* sink);

  /* DEDOKU_WANT_PROOF, only where the grid has rules. Further truths: the digit has a home in this
   * region; this condition is met; the cells that remain of these terms meet their total. The
   * rules' conflicts hold without being listed. */
  void (*add_region_truth)(dedoku_sink* sink, uint32_t region, uint32_t digit);
  void (*add_condition_truth)(dedoku_sink* sink, uint32_t condition);
  void (*add_sum_truth)(dedoku_sink* sink, const dedoku_term* terms, uint32_t count);
};

/* Brute force, offered only to techniques that declare DEDOKU_TECHNIQUE_GUESSES. */
#define DEDOKU_SEARCH_SERVICE "dedoku.search"
typedef struct dedoku_search_service {
  uint32_t size;
  uint32_t reserved;
  /* Writes a solution of the position to 81 values and returns 1, or returns 0 if it has none. */
  uint32_t (*complete)(dedoku_sink* sink, uint8_t* values);
} dedoku_search_service;

/* A second scratch pointer, which the techniques with the same `release_scratch` share, so that one
 * can use what another has worked out. The rules of `*scratch` hold for it, but for the options. */
#define DEDOKU_SHARING_SERVICE "dedoku.sharing"
typedef struct dedoku_sharing_service {
  uint32_t size;
  uint32_t reserved;
  void** (*scratch)(dedoku_sink* sink);
} dedoku_sharing_service;

/* ---- Declaring techniques -------------------------------------------------------------------- */

/* The types of option, and how a value encodes each. */
#define DEDOKU_OPTION_BOOLEAN 0U /* 0 or 1 */
#define DEDOKU_OPTION_INTEGER 1U /* from minimum to maximum */
#define DEDOKU_OPTION_CHOICE 2U  /* an index into choices */
#define DEDOKU_OPTION_CHOICES 3U /* a mask: bit i stands for choices[i]; 63 choices at most */

typedef struct dedoku_option {
  uint32_t size;
  uint32_t type;
  int64_t default_value;
  int64_t minimum;
  int64_t maximum;
  const char* name;
  const char* help;
  const char* const* choices;
  uint64_t choice_count;
} dedoku_option;

/* Required flags of a technique. */
#define DEDOKU_TECHNIQUE_ASSUMES_UNIQUE 1U /* sound only on a puzzle with one solution */
#define DEDOKU_TECHNIQUE_GUESSES 2U        /* its steps are not deductions */

/* Optional flags of a technique. Without any, it runs on classic puzzles only. */
#define DEDOKU_TECHNIQUE_WITH_ADDED_RULES 1U /* sound where rules add conditions */
#define DEDOKU_TECHNIQUE_WITH_OTHER_BOXES 2U /* sound where a rule replaces the boxes */
#define DEDOKU_TECHNIQUE_SKIPS_CLASSIC 4U    /* not to be asked about a classic puzzle */

typedef struct dedoku_technique dedoku_technique;
struct dedoku_technique {
  uint32_t size;
  uint32_t required_flags;
  uint32_t optional_flags;
  int32_t difficulty;
  const char* id; /* lower-case letters, digits and hyphens */
  const char* name;
  const char* summary;
  const void* context; /* the plugin's own */

  /* Reports the steps that hold in `grid`, the preferred one first, until the sink has enough.
   * The steps and their order depend on `grid` and `options` alone. `options` holds a checked value
   * for each declared option. Many threads may call it at once, each with its own `*scratch`: a
   * pointer, at first NULL, that the host keeps between calls with the same options. A cache kept
   * there must check itself against the grid, which may belong to another puzzle next time. */
  void (*find)(const dedoku_technique* self, const dedoku_grid* grid, const int64_t* options,
               void** scratch, dedoku_sink* sink);

  /* Frees what `find` left in the scratch pointer. May be NULL. */
  void (*release_scratch)(const dedoku_technique* self, void* scratch);

  const dedoku_option* const* options;
  uint64_t option_count;

  /* The variants that it passes to `set_name`, among which a pipeline may choose. May be NULL. */
  const char* const* variants;
  uint64_t variant_count;
};

typedef struct dedoku_rule_kind dedoku_rule_kind; /* in abi_rules.h */

typedef struct dedoku_plugin {
  uint32_t size;
  uint32_t abi_version;    /* DEDOKU_ABI_VERSION */
  uint32_t required_flags; /* none defined */
  uint32_t optional_flags; /* none defined */
  const char* name;
  const char* version;
  const dedoku_technique* const* techniques;
  uint64_t technique_count;

  /* An optional service of the plugin, or NULL. May itself be NULL. */
  const void* (*service)(const char* name);

  const dedoku_rule_kind* const* rule_kinds;
  uint64_t rule_kind_count;
} dedoku_plugin;

/* The one symbol that a plugin exports. A library has no other set-up, and is never unloaded. */
#define DEDOKU_PLUGIN_ENTRY_NAME "dedoku_plugin_entry"
#ifdef _WIN32
__declspec(dllexport) const dedoku_plugin* dedoku_plugin_entry(void);
#else
__attribute__((visibility("default"))) const dedoku_plugin* dedoku_plugin_entry(void);
#endif

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */
#endif
