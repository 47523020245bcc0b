#include "game/zone.h"

#include "base/trig.h"
#include "game/boarding.h"
#include "game/pads.h"
#include "game/referee.h"
#include "game/traps.h"
#include "game/watch.h"

static uint32_t id_of(int slot, uint16_t generation)
{
    return (uint32_t)(slot + 1) << 16 | generation;
}

static unsigned flag_if(bool condition, ThingFlag flag)
{
    return condition ? flag : 0;
}

static float share(int part, int whole)
{
    return whole > 0 ? clampf((float)part / (float)whole, 0, 1) : 1;
}

static unsigned player_flags(const Player *player, const Entity *body)
{
    const unsigned held = player->input.buttons;
    const bool flying = body->kind == ENTITY_SHIP;
    return flag_if(!flying && player->gait.faces_left, THING_FACES_LEFT) |
           flag_if(player->gait.ducking, THING_DUCKING) |
           flag_if(flying && held & (BUTTON_UP | BUTTON_THRUST), THING_THRUSTING) |
           flag_if(flying && held & BUTTON_DOWN, THING_BRAKING) |
           flag_if(player_is_dashing(player), THING_DASHING) |
           flag_if(player->protected_ticks > 0, THING_PROTECTED);
}

static unsigned flags_of(const Entity *entity, const Player *player)
{
    const unsigned common = flag_if(entity->body.grounded, THING_GROUNDED) |
                            flag_if(entity->hurt_ticks > 0, THING_HURT);
    if (entity->absent) {
        return THING_ABSENT;
    }
    if (player) {
        return common | player_flags(player, entity);
    }
    return common | flag_if(entity->kind == ENTITY_SHIP, THING_EMPTY) |
           flag_if(absf(entity->angle) > PI / 2, THING_FACES_LEFT) |
           flag_if(watch_is_engaged(&entity->watch), THING_ALERT) |
           flag_if(entity->watch.state == WATCH_SEARCH, THING_SEARCHING);
}

static float progress_of(const Entity *entity, const Player *player)
{
    if (player) {
        return share(player->eject_ticks, EJECT_TICKS);
    }
    if (entity->absent) {
        return 1 - share(entity->timer, ENTITY_KINDS[entity->kind].return_ticks);
    }
    if (watch_is_engaged(&entity->watch)) {
        return entity->watch.state == WATCH_WARN ? 1 - share(entity->watch.ticks, WARNING_TICKS)
                                                 : 1;
    }
    if (entity->kind == ENTITY_PAD) {
        return share(entity->timer, PAD_DELIVERY_TICKS);
    }
    return entity->kind == ENTITY_SPRING ? share(entity->timer, SPRING_RECOIL_TICKS) : 0;
}

static bool is_shown(const Entity *entity)
{
    return entity->kind != ENTITY_NONE && entity->kind != ENTITY_SPAWN &&
           !(entity->absent && kind_is(entity->kind, KIND_HOSTILE));
}

static void capture_things(const Zone *zone, Scene *scene)
{
    scene->thing_count = 0;
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (!is_shown(entity)) {
            continue;
        }
        const Player *player = player_of(zone, entity);
        scene->things[scene->thing_count++] = (Thing){
            .id = id_of(slot, entity->generation),
            .kind = entity->kind,
            .seat = entity->seat,
            .flags = (uint16_t)flags_of(entity, player),
            .position = entity->body.position,
            .size = entity->body.size,
            .velocity = entity->body.velocity,
            .angle = entity->angle,
            .health = share(entity->health, ENTITY_KINDS[entity->kind].health),
            .progress = progress_of(entity, player),
        };
    }
}

static void capture_shots(const Bullets *bullets, Scene *scene)
{
    scene->shot_count = 0;
    for (int slot = 0; slot < bullets->count; slot++) {
        const Bullet *bullet = &bullets->slots[slot];
        if (bullet->ticks_left > 0) {
            scene->shots[scene->shot_count++] =
                (Shot){id_of(slot, bullet->generation), bullet->weapon, bullet->seat,
                       bullet->position, bullet->velocity};
        }
    }
}

