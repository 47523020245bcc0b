#include "bots/mission/errands.h"

#include "game/hook/tow.h"
#include "game/links/devices.h"
#include "game/links/leads.h"
#include "game/links/objectives.h"

/* In ticks of travel. */
static const float WAY_WORTH = -900; /* so that it is left while the objective is in reach */
static const float SPARE_WORTH = -3000;
static const float LOITERING_WORTH = -4000;
static const float LONGEST_SORTIE_TICKS = SECONDS(3);

static const float HOOKING_RANGE = 3 * TILE_SIZE;
static const float LOITERING_RANGE = 2 * TILE_SIZE;
static const float DELIVERY_RANGE = 3 * TILE_SIZE;

void errands_update_map(NavMap *navmap, const Zone *zone)
{
    Locks shut = 0;
    for (int i = 0; i < navmap->level->placement_count; i++) {
        const Entity *entity = entities_placed(&zone->entities, i);
        if (entity->kind == ENTITY_DOOR) {
            const bool is_shut =
                entity->link.wired ? entity->link.off : !(zone->keycards >> entity->variant & 1);
            shut |= (Locks)is_shut << navmap->level->placements[i].lock;
        } else if (entity->kind == ENTITY_PLATFORM) {
            navmap_park(navmap, i, entity->link.off ? entity->platform.phase : NEVER);
        }
    }
    navmap_lock(navmap, shut);
}

bool bot_outruns_lava(const Bot *bot)
{
    const Level *level = bot->navmap->level;
    const Vec2 here = bot->self->body.position;
    for (int i = 0; i < level->area_count; i++) {
        const Placement *area = &level->placements[level->areas[i]];
        if (area->kind == ENTITY_LAVA && area_floods(area) &&
            rect_contains(area_extent(area), here)) {
            return lava_is_coming(&bot->solids, here);
        }
    }
    return false;
}

bool bot_tows_reactor(const Bot *bot)
{
    const Entity *load = tow_load(bot->zone, bot->self->seat);
    return load && load->kind == ENTITY_REACTOR;
}

/* Whether a player could do anything about it now. One tows the reactor, and the rest go along. */
static bool is_open_to(const Bot *bot, const Entity *entity)
{
    if (entity->kind == ENTITY_REACTOR) {
        return !bot_tows_reactor(bot);
    }
    if (trigger_is_bay(entity)) {
        return bot_tows_reactor(bot);
    }
    return entity->kind != ENTITY_TIMER && entity->kind != ENTITY_SPAWNER &&
           entity->kind != ENTITY_RELIC &&
           !(entity->kind == ENTITY_PLATFORM && vec2_length(entity->body.velocity) > 0);
}

static Lead lead_for(const Bot *bot, const Entity *entity)
{
    const bool is_wanted_card =
        entity->kind == ENTITY_KEYCARD && !(bot->zone->keycards >> entity->variant & 1);
    const Lead lead = lead_of(bot->zone, entity);
    return lead == LEAD_NONE && is_wanted_card && objectives_exist(bot->zone) ? LEAD_WAY : lead;
}

/* When nothing that leads anywhere is in reach: a ship to steal, a guard to fight while a clock
 * runs down, or else the place of the objective. */
static bool spare_errand_for(const Bot *bot, const Entity *entity, Goal *goal)
{
    const Rect box = body_box(&entity->body);
    if (bot->guide->objective == 0) {
        return false;
    }
    if (entity->kind == ENTITY_FIGHTER && bot->self->kind == ENTITY_PILOT && bot_has_hook(bot)) {
        *goal = (Goal){TASK_FETCH,
                       {APPROACH_TOUCH_ON_FOOT, rect_grow(box, HOOKING_RANGE), true},
                       SPARE_WORTH,
                       NO_WAY,
                       0};
        return true;
    }
    if (entity->kind == ENTITY_OBJECTIVE) {
        *goal = (Goal){TASK_FETCH,
                       {APPROACH_TOUCH, rect_grow(box, LOITERING_RANGE), true},
                       LOITERING_WORTH,
                       NO_WAY,
                       0};
        return entity->objective.current && bot->guide->clock != 0;
    }
    *goal = (Goal){TASK_ATTACK, {APPROACH_SHOOT, .box = box}, SPARE_WORTH, LONGEST_SORTIE_TICKS, 0};
    return kind_is(entity->kind, KIND_WATCHFUL) && bot->guide->clock != 0 &&
           bot_has_in_view(bot, entity) && !guns_are_jammed(bot->zone, entity->body.position);
}

/* What cannot be shot for a jammer is gone up to instead. */
Target errand_target(const Bot *bot, const Entity *entity)
{
    const Rect box = body_box(&entity->body);
    if (entity->kind == ENTITY_PLATFORM) {
        return (Target){APPROACH_TOUCH_ON_FOOT, rect_move(box, vec2(0, -entity->body.size.y)),
                        true};
    }
    Target target = target_of(entity->kind, entity->variant, box);
    if (target.approach == APPROACH_SHOOT && guns_are_jammed(bot->zone, entity->body.position) &&
        !(entity->kind == ENTITY_SWITCH && entity->variant == SWITCH_SHOOT)) {
        target.approach = APPROACH_TOUCH;
    }
    return target;
}

bool errand_for(const Bot *bot, const Entity *entity, Goal *goal)
{
    const Lead lead = lead_for(bot, entity);
    if (lead == LEAD_NONE) {
        return spare_errand_for(bot, entity, goal);
    }
    const Target target = errand_target(bot, entity);
    *goal = (Goal){target.approach == APPROACH_SHOOT ? TASK_ATTACK : TASK_FETCH, target,
                   lead == LEAD_WAY ? WAY_WORTH : 0, NO_WAY, 0};
    return is_open_to(bot, entity);
}

bool errand_keeps_it_here(const Bot *bot)
{
    const Body *body = &bot->self->body;
    const Entity *objective = bot_find(bot, bot->mind->objective);
    if (bot->mind->task == TASK_FOLLOW && rect_contains(bot->mind->destination, body->position)) {
        return true;
    }
    if (objective && objective->kind == ENTITY_TRIGGER && objective->trigger.running) {
        return entity_overlaps(bot->self, body_box(&objective->body));
    }
    const Entity *floor = body->grounded && body->floor != NO_PLACEMENT
                              ? entities_placed(&bot->zone->entities, body->floor)
                              : NULL;
    return floor && floor->kind == ENTITY_PLATFORM &&
           bot->navmap->level->placements[body->floor].attributes.speed > 0 &&
           vec2_length(floor->body.velocity) > 0;
}

Rect errand_towing_destination(const Bot *bot, const Entity *bay)
{
    const Rect box = body_box(&bay->body);
    const Vec2 here = bot->self->body.position;
    if (vec2_distance(rect_nearest(box, here), here) > DELIVERY_RANGE) {
        return box;
    }
    const Vec2 trail = vec2_sub(here, tow_load(bot->zone, bot->self->seat)->body.position);
    const Vec2 place = vec2_add(rect_centre(box), trail);
    return (Rect){place, place};
}
