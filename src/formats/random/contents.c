/* Turns the plan's marks, other than rock, into tiles and placements. */
#include "base/scalar.h"
#include "formats/random/plan.h"

enum {
    WALL_LOOK = 1,
    BACKDROP_LOOK = -8 /* the template's dark tile */
};

static const float FREEBOARD = TILE_SIZE / 4.0f; /* from a pool's rim down to its surface */
static const float UPDRAUGHT_STRENGTH = 1.25f;

static const char *const SIDE_WEAPONS[] = {"SPREAD", "RICOCHET", "GRENADES",
                                           "RAIL",   "MINES",    "WEAPON"};
static const char *const PRIZES[] = {"ROCKETS", "SHIELD", "ROCKETS", "VORTEX"};

static const struct {
    Mark mark;
    EntityKind kind;
    bool needs_both; /* ships and pilots */
} THINGS[] = {
    {MARK_HEALTH, ENTITY_HEALTH, false},   {MARK_SPEED, ENTITY_SPEED, false},
    {MARK_SPRING, ENTITY_SPRING, false},   {MARK_BARREL, ENTITY_BARREL, false},
    {MARK_BOULDER, ENTITY_BOULDER, false}, {MARK_STALACTITE, ENTITY_STALACTITE, false},
    {MARK_SPAWN, ENTITY_SPAWN, false},     {MARK_PAD, ENTITY_PAD, true},
    {MARK_CORE, ENTITY_CORE, true},        {MARK_BASE, ENTITY_BASE, true},
};

typedef struct {
    Plan *plan;
    Draft *draft;
    Diagnostics *diagnostics;
    int next_weapon;
} Drafter;

static bool has_backdrop(const Plan *plan, int column, int row)
{
    const Mark mark = plan_at(plan, column, row);
    if (mark == MARK_OPEN || mark == MARK_LIQUID || mark_is_rock(mark)) {
        return false;
    }
    return mark == MARK_BACKDROP || mark == MARK_UPDRAUGHT ||
           plan_at(plan, column, row + 1) == MARK_BACKDROP ||
           (plan_at(plan, column, row - 1) == MARK_BACKDROP && mark != MARK_LEDGE);
}

static void draft_tile(const Plan *plan, Draft *draft, int column, int row)
{
    const Mark mark = plan_at(plan, column, row);
    draft->material = mark == MARK_SOFT_TILE       ? MATERIAL_SOFT
                      : mark == MARK_VOLATILE_TILE ? MATERIAL_VOLATILE
                                                   : MATERIAL_HARD;
    if (mark_is_tile(mark)) {
        draft_set_tile(draft, column, row, WALL_LOOK);
    } else if (has_backdrop(plan, column, row)) {
        draft_set_tile(draft, column, row, BACKDROP_LOOK);
    }
}

static bool place(const Drafter *drafter, Placement placement)
{
    return draft_place(drafter->draft, placement, (Origin){0}, drafter->diagnostics);
}

/* Its kind is ENTITY_NONE if the mark is no single thing. */
static Placement thing_for(Drafter *drafter, Mark mark)
{
    if (mark == MARK_WEAPON) {
        return placement_named(SIDE_WEAPONS[drafter->next_weapon++ % COUNT_OF(SIDE_WEAPONS)]);
    }
    if (mark == MARK_PRIZE) {
        return placement_named(PRIZES[rng_below(&drafter->plan->rng, COUNT_OF(PRIZES))]);
    }
    for (int i = 0; i < COUNT_OF(THINGS); i++) {
        if (THINGS[i].mark == mark &&
            (drafter->plan->kind == LEVEL_MIXED || !THINGS[i].needs_both)) {
            return (Placement){.kind = THINGS[i].kind};
        }
    }
    return (Placement){.kind = ENTITY_NONE};
}

/* Places the thing in a cell of the left half, and its twin. */
static bool draft_things(Drafter *drafter, int column, int row)
{
    const Plan *plan = drafter->plan;
    Placement thing = thing_for(drafter, plan_at(plan, column, row));
    if (thing.kind == ENTITY_NONE) {
        return true;
    }
    const Vec2 size = ENTITY_KINDS[thing.kind].footprint;
    const Rect cell = tile_box(column, row);
    const bool is_single = column == plan->half - 1;
    thing.position.x = (is_single ? cell.max.x : rect_centre(cell).x) - size.x / 2;
    thing.position.y =
        kind_is(thing.kind, KIND_ON_FLOOR) ? cell.max.y - size.y : rect_centre(cell).y - size.y / 2;
    Placement twin = thing;
    twin.position.x = (float)(2 * plan->half * TILE_SIZE) - thing.position.x - size.x;
    if (plan->landmark->turns) {
        twin.position.y = (float)(plan->rows * TILE_SIZE) - thing.position.y - size.y;
    }
    return place(drafter, thing) && (is_single || place(drafter, twin));
}

/* The box round the marks that run right from a cell, and down from the middle of those. */
static Rect stretch_from(const Plan *plan, int column, int row)
{
    const Mark mark = plan_at(plan, column, row);
    Spot last = {column, row};
    while (plan_at(plan, last.column + 1, row) == mark) {
        last.column++;
    }
    for (int x = column; x <= last.column; x++) {
        while (plan_at(plan, x, last.row + 1) == mark) {
            last.row++;
        }
    }
    return rect_union(tile_box(column, row), tile_box(last.column, last.row));
}

/* Places the ledge, pool or updraught that starts at a cell, if one does. */
static bool draft_stretch(const Drafter *drafter, int column, int row)
{
    const Plan *plan = drafter->plan;
    const Mark mark = plan_at(plan, column, row);
    if ((mark != MARK_LEDGE && mark != MARK_LIQUID && mark != MARK_UPDRAUGHT) ||
        plan_at(plan, column - 1, row) == mark || plan_at(plan, column, row - 1) == mark) {
        return true;
    }
    Rect box = stretch_from(plan, column, row);
    Placement stretch = {.kind = ENTITY_LEDGE};
    if (mark == MARK_LIQUID) {
        /* It reaches into its banks, which are not square. */
        const float surface = box.min.y + FREEBOARD;
        box = rect_grow(box, TILE_SIZE / 2.0f);
        box.min.y = surface;
        stretch = (Placement){plan->setting->liquid, .amount = plan->landmark->tide * TILE_SIZE};
    } else if (mark == MARK_UPDRAUGHT) {
        stretch = (Placement){ENTITY_WIND, .direction = DIRECTION_UP, .amount = UPDRAUGHT_STRENGTH};
    }
    stretch.position = box.min;
    stretch.width = rect_size(box).x;
    stretch.height = rect_size(box).y;
    return place(drafter, stretch);
}

bool plan_draft_contents(Plan *plan, Draft *draft, Diagnostics *diagnostics)
{
    Drafter drafter = {plan, draft, diagnostics, rng_below(&plan->rng, COUNT_OF(SIDE_WEAPONS))};
    const bool has_tiles = plan->kind != LEVEL_AIR;
    bool added = !has_tiles ||
                 draft_add_tilemap(draft, 2 * plan->half, plan->rows, (Origin){0}, diagnostics);
    for (int row = 0; row < plan->rows; row++) {
        for (int column = 0; added && column < 2 * plan->half; column++) {
            if (has_tiles) {
                draft_tile(plan, draft, column, row);
            }
            added = draft_stretch(&drafter, column, row) &&
                    (column >= plan->half || draft_things(&drafter, column, row));
        }
    }
    return added;
}
