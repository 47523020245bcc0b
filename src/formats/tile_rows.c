#include "formats/text_zone.h"

/* Finds the map's size, so that nothing is allocated for one that is ragged or too large. */
static bool count_rows(Lines ahead, int *rows)
{
    const int columns = ahead.count;
    const int first_line = ahead.origin.line;
    if (columns > MAX_TILES_ACROSS) {
        return LINES_FAIL(&ahead, "a row of %d tiles is past the limit of %d", columns,
                          MAX_TILES_ACROSS);
    }
    for (*rows = 1; lines_next(&ahead); ++*rows) {
        if (ahead.count != columns) {
            return LINES_FAIL(&ahead, "this row has %d tiles, but the first, on line %d, has %d",
                              ahead.count, first_line, columns);
        }
        if (*rows == MAX_TILES_ACROSS) {
            return LINES_FAIL(&ahead, "the map is past the limit of %d rows", MAX_TILES_ACROSS);
        }
    }
    return true;
}

bool tile_rows_read(Draft *draft, Lines *lines)
{
    int rows = 0;
    if (!count_rows(*lines, &rows) ||
        !draft_add_tilemap(draft, lines->count, rows, lines->origin, lines->diagnostics)) {
        return false;
    }
    for (int row = 0; row < rows; row++, lines_next(lines)) {
        for (int column = 0; column < draft->tiles.columns; column++) {
            long long value = 0;
            if (!lines_integer(lines, column, &value)) {
                return false;
            }
            draft_set_tile(draft, column, row, value);
        }
    }
    return true;
}
