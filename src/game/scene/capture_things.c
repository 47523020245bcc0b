#include "game/scene/capture.h"

#include "base/trig.h"
#include "game/boarding.h"
#include "game/weapons/ailments.h"

static bool is_shown(const Entity *entity)
{
    const bool held_back = entity->absent && entity->link.off && entity->kind != ENTITY_DOOR;
    return entity->kind != ENTITY_NONE && entity->kind != ENTITY_SPAWN &&
           !kind_is(entity->kind, KIND_UNSEEN) && !held_back &&
           !(entity->absent && kind_is(entity->kind, KIND_HOSTILE));
}

static void show_player(const Zone *zone, const Solids *solids, const Player *player, Thing *thing)
{
    const unsigned held = player->input.buttons;
    const bool flying = thing->kind == ENTITY_SHIP;
    thing->variant = (uint8_t)player->gear.weapon;
    const Tuning *tuning = &zone->rules.tuning;
    const bool faces_left =
        held & BUTTON_AIM ? angle_points_left(thing->angle) : player->gait.faces_left;
    if (boarding_may_eject(zone, solids->level, thing->seat)) {
        thing->progress = share(player->eject_ticks, tuning->eject_ticks);
    }
    thing_flag_if(thing,
                  !flying && gait_wall_side(&player_body(zone, thing->seat)->body, solids) != 0,
                  THING_ON_WALL);
    thing_flag_if(thing, !flying && faces_left, THING_FACES_LEFT);
    thing_flag_if(thing, player->gait.ducking, THING_DUCKING);
    thing_flag_if(thing, flying && held & (BUTTON_UP | BUTTON_THRUST), THING_THRUSTING);
    thing_flag_if(thing, flying && held & BUTTON_DOWN, THING_BRAKING);
    thing_flag_if(thing, player_is_dashing(player), THING_DASHING);
    thing_flag_if(thing, player->protected_ticks > 0, THING_PROTECTED);
    thing_flag_if(thing, player->gear.shield > 0, THING_SHIELDED);
    thing_flag_if(thing, player->gear.speed_ticks > 0, THING_HASTED);
}

static void show_state(const Zone *zone, const Solids *solids, const Entity *entity, Thing *thing)
{
    const KindInfo *kind = &ENTITY_KINDS[entity->kind];
    const Player *player = player_of(zone, entity);
    if (entity->absent) {
        thing->flags = THING_ABSENT;
        thing->progress = 1 - share(entity->return_ticks, kind->return_ticks);
        return;
    }
    thing_flag_if(thing, entity->body.grounded, THING_GROUNDED);
    thing_flag_if(thing, entity->in_water, THING_IN_WATER);
    thing_flag_if(thing, entity->hurt_ticks > 0, THING_HURT);
    thing_flag_if(thing, !player && kind->form != FORM_POINTING && angle_points_left(entity->angle),
                  THING_FACES_LEFT);
    if (player) {
        show_player(zone, solids, player, thing);
    }
    ailments_show(zone, entity, thing);
    if (kind->show) {
        kind->show(zone, entity, thing);
    }
}

void capture_things(const Zone *zone, const Solids *solids, Scene *scene)
{
    scene->thing_count = 0;
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (!is_shown(entity)) {
            continue;
        }
        Thing *thing = &scene->things[scene->thing_count++];
        *thing = (Thing){
            .id = capture_id(slot, entity->generation),
            .kind = entity->kind,
            .seat = entity->seat,
            .variant = entity->variant,
            .placement = (uint16_t)maxi(slot - FIRST_PLACED_SLOT + 1, 0),
            .position = entity->body.position,
            .size = entity->body.size,
            .velocity = entity->body.velocity,
            .angle = entity->angle,
            .health = share(entity->health, entity_full_health(&zone->rules.tuning, entity)),
        };
        show_state(zone, solids, entity, thing);
    }
}
