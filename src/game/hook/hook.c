#include "game/hook/hook.h"

#include "game/damage.h"
#include "game/entities/core.h"
#include "game/hook/hijack.h"
#include "game/hook/tow.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

static const float TIP_RADIUS = 8;
static const float YANK_LIFT = 6;
/* Past this share of its reach, something else has carried the pilot off, and the rope parts. */
static const float LONGEST_STRETCH = 1.5f;

void hook_throw(const Step *step, const Entity *body)
{
    Player *player = &step->zone->players[body->seat];
    if (!hook_is_ready(step->zone, body->seat)) {
        return;
    }
    const Throw throw = hook_aim(step->zone, &step->solids, body, player->input);
    player->hook = (Hook){HOOK_FLYING, body->body.position, .direction = throw.direction};
    if (throw.target) {
        player->hook.target = entity_handle(&step->zone->entities, throw.target);
    }
    step_announce(step, EVENT_HOOK_THROWN, body, throw.direction, 0);
}

void hook_release(const Step *step, int seat)
{
    Player *player = &step->zone->players[seat];
    if (player->hook.state != HOOK_STOWED && player->hook.state != HOOK_RETURNING) {
        player->hook =
            (Hook){HOOK_RETURNING, player->hook.tip, .wait_ticks = step->tuning->hook.wait_ticks};
        player->gait.swinging = false;
    }
}

void hooks_cut_from(const Step *step, const Entity *body)
{
    hook_release(step, body->seat);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Hook *hook = &step->zone->players[seat].hook;
        if (hook->state != HOOK_RIDING &&
            entities_find(&step->zone->entities, hook->target) == body) {
            hook_release(step, seat);
        }
    }
}

static void announce_catch(const Step *step, int seat, EntityKind kind)
{
    const Hook *hook = &step->zone->players[seat].hook;
    events_add(&step->zone->events, (Event){EVENT_HOOK_CAUGHT, (int8_t)seat, NO_SEAT, (uint8_t)kind,
                                            hook->tip, hook->direction, 0});
}

static void yank(const Step *step, const Entity *body, Entity *rival)
{
    Player *victim = &step->zone->players[rival->seat];
    const Vec2 pull = vec2_toward(rival->body.position, body->body.position);
    gait_fling(&victim->gait, &rival->body,
               vec2_along(vec2(0, -YANK_LIFT), pull, step->tuning->hook.yank_speed));
    if (victim->hook.state == HOOK_SWINGING) {
        hook_release(step, rival->seat);
    }
    damage_blame(victim, body->seat, WEAPON_HAZARD);
    step_report(step, EVENT_YANK, body->seat, rival, pull);
    hook_release(step, body->seat);
}

static void catch_entity(const Step *step, Entity *body, Entity *caught)
{
    const Player *driver = player_of(step->zone, caught);
    if (driver && player_is_dashing(driver)) {
        step_report(step, EVENT_SHIELDED, caught->seat, caught, vec2(0, 0));
        hook_release(step, body->seat);
        return;
    }
    /* The tip waits for the host's word on who has the core. */
    if (caught->kind == ENTITY_CORE && !step_counts(step)) {
        return;
    }
    announce_catch(step, body->seat, caught->kind);
    if (caught->kind == ENTITY_CORE) {
        hook_release(step, body->seat);
        core_take(step, caught, body->seat);
    } else if (body->kind == ENTITY_SHIP) {
        tow_begin(step, body, caught);
    } else if (caught->kind == ENTITY_SHIP || ENTITY_KINDS[caught->kind].prised) {
        hijack_begin(step, body, caught);
    } else if (ENTITY_KINDS[caught->kind].yanked) {
        ENTITY_KINDS[caught->kind].yanked(step, caught, body);
        hook_release(step, body->seat);
    } else {
        yank(step, body, caught);
    }
}

static bool is_held(const Player *player)
{
    return player->input.buttons & (BUTTON_JUMP | BUTTON_HOOK);
}

/* A ship's line does not hold in rock, and nothing holds in ice. */
static void catch_rock(const Step *step, const Entity *body, Hit rock)
{
    Player *player = &step->zone->players[body->seat];
    if (body->kind == ENTITY_SHIP || rock.material == MATERIAL_ICE || !is_held(player)) {
        hook_release(step, body->seat);
        return;
    }
    const Entities *entities = &step->zone->entities;
    player->hook.state = HOOK_SWINGING;
    player->hook.target = rock.placement == NO_PLACEMENT
                              ? (Handle){0}
                              : entity_handle(entities, entities_placed(entities, rock.placement));
    player->gait.swinging = true;
    player->gait.anchor = player->hook.tip;
    player->tally.swings += step->zone->phase != PHASE_OVER;
    announce_catch(step, body->seat, ENTITY_NONE);
}

