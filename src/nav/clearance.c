#include "nav/clearance.h"

#include <string.h>

#include "base/memory.h"
#include "game/physics/forces.h"
#include "game/physics/solids.h"
#include "nav/work.h"

enum {
    FITS = 1 << 0,
    ROOMY = 1 << 1,
    OPEN_RIGHT = 1 << 2,
    OPEN_BELOW = 1 << 3,
    SHUT_OUT = 1 << 4 /* it would fit but for a door */
};

enum {
    MOST_CELLS = 300000,
    SAMPLE_STRIDE = 61,
    RUN_LENGTH = 6 /* cells that are tried at once, in open air */
};

static const float SHIP_MARGIN = 2;

static Solids lasting_solids(const Level *level, const BrokenShards *rock)
{
    Solids solids = solids_as_placed(level);
    solids.broken = rock;
    solids.ignores_soft_rock = rock != NULL;
    solids.ignored_kinds = KIND_BIT(ENTITY_BREAKABLE);
    return solids;
}

static uint8_t measure(const Solids *solids, Circle circle, float cell_size)
{
    if (solids_overlap_circle(solids, circle) ||
        liquid_ever_reaches(solids->level, ENTITY_LAVA,
                            rect_around(circle.centre, vec2(circle.radius, circle.radius)))) {
        return 0;
    }
    const bool roomy = !solids_overlap_circle(solids, (Circle){circle.centre, circle.radius * 2});
    if (roomy && cell_size < circle.radius) {
        return FITS | ROOMY | OPEN_RIGHT | OPEN_BELOW;
    }
    return (
        uint8_t)(FITS | (roomy ? ROOMY : 0) |
                 (solids_sweep_circle(solids, circle, vec2(cell_size, 0)).blocked ? 0
                                                                                  : OPEN_RIGHT) |
                 (solids_sweep_circle(solids, circle, vec2(0, cell_size)).blocked ? 0
                                                                                  : OPEN_BELOW));
}

/* Whether measure() would find nothing near any of some cells in a row. */
static bool is_open_air(const Solids *solids, const Clearance *map, int first, int count)
{
    const Rect centres = {lattice_centre(&map->lattice, first),
                          lattice_centre(&map->lattice, first + count - 1)};
    const Rect near =
        rect_grow(centres, map->radius + maxf(map->radius, map->lattice.cell_size) + 1);
    return !solids_overlap_box(solids, near) &&
           !liquid_ever_reaches(solids->level, ENTITY_LAVA, near);
}

/* Measures one cell or a run of them, and returns how many. */
static int measure_from(Clearance *map, const Solids *solids, int cell)
{
    const Lattice *lattice = &map->lattice;
    const int run = mini(RUN_LENGTH, lattice->columns - cell % lattice->columns);
    if (cell > 0 && clearance_is_roomy(map, cell - 1) && is_open_air(solids, map, cell, run)) {
        memset(map->cells + cell, FITS | ROOMY | OPEN_RIGHT | OPEN_BELOW, (size_t)run);
        return run;
    }
    map->cells[cell] =
        measure(solids, (Circle){lattice_centre(lattice, cell), map->radius}, lattice->cell_size);
    return 1;
}

/* Judged from a sample of its cells. */
static bool is_affordable(const Level *level, const BrokenShards *rock, const Lattice *lattice,
                          float radius)
{
    const int count = lattice->columns * lattice->rows;
    int64_t work = 0;
    Solids solids = lasting_solids(level, rock);
    solids.work = &work;
    for (int cell = 0; cell < count && count <= MOST_CELLS; cell += SAMPLE_STRIDE) {
        measure(&solids, (Circle){lattice_centre(lattice, cell), radius}, lattice->cell_size);
        if (work * SAMPLE_STRIDE > CLEARANCE_WORK - CLEARANCE_WORK / 8) {
            return count <= SAMPLE_STRIDE;
        }
    }
    return count <= MOST_CELLS;
}

/* Half a tile, or a power of two times that, so that cells line up with tiles. */
static Lattice lattice_for(const Level *level, const BrokenShards *rock, float radius)
{
    Lattice lattice = lattice_over(level->bounds, TILE_SIZE / 2.0f);
    while (!is_affordable(level, rock, &lattice, radius)) {
        lattice = lattice_over(level->bounds, lattice.cell_size * 2);
    }
    return lattice;
}

int clearance_neighbour(const Clearance *map, int cell, int side)
{
    const int stride = side % 2 == 0 ? 1 : map->lattice.columns;
    const int other = side < 2 ? cell + stride : cell - stride;
    if (other < 0 || other >= map->lattice.columns * map->lattice.rows) {
        return NO_CELL;
    }
    const bool open = map->cells[mini(cell, other)] & (side % 2 == 0 ? OPEN_RIGHT : OPEN_BELOW);
    return open && map->cells[other] & FITS ? other : NO_CELL;
}

