/* A rule in plain C that uses every field of ABI version 1. It walks right along the top row, by
 * one cell or by `stride`, from column 0 to the goal marked g. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#include "abi.h"

#ifndef VERSION
#define VERSION BFSLAB_ABI_VERSION
#endif
#ifndef TABLE_SIZE
#define TABLE_SIZE sizeof(bfslab_rule)
#endif

typedef struct Walk {
  bfslab_map map;
  bfslab_cell offsets[2];
  int prepared;
  char text[32];
} Walk;

static void* create(const bfslab_setup* setup, bfslab_facts* facts) {
  Walk* walk = setup->size < sizeof *setup ? NULL : calloc(1, sizeof *walk);
  if (walk == NULL) return NULL;
  walk->map = setup->map;
  walk->offsets[0].col = 1;
  walk->offsets[1].col = (int32_t)setup->values[0].integers[0];
  facts->id_bound = (uint64_t)setup->map.cols;
  facts->flags = BFSLAB_HAS_GOAL | BFSLAB_STATES_ARE_CELLS;
  facts->offsets = walk->offsets;
  facts->offset_count = 2;
  return walk;
}

static int64_t expand(void* self, bfslab_state from, bfslab_state* to, const char** labels,
                      uint64_t capacity) {
  const Walk* walk = self;
  uint64_t count = 0;
  for (int i = 0; i < 2; ++i) {
    const bfslab_state col = from + (bfslab_state)walk->offsets[i].col;
    if (col >= (bfslab_state)walk->map.cols || walk->map.is_wall[walk->map.symbols[col]]) continue;
    if (count < capacity) to[count] = col;
    if (count < capacity && labels != NULL) labels[count] = i == 0 ? "step" : "stride";
    ++count;
  }
  return (int64_t)count;
}

static const char* last_error(void) { return "write a column as c3"; }

static const char* format(void* self, bfslab_state state) {
  Walk* walk = self;
  snprintf(walk->text, sizeof walk->text, "c%d", (int)state + walk->map.origin);
  return walk->text;
}

static int32_t parse(void* self, const char* text, bfslab_state* state) {
  if (text[0] != 'c') return BFSLAB_FAILED;
  *state = (bfslab_state)(strtol(text + 1, NULL, 10) - ((Walk*)self)->map.origin);
  return 1;
}

static int64_t starts(void* self, bfslab_state* to, uint64_t capacity) {
  (void)self;
  if (capacity > 0) to[0] = 0;
  return 1;
}

static int32_t is_goal(void* self, bfslab_state state) {
  const Walk* walk = self;
  return walk->prepared && walk->map.symbols[state] == 'g';
}

static int32_t cell_of(void* self, bfslab_state state, bfslab_cell* cell) {
  (void)self;
  *cell = (bfslab_cell){0, 0, (int32_t)state};
  return 1;
}

static int32_t state_at(void* self, const bfslab_cell* cell, bfslab_state* state) {
  (void)self;
  *state = (bfslab_state)cell->col;
  return 1;
}

static void forget(void* self) { ((Walk*)self)->prepared = 0; }

static int32_t prepare(void* self, const bfslab_state* from, uint64_t start_count,
                       const bfslab_state* goals, uint64_t goal_count) {
  (void)from, (void)goals;
  ((Walk*)self)->prepared = start_count == 1 && goal_count == 0;
  return 1;
}

static const bfslab_param params[] = {
    {"stride", "The longer move", "3", NULL, 2, 9, BFSLAB_INTEGER, BFSLAB_ONE, 0, 0}};

static const bfslab_rule table = {VERSION,    TABLE_SIZE, "Steps and strides.",
                                  "g",        params,     1,
                                  2,          0,          0,
                                  create,     free,       expand,
                                  last_error, format,     parse,
                                  format,     starts,     is_goal,
                                  cell_of,    state_at,   forget,
                                  prepare};

const bfslab_rule* bfslab_rule_v1(void) { return &table; }
