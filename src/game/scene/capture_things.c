#include "game/scene/capture.h"

#include "base/trig.h"
#include "game/entities/boss.h"
#include "game/entities/guard_ai.h"
#include "game/entities/pads.h"
#include "game/entities/traps.h"
#include "game/modes/heist.h"

static unsigned flag_if(bool condition, ThingFlag flag)
{
    return condition ? flag : 0;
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
           flag_if(player->protected_ticks > 0, THING_PROTECTED) |
           flag_if(player->gear.shield > 0, THING_SHIELDED) |
           flag_if(player->gear.speed_ticks > 0, THING_HASTED);
}

static unsigned objective_flags(const Zone *zone, const Entity *entity)
{
    switch (entity->kind) {
    case ENTITY_CORE:
        return flag_if(entity->seat != NO_SEAT, THING_CARRIED) |
               flag_if(entity->timer > 0, THING_ACTIVE);
    case ENTITY_EXIT:
        return flag_if(entity->timer > 0, THING_ACTIVE);
    case ENTITY_CHECKPOINT:
        return flag_if(entity == entities_placed(&zone->entities, zone->checkpoint), THING_ACTIVE);
    case ENTITY_DOOR:
        return flag_if(zone->keycards >> entity->variant & 1, THING_ACTIVE);
    case ENTITY_BOSS:
        return flag_if(boss_is_awake(entity), THING_ACTIVE) |
               flag_if(boss_is_shielded(entity), THING_SHIELDED);
    default:
        return flag_if(entity->watch.state == WATCH_SEARCH, THING_SEARCHING);
    }
}

static unsigned flags_of(const Zone *zone, const Entity *entity, const Player *player)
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
           flag_if(angle_points_left(entity->angle), THING_FACES_LEFT) |
           flag_if(watch_is_engaged(&entity->watch), THING_ALERT) | objective_flags(zone, entity);
}

static float progress_of(const Entity *entity, const Player *player)
{
    if (player) {
        return share(player->eject_ticks, EJECT_TICKS);
    }
    if (entity->absent) {
        return 1 - share(entity->timer, ENTITY_KINDS[entity->kind].return_ticks);
    }
    if (entity->kind == ENTITY_CORE && entity->timer > 0) {
        return 1 - share(entity->timer, CORE_RETURN_TICKS);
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

void capture_things(const Zone *zone, Scene *scene)
{
    scene->thing_count = 0;
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (!is_shown(entity)) {
            continue;
        }
        const Player *player = player_of(zone, entity);
        scene->things[scene->thing_count++] = (Thing){
            .id = capture_id(slot, entity->generation),
            .kind = entity->kind,
            .seat = entity->seat,
            .variant = player ? (uint8_t)player->gear.weapon : entity->variant,
            .flags = (uint16_t)flags_of(zone, entity, player),
            .position = entity->body.position,
            .size = entity->body.size,
            .velocity = entity->body.velocity,
            .angle = entity->angle,
            .health = share(entity->health, ENTITY_KINDS[entity->kind].health),
            .progress = progress_of(entity, player),
        };
    }
}
