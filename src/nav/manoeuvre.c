#include "nav/manoeuvre.h"

#include "game/frame.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"

enum {
    LONGEST_TICKS = 300,
    FULL_JUMP = 30,
    HALF_JUMP = 5,
    HOP_TICKS = 22,
    ALWAYS = LONGEST_TICKS
};

/* Each is taken to the left and to the right. */
static const Manoeuvre SIDEWAYS[] = {
    {.steer_until = ALWAYS},
    {.steer_until = 0},
    {.steer_until = 4, .turns_back = true},
    {.jump_ticks = FULL_JUMP, .steer_until = ALWAYS},
    {.jump_ticks = FULL_JUMP, .steer_until = 22},
    {.jump_ticks = FULL_JUMP, .steer_until = 12},
    {.jump_ticks = FULL_JUMP, .steer_from = 8, .steer_until = ALWAYS},
    {.jump_ticks = FULL_JUMP, .steer_from = 12, .steer_until = 22},
    {.jump_ticks = FULL_JUMP, .steer_from = 16, .steer_until = ALWAYS},
    {.jump_ticks = FULL_JUMP, .steer_until = 7, .turns_back = true},
    {.jump_ticks = HALF_JUMP, .steer_until = ALWAYS},
    {.jump_ticks = HALF_JUMP, .steer_until = 10},
    {.jump_ticks = FULL_JUMP, .steer_until = ALWAYS, .leaps = true},
    {.jump_ticks = FULL_JUMP, .steer_until = 4, .turns_back = true, .leaps = true},
};

static const Manoeuvre UPRIGHT[] = {{.jump_ticks = FULL_JUMP}, {.jump_ticks = 1, .drops = true}};

_Static_assert(2 * COUNT_OF(SIDEWAYS) + COUNT_OF(UPRIGHT) == MANOEUVRE_COUNT, "count them again");

Manoeuvre manoeuvre_numbered(int number)
{
    if (number >= 2 * COUNT_OF(SIDEWAYS)) {
        return UPRIGHT[number - 2 * COUNT_OF(SIDEWAYS)];
    }
    Manoeuvre manoeuvre = SIDEWAYS[number / 2];
    manoeuvre.direction = number % 2 == 0 ? -1 : 1;
    return manoeuvre;
}

static int steering(const Attempt *attempt)
{
    const Manoeuvre *plan = &attempt->manoeuvre;
    if (attempt->swam || (attempt->air_ticks == 0 && (plan->jump_ticks == 0 || plan->leaps))) {
        return plan->direction;
    }
    if (attempt->air_ticks >= plan->steer_until) {
        return plan->turns_back ? -plan->direction : 0;
    }
    return attempt->air_ticks >= plan->steer_from ? plan->direction : 0;
}

unsigned attempt_buttons(Attempt *attempt, const Body *body)
{
    /* Off a spring or in a fall, jump would throw the hook. */
    if (attempt->ticks == 0 && !body->grounded) {
        attempt->manoeuvre.jump_ticks = 0;
    }
    attempt->air_ticks += !body->grounded;
    attempt->swam |= body->swimming;
    attempt->hop_ticks =
        body->swimming && attempt->hop_ticks == 0 ? HOP_TICKS : maxi(attempt->hop_ticks - 1, 0);
    const int direction = steering(attempt);
    const int since_jump = attempt->manoeuvre.leaps ? attempt->air_ticks - 2 : attempt->ticks;
    const bool jumping = attempt->swam
                             ? attempt->hop_ticks > 0
                             : since_jump >= 0 && since_jump < attempt->manoeuvre.jump_ticks;
    attempt->ticks++;
    return (direction < 0 ? BUTTON_LEFT : 0u) | (direction > 0 ? BUTTON_RIGHT : 0u) |
           (jumping ? BUTTON_JUMP : 0u) | (jumping && attempt->manoeuvre.drops ? BUTTON_DOWN : 0u);
}

/* Moves platforms on a tick, taking along a body that rides one or is in its way. False if that
 * would squeeze it, which leaves the outcome in doubt. */
