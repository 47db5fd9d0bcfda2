/* The boundary between bfslab and a rule, in plain C. C++ authors use rule.hpp instead.
 *
 * A rule exports one function, bfslab_rule_v1, which returns its table. Fields are only ever
 * appended, and only to bfslab_rule and bfslab_setup: each side reads as much as the other's
 * `size` covers, and takes the rest as absent.
 *
 * Neither side frees the other's memory, and no exception crosses. A function that fails returns
 * BFSLAB_FAILED (or NULL), and `last_error` then says why. Text is UTF-8. What a rule returns by
 * pointer stays valid until the host's next call on that instance. One instance is used by one
 * thread at a time; different instances may run at once. */
#ifndef BFSLAB_ABI_H
#define BFSLAB_ABI_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BFSLAB_ABI_VERSION 1
#define BFSLAB_FAILED (-1)
#define BFSLAB_OUT_OF_MEMORY "out of memory" /* the `last_error` that makes the lab exit with 3 */

/* An id that the rule chooses. Every value is allowed; equal ids are equal states. */
typedef uint64_t bfslab_state;

/* Counted from 0, whatever the scenario's origin. `level` is 0 on a flat map. */
typedef struct bfslab_cell {
  int32_t level, row, col;
} bfslab_cell;

typedef struct bfslab_map {
  int32_t levels, rows, cols; /* all 0 when the scenario has no map */
  int32_t origin;             /* added to each coordinate that is printed */
  const uint8_t* symbols;     /* a byte a cell, row by row; 128 and up for any longer symbol */
  const int32_t* numbers;     /* a number a cell; NULL when none is longer than a digit */
  const uint8_t* is_wall;     /* 256 flags, by symbol */
} bfslab_map;

enum { BFSLAB_INTEGER = 0, BFSLAB_FLAG = 1, BFSLAB_TEXT = 2 }; /* bfslab_param.type */
enum { BFSLAB_ONE = 0, BFSLAB_LIST = 1, BFSLAB_TABLE = 2 };    /* bfslab_param.shape */

/* A parameter's declaration. The host checks every value against it. */
typedef struct bfslab_param {
  const char* name;
  const char* help;
  const char* fallback; /* the default, as typed after --set NAME=; NULL when required */
  const char* choices;  /* for text: the allowed words, separated by blanks; NULL for any */
  int64_t min, max;     /* for integers */
  uint32_t type, shape;
  uint32_t columns;            /* for a table */
  uint32_t takes_bare_numbers; /* 1: whole numbers may come as `integers` alone, even for text */
} bfslab_param;

/* A parameter's value: one item, a list's items, or a table's items row by row. */
typedef struct bfslab_value {
  uint64_t count;
  const char* const* texts; /* NULL for bare numbers */
  const int64_t* integers;  /* for integers and flags */
} bfslab_value;

/* Valid, with all that it points to, until the instance is destroyed. */
typedef struct bfslab_setup {
  uint64_t size; /* of this struct in the host */
  bfslab_map map;
  const bfslab_value* values; /* one for each declared parameter, in order */
  uint64_t cost_count;        /* 0, or the number of rows of the rule's `table_with_costs` */
  const int64_t* costs;       /* one for each of those rows */
} bfslab_setup;

enum {
  BFSLAB_REVERSIBLE = 1,         /* whenever a leads to b, b leads to a */
  BFSLAB_HAS_GOAL = 2,           /* `is_goal` serves where the scenario names no goal */
  BFSLAB_STATES_ARE_CELLS = 4,   /* `cell_of` and `state_at` undo each other */
  BFSLAB_HAS_COSTS = 8,          /* `expand_costs` may give costs other than 1 */
  BFSLAB_IDS_ARE_INDICES = 16,   /* a state is a cell, and its id is its place in `symbols` */
  BFSLAB_OFFSETS_IN_ORDER = 32,  /* `expand` gives the offsets' moves in the offsets' order */
  BFSLAB_OFFSETS_NAME_MOVES = 64 /* an offset's move has the same label from every cell */
};

/* What an instance promises. The host zeroes it first; `bfslab check` tests each claim. */
typedef struct bfslab_facts {
  uint64_t id_bound; /* every id is below it; 0 for no promise */
  uint32_t flags;
  uint32_t offset_count;
  const bfslab_cell* offsets; /* the moves are exactly these jumps, onto any open cell */
} bfslab_facts;

