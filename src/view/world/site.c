#include "view/world/site.h"

#include "base/memory.h"

CellRange tiles_in(const Tilemap *map, Rect area)
{
    return (CellRange){maxi(tile_index(area.min.x), 0), maxi(tile_index(area.min.y), 0),
                       mini(tile_index(area.max.x), map->columns - 1),
                       mini(tile_index(area.max.y), map->rows - 1)};
}

/* A patch that may yet grow downward. It is kept at the column where it starts. */
typedef struct {
    int sort, top, width;
} Growing;

void for_patches(const Site *site, SortTile *sort, DrawPatch *draw)
{
    const CellRange range = tiles_in(site->looks->map, rect_grow(site->area, TILE_SIZE / 2.0f));
    const int columns = range.right - range.left + 1;
    if (columns <= 0) {
        return;
    }
    Growing *patches = NEW_ARRAY(Growing, columns);
    for (int row = range.top; row <= range.bottom + 1; row++) {
        Growing run = {0};
        /* From the right, so that a run's width is known at its start. */
        int next = row <= range.bottom ? sort(site, range.right, row) : 0;
        for (int i = columns - 1; i >= 0; i--) {
            run = (Growing){next, row, next == run.sort ? run.width + 1 : 1};
            next = row <= range.bottom && i > 0 ? sort(site, range.left + i - 1, row) : 0;
            const Growing starts = next != run.sort && run.sort != 0 ? run : (Growing){0};
            const Growing above = patches[i];
            if (above.sort == starts.sort && above.width == starts.width) {
                continue;
            }
            if (above.sort != 0) {
                draw(site,
                     rect_union(tile_box(range.left + i, above.top),
                                tile_box(range.left + i + above.width - 1, row - 1)),
                     above.sort);
            }
            patches[i] = starts;
        }
    }
    free(patches);
}
