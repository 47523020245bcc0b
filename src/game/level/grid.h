/* A spatial index: for each square cell, the items that may touch it. Built once, then only read.
 */
#pragma once

#include "base/rect.h"

/* Square cells laid over an area. */
typedef struct {
    Vec2 origin;
    float cell_size;
    int columns, rows;
} Lattice;

/* Columns and rows, both ends included. */
typedef struct {
    int left, top, right, bottom;
} CellRange;

typedef struct {
    Lattice lattice;
    int *starts; /* cell c holds items[starts[c]] up to items[starts[c + 1]], in rising order */
    int *items;
} Grid;

/* What a Grid is built over. */
typedef struct {
    const void *context;
    int count;
    /* The box around the part of an item that lies between two heights; false if there is none. */
    bool (*bounds_within)(const void *context, int item, float top, float bottom, Rect *bounds);
} GridItems;

Lattice lattice_over(Rect area, float cell_size);

/* The cells that `area` touches. Whatever lies outside counts as in the nearest cell. */
static inline CellRange lattice_range(const Lattice *lattice, Rect area)
{
    const Vec2 low = vec2_scale(vec2_sub(area.min, lattice->origin), 1 / lattice->cell_size);
    const Vec2 high = vec2_scale(vec2_sub(area.max, lattice->origin), 1 / lattice->cell_size);
    const float right = (float)(lattice->columns - 1);
    const float bottom = (float)(lattice->rows - 1);
    return (CellRange){(int)clampf(low.x, 0, right), (int)clampf(low.y, 0, bottom),
                       (int)clampf(high.x, 0, right), (int)clampf(high.y, 0, bottom)};
}

/* Cells are numbered row by row. */
int lattice_cell_at(const Lattice *lattice, Vec2 point);
Vec2 lattice_centre(const Lattice *lattice, int cell);

/* Cells are made larger than `cell_size` where that keeps memory in step with the item count. */
void grid_build(Grid *grid, Rect area, float cell_size, GridItems items);
void grid_free(Grid *grid);

/* The items of a row's cells from `range.left` to `range.right`, which lie side by side. An item
 * appears once for each of those cells that it touches. */
static inline const int *grid_row(const Grid *grid, CellRange range, int row, int *count)
{
    const int *starts = grid->starts + row * grid->lattice.columns;
    *count = starts[range.right + 1] - starts[range.left];
    return grid->items + starts[range.left];
}
