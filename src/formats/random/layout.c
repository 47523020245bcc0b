/* Where the pieces go, and the shape of the cave round them. */
#include "formats/random/plan.h"

enum {
    LANE = 3,     /* tiles of air that a ship can fight in */
    HEADROOM = 4, /* over the highest thing, which puts the roof a hook's length above its floor */
    MOST_PIECES = 4,
    TERRACE = 2,     /* as high as a pilot jumps */
    FIRST_TOOTH = 7, /* nearer the wall, it would leave a crack behind it */
    TALLEST_ON_A_HILL = 12,
    ISLAND_TRIES = 7,
    LEAST_AIR_ROWS = 18,
    AIR_BESIDE_LANDMARK = 11 /* room for an island and a lane on each side of it */
};

/* Open to the sky, so that a ship can always leave. */
static const Piece APRON = {{" P "}, .depth = 0};

static int between(Plan *plan, int least, int most)
{
    return least + rng_below(&plan->rng, most - least + 1);
}

static void enclose(Plan *plan, int ground)
{
    plan_fill(plan, (Block){{0, 0}, {plan->half - 1, plan->rows - 1}}, MARK_ROCK);
    plan_fill(plan, (Block){{1, 1}, {plan->half - 1, ground - 1}}, MARK_OPEN);
}

/* Puts a piece in any place that leaves a lane all round it, if there is one. */
static void scatter(Plan *plan, const Piece *piece, unsigned flips, int lane)
{
    const Spot size = {piece_width(piece), piece_height(piece)};
    Spot chosen = {0};
    int seen = 0;
    for (int row = 0; row < plan->rows; row++) {
        for (int column = 0; column + size.column + (lane + 1) / 2 <= plan->half; column++) {
            const Block room = {{column - lane, row - lane},
                                {column + size.column - 1 + lane, row + size.row - 1 + lane}};
            if (plan_is_open(plan, room) && rng_below(&plan->rng, ++seen) == 0) {
                chosen = (Spot){column, row};
            }
        }
    }
    if (seen > 0) {
        plan_stamp(plan, piece, chosen, flips);
    }
}

/* How far rock can grow up (-1) or down (1) a column from `start`, and still leave a lane. */
static int room_to_grow(const Plan *plan, int column, int start, int way, int lane)
{
    const int left = maxi(column - (LANE - 1), 1);
    int open = 0;
    while (plan_is_open(
        plan, (Block){{left, start + open * way}, {column + LANE - 1, start + open * way}})) {
        open++;
    }
    return maxi(open - lane, 0);
}

/* Grows a roof or a floor: a rounded corner, a wandering line, and now and then a tooth. */
static void grow_rock(Plan *plan, int start, int way, int lane)
{
    const int corner = between(plan, 2, 7);
    const int deepest = between(plan, 2, 5);
    const int tooth = between(plan, maxi(corner + 1, FIRST_TOOTH), plan->half - 1);
    const int tooth_length = between(plan, 3, 8);
    int depths[WIDEST_HALF] = {0};
    int line = between(plan, 0, deepest);
    for (int column = 1; column < plan->half; column++) {
        line = clampi(line + between(plan, -1, 1), 0, deepest);
        const int from_corner = maxi(corner + 1 - column, 0);
        const int from_tooth = maxi(column - tooth, tooth - column);
        const int wanted =
            maxi(maxi(line, from_corner * from_corner / corner), tooth_length - 2 * from_tooth);
        /* After a half turn the roof meets the floor, so both must thin out toward the middle. */
        const int most = plan->landmark->turns ? plan->half - column : MOST_ROWS;
        depths[column] = mini(mini(wanted, most), room_to_grow(plan, column, start, way, lane));
    }
    for (int column = 1; column < plan->half; column++) {
        /* No side is so steep that it makes a crack with its neighbour. */
        const int before = column > 1 ? depths[column - 1] : MOST_ROWS;
        const int after = depths[mini(column + 1, plan->half - 1)];
        for (int step = 0; step < mini(depths[column], mini(before, after) + 2); step++) {
            plan_set(plan, column, start + step * way, MARK_ROCK);
        }
    }
}

