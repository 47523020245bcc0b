#include "bots/mission/companions.h"

#include "game/links/devices.h"
#include "game/links/leads.h"
#include "game/links/objectives.h"
#include "game/physics/sight.h"

enum {
    LAST_SHARE_OF_BOSS = 12 /* it leaves one part in so many */
};

static const float LEASH = 9 * TILE_SIZE; /* from a person, to what it may go for */
static const float BOSS_LEASH = 16 * TILE_SIZE;
static const float LAGGING_DISTANCE = 8 * TILE_SIZE;
static const float HEEL_DISTANCE = 1.4f * TILE_SIZE;
static const float FILE_SPACING = 0.8f * TILE_SIZE; /* between one companion and the next */
static const float EASE = 1.5f * TILE_SIZE;         /* beyond its place, before it moves up */
static const float FINISH_BERTH = 1.2f * TILE_SIZE;
static const float FOLLOWING_WORTH =
    -90; /* ticks, so that a foe or a pickup close by comes first */
static const float WALKING_AFTER_SHIP = 240;

static bool is_person(const Bot *bot, int seat)
{
    const Player *player = &bot->zone->players[seat];
    return bot->people >> seat & 1 && player->seated && player->out_tick == 0;
}

/* NO_SEAT if there is none. */
static int person_nearest(const Bot *bot, Vec2 place)
{
    const Player *players = bot->zone->players;
    int nearest = NO_SEAT;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (is_person(bot, seat) &&
            (nearest == NO_SEAT || vec2_distance(players[seat].last_position, place) <
                                       vec2_distance(players[nearest].last_position, place))) {
            nearest = seat;
        }
    }
    return nearest;
}

static float distance_from_people(const Bot *bot, Vec2 place)
{
    return vec2_distance(bot->zone->players[person_nearest(bot, place)].last_position, place);
}

bool bot_is_companion(const Bot *bot)
{
    return bot->people != 0 && kind_appears_in(ENTITY_EXIT, bot->zone->rules.mode) &&
           person_nearest(bot, bot->self->body.position) != NO_SEAT;
}

static bool person_needs_it_more(const Bot *bot, const Entity *pickup)
{
    const int seat = person_nearest(bot, pickup->body.position);
    const Entity *person = player_body(bot->zone, seat);
    const Gear *gear = &bot->zone->players[seat].gear;
    switch (pickup->kind) {
    case ENTITY_HEALTH:
        return person && share(person->health, entity_full_health(bot->tuning, person)) <
                             share(bot->self->health, entity_full_health(bot->tuning, bot->self));
    case ENTITY_WEAPON:
        return gear->weapon == WEAPON_PULSE;
    case ENTITY_SHIELD:
        return gear->shield == 0;
    default:
        return false;
    }
}

bool companion_may_pursue(const Bot *bot, const Entity *entity, const Goal *goal)
{
    const bool is_boss = kind_is(entity->kind, KIND_BOSS);
    if (distance_from_people(bot, entity->body.position) > (is_boss ? BOSS_LEASH : LEASH)) {
        return false;
    }
    if (kind_is(entity->kind, KIND_PICKUP)) {
        return lead_of(bot->zone, entity) == LEAD_NONE && !person_needs_it_more(bot, entity);
    }
    return goal->task == TASK_ATTACK && entity->kind != ENTITY_SWITCH &&
           !companion_spares(bot, entity);
}

/* With no exit, a mission ends with its last objective. */
static bool is_last_stage(const Zone *zone)
{
    int objectives = 0;
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (entity->kind == ENTITY_EXIT) {
            return false;
        }
        objectives += entity->kind == ENTITY_OBJECTIVE && !entity->link.spent;
    }
    return objectives <= 1;
}

static bool is_needed(const Bot *bot, const Entity *entity)
{
    return entity_present(entity) &&
           (bot->guide->objective != 0
                ? lead_of(bot->zone, entity) == LEAD_OBJECTIVE && entity->health > 0
                : entity->kind == ENTITY_GENERATOR || kind_is(entity->kind, KIND_BOSS));
}