/* A throw that leans toward something passes everything else by. */
static Entity *first_caught(const Step *step, const Entity *body, Vec2 move, Contact *first)
{
    Entities *entities = &step->zone->entities;
    const Hook *hook = &step->zone->players[body->seat].hook;
    const Entity *target = entities_find(entities, hook->target);
    Entity *caught = NULL;
    for (int slot = 0; slot < entities->count; slot++) {
        Entity *entity = &entities->slots[slot];
        const bool behind = vec2_dot(vec2_sub(entity->body.position, hook->tip), move) < 0;
        if ((target ? entity == target : !behind) && entity_present(entity) &&
            hook_can_catch(step->zone, body, entity) &&
            strike_sweep(step, (Circle){hook->tip, TIP_RADIUS}, move, entity, first)) {
            caught = entity;
        }
    }
    return caught;
}

static void fly(const Step *step, Entity *body)
{
    const HookTuning *tuning = &step->tuning->hook;
    Hook *hook = &step->zone->players[body->seat].hook;
    const Entity *target = entities_find(&step->zone->entities, hook->target);
    if (target && vec2_distance(hook->tip, target->body.position) > 1) {
        hook->direction = vec2_toward(hook->tip, target->body.position);
    }
    /* One that leans has a little longer, to catch what was in reach when it was thrown. */
    const float reach = hook_reach(step->tuning, body) * (target ? LONGEST_STRETCH : 1);
    const Vec2 move = vec2_scale(hook->direction, minf(tuning->speed, reach - hook->length));
    const Hit rock = solids_ray(&step->solids, hook->tip, move);
    const Vec2 open = vec2_scale(move, rock.t);
    Contact contact = NO_CONTACT;
    Entity *caught = first_caught(step, body, open, &contact);
    hook->tip = vec2_along(hook->tip, open, contact.t);
    hook->length += tuning->speed;
    if (caught) {
        catch_entity(step, body, caught);
    } else if (rock.blocked) {
        catch_rock(step, body, rock);
    } else if (hook->length >= reach) {
        hook_release(step, body->seat);
    }
}

/* The tip goes along with a platform, and comes out of whatever breaks. */
static void hang(const Step *step, const Entity *body)
{
    Player *player = &step->zone->players[body->seat];
    Hook *hook = &player->hook;
    const Entity *fixture = entities_find(&step->zone->entities, hook->target);
    if (fixture) {
        hook->tip = vec2_add(hook->tip, fixture->body.velocity);
        player->gait.anchor = hook->tip;
    }
    if (!is_held(player) ||
        !solids_overlap_circle(&step->solids, (Circle){hook->tip, TIP_RADIUS}) ||
        vec2_distance(hook->tip, body->body.position) >
            step->tuning->hook.reach * LONGEST_STRETCH) {
        hook_release(step, body->seat);
    }
}

static void wind_back(const Step *step, Hook *hook, const Entity *body)
{
    const Vec2 way = vec2_sub(body->body.position, hook->tip);
    const float speed = 2 * step->tuning->hook.speed;
    hook->tip = vec2_add(hook->tip, vec2_limit(way, speed));
    hook->state = vec2_length(way) <= speed ? HOOK_STOWED : HOOK_RETURNING;
}

static void hook_step(const Step *step, Entity *body)
{
    Hook *hook = &step->zone->players[body->seat].hook;
    hook->wait_ticks -= hook->wait_ticks > 0;
    if (hook->state == HOOK_FLYING) {
        fly(step, body);
    } else if (hook->state == HOOK_SWINGING) {
        hang(step, body);
    } else if (hook_is_in_ship(hook)) {
        hijack_step(step, body);
    } else if (hook->state == HOOK_TOWING) {
        tow_step(step, body);
    } else if (hook->state == HOOK_RETURNING) {
        wind_back(step, hook, body);
    }
}

void hooks_step(const Step *step)
{
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        Entity *body = player_body(step->zone, step->turns[turn]);
        if (body) {
            hook_step(step, body);
        }
    }
}
