#include "game/physics/motion.h"

enum {
    MOST_BOUNCES = 4,
    ROOM_DIRECTIONS = 8
};

/* The upward part of the normal of a slope of STEEPEST_WALK, less a little for rounding. */
static const float FLOOR_NORMAL = 0.63f;

/* Slack for the small lips where two pieces of floor do not quite meet. */
static const float LIP = 2;

/* A move along a surface ends this far off it, or rounding could make the surface block it. */
static const float SURFACE_CLEARANCE = 0.01f;

static const float CORNER_CORRECTION = 12;
static const float CORNER_STEP = 2;
static const float ROOM_STEP = 8;

/* Bouncy rock gives back more than it gets, but can be stood on by whoever steps on it gently. */
static const float SOFTEST_BOUNCE = 7;
static const float WALKER_BOUNCINESS = 1.45f;
static const float LEAST_WALKER_BOUNCE = 14;
static const float LEAST_FLIER_BOUNCE = 8;

bool is_floor(Vec2 normal)
{
    return normal.y <= -FLOOR_NORMAL;
}

static Hit advance(Body *body, bool round, const Solids *solids, Vec2 move)
{
    const Hit hit = round ? solids_sweep_circle(solids, body_circle(body), move)
                          : solids_sweep_box(solids, body_box(body), move);
    body->position = vec2_along(body->position, move, hit.t);
    return hit;
}

static Hit advance_box(Body *body, const Solids *solids, float x, float y)
{
    return advance(body, false, solids, vec2(x, y));
}

/* Tries up, across and down again. False, changing nothing, unless that ends further on. */
static bool step_up(Body *body, const Solids *solids, float across)
{
    Body trial = *body;
    const float height = absf(across) * STEEPEST_WALK + LIP;
    const float risen = advance_box(&trial, solids, 0, -height).t * height;
    if (advance_box(&trial, solids, across, 0).t <= 0) {
        return false;
    }
    const Hit floor = advance_box(&trial, solids, 0, risen);
    if (floor.blocked && !is_floor(floor.normal)) {
        return false;
    }
    *body = trial;
    return true;
}

/* Between a slope and a roof there may be no room to move along either axis, and yet a way out
 * along the slope. False, changing nothing, unless that way is clear. */
static bool slide_along_floor(Body *body, const Solids *solids, float across)
{
    const Vec2 floor = solids_sweep_box(solids, body_box(body), vec2(0, LIP)).normal;
    Body trial = *body;
    if (!is_floor(floor) ||
        advance_box(&trial, solids, across, across * -floor.x / floor.y - SURFACE_CLEARANCE)
            .blocked) {
        return false;
    }
    *body = trial;
    return true;
}

static void walk_across(Body *body, const Solids *solids)
{
    const Hit hit = advance_box(body, solids, body->velocity.x, 0);
    const float left = body->velocity.x * (1 - hit.t);
    const bool met_slope = hit.normal.y != 0;
    if (hit.blocked && !step_up(body, solids, left) &&
        !(met_slope && slide_along_floor(body, solids, left))) {
        body->velocity.x = 0;
    }
}

static bool slip_past_corner(Body *body, const Solids *solids, float rise)
{
    for (int step = 1; (float)step * CORNER_STEP <= CORNER_CORRECTION; step++) {
        for (int side = -1; side <= 1; side += 2) {
            Body trial = *body;
            if (side != -sign_of(body->velocity.x) &&
                !advance_box(&trial, solids, (float)(side * step) * CORNER_STEP, 0).blocked &&
                !advance_box(&trial, solids, 0, rise).blocked) {
                *body = trial;
                return true;
            }
        }
    }
    return false;
}

static void walk_upward(Body *body, const Solids *solids)
{
    const Hit hit = advance_box(body, solids, 0, body->velocity.y);
    if (hit.blocked && !slip_past_corner(body, solids, body->velocity.y * (1 - hit.t))) {
        body->velocity.y = 0;
    }
}

static void land(Body *body, Hit floor)
{
    if (floor.material == MATERIAL_BOUNCY && body->velocity.y > SOFTEST_BOUNCE) {
        body->velocity.y = -maxf(body->velocity.y * WALKER_BOUNCINESS, LEAST_WALKER_BOUNCE);
        return;
    }
    body->grounded = true;
    body->floor = floor.placement;
    body->footing = floor.material;
    body->velocity.y = 0;
}

