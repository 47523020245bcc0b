#include "game/level/grid.h"

#include "base/memory.h"

enum {
    SPARE_CELLS = 16384,
    CELLS_PER_ITEM = 4,
    SPARE_ENTRIES = 262144,
    ENTRIES_PER_ITEM = 24,
    SAMPLE_STRIDE = 61
};

/* Covers rounding, in the items' outlines and in lattice_range(). */
static const float MARGIN = 0.5f;

Lattice lattice_over(Rect area, float cell_size)
{
    const Vec2 size = rect_size(area);
    return (Lattice){area.min, cell_size, maxi(1, -floor_to_int(-size.x / cell_size)),
                     maxi(1, -floor_to_int(-size.y / cell_size))};
}

int lattice_cell_at(const Lattice *lattice, Vec2 point)
{
    const CellRange range = lattice_range(lattice, (Rect){point, point});
    return range.top * lattice->columns + range.left;
}

Vec2 lattice_centre(const Lattice *lattice, int cell)
{
    const int column = cell % lattice->columns;
    const int row = cell / lattice->columns;
    return vec2_along(lattice->origin, vec2((float)column + 0.5f, (float)row + 0.5f),
                      lattice->cell_size);
}

/* The cells of one row that an item touches; none if right < left. */
static CellRange cells_in_row(const Lattice *lattice, GridItems items, int item, int row)
{
    const float top = lattice->origin.y + (float)row * lattice->cell_size;
    Rect part;
    if (!items.bounds_within(items.context, item, row == 0 ? -FLT_MAX : top - MARGIN,
                             row == lattice->rows - 1 ? FLT_MAX : top + lattice->cell_size + MARGIN,
                             &part)) {
        return (CellRange){.right = -1};
    }
    return lattice_range(lattice, rect_grow(part, MARGIN));
}

/* Counts an item into its cells or, once there is room for items, files it there. */
static int visit_cells(Grid *grid, GridItems items, int item)
{
    Rect whole;
    if (!items.bounds_within(items.context, item, -FLT_MAX, FLT_MAX, &whole)) {
        return 0;
    }
    int visited = 0;
    const CellRange rows = lattice_range(&grid->lattice, rect_grow(whole, MARGIN));
    for (int row = rows.top; row <= rows.bottom; row++) {
        const CellRange span = cells_in_row(&grid->lattice, items, item, row);
        for (int column = span.left; column <= span.right; column++, visited++) {
            int *start = &grid->starts[row * grid->lattice.columns + column];
            if (grid->items) {
                grid->items[--*start] = item;
            } else {
                ++*start;
            }
        }
    }
    return visited;
}

/* False, leaving nothing allocated, if cells of this size would take too much memory. */
static bool count_entries(Grid *grid, Rect area, float cell_size, GridItems items)
{
    *grid = (Grid){.lattice = lattice_over(area, cell_size)};
    const long long cells = (long long)grid->lattice.columns * grid->lattice.rows;
    if (cells > SPARE_CELLS + CELLS_PER_ITEM * items.count) {
        return false;
    }
    grid->starts = NEW_ARRAY(int, cells + 1);
    const int most = SPARE_ENTRIES + ENTRIES_PER_ITEM * items.count;
    const int most_in_sample = most / SAMPLE_STRIDE + SPARE_ENTRIES / 16;
    int entries = 0;
    /* The first pass is a sample, which soon shows up cells that are far too small. */
    for (int pass = 0; pass < SAMPLE_STRIDE; pass++) {
        for (int item = pass; item < items.count; item += SAMPLE_STRIDE) {
            entries += visit_cells(grid, items, item);
            if (entries > (pass == 0 ? most_in_sample : most)) {
                free(grid->starts);
                return false;
            }
        }
    }
    return true;
}

void grid_build(Grid *grid, Rect area, float cell_size, GridItems items)
{
    while (!count_entries(grid, area, cell_size, items)) {
        cell_size *= 1.5f;
    }
    /* Each count becomes its cell's end, and filing the items backwards winds it to the start. */
    const int cells = grid->lattice.columns * grid->lattice.rows;
    for (int cell = 1; cell <= cells; cell++) {
        grid->starts[cell] += grid->starts[cell - 1];
    }
    grid->items = NEW_ARRAY(int, grid->starts[cells]);
    for (int item = items.count - 1; item >= 0; item--) {
        visit_cells(grid, items, item);
    }
}

void grid_free(Grid *grid)
{
    free(grid->starts);
    free(grid->items);
    *grid = (Grid){0};
}