static bool move_platforms(Body *body, Solids *solids)
{
    solids->lookahead++;
    int carrier = body->grounded ? body->floor : NO_PLACEMENT;
    if (carrier == NO_PLACEMENT || solids->level->placements[carrier].kind != ENTITY_PLATFORM) {
        carrier = solids_find_fixture(solids, body_box(body), KIND_SOLID);
    }
    if (carrier == NO_PLACEMENT || solids->level->placements[carrier].kind != ENTITY_PLATFORM) {
        return true;
    }
    Solids earlier = *solids;
    earlier.lookahead--;
    Rect before;
    Rect after;
    solids_fixture_box(&earlier, carrier, &before);
    solids_fixture_box(solids, carrier, &after);
    Solids others = *solids;
    others.ignored_placement = carrier;
    body_shove(body, false, &others, vec2_sub(after.min, before.min));
    return !rect_overlaps(body_box(body), after);
}

static void note_barriers(const Trial *trial, Outcome *outcome)
{
    Solids all = trial->solids;
    all.ignored_kinds = 0;
    all.shut_doors = EVERY_LOCK;
    const int met = solids_find_fixture(&all, body_box(&trial->body), KIND_SOLID);
    if (met != NO_PLACEMENT &&
        trial->solids.ignored_kinds & KIND_BIT(all.level->placements[met].kind)) {
        int *first = all.level->placements[met].kind == ENTITY_BREAKABLE ? &outcome->breakable
                                                                         : &outcome->door;
        *first = *first == NO_PLACEMENT ? met : *first;
    }
}

/* A spring that does not point up is no place to aim for. */
static bool ends_badly(const Solids *solids, const Body *body, int met)
{
    const Placement *fixture = met == NO_PLACEMENT ? NULL : &solids->level->placements[met];
    return (fixture &&
            (kind_is(fixture->kind, KIND_HAZARD) || fixture->direction != DIRECTION_UP)) ||
           forces_at(solids, vec2_lerp(body->position, body_feet(body), 0.5f)).in_lava;
}

Outcome manoeuvre_rehearse(Manoeuvre manoeuvre, Trial trial)
{
    Body *body = &trial.body;
    Solids *solids = &trial.solids;
    const bool has_platforms = solids->fixtures || solids->lone_platform != NO_PLACEMENT;
    const float start = body->position.x;
    Attempt attempt = {.manoeuvre = manoeuvre};
    Outcome outcome = {.spring = NO_PLACEMENT, .breakable = NO_PLACEMENT, .door = NO_PLACEMENT};
    unsigned before = 0;
    while (attempt.ticks < LONGEST_TICKS && !outcome.arrived) {
        const unsigned held = attempt_buttons(&attempt, body);
        gait_step(&trial.gait, body, (Controls){held, held & ~before}, 0, solids, trial.tuning);
        before = held;
        int met = solids_find_fixture(solids, body_box(body),
                                      KIND_HAZARD | KIND_LAUNCHES | KIND_TELEPORTS);
        if (met != NO_PLACEMENT && kind_is(solids->level->placements[met].kind, KIND_TELEPORTS)) {
            attempt.air_ticks +=
                body_teleport(body, false, solids, &solids->level->placements[met]);
            met = NO_PLACEMENT;
        }
        const bool adrift =
            body->swimming && (manoeuvre.direction == 0 || manoeuvre.steer_until != ALWAYS);
        if (adrift || ends_badly(solids, body, met) ||
            (has_platforms && !move_platforms(body, solids))) {
            break;
        }
        if (solids->ignored_kinds) {
            note_barriers(&trial, &outcome);
        }
        outcome.touched_prize |= rect_overlaps(body_box(body), trial.prize);
        outcome.left_ground = attempt.air_ticks > 0;
        outcome.spring = body->velocity.y >= 0 ? met : NO_PLACEMENT;
        outcome.arrived = outcome.spring != NO_PLACEMENT ||
                          (body->grounded &&
                           (outcome.left_ground || absf(body->position.x - start) >= trial.stride));
        if (body->grounded && body->velocity.x == 0) {
            break;
        }
    }
    outcome.ticks = attempt.ticks;
    outcome.body = *body;
    return outcome;
}
