/* Everyone takes over the next one's ship or pilot, as it is. Their gear goes with them. */
#include "game/variants/behaviours.h"

#include "game/entities/core.h"
#include "game/hook/hijack.h"
#include "game/step.h"
#include "game/variants/timings.h"

enum {
    BEARINGS_TICKS = SECONDS(0.75) /* of protection afterwards */
};

/* A hijack or a theft is left to play out, and whoever has finished a race stays out of it. */
static bool can_swap(const Zone *zone, const Entity *body)
{
    return body && zone->players[body->seat].held_ticks == 0 &&
           !hook_is_in_ship(&zone->players[body->seat].hook) && !hijacker_of(zone, body) &&
           !core_carried_by(zone, body->seat);
}

/* The gait goes with the body, whose size depends on it. */
static void move_in(const Step *step, int seat, Entity *body, Gait gait)
{
    Player *player = &step->zone->players[seat];
    const Vec2 way = vec2_sub(body->body.position, player->last_position);
    events_add(&step->zone->events,
               (Event){EVENT_TELEPORT, (int8_t)seat, NO_SEAT, (uint8_t)body->kind,
                       player->last_position, vec2_unit(way), vec2_length(way)});
    player_take_body(step, seat, body);
    player->gait = gait;
    player->gait.swinging = false;
    player->protected_ticks = maxi(player->protected_ticks, BEARINGS_TICKS);
}

void body_swap_tick(const Step *step)
{
    const Zone *zone = step->zone;
    const int played = zone->tick - rules_countdown(&zone->rules);
    if (!step_counts(step) || played == 0 || played % SWAP_TICKS != 0) {
        return;
    }
    struct {
        Entity *body;
        int seat;
        Gait gait;
    } ring[MAX_SEATS];
    int count = 0;
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        const int seat = step->turns[turn];
        if (can_swap(zone, player_body(zone, seat))) {
            ring[count].seat = seat;
            ring[count].body = player_body(zone, seat);
            ring[count++].gait = zone->players[seat].gait;
        }
    }
    for (int i = 0; i < count && count > 1; i++) {
        move_in(step, ring[i].seat, ring[(i + 1) % count].body, ring[(i + 1) % count].gait);
    }
}