static bool is_guard_near_players(const Zone *zone, const Entity *entity, float reach)
{
    if (!kind_is(entity->kind, KIND_HOSTILE) || entity->absent) {
        return false;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Player *player = &zone->players[seat];
        if (player->seated && vec2_distance(player->last_position, entity->body.position) < reach) {
            return true;
        }
    }
    return false;
}

/* The longest reach, of a few, within which every guard can have its cone. */
static float cone_reach(const Zone *zone)
{
    for (int ranges = 4; ranges > 1; ranges--) {
        int guards = 0;
        for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
            guards += is_guard_near_players(zone, &zone->entities.slots[slot],
                                            (float)ranges * SIGHT_RANGE);
        }
        if (guards <= MAX_CONES) {
            return (float)ranges * SIGHT_RANGE;
        }
    }
    return SIGHT_RANGE;
}

static void capture_cones(const Zone *zone, const Solids *solids, Scene *scene)
{
    const float reach = cone_reach(zone);
    scene->cone_count = 0;
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *guard = &zone->entities.slots[slot];
        if (scene->cone_count == MAX_CONES || !is_guard_near_players(zone, guard, reach)) {
            continue;
        }
        Cone *cone = &scene->cones[scene->cone_count++];
        *cone = (Cone){id_of(slot, guard->generation), watch_eye(guard), watch_gaze(guard),
                       .spread = SIGHT_SPREAD};
        for (int ray = 0; ray < CONE_RAYS; ray++) {
            const float aside = lerpf(-SIGHT_SPREAD, SIGHT_SPREAD, share(ray, CONE_RAYS - 1));
            const Vec2 line = vec2_scale(vec2_from_angle(cone->angle + aside), SIGHT_RANGE);
            cone->reach[ray] = SIGHT_RANGE * solids_ray(solids, cone->eye, line).t;
        }
    }
}

static SceneSeat capture_seat(const Zone *zone, const Solids *solids, int seat)
{
    const Player *player = &zone->players[seat];
    const Entity *body = player_body(zone, seat);
    if (!player->seated) {
        return (SceneSeat){STATUS_ABSENT, .killer = NO_SEAT};
    }
    SceneSeat shown = {
        .status = player->out_tick > 0 ? STATUS_OUT : STATUS_DEAD,
        .tally = player->tally,
        .rank = referee_rank(zone, seat),
        .position = player->last_position,
        .full_health =
            ENTITY_KINDS[solids->level->kind == LEVEL_AIR ? ENTITY_SHIP : ENTITY_PILOT].health,
        .respawn_ticks = player->respawn_ticks,
        .killer = player->killer,
        .weapon = WEAPON_PULSE,
    };
    if (body) {
        shown.status = body->kind == ENTITY_SHIP ? STATUS_FLYING : STATUS_ON_FOOT;
        shown.thing_id = id_of(player->body.slot, player->body.generation);
        shown.position = body->body.position;
        shown.velocity = body->body.velocity;
        shown.health = body->health;
        shown.full_health = ENTITY_KINDS[body->kind].health;
        shown.dash_charge = share(player->dash_age, DASH_RECHARGE_TICKS);
        shown.can_board = body->kind == ENTITY_PILOT && ship_within_reach(zone, solids, body);
    }
    return shown;
}

void zone_capture(const Zone *zone, const Level *level, Scene *scene)
{
    const Solids solids = solids_live(level, &zone->entities);
    scene->tick = zone->tick;
    scene->rules = zone->rules;
    scene->phase = zone->phase;
    scene->clock = referee_clock(zone);
    scene->winner = zone->winner;
    scene->events = zone->events;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        scene->seats[seat] = capture_seat(zone, &solids, seat);
    }
    capture_things(zone, scene);
    capture_shots(&zone->bullets, scene);
    capture_cones(zone, &solids, scene);
}
