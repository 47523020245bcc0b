/* An arena as a grid of marks, before it becomes a Draft. */
#pragma once

#include "formats/random/settings.h"

enum {
    WIDEST_HALF = 22,
    FEWEST_ROWS = 16,
    MOST_ROWS = 24
};

typedef struct {
    int column, row;
} Spot;

/* The columns and rows from `first` to `last`. */
typedef struct {
    Spot first, last;
} Block;

/* Only the left half is stored, so neither side has the better of it. The right half is its mirror
 * image, or if the landmark turns, its half turn. */
typedef struct {
    LevelKind kind;
    Rng rng;
    const Piece *landmark;
    const Setting *setting;
    int half, rows;
    char marks[MOST_ROWS][WIDEST_HALF];
} Plan;

/* Of either half. Off the plan is rock. */
Mark plan_at(const Plan *plan, int column, int row);

/* Does nothing off the left half. */
void plan_set(Plan *plan, int column, int row, Mark mark);

void plan_fill(Plan *plan, Block block, Mark mark);
bool plan_is_open(const Plan *plan, Block block);

enum {
    FLIP_COLUMNS = 1,
    FLIP_ROWS = 2
};

/* `corner` is the top left. Open marks are copied too, which is how a piece digs. */
void plan_stamp(Plan *plan, const Piece *piece, Spot corner, unsigned flips);

bool mark_is_rock(Mark mark);
bool mark_is_tile(Mark mark);

/* The steps, in order. The first needs the kind, generator, landmark and setting. */
void plan_lay_out(Plan *plan);
bool plan_draft_rock(Plan *plan, Draft *draft, Diagnostics *diagnostics);
bool plan_draft_contents(Plan *plan, Draft *draft, Diagnostics *diagnostics);

/* For plan_lay_out(): spawns, and whatever else goes wherever there is room. */
void plan_furnish(Plan *plan);