/* Every move of every state. Those of `id` are at first[id] and on, up to first[id + 1]. */
typedef struct bfslab_edges {
  uint64_t state_count;  /* the same as `id_bound` */
  const uint32_t* first; /* one more than there are states, beginning with 0 */
  const uint32_t* to;
  const int64_t* costs; /* NULL when each move costs 1 */
} bfslab_edges;

typedef struct bfslab_rule {
  uint32_t abi_version; /* BFSLAB_ABI_VERSION */
  uint32_t size;        /* sizeof(bfslab_rule) */

  const char* about;   /* one line for `bfslab list`, or NULL */
  const char* symbols; /* the map symbols that the rule explains, or NULL */
  const bfslab_param* params;
  uint32_t param_count;
  uint32_t dimensions;    /* of its map: 2 or 3, or 0 when it uses none */
  uint32_t reads_numbers; /* 1 when any whole number is a valid cell */
  uint32_t unused;        /* 0 */

  /* Required. */
  void* (*create)(const bfslab_setup* setup, bfslab_facts* facts);
  void (*destroy)(void* instance);
  /* Returns how many moves `from` has, and writes the first `capacity` of them, always in the
   * same order. `labels` is NULL during a search, so that naming moves costs nothing there. */
  int64_t (*expand)(void* instance, bfslab_state from, bfslab_state* to, const char** labels,
                    uint64_t capacity);

  /* Optional: each may be NULL. Those that return int32_t give 1 for yes and 0 for no. */
  const char* (*last_error)(void); /* of the calling thread */
  const char* (*format)(void* instance, bfslab_state state);
  int32_t (*parse)(void* instance, const char* text, bfslab_state* state);
  const char* (*picture)(void* instance, bfslab_state state); /* a few lines, for the views */
  int64_t (*starts)(void* instance, bfslab_state* to, uint64_t capacity); /* counts as `expand` */
  int32_t (*is_goal)(void* instance, bfslab_state state);
  int32_t (*cell_of)(void* instance, bfslab_state state, bfslab_cell* cell);
  int32_t (*state_at)(void* instance, const bfslab_cell* cell, bfslab_state* state);
  /* Between two questions: the host holds no id any more, so the rule may drop its tables. */
  void (*forget)(void* instance);
  /* Once a question's starts and named goals are known, before any of them is expanded. */
  int32_t (*prepare)(void* instance, const bfslab_state* starts, uint64_t start_count,
                     const bfslab_state* goals, uint64_t goal_count);

  /* For assignments. `promise` is a sentence of the problem's statement, and `keeps_promise` says
   * whether it holds for a prepared question. Tests keep it; other questions are still answered. */
  const char* promise;
  int32_t (*keeps_promise)(void* instance, const bfslab_state* starts, uint64_t start_count,
                           const bfslab_state* goals, uint64_t goal_count);
  const char* params_not_in_statement; /* their names, separated by blanks */

  /* For moves with costs. Without `expand_costs` each costs 1. It gives the same moves as `expand`,
   * in the same order, and a cost from 0 up for each. */
  int64_t (*expand_costs)(void* instance, bfslab_state from, bfslab_state* to, int64_t* costs,
                          uint64_t capacity);
  /* Writes a cost that no route from `from` to the goal can beat; or returns 0 for a kind of goal
   * that it knows nothing about. The goal is a state, or a cell, or if both are NULL the rule's. */
  int32_t (*estimate)(void* instance, bfslab_state from, const bfslab_state* goal,
                      const bfslab_cell* goal_cell, int64_t* cost);
  const char* table_with_costs; /* the name of a table parameter whose rows may end in a cost */

  /* For speed. `edges` lists what `expand_costs` would give, in its order; the arrays stay valid
   * and unchanged until the instance is destroyed. */
  int32_t (*edges)(void* instance, bfslab_edges* edges);
  /* Promises that an offset's cost depends only on the symbol of the cell that it leaves, and
   * writes a cost for each offset. It is asked only about the symbols of the map's open cells. */
  int32_t (*offset_costs)(void* instance, uint8_t symbol, int64_t* costs);

  /* For the views: the symbol, from 0 to 255, that a cell of the map shows after `time` moves. */
  int32_t (*symbol_at)(void* instance, const bfslab_cell* cell, int64_t time);

  /* For tables and regions, with no map: each id below the count that it returns is a place. */
  int64_t (*places)(void* instance);
} bfslab_rule;

__attribute__((visibility("default"))) const bfslab_rule* bfslab_rule_v1(void);

#ifdef __cplusplus
}
#endif

#endif
