/* Turns the plan's square rock into crags: each corner of the grid is nudged, and each lump's
 * outline is cut into triangles. No corner moves half a tile, so no outline can cross itself. */
#include <stdlib.h>

#include "base/memory.h"
#include "formats/random/plan.h"
#include "formats/tmx/triangulate.h"

enum {
    ROUNDING = 17,  /* units by which a corner is cut off, or filled in */
    ROUGHNESS = 12, /* and the most that it strays besides */
    MOST_COLUMNS = 2 * WIDEST_HALF,
    MOST_CORNERS = 4 * WIDEST_HALF * MOST_ROWS,
    EFFORT = 10000000
};
_Static_assert(ROUNDING + ROUGHNESS < TILE_SIZE / 2, "corners must keep their order");

/* Clockwise round a cell: each side's first corner, its way, and the cell across it. */
static const Spot STARTS[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
static const Spot WAYS[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const Spot ACROSS[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct {
    const Plan *plan;
    Vec2 corners[MOST_ROWS + 1][MOST_COLUMNS + 1];
    bool traced[MOST_ROWS][MOST_COLUMNS]; /* the cell's top side */
    Vec2 outline[MOST_CORNERS];
} Tracer;

/* Whether rock beside it must stay square, because it is built on, or stands or hangs there. */
static bool holds_rock_still(Mark mark)
{
    return !mark_is_rock(mark) && mark != MARK_OPEN && mark != MARK_LIQUID;
}

static Vec2 nudged_corner(Plan *plan, int column, int row)
{
    Spot toward_rock = {0, 0};
    int rocks = 0;
    bool still = column == 0 || row == 0 || column == 2 * plan->half || row == plan->rows;
    for (int i = 0; i < 4; i++) {
        const Mark mark = plan_at(plan, column - STARTS[i].column, row - STARTS[i].row);
        still |= holds_rock_still(mark);
        if (mark_is_rock(mark)) {
            rocks++;
            toward_rock.column += 1 - 2 * STARTS[i].column;
            toward_rock.row += 1 - 2 * STARTS[i].row;
        }
    }
    const int rounding = rocks == 1 ? ROUNDING : rocks == 3 ? -ROUNDING : 0;
    Spot move = {toward_rock.column * rounding, toward_rock.row * rounding};
    move.column += rng_below(&plan->rng, 2 * ROUGHNESS + 1) - ROUGHNESS;
    move.row += rng_below(&plan->rng, 2 * ROUGHNESS + 1) - ROUGHNESS;
    /* Floors stay level, since the pieces count on the height of every jump. */
    const bool is_floor = plan->kind != LEVEL_AIR && toward_rock.row > 0;
    move.column = still || column == plan->half || (is_floor && rocks == 2) ? 0 : move.column;
    move.row = still || is_floor ? 0 : move.row;
    return vec2((float)(column * TILE_SIZE + move.column), (float)(row * TILE_SIZE + move.row));
}

/* The halves are traced apart, so that neither the cave nor a ring is a polygon with a hole. */
static bool is_same_lump(const Plan *plan, Spot cell, Spot other)
{
    return other.column >= 0 && other.column < 2 * plan->half && other.row >= 0 &&
           other.row < plan->rows && (cell.column < plan->half) == (other.column < plan->half) &&
           plan_at(plan, other.column, other.row) == plan_at(plan, cell.column, cell.row);
}

static Spot moved(Spot spot, Spot by)
{
    return (Spot){spot.column + by.column, spot.row + by.row};
}

/* Walks round from the top side of a cell, and returns the number of corners. A hole has none. */
static int trace(Tracer *tracer, Spot first)
{
    Spot cell = first;
    int side = 0;
    int count = 0;
    int right_turns = 0;
    do {
        const Spot corner = moved(cell, STARTS[side]);
        const Spot ahead = moved(cell, WAYS[side]);
        tracer->outline[count++] = tracer->corners[corner.row][corner.column];
        tracer->traced[cell.row][cell.column] |= side == 0;
        if (!is_same_lump(tracer->plan, first, ahead)) {
            side = (side + 1) % 4;
            right_turns++;
        } else if (is_same_lump(tracer->plan, first, moved(ahead, ACROSS[side]))) {
            cell = moved(ahead, ACROSS[side]);
            side = (side + 3) % 4;
            right_turns--;
        } else {
            cell = ahead;
        }
    } while (side != 0 || cell.column != first.column || cell.row != first.row);
    return right_turns > 0 ? count : 0;
}

/* Leaves out each corner that is in line with its neighbours. Whole numbers make that exact. */
static int straighten(Vec2 *outline, int count)
{
    const Vec2 first = outline[0];
    Vec2 before = outline[count - 1];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Vec2 here = outline[i];
        const Vec2 after = i + 1 < count ? outline[i + 1] : first;
        if (vec2_cross(vec2_sub(here, before), vec2_sub(after, here)) != 0) {
            outline[kept++] = here;
        }
        before = here;
    }
    return kept;
}

static Material material_of(const Plan *plan, Mark mark)
{
    switch (mark) {
    case MARK_SOFT_ROCK:
        return MATERIAL_SOFT;
    case MARK_VOLATILE_ROCK:
        return MATERIAL_VOLATILE;
    case MARK_LOCAL_ROCK:
        return plan->setting->local_rock;
    default:
        return MATERIAL_HARD;
    }
}

static bool draft_lump(Tracer *tracer, Spot first, Draft *draft, Diagnostics *diagnostics)
{
    const int count = trace(tracer, first);
    if (count == 0) {
        return true;
    }
    int effort = EFFORT;
    const Triangulation cut =
        triangulate(tracer->outline, straighten(tracer->outline, count), &effort);
    bool added = cut.outcome == POLYGON_CUT ||
                 FAIL(&diagnostics->error, "%s has rock that cannot be cut", draft->info.name);
    draft->material = material_of(tracer->plan, plan_at(tracer->plan, first.column, first.row));
    for (int i = 0; added && i < cut.count; i++) {
        added = triangle_signed_area(&cut.triangles[i]) == 0 ||
                draft_add_triangle(draft, cut.triangles[i], (Origin){0}, diagnostics);
    }
    free(cut.triangles);
    return added;
}

bool plan_draft_rock(Plan *plan, Draft *draft, Diagnostics *diagnostics)
{
    Tracer *tracer = NEW_ARRAY(Tracer, 1);
    tracer->plan = plan;
    for (int row = 0; row <= plan->rows; row++) {
        for (int column = 0; column <= 2 * plan->half; column++) {
            tracer->corners[row][column] = nudged_corner(plan, column, row);
        }
    }
    bool added = true;
    for (int row = 0; row < plan->rows; row++) {
        for (int column = 0; added && column < 2 * plan->half; column++) {
            const Spot cell = {column, row};
            if (mark_is_rock(plan_at(plan, column, row)) && !tracer->traced[row][column] &&
                !is_same_lump(plan, cell, moved(cell, ACROSS[0]))) {
                added = draft_lump(tracer, cell, draft, diagnostics);
            }
        }
    }
    free(tracer);
    return added;
}
