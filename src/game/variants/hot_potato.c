/* A bomb that is passed on by hitting a rival, and kills whoever has it when its fuse runs out. */
#include "game/variants/behaviours.h"

#include "game/damage.h"
#include "game/modes/referee.h"
#include "game/step.h"
#include "game/variants/timings.h"

enum {
    RESPITE_TICKS = SECONDS(5),         /* between one bomb and the next */
    FATAL_DAMAGE = 30 * HEALTH_PER_PIP, /* through a shield, on any difficulty */
    STICKY_TICKS = SECONDS(0.75)
};

void hot_potato_pass(const Step *step, int from, int to)
{
    Potato *potato = &step->zone->potato;
    if (potato->lit && potato->holder == from && potato->held_ticks >= STICKY_TICKS &&
        !rules_allied(&step->zone->rules, from, to)) {
        *potato = (Potato){true, potato->ticks, (int8_t)to, .giver = (int8_t)from};
    }
}

/* Whoever is held, at a kick-off or past a finish, could not pass it on. */
static Entity *able_body(const Zone *zone, int seat)
{
    return zone->players[seat].held_ticks == 0 ? player_body(zone, seat) : NULL;
}

static void light(const Step *step)
{
    for (int turn = 0; turn < MAX_SEATS && !step->zone->potato.lit; turn++) {
        const Entity *body = able_body(step->zone, step->turns[turn]);
        if (body) {
            step->zone->potato = (Potato){.lit = true, .holder = body->seat, .giver = NO_SEAT};
            step_announce(step, EVENT_CHARGE, body, vec2(0, 0), 0);
        }
    }
}

static void go_off(const Step *step, Entity *body)
{
    Zone *zone = step->zone;
    const int8_t giver = zone->potato.giver;
    const int killer = giver != NO_SEAT && zone->players[giver].seated ? giver : NO_SEAT;
    zone->potato = (Potato){0};
    zone->players[body->seat].protected_ticks = 0;
    fuse_light(step, body->body.position, 1, body->seat);
    damage_deal(step, body,
                (Blow){FATAL_DAMAGE, killer, body->body.position, .weapon = WEAPON_BLAST,
                       .kills_pilot = true});
}

void hot_potato_tick(const Step *step)
{
    Potato *potato = &step->zone->potato;
    if (!step_counts(step) || referee_survival(step->zone).sides_in < 2) {
        *potato = step->tentative ? *potato : (Potato){0};
        return;
    }
    Entity *body = able_body(step->zone, potato->holder);
    potato->ticks++;
    potato->held_ticks++;
    if (!potato->lit && potato->ticks >= RESPITE_TICKS) {
        light(step);
    } else if (potato->lit && !body) {
        *potato = (Potato){0};
    } else if (potato->lit && potato->ticks >= POTATO_TICKS) {
        go_off(step, body);
    }
}
