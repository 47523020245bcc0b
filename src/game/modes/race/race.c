#include "game/modes/race/race.h"

#include "base/trig.h"
#include "game/boarding.h"
#include "game/entities/ship.h"
#include "game/modes/race/gates.h"
#include "game/modes/referee.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "game/step.h"

static const float DEEPEST_FOOTING = 5 * TILE_SIZE;
static const float LEAP_FROM_SHIP = 6;

const char *race_lacks(const Level *level)
{
    const int gates = level_count(level, ENTITY_GATE);
    _Static_assert(MAX_GATES == 64, "the message says so");
    if (gates > MAX_GATES) {
        return "A race can have at most 64 gates.";
    }
    return gates == 0 ? "Race needs a GATE to finish at." : NULL;
}

/* Where someone would come back who had just passed that many gates. */
static Arrival arrival_after(const Step *step, int passed)
{
    const Entity *gate = gate_numbered(step->zone, passed - 1);
    const Entity *next = gate_numbered(step->zone, passed);
    if (!gate || !next) {
        return (Arrival){.kind = ENTITY_NONE};
    }
    const bool flies = next->gate.flown_to;
    Arrival arrival = {flies ? ENTITY_SHIP : ENTITY_PILOT, {.position = gate->body.position}};
    arrival.body.size = ENTITY_KINDS[arrival.kind].size;
    bool safe = body_find_room(&arrival.body, flies, &step->solids, NUDGE_REACH);
    if (safe && !flies) {
        const Hit floor =
            solids_sweep_box(&step->solids, body_box(&arrival.body), vec2(0, DEEPEST_FOOTING));
        const float drop = floor.t * DEEPEST_FOOTING;
        /* There is no going back beyond a hangar, so that must serve, floor or no floor. */
        safe = (floor.blocked && is_floor(floor.normal)) || gate->gate.flown_to;
        arrival.body.position.y += floor.blocked ? drop : 0;
    }
    const Rect box = body_box(&arrival.body);
    safe = safe && !liquid_ever_reaches(step->level, ENTITY_LAVA, box) &&
           solids_find_fixture(&step->solids, box, KIND_HAZARD) == NO_PLACEMENT;
    return safe ? arrival : (Arrival){.kind = ENTITY_NONE};
}

Arrival race_arrival(const Step *step, int seat)
{
    return arrival_after(step, step->zone->players[seat].racer.haven);
}

static void give_ship(const Step *step, Entity *pilot, const Entity *gate)
{
    Body hull = {.position = pilot->body.position, .size = ENTITY_KINDS[ENTITY_SHIP].size};
    if (body_find_room(&hull, true, &step->solids, GATE_REACH)) {
        Entity *ship = entity_spawn(step, ENTITY_SHIP, hull.position, NO_SEAT);
        ship_fit_out(step, ship, step->zone->rules.ships[pilot->seat]);
        ship->angle = gate->angle;
        ship->body.velocity = pilot->body.velocity;
        boarding_board(step, pilot, ship);
    }
}

static void take_ship(const Step *step, Entity *ship)
{
    const int seat = (int)ship->seat;
    boarding_throw_clear(step, ship, 0);
    gait_fling(&step->zone->players[seat].gait, &player_body(step->zone, seat)->body,
               vec2_add(ship->body.velocity, vec2(0, -LEAP_FROM_SHIP)));
    entity_remove(step, ship);
}

static bool suits(const Entity *body, const Entity *gate)
{
    return (body->kind == ENTITY_SHIP) == gate->gate.flown_to;
}

static void pass(const Step *step, Entity *body, Entity *gate)
{
    Zone *zone = step->zone;
    Player *player = &zone->players[body->seat];
    Racer *racer = &player->racer;
    racer->split_ticks = zone->tick - rules_countdown(&zone->rules);
    if (gate->gate.first_ticks == 0) {
        gate->gate.first_ticks = racer->split_ticks;
    }
    racer->gap_ticks = racer->split_ticks - gate->gate.first_ticks;
    player->tally.score++;
    if (arrival_after(step, player->tally.score).kind != ENTITY_NONE) {
        racer->haven = player->tally.score;
    }
    step_credit(step, gate->gate.is_finish ? EVENT_FINISH : EVENT_GATE, gate, body->seat);
    const Entity *next = gate_next_for(zone, body->seat);
    if (next && gate->variant == GATE_HANGAR && !suits(body, next)) {
        hooks_cut_from(step, body);
        if (body->kind == ENTITY_SHIP) {
            take_ship(step, body);
        } else {
            give_ship(step, body, gate);
        }
    }
}