/* Returns the region's size. */
static int flood(Clearance *map, int start, int region, int *queue)
{
    int count = 0;
    queue[count++] = start;
    map->regions[start] = region;
    for (int next = 0; next < count; next++) {
        for (int side = 0; side < CELL_SIDES; side++) {
            const int other = clearance_neighbour(map, queue[next], side);
            if (other != NO_CELL && map->regions[other] == 0) {
                map->regions[other] = region;
                queue[count++] = other;
            }
        }
    }
    return count;
}

static void number_regions(Clearance *map)
{
    const int count = map->lattice.columns * map->lattice.rows;
    int *queue = NEW_ARRAY(int, count);
    int largest_size = 0;
    memset(map->regions, 0, (size_t)count * sizeof *map->regions);
    for (int cell = 0; cell < count; cell++) {
        if (map->cells[cell] & FITS && map->regions[cell] == 0) {
            const int size = flood(map, cell, cell + 1, queue);
            map->largest_region = size > largest_size ? cell + 1 : map->largest_region;
            largest_size = maxi(size, largest_size);
        }
    }
    free(queue);
}

static void build(Clearance *map, const Level *level, const BrokenShards *rock, float radius)
{
    int64_t work = 0;
    Solids solids = lasting_solids(level, rock);
    solids.work = &work;
    const Lattice lattice = lattice_for(level, rock, radius);
    const int count = lattice.columns * lattice.rows;
    *map = (Clearance){lattice, NEW_ARRAY(uint8_t, count), NEW_ARRAY(int, count), .radius = radius,
                       .rock = rock};
    for (int cell = 0; cell < count && !map->unfinished;) {
        cell += measure_from(map, &solids, cell);
        map->unfinished = work > CLEARANCE_WORK;
    }
    number_regions(map);
}

static void shut_door(Clearance *map, Rect door)
{
    const CellRange range = lattice_range(&map->lattice, rect_grow(door, map->radius / 2));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            uint8_t *cell = &map->cells[row * map->lattice.columns + column];
            *cell ^= *cell & FITS ? FITS | SHUT_OUT : 0;
        }
    }
}

void clearance_shut_doors(Clearance *map, const Level *level, Locks shut)
{
    for (int cell = 0; cell < map->lattice.columns * map->lattice.rows; cell++) {
        map->cells[cell] ^= map->cells[cell] & SHUT_OUT ? FITS | SHUT_OUT : 0;
    }
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *door = &level->placements[i];
        if (door->kind == ENTITY_DOOR && shut >> door->lock & 1) {
            shut_door(map, placement_box(door));
        }
    }
    map->shut_doors = shut;
    number_regions(map);
}

void clearance_build(Clearance *map, const Level *level, float radius)
{
    build(map, level, NULL, radius);
}

void clearance_build_for_digging(Clearance *map, const Level *level, const BrokenShards *rock)
{
    build(map, level, rock, ENTITY_KINDS[ENTITY_SHIP].size.x / 2 + SHIP_MARGIN);
}

void clearance_build_for_ships(Clearance *map, const Level *level)
{
    clearance_build_for_digging(map, level, NULL);
}

void clearance_free(Clearance *map)
{
    free(map->cells);
    free(map->regions);
    *map = (Clearance){0};
}

bool clearance_is_roomy(const Clearance *map, int cell)
{
    return (map->cells[cell] & (ROOMY | FITS)) == (ROOMY | FITS);
}

int clearance_cell_near(const Clearance *map, const Level *level, Vec2 point, float reach,
                        int region)
{
    Solids solids = lasting_solids(level, map->rock);
    solids.shut_doors = map->shut_doors;
    solids.work = map->work;
    float best = maxf(reach, map->lattice.cell_size);
    const CellRange range = lattice_range(&map->lattice, rect_grow((Rect){point, point}, best));
    const int own = lattice_cell_at(&map->lattice, point);
    if (clearance_is_roomy(map, own) && (region == 0 || map->regions[own] == region)) {
        return own;
    }
    int nearest = NO_CELL;
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int cell = row * map->lattice.columns + column;
            const Vec2 offset = vec2_sub(lattice_centre(&map->lattice, cell), point);
            if (map->cells[cell] & FITS && (region == 0 || map->regions[cell] == region) &&
                vec2_length(offset) < best && !solids_ray(&solids, point, offset).blocked) {
                nearest = cell;
                best = vec2_length(offset);
            }
        }
    }
    return nearest;
}
