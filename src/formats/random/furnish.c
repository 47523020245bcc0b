/* Spreads spawns, bases and pickups over the room that the pieces leave. */
#include "formats/random/plan.h"

enum {
    SPAWNS_A_SIDE = 4,
    FAR_ENOUGH = 7,      /* tiles, beyond which one place is as good as another */
    STALACTITE_DROP = 4, /* tiles of air under one */
    STALACTITES_A_SIDE = 2
};

typedef bool Suits(const Plan *plan, int column, int row);

/* And well above any tide. */
static bool is_in_the_air(const Plan *plan, int column, int row)
{
    return column < plan->half - 1 &&
           plan_is_open(plan, (Block){{column - 1, row - 1}, {column + 1, row + 1}}) &&
           plan_at(plan, column, row + 2) != MARK_LIQUID &&
           plan_at(plan, column, row + 3) != MARK_LIQUID;
}

static bool is_by_the_wall(const Plan *plan, int column, int row)
{
    return column <= plan->half / 3 && is_in_the_air(plan, column, row);
}

static bool is_empty(Mark mark)
{
    return mark == MARK_OPEN || mark == MARK_BACKDROP;
}

static bool is_safe_beside(Mark mark)
{
    return !mark_is_rock(mark) && mark != MARK_BARREL && mark != MARK_BOULDER;
}

static bool is_on_a_floor(const Plan *plan, int column, int row)
{
    const Mark floor = plan_at(plan, column, row + 1);
    const bool is_firm = floor == MARK_TILE || floor == MARK_ROCK || floor == MARK_LEDGE;
    return is_firm && is_empty(plan_at(plan, column, row)) &&
           column < plan->half - piece_width(plan->landmark) / 2 &&
           is_safe_beside(plan_at(plan, column - 1, row)) &&
           is_safe_beside(plan_at(plan, column + 1, row)) &&
           plan_at(plan, column, row + 2) != MARK_SPRING;
}

static bool is_under_the_roof(const Plan *plan, int column, int row)
{
    return plan_at(plan, column, row - 1) == MARK_ROCK && column < plan->half - 1 &&
           plan_is_open(plan, (Block){{column - 1, row}, {column + 1, row + STALACTITE_DROP}});
}

/* The square of the distance to the nearest such mark, or across to the other half. */
static int elbow_room(const Plan *plan, Spot spot, Mark mark)
{
    const int across = 2 * (plan->half - spot.column) - 1;
    int least = mini(across * across, FAR_ENOUGH * FAR_ENOUGH);
    for (int row = 0; row < plan->rows; row++) {
        for (int column = 0; column < plan->half; column++) {
            const int x = column - spot.column;
            const int y = row - spot.row;
            least = plan_at(plan, column, row) == mark ? mini(least, x * x + y * y) : least;
        }
    }
    return least;
}

/* Puts each in a place that suits it, as far as can be from the others. */
static void spread(Plan *plan, Mark mark, int count, Suits *suits)
{
    for (int placed = 0; placed < count; placed++) {
        Spot chosen = {-1, -1};
        int most = 0;
        int ties = 0;
        for (int cell = 0; cell < plan->half * plan->rows; cell++) {
            const Spot spot = {cell % plan->half, cell / plan->half};
            const int room = suits(plan, spot.column, spot.row) ? elbow_room(plan, spot, mark) : -1;
            ties = room > most ? 0 : ties;
            if (room >= most && rng_below(&plan->rng, ++ties) == 0) {
                most = room;
                chosen = spot;
            }
        }
        plan_set(plan, chosen.column, chosen.row, mark);
    }
}

void plan_furnish(Plan *plan)
{
    if (plan->kind == LEVEL_MIXED) {
        spread(plan, MARK_BASE, 1, is_by_the_wall);
    }
    spread(plan, MARK_SPAWN, SPAWNS_A_SIDE,
           plan->kind == LEVEL_FOOT ? is_on_a_floor : is_in_the_air);
    if (plan->kind == LEVEL_AIR) {
        spread(plan, MARK_WEAPON, 2, is_in_the_air);
        spread(plan, MARK_HEALTH, 1, is_in_the_air);
    }
    if (plan->setting->has_stalactites && !plan->landmark->turns) {
        spread(plan, MARK_STALACTITE, rng_below(&plan->rng, STALACTITES_A_SIDE + 1),
               is_under_the_roof);
    }
}