bool companion_spares(const Bot *bot, const Entity *entity)
{
    if (!bot_is_companion(bot) || !is_needed(bot, entity) || !is_last_stage(bot->zone) ||
        bot->guide->total - bot->guide->done > 1) {
        return false;
    }
    const Entities *entities = &bot->zone->entities;
    for (const Entity *other = entities->slots; other < entities->slots + entities->count;
         other++) {
        if (other != entity && is_needed(bot, other)) {
            return false;
        }
    }
    return !kind_is(entity->kind, KIND_BOSS) ||
           entity->health * LAST_SHARE_OF_BOSS <= entity_full_health(bot->tuning, entity);
}

bool companion_lags(const Bot *bot)
{
    return bot_is_companion(bot) &&
           distance_from_people(bot, bot->self->body.position) > LAGGING_DISTANCE;
}

/* How many companions have lower seats. */
static int place_in_file(const Bot *bot)
{
    int place = 0;
    for (int seat = 0; seat < bot->self->seat; seat++) {
        place += bot->zone->players[seat].seated && !(bot->people >> seat & 1);
    }
    return place;
}

/* On a platform it must keep close, or be left behind. */
Goal companion_follow_goal(const Bot *bot)
{
    const Vec2 here = bot->self->body.position;
    const int seat = person_nearest(bot, here);
    const Entity *person = player_body(bot->zone, seat);
    const Vec2 there = bot->zone->players[seat].last_position;
    const bool flies = person && person->kind == ENTITY_SHIP;
    const int floor = person && person->body.grounded ? person->body.floor : NO_PLACEMENT;
    const bool rides =
        floor != NO_PLACEMENT && bot->navmap->level->placements[floor].kind == ENTITY_PLATFORM;
    const float gap = rides ? 0
                            : (HEEL_DISTANCE + FILE_SPACING * (float)place_in_file(bot)) *
                                  (bot->self->kind == ENTITY_SHIP ? 1.5f : 1);
    const bool at_ease = vec2_distance(here, there) < gap + EASE && !rides &&
                         sight_is_clear(&bot->solids, here, there) &&
                         (!flies || bot->self->kind == ENTITY_SHIP || person->body.grounded);
    const Vec2 place = at_ease ? here : vec2(there.x + (here.x < there.x ? -gap : gap), there.y);
    const float reach = at_ease || rides ? TILE_SIZE : 2 * (gap + TILE_SIZE / 2.0f);
    const Target target = {APPROACH_TOUCH, rect_around(place, vec2(reach, reach)), true};
    return (Goal){TASK_FOLLOW, target, FOLLOWING_WORTH, NO_WAY,
                  flies && !at_ease ? WALKING_AFTER_SHIP : 0};
}

/* A trigger that stops something may shut a door, with the people on the wrong side. */
static bool is_not_for_it_to_touch(const Bot *bot, const Entity *entity)
{
    if (entity->kind == ENTITY_TRIGGER && !entity->link.spent && entity->trigger.delay == 0 &&
        !trigger_is_bay(entity)) {
        const ptrdiff_t index = entity - entities_placed(&bot->zone->entities, 0);
        if (bot->navmap->level->wiring.wires[index].lists[ATTRIBUTE_STOP].count > 0) {
            return true;
        }
    }
    if (entity->kind == ENTITY_EXIT) {
        return entity->exit.open;
    }
    const bool is_touched = entity->kind == ENTITY_OBJECTIVE || entity->kind == ENTITY_SWITCH ||
                            (entity->kind == ENTITY_TRIGGER && entity->trigger.delay == 0);
    return is_touched && entity->link.lead == LEAD_OBJECTIVE && is_last_stage(bot->zone);
}

const Entity *companion_too_near(const Bot *bot)
{
    const Entities *entities = &bot->zone->entities;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        const Entity *entity = &entities->slots[slot];
        if (!entity->absent && is_not_for_it_to_touch(bot, entity) &&
            entity_overlaps(bot->self, rect_grow(body_box(&entity->body), FINISH_BERTH))) {
            return entity;
        }
    }
    return NULL;
}
