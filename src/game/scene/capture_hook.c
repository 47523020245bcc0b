#include "game/scene/capture.h"

#include "game/boarding.h"
#include "game/entities/ditch.h"
#include "game/entities/pilot.h"
#include "game/hook/hijack.h"

static const float STOMP_NOTICE = 2 * TILE_SIZE;

static uint32_t id_of(const Zone *zone, const Entity *entity)
{
    return entity ? capture_id((int)(entity - zone->entities.slots), entity->generation) : 0;
}

static unsigned chances_of_throw(const Zone *zone, const Solids *solids, const Entity *body,
                                 Throw throw)
{
    if (body->kind == ENTITY_SHIP) {
        return throw.target ? CHANCE_TOW : 0;
    }
    if (throw.target) {
        return hijack_is_a_fight(zone, throw.target) ? CHANCE_HIJACK : 0;
    }
    const Vec2 line = vec2_scale(throw.direction, zone->rules.tuning.hook.reach);
    const Hit rock = solids_ray(solids, body->body.position, line);
    return rock.blocked && rock.material != MATERIAL_ICE ? CHANCE_SWING : 0;
}

static unsigned chances_of_body(const Zone *zone, const Solids *solids, const Entity *body)
{
    if (body->kind == ENTITY_SHIP) {
        const bool ditches = boarding_may_eject(zone, solids->level, body->seat) &&
                             ditch_is_possible(&zone->rules.tuning, body);
        return ditches ? CHANCE_DITCH : 0;
    }
    if (body->body.grounded || hook_is_in_ship(&zone->players[body->seat].hook)) {
        return 0;
    }
    return (gait_wall_side(&body->body, solids) != 0 ? CHANCE_WALL_JUMP : 0u) |
           (foe_underfoot(zone, solids, body, STOMP_NOTICE) ? CHANCE_STOMP : 0u);
}

void capture_hook(const Zone *zone, const Solids *solids, const Entity *body, SceneSeat *shown)
{
    const Player *player = &zone->players[body->seat];
    const Hook *hook = &player->hook;
    shown->hook = (SceneHook){hook->state, hook->state == HOOK_STOWED ? vec2(0, 0) : hook->tip,
                              id_of(zone, entities_find(&zone->entities, hook->target))};
    shown->chances = (uint8_t)chances_of_body(zone, solids, body);
    if (hook_is_ready(zone, body->seat)) {
        const Throw throw = hook_aim(zone, solids, body, player->input);
        shown->hook.thing_id = id_of(zone, throw.target);
        shown->chances |= (uint8_t)chances_of_throw(zone, solids, body, throw);
    }
    const Player *hijacker = hijacker_of(zone, body);
    const Hook *riding = hijacker ? &hijacker->hook : hook;
    shown->hijacked = hijacker != NULL;
    shown->hijack = riding->state == HOOK_RIDING
                        ? share(riding->ticks, zone->rules.tuning.hook.hijack_ticks)
                        : 0;
}
