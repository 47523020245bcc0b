#include "game/weapons/behaviours.h"

#include "game/step.h"
#include "game/weapons/strikes.h"

enum {
    GRIP_TICKS = 24
};

static const float TOUCHING_REACH = 14;

static void stick(const Step *step, Bullet *limpet, const Entity *host)
{
    limpet->limpet = (LimpetState){.stuck = true};
    if (host) {
        limpet->limpet.grip_ticks = GRIP_TICKS;
        limpet->limpet.host = entity_handle(&step->zone->entities, host);
    }
    bullet_rest(step, limpet);
    strike_announce(step, EVENT_TOOK_EFFECT, limpet, vec2(0, 0), 0);
}

void limpet_strike(const Step *step, Bullet *limpet, Entity *victim)
{
    stick(step, limpet, victim);
}

void limpet_land(const Step *step, Bullet *limpet, Vec2 normal)
{
    (void)normal;
    stick(step, limpet, NULL);
}

/* Whoever passes it on gets the kill. From a wall or an empty ship, it jumps to its owner's foes.
 */
static void pass_on(const Step *step, Bullet *limpet, const Entity *host)
{
    Zone *zone = step->zone;
    const int seat = host && player_of(zone, host) ? host->seat : limpet->seat;
    const float reach = TOUCHING_REACH + (host ? host->body.size.y / 2 : TOUCHING_REACH);
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *other = &zone->entities.slots[slot];
        if (other != host && kind_is(other->kind, KIND_MOBILE) &&
            strike_is_foe(zone, seat, other) &&
            strike_reaches(step, limpet->position, reach, other)) {
            limpet->deflected |= seat != limpet->seat;
            limpet->seat = (int8_t)seat;
            stick(step, limpet, other);
            return;
        }
    }
}

void limpet_tick(const Step *step, Bullet *limpet)
{
    LimpetState *state = &limpet->limpet;
    if (!state->stuck) {
        if (bullet_lingers(step->tuning, limpet)) {
            bullet_end(step, limpet);
        }
        return;
    }
    const Entity *host = entities_find(&step->zone->entities, state->host);
    host = host && entity_present(host) ? host : NULL;
    limpet->position = host ? host->body.position : limpet->position;
    state->grip_ticks -= state->grip_ticks > 0;
    if (state->grip_ticks == 0 && step_counts(step)) {
        pass_on(step, limpet, host);
    }
}
