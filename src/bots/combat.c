#include "bots/combat.h"

#include "bots/arms.h"
#include "bots/bosses.h"
#include "bots/mission/companions.h"
#include "bots/mission/errands.h"
#include "bots/threats.h"
#include "bots/variant_sense.h"
#include "game/entities/bosses/boss.h"
#include "game/entities/core.h"
#include "game/entities/guards/guard_ai.h"
#include "game/entities/pilot.h"
#include "game/hook/hijack.h"
#include "game/links/devices.h"
#include "game/modes/modes.h"
#include "game/physics/sight.h"
#include "game/weapons/strikes.h"

enum {
    LOOK_TICKS = 4,
    WOBBLE_TICKS = 20
};

static const float SIGHT_LIMIT = 720;
static const float SKIRMISH_RANGE = 320; /* a rival this near is fought on the way to something */
static const float ORDNANCE_RANGE = 420;
static const Vec2 ORDNANCE_SIZE = {36, 36};

/* How many times as far off each counts as being. */
static const float CARRIER_INDIFFERENCE = 0.5f;
static const float BOSS_INDIFFERENCE = 0.7f;
static const float ATTACKER_INDIFFERENCE = 0.6f;
static const float OBJECTIVE_INDIFFERENCE = 1.2f;
static const float BYSTANDER_INDIFFERENCE = 2;

/* Guards score only where everyone is on one side. */
static float indifference_to_guard(const Bot *bot, const Entity *guard)
{
    if (guard->kind == ENTITY_FIGHTER &&
        (hijacker_of(bot->zone, guard) || bosses_call_for_theft(bot))) {
        return 0;
    }
    if (watch_is_engaged(&guard->watch)) {
        return ATTACKER_INDIFFERENCE;
    }
    return MODES[bot->zone->rules.mode].cooperative ? OBJECTIVE_INDIFFERENCE
                                                    : BYSTANDER_INDIFFERENCE;
}

/* 1 for an ordinary foe, and 0 for what is no foe at all. */
static float indifference_to(const Bot *bot, const Entity *entity)
{
    if (kind_is(entity->kind, KIND_PROP) && bot->mind->task == TASK_ATTACK &&
        bot_is_after(bot, entity)) {
        return OBJECTIVE_INDIFFERENCE;
    }
    if (entity->kind == ENTITY_NONE || !strike_is_foe(bot->zone, bot->self->seat, entity)) {
        return 0;
    }
    if (player_of(bot->zone, entity)) {
        return core_carried_by(bot->zone, entity->seat) ? CARRIER_INDIFFERENCE : 1;
    }
    if (kind_is(entity->kind, KIND_WATCHFUL)) {
        return indifference_to_guard(bot, entity);
    }
    if (entity->kind == ENTITY_CORE) {
        return CARRIER_INDIFFERENCE;
    }
    if (kind_is(entity->kind, KIND_BOSS)) {
        const bool is_mark = entity->kind != ENTITY_WORM || !boss_is_shielded(entity);
        return boss_is_awake(entity) && is_mark ? BOSS_INDIFFERENCE : 0;
    }
    return bot_is_after(bot, entity) ? OBJECTIVE_INDIFFERENCE : 0;
}

static const Entity *most_pressing(const Bot *bot)
{
    const Entities *entities = &bot->zone->entities;
    const Body *body = &bot->self->body;
    const Vec2 eye = bot->self->kind == ENTITY_PILOT ? gun_position(body) : body->position;
    const Entity *nearest = NULL;
    float best = SIGHT_LIMIT;
    for (int slot = 0; slot < entities->count; slot++) {
        const Entity *entity = &entities->slots[slot];
        const float distance =
            indifference_to(bot, entity) * vec2_distance(eye, entity->body.position);
        if (distance > 0 && distance < best && bot_has_in_view(bot, entity) &&
            sense_can_see(bot, entity) && !companion_spares(bot, entity) &&
            (arms_pass_walls(bot, vec2_distance(eye, entity->body.position)) ||
             !solids_ray(&bot->solids, eye, vec2_sub(entity->body.position, eye)).blocked)) {
            nearest = entity;
            best = distance;
        }
    }
    return nearest;
}