/* It takes a fresh press to ask again. */
static bool asks_to_retry(Player *player, const Entity *body)
{
    const unsigned both = BUTTON_DOWN | BUTTON_DASH;
    const unsigned held = player_controls(player, !body || body->kind == ENTITY_PILOT).held;
    int *ticks = &player->racer.retry_ticks;
    *ticks = (held & both) == both ? mini(*ticks + 1, RETRY_HOLD_TICKS + 1) : 0;
    return *ticks == RETRY_HOLD_TICKS;
}

static void run(const Step *step, int seat, Entity *gate)
{
    Player *player = &step->zone->players[seat];
    Entity *body = player_body(step->zone, seat);
    const bool stranded = body && !suits(body, gate) && !hook_is_in_ship(&player->hook);
    player->racer.stranded_ticks = stranded ? player->racer.stranded_ticks + 1 : 0;
    player->respawn_ticks = mini(player->respawn_ticks, RACE_RESPAWN_TICKS);
    if ((asks_to_retry(player, body) && body) || player->racer.stranded_ticks == STRANDED_TICKS) {
        player_withdraw(step, seat);
        player_bring_in(step, seat);
    } else if (body && vec2_distance(body->body.position, gate->body.position) < GATE_REACH) {
        pass(step, body, gate);
    }
}

/* Ticks until the stragglers are called in; NEVER while nobody has finished. */
static int stragglers_time(const Zone *zone)
{
    const Entity *finish = gate_numbered(zone, entities_count(&zone->entities, ENTITY_GATE) - 1);
    const int clock = zone->tick - rules_countdown(&zone->rules);
    return finish && finish->gate.first_ticks > 0
               ? maxi(finish->gate.first_ticks + STRAGGLERS_TICKS - clock, 0)
               : NEVER;
}

void race_judge(const Step *step)
{
    Zone *zone = step->zone;
    bool anyone_runs = false;
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        const int seat = step->turns[turn];
        Player *player = &zone->players[seat];
        Entity *gate = (Entity *)gate_next_for(zone, seat);
        if (player->seated && gate) {
            run(step, seat, gate);
        }
        if (player->seated && !gate_next_for(zone, seat)) {
            /* Whoever has finished can neither hurt nor be hurt. */
            player->held_ticks = player->protected_ticks = TICKS_PER_SECOND;
        } else {
            anyone_runs |= player->seated && player->out_tick == 0;
        }
    }
    const int left = stragglers_time(zone);
    if (left == 0 || (left != NEVER && !anyone_runs)) {
        referee_finish(zone, referee_leader(zone));
    } else {
        referee_judge_goals(step);
    }
}

/* Seats that are making for one gate share its marker. */
static void mark_gate(Guide *guide, MarkerKind kind, const Entity *gate, int seat)
{
    for (Marker *marker = guide->markers; marker < guide->markers + guide->marker_count; marker++) {
        if (marker->kind == kind && vec2_distance(marker->position, gate->body.position) == 0) {
            marker->seats |= (uint8_t)(1u << seat);
            return;
        }
    }
    guide_mark(guide, (Marker){kind, (uint8_t)(1u << seat), 0, gate->body.position});
}

void race_guide(const Zone *zone, Guide *guide)
{
    const int left = stragglers_time(zone);
    guide->seconds_left = left == NEVER ? 0 : (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *gate = zone->players[seat].seated ? gate_next_for(zone, seat) : NULL;
        if (gate) {
            mark_gate(guide, MARKER_GATE, gate, seat);
        }
        if (gate && !gate->gate.is_finish) {
            mark_gate(guide, MARKER_LATER_GATE, gate_numbered(zone, gate->gate.number + 1), seat);
        }
    }
}
