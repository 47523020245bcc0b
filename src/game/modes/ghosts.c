#include "game/modes/ghosts.h"

#include "base/trig.h"
#include "game/modes/modes.h"
#include "game/physics/forces.h"
#include "game/step.h"

enum {
    STEADY_TICKS = SECONDS(1.5) /* so that several ghosts cannot juggle someone */
};

static const float TOP_SPEED = 9;
static const float AGILITY = 0.12f;
static const float LEASH_SPEED = 14;
static const float NUDGE_SPEED = 6;
static const float PILOT_NUDGE_SPEED = 11; /* feet soon stop it */
static const float PILOT_HOP = 9;
static const float PERIL_REACH = 4 * TILE_SIZE;
static const float LONGEST_FALL = 12 * TILE_SIZE;

bool player_is_ghost(const Zone *zone, int seat)
{
    const int out_tick = zone->players[seat].out_tick;
    const int last_tick = zone->phase == PHASE_OVER ? zone->phase_tick : zone->tick;
    return MODES[zone->rules.mode].in_rounds && out_tick > 0 &&
           last_tick - out_tick >= GHOST_WAIT_TICKS;
}

static const Entity *nearest_living(const Zone *zone, Vec2 point)
{
    const Entity *nearest = NULL;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(zone, seat);
        if (body && (!nearest || vec2_distance(body->body.position, point) <
                                     vec2_distance(nearest->body.position, point))) {
            nearest = body;
        }
    }
    return nearest;
}

static Vec2 way_wanted(Input input)
{
    if (input.buttons & BUTTON_STICK) {
        return vec2_from_angle(heading_to_angle(input.heading));
    }
    const int down = ((input.buttons & BUTTON_DOWN) != 0) - ((input.buttons & BUTTON_UP) != 0);
    return vec2_unit(vec2((float)buttons_steering(input.buttons), (float)down));
}

static void drift(const Step *step, Player *player)
{
    Vec2 wanted = vec2_scale(way_wanted(player->input), TOP_SPEED);
    const Entity *living = nearest_living(step->zone, player->last_position);
    if (living && vec2_distance(living->body.position, player->last_position) > GHOST_LEASH) {
        wanted = vec2_along(wanted, vec2_toward(player->last_position, living->body.position),
                            LEASH_SPEED);
    }
    player->ghost.velocity = vec2_lerp(player->ghost.velocity, wanted, AGILITY);
    player->last_position =
        rect_nearest(step->level->bounds, vec2_add(player->last_position, player->ghost.velocity));
}

/* A pilot could be nudged off a ledge, so what lies below counts too. */
static bool is_in_peril(const Step *step, const Entity *body)
{
    Rect around = rect_grow(body_box(&body->body), PERIL_REACH);
    around.max.y += body->kind == ENTITY_PILOT ? LONGEST_FALL : 0;
    return lava_threatens(&step->solids, around) ||
           solids_find_fixture(&step->solids, around, KIND_HAZARD) != NO_PLACEMENT;
}

static void nudge(const Step *step, Vec2 from, Entity *body)
{
    Player *player = &step->zone->players[body->seat];
    if (step->zone->tick < player->ghost.nudged_until || hook_is_in_ship(&player->hook) ||
        is_in_peril(step, body)) {
        return;
    }
    player->ghost.nudged_until = step->zone->tick + STEADY_TICKS;
    const Vec2 away = vec2_toward(from, body->body.position);
    const float speed = body->kind == ENTITY_PILOT ? PILOT_NUDGE_SPEED
                                                   : NUDGE_SPEED / entity_mass(step->tuning, body);
    const Vec2 velocity = vec2_along(body->body.velocity, away, speed);
    if (body->kind == ENTITY_PILOT) {
        gait_fling(&player->gait, &body->body,
                   vec2(velocity.x, body->body.grounded ? -PILOT_HOP : velocity.y));
        player->gait.flung = false; /* or it would coast for as long as it fell */
    } else {
        body->body.velocity = velocity;
    }
}

static void gust(const Step *step, int seat)
{
    Zone *zone = step->zone;
    const Vec2 from = zone->players[seat].last_position;
    zone->players[seat].ghost.wait_ticks = GHOST_GUST_TICKS;
    events_add(&zone->events,
               (Event){EVENT_DASH, (int8_t)seat, NO_SEAT, ENTITY_NONE, from, .direction = {0, -1}});
    for (int other = 0; other < MAX_SEATS; other++) {
        Entity *body = player_body(zone, other);
        if (body && vec2_distance(from, body->body.position) < GHOST_GUST_REACH) {
            nudge(step, from, body);
        }
    }
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        Bullet *shot = &zone->bullets.slots[slot];
        if (shot->ticks_left > 0 && !bullet_lingers(step->tuning, shot) &&
            vec2_distance(from, shot->position) < GHOST_GUST_REACH) {
            shot->velocity =
                vec2_along(shot->velocity, vec2_toward(from, shot->position), NUDGE_SPEED);
        }
    }
}

void ghosts_step(const Step *step)
{
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        const int seat = step->turns[turn];
        Player *player = &step->zone->players[seat];
        if (!player_is_ghost(step->zone, seat)) {
            continue;
        }
        drift(step, player);
        player->ghost.wait_ticks -= player->ghost.wait_ticks > 0;
        if (player->ghost.wait_ticks == 0 && player_controls(player, false).pressed & BUTTON_FIRE) {
            gust(step, seat);
        }
    }
}
