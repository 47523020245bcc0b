#include "formats/random/plan.h"

#include <string.h>

int piece_width(const Piece *piece)
{
    return (int)strlen(piece->rows[0]);
}

int piece_height(const Piece *piece)
{
    int height = 0;
    while (piece->rows[height]) {
        height++;
    }
    return height;
}

static bool is_stored(const Plan *plan, int column, int row)
{
    return column >= 0 && column < plan->half && row >= 0 && row < plan->rows;
}

Mark plan_at(const Plan *plan, int column, int row)
{
    const int left = mini(column, 2 * plan->half - 1 - column);
    const int down = left != column && plan->landmark->turns ? plan->rows - 1 - row : row;
    return is_stored(plan, left, down) ? (Mark)plan->marks[down][left] : MARK_ROCK;
}

void plan_set(Plan *plan, int column, int row, Mark mark)
{
    if (is_stored(plan, column, row)) {
        plan->marks[row][column] = (char)mark;
    }
}

void plan_fill(Plan *plan, Block block, Mark mark)
{
    for (int row = block.first.row; row <= block.last.row; row++) {
        for (int column = block.first.column; column <= block.last.column; column++) {
            plan_set(plan, column, row, mark);
        }
    }
}

bool plan_is_open(const Plan *plan, Block block)
{
    for (int row = block.first.row; row <= block.last.row; row++) {
        for (int column = block.first.column; column <= block.last.column; column++) {
            if (plan_at(plan, column, row) != MARK_OPEN) {
                return false;
            }
        }
    }
    return true;
}

void plan_stamp(Plan *plan, const Piece *piece, Spot corner, unsigned flips)
{
    const int width = piece_width(piece);
    const int height = piece_height(piece);
    for (int y = 0; y < height; y++) {
        const char *marks = piece->rows[flips & FLIP_ROWS ? height - 1 - y : y];
        for (int x = 0; x < width; x++) {
            plan_set(plan, corner.column + x, corner.row + y,
                     (Mark)marks[flips & FLIP_COLUMNS ? width - 1 - x : x]);
        }
    }
}

bool mark_is_rock(Mark mark)
{
    return mark == MARK_ROCK || mark == MARK_SOFT_ROCK || mark == MARK_VOLATILE_ROCK ||
           mark == MARK_LOCAL_ROCK;
}

bool mark_is_tile(Mark mark)
{
    return mark == MARK_TILE || mark == MARK_SOFT_TILE || mark == MARK_VOLATILE_TILE;
}