static void lay_out_air(Plan *plan)
{
    const Piece *landmark = plan->landmark;
    const int width = piece_width(landmark);
    const int height = piece_height(landmark);
    const int least_rows = maxi(LEAST_AIR_ROWS, height + 2 * (LANE + 1));
    plan->half =
        mini(width + between(plan, AIR_BESIDE_LANDMARK, AIR_BESIDE_LANDMARK + 4), WIDEST_HALF);
    plan->rows = between(plan, least_rows, MOST_ROWS);
    /* With an odd number, the prize is at the very centre. */
    plan->rows -= landmark->turns && plan->rows % 2 == 0;
    const int ground = plan->rows - 1 - maxi(landmark->depth, 0);
    const int top =
        landmark->depth == FLOATS ? (plan->rows - height) / 2 : ground + landmark->depth - height;
    enclose(plan, ground);
    plan_stamp(plan, landmark, (Spot){plan->half - width, top}, 0);
    if (rng_chance(&plan->rng, 0.5f)) {
        const Piece *spur = piece_pick(AIR_SPURS, &plan->rng);
        const int row = between(plan, 1 + LANE, ground - LANE - piece_height(spur));
        plan_stamp(plan, spur, (Spot){1, row}, 0);
    }
    for (int i = 0; i < ISLAND_TRIES; i++) {
        const Piece *island = piece_pick(AIR_ISLANDS, &plan->rng);
        scatter(plan, island, (unsigned)between(plan, 0, FLIP_COLUMNS | FLIP_ROWS), LANE);
    }
    grow_rock(plan, ground - 1, -1, LANE);
    grow_rock(plan, 1, 1, LANE);
}

/* From the wall to the middle. Returns how many. */
static int choose_pieces(Plan *plan, const Piece *pieces[MOST_PIECES])
{
    int count = 0;
    pieces[count++] = piece_pick(BUILT_WINGS, &plan->rng);
    const Piece *yard = piece_pick(BUILT_YARDS, &plan->rng);
    const Piece *extra = plan->kind == LEVEL_MIXED ? &APRON : piece_pick(BUILT_YARDS, &plan->rng);
    const Piece *needed = plan->kind == LEVEL_MIXED ? extra : yard;
    const int least =
        1 + piece_width(pieces[0]) + piece_width(needed) + piece_width(plan->landmark);
    const int most = least - piece_width(needed) + piece_width(yard) + piece_width(extra);
    const bool wants_both = rng_chance(&plan->rng, plan->kind == LEVEL_MIXED ? 0.75f : 0.3f);
    if (most <= WIDEST_HALF && extra != yard && wants_both) {
        const bool yard_first = rng_chance(&plan->rng, 0.5f);
        pieces[count++] = yard_first ? yard : extra;
        pieces[count++] = yard_first ? extra : yard;
        plan->half = most;
    } else {
        pieces[count++] = needed;
        plan->half = least;
    }
    pieces[count++] = plan->landmark;
    return count;
}

/* Raises the wings to make a valley, or the landmark to make a hill, or neither. */
static void choose_lifts(Plan *plan, int count, int lifts[MOST_PIECES])
{
    const bool is_low =
        plan->landmark->depth == 0 && piece_height(plan->landmark) <= TALLEST_ON_A_HILL;
    const int shape = rng_below(&plan->rng, 4);
    if (shape <= 1) {
        lifts[0] = TERRACE;
        lifts[1] = count == MOST_PIECES ? TERRACE * shape : 0;
    } else if (shape == 2 && is_low) {
        lifts[count - 1] = TERRACE;
    }
}

static void lay_out_built(Plan *plan)
{
    const Piece *pieces[MOST_PIECES];
    const int count = choose_pieces(plan, pieces);
    const int below = maxi(plan->landmark->depth + 1, 2);
    int lifts[MOST_PIECES] = {0};
    choose_lifts(plan, count, lifts);
    int tallest = 0;
    for (int i = 0; i < count; i++) {
        tallest = maxi(tallest, lifts[i] + piece_height(pieces[i]) - pieces[i]->depth);
    }
    const int sky =
        plan->kind == LEVEL_MIXED ? between(plan, HEADROOM + 1, HEADROOM + 3) : HEADROOM;
    plan->rows = clampi(1 + sky + tallest + below, FEWEST_ROWS, MOST_ROWS);
    const int ground = plan->rows - below;
    enclose(plan, ground);
    const bool is_paved = rng_chance(&plan->rng, plan->kind == LEVEL_FOOT ? 0.7f : 0.3f);
    for (int i = 0, column = 1; i < count; column += piece_width(pieces[i++])) {
        const int floor = ground - lifts[i];
        const int last = column + piece_width(pieces[i]) - 1;
        plan_fill(plan, (Block){{column, floor}, {last, ground}}, is_paved ? MARK_TILE : MARK_ROCK);
        const int top = floor + pieces[i]->depth - piece_height(pieces[i]);
        plan_stamp(plan, pieces[i], (Spot){column, top}, 0);
    }
    scatter(plan, piece_pick(BUILT_ISLETS, &plan->rng), 0, LANE);
    grow_rock(plan, 1, 1, plan->kind == LEVEL_MIXED ? HEADROOM : HEADROOM - 1);
}

void plan_lay_out(Plan *plan)
{
    if (plan->kind == LEVEL_AIR) {
        lay_out_air(plan);
    } else {
        lay_out_built(plan);
    }
    plan_furnish(plan);
}