const Entity *combat_find_foe(const Bot *bot)
{
    Mind *mind = bot->mind;
    if (bot_every(bot, LOOK_TICKS)) {
        const Entity *seen = most_pressing(bot);
        mind->foe = seen ? entity_handle(&bot->zone->entities, seen) : (Handle){0};
    }
    if (bot_every(bot, WOBBLE_TICKS)) {
        mind->aim_wobble = rng_between(&mind->rng, -1, 1) * bot->aptitude->aim_error;
        mind->holds_fire = !rng_chance(&mind->rng, bot->aptitude->trigger_time);
        mind->wary = rng_chance(&mind->rng, bot->aptitude->dodge_chance);
        mind->bold = rng_chance(&mind->rng, bot->aptitude->daring);
    }
    /* A foe that was only out of sight for a moment is no surprise. */
    const Entity *foe = bot_find(bot, mind->foe);
    mind->foe_ticks =
        clampi(mind->foe_ticks + (foe ? 1 : -1), 0, 2 * bot->aptitude->reaction_ticks);
    return mind->foe_ticks > bot->aptitude->reaction_ticks ? foe : NULL;
}

bool combat_find_ordnance(const Bot *bot, Entity *mark)
{
    const Bullets *bullets = &bot->zone->bullets;
    const Vec2 here = bot->self->body.position;
    const bool can_spare_shots =
        bot->tuning->weapons[gear_loaded(&bot->player->gear)].reload_ticks < WOBBLE_TICKS;
    for (int slot = 0; slot < bullets->count && bot->mind->wary && can_spare_shots; slot++) {
        const Bullet *bullet = &bullets->slots[slot];
        const WeaponTuning *weapon = &bot->tuning->weapons[bullet->weapon];
        const Vec2 offset = vec2_sub(bullet->position, here);
        const Vec2 closing = vec2_sub(bot->self->body.velocity, bullet->velocity);
        if (weapon->fragile && threat_is_noticed(bot, bullet) && vec2_dot(closing, offset) >= 0 &&
            vec2_length(offset) < ORDNANCE_RANGE &&
            vec2_length(offset) > weapon->blast_radius + bot->self->body.size.x &&
            sight_is_clear(&bot->solids, here, bullet->position)) {
            *mark = (Entity){
                .seat = NO_SEAT,
                .body = {bullet->position, ORDNANCE_SIZE, bullet->velocity, .floor = NO_PLACEMENT}};
            return true;
        }
    }
    return false;
}

bool combat_is_keen(const Bot *bot, const Entity *mark)
{
    const Mind *mind = bot->mind;
    if (mind->task < TASK_ATTACK || bot_has_core(bot) || bot_tows_reactor(bot) ||
        (mind->task >= TASK_REVIVE && companion_lags(bot)) ||
        (bot_outruns_lava(bot) && !bot_is_after(bot, mark)) ||
        guns_are_jammed(bot->zone, bot->self->body.position) ||
        (mind->task == TASK_FETCH && !sense_can_fight(bot))) {
        return false;
    }
    const bool hunts_carrier = bot->guide->objectives[bot->self->seat] == OBJECTIVE_STOP_CARRIER;
    if (mind->task == TASK_ATTACK && mind->journey.leg != LEG_TO_SHIP && !hunts_carrier) {
        return true;
    }
    const bool near = vec2_distance(mark->body.position, bot->self->body.position) < SKIRMISH_RANGE;
    return (bot_is_after(bot, mark) && mind->journey.leg != LEG_TO_SHIP) ||
           kind_is(mark->kind, KIND_WATCHFUL) || (near && mark->kind == bot->self->kind);
}