/* Keeps a walker on a floor that slopes away, where it would otherwise skip down in hops. */
static bool follow_floor(Body *body, const Solids *solids)
{
    Body trial = *body;
    const Hit hit = advance_box(&trial, solids, 0, absf(body->velocity.x) * STEEPEST_WALK + LIP);
    if (!is_floor(hit.normal)) {
        return false;
    }
    *body = trial;
    land(body, hit);
    return true;
}

static void walk_downward(Body *body, const Solids *solids)
{
    const Hit hit = advance_box(body, solids, 0, body->velocity.y);
    if (!hit.blocked) {
        return;
    }
    if (is_floor(hit.normal) || hit.normal.x == 0) {
        land(body, hit);
        return;
    }
    const float drop = body->velocity.y * (1 - hit.t);
    const Hit aside = advance_box(body, solids, drop * -hit.normal.y / hit.normal.x, 0);
    const Hit below = advance_box(body, solids, 0, drop);
    /* Wedged between two steep sides counts as standing, or there would be no jumping out. */
    if (is_floor(below.normal) || (aside.blocked && below.blocked)) {
        land(body, below);
    }
}

void body_walk(Body *body, const Solids *solids)
{
    const bool was_grounded = body->grounded;
    body->grounded = false;
    if (body->velocity.x != 0) {
        walk_across(body, solids);
    }
    if (body->velocity.y < 0) {
        walk_upward(body, solids);
    } else if (!(was_grounded && follow_floor(body, solids))) {
        walk_downward(body, solids);
    }
}

Vec2 body_fly(Body *body, const Solids *solids, float bounciness)
{
    /* Leaving a surface with a little speed keeps rounding from catching a slide along it. */
    const float least_rebound = 0.02f;
    Vec2 impact = {0, 0};
    float time_left = 1;
    body->grounded = false;
    for (int bounce = 0; bounce < MOST_BOUNCES; bounce++) {
        const Hit hit = advance(body, true, solids, vec2_scale(body->velocity, time_left));
        if (!hit.blocked) {
            break;
        }
        time_left *= 1 - hit.t;
        const float speed = -vec2_dot(body->velocity, hit.normal);
        const bool springy = hit.material == MATERIAL_BOUNCY && speed > 1;
        const float rebound = springy ? maxf(speed, LEAST_FLIER_BOUNCE) : speed * bounciness;
        body->velocity =
            vec2_along(body->velocity, hit.normal, speed + maxf(rebound, least_rebound));
        if (speed > vec2_length(impact)) {
            impact = vec2_scale(hit.normal, speed);
        }
        if (is_floor(hit.normal)) {
            body->grounded = true;
            body->floor = hit.placement;
            body->footing = hit.material;
        }
    }
    return impact;
}

void body_shove(Body *body, bool round, const Solids *solids, Vec2 move)
{
    advance(body, round, solids, vec2(move.x, 0));
    advance(body, round, solids, vec2(0, move.y));
}

bool body_is_stuck(const Body *body, bool round, const Solids *solids)
{
    return round ? solids_overlap_circle(solids, body_circle(body))
                 : solids_overlap_box(solids, body_box(body));
}

bool body_find_room(Body *body, bool round, const Solids *solids, float reach)
{
    /* Straight up first: most things that do not fit are sunk into a floor. */
    static const Vec2 DIRECTIONS[ROOM_DIRECTIONS] = {{0, -1},  {-1, 0}, {1, 0},  {0, 1},
                                                     {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (int ring = 0; (float)ring * ROOM_STEP <= reach; ring++) {
        for (int i = 0; i < (ring > 0 ? ROOM_DIRECTIONS : 1); i++) {
            Body trial = *body;
            trial.position = vec2_along(body->position, DIRECTIONS[i], (float)ring * ROOM_STEP);
            /* A corner that just passes as touching a slope can be deep enough to slip through it.
             */
            trial.size = vec2_add(body->size, vec2(CONTACT_TOLERANCE, CONTACT_TOLERANCE));
            if (!body_is_stuck(&trial, round, solids)) {
                body->position = trial.position;
                return true;
            }
        }
    }
    return false;
}

bool body_teleport(Body *body, bool round, const Solids *solids, const Placement *teleporter)
{
    Body moved = *body;
    moved.position = vec2_add(rect_centre(placement_box(teleporter)),
                              vec2_sub(teleporter->end, teleporter->position));
    moved.grounded = false;
    if (!body_find_room(&moved, round, solids, NUDGE_REACH) ||
        solids_find_fixture(solids, body_box(&moved), KIND_TELEPORTS) != NO_PLACEMENT) {
        return false;
    }
    *body = moved;
    return true;
}
