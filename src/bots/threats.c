#include "bots/threats.h"

#include "base/trig.h"
#include "game/entities/bosses/boss.h"
#include "game/entities/guards/guard_ai.h"

enum {
    PARRY_WINDOW_TICKS = 5
};

static const float SHOT_RADIUS = 3.5f;
static const float MARGIN = 24;

bool threat_is_noticed(const Bot *bot, const Bullet *bullet)
{
    const int age = bot->tuning->weapons[bullet->weapon].flight_ticks - bullet->ticks_left;
    return bullet->ticks_left > 0 && age >= bot->aptitude->reaction_ticks &&
           rect_contains(bot_view(bot), bullet->position) &&
           !rules_allied(&bot->zone->rules, bullet->seat, bot->self->seat);
}

static void add(Threats *threats, Threat threat)
{
    if (threats->count < MOST_THREATS) {
        threats->items[threats->count++] = threat;
    }
}

static float radius_of(const Bot *bot, const Bullet *bullet)
{
    const WeaponTuning *weapon = &bot->tuning->weapons[bullet->weapon];
    if (weapon->trigger_radius > 0) {
        return weapon->trigger_radius + MARGIN;
    }
    return bullet_lingers(bot->tuning, bullet) ? weapon->blast_radius
                                               : SHOT_RADIUS + weapon->blast_radius / 3;
}

static void add_bullet(const Bot *bot, Threats *threats, const Bullet *bullet)
{
    const Vec2 toward = vec2_sub(bot->self->body.position, bullet->position);
    const bool lingers = bullet_lingers(bot->tuning, bullet);
    if ((lingers || vec2_dot(toward, bullet->velocity) > 0) &&
        !solids_ray(&bot->solids, bullet->position, toward).blocked) {
        add(threats, (Threat){bullet->position, bullet->velocity,
                              .gravity = bot->tuning->weapons[bullet->weapon].gravity,
                              .radius = radius_of(bot, bullet), .last_tick = bullet->ticks_left});
    }
}

/* The boss shows the line of its next attack. */
static void add_boss(const Bot *bot, Threats *threats, const Entity *boss)
{
    const Body *body = &boss->body;
    const SceneBoss shown = boss_capture(boss, &bot->solids, bot->tuning);
    const float hull = body->size.x / 2 + MARGIN;
    const BossMood mood = boss->boss.mood;
    const int soonest = boss->boss.ticks - 2;
    if (boss->kind == ENTITY_BOSS ? mood != BOSS_OPEN : mood == BOSS_ATTACKING) {
        add(threats,
            (Threat){body->position, body->velocity, .radius = hull, .last_tick = FORESIGHT_TICKS});
    }
    if (shown.attack == BOSS_LEAP && mood == BOSS_ATTACKING) {
        add(threats, (Threat){shown.aim_end, .radius = hull, .last_tick = FORESIGHT_TICKS});
    }
    const bool rams = shown.attack == BOSS_RAM || shown.attack == BOSS_LUNGE;
    if (shown.warning > 0 && (rams || shown.attack == BOSS_BEAM)) {
        add(threats, (Threat){body->position, .extent = vec2_sub(shown.aim_end, body->position),
                              .radius = rams ? hull : MARGIN, .first_tick = soonest,
                              .last_tick = boss->boss.ticks + (rams ? FORESIGHT_TICKS : 2)});
    }
}

/* A sniper's laser, and a warden or a wasp that is coming on. */
static void add_guard(const Bot *bot, Threats *threats, const Entity *guard)
{
    const Watch *watch = &guard->watch;
    const Drill *drill = guard_drill(guard->kind);
    if (!watch_is_engaged(watch) || !bot_has_in_view(bot, guard)) {
        return;
    }
    if (drill->weapon == WEAPON_RAIL && watch->state == WATCH_WARN &&
        watch->ticks < drill->lock_ticks) {
        add(threats, (Threat){watch_eye(guard),
                              .extent = vec2_scale(vec2_from_angle(guard->angle), drill->range),
                              .radius = MARGIN, watch->ticks - 2, watch->ticks + 2});
    } else if (drill->most_shots == 0 && watch->state == WATCH_FIRE) {
        add(threats, (Threat){guard->body.position, guard->body.velocity,
                              .radius = guard->body.size.y / 2, .last_tick = watch->ticks});
    }
}

/* A rival's ditched ship. */
static bool is_missile(const Bot *bot, const Entity *ship)
{
    const int age = bot->tuning->weapons[WEAPON_DITCH].flight_ticks - ship->ship.ditch_ticks;
    return ship->kind == ENTITY_SHIP && ship->ship.ditch_ticks > 0 &&
           age >= bot->aptitude->reaction_ticks && bot_has_in_view(bot, ship) &&
           !rules_allied(&bot->zone->rules, ship->seat, bot->self->seat);
}

void threats_gather(const Bot *bot, Threats *threats)
{
    const Zone *zone = bot->zone;
    threats->count = 0;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        const Entity *ship = &zone->entities.slots[slot];
        if (is_missile(bot, ship)) {
            add(threats, (Threat){ship->body.position, ship->body.velocity,
                                  .radius = ship->body.size.x / 2 + MARGIN,
                                  .last_tick = ship->ship.ditch_ticks});
        }
    }
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *boss = &zone->entities.slots[slot];
        if (kind_is(boss->kind, KIND_BOSS) && !boss->absent && boss_is_awake(boss) &&
            bot_has_in_view(bot, boss)) {
            add_boss(bot, threats, boss);
        }
    }
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *guard = &zone->entities.slots[slot];
        if (kind_is(guard->kind, KIND_WATCHFUL) && !guard->absent) {
            add_guard(bot, threats, guard);
        }
    }
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        if (threat_is_noticed(bot, &zone->bullets.slots[slot])) {
            add_bullet(bot, threats, &zone->bullets.slots[slot]);
        }
    }
}

int threats_meeting(const Threats *threats, const Body *body, int tick)
{
    const float time = (float)tick;
    int count = 0;
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->items[i];
        Vec2 at = vec2_along(threat->position, threat->velocity, time);
        at.y += threat->gravity * time * time / 2;
        const Segment span = {vec2_sub(at, threat->velocity), vec2_add(at, threat->extent)};
        const Vec2 nearest = segment_nearest(span, body->position);
        count += tick >= threat->first_tick && tick <= threat->last_tick &&
                 vec2_distance(nearest, rect_nearest(body_box(body), nearest)) < threat->radius;
    }
    return count;
}

static bool is_about_to_land(const Bot *bot, Circle shot, Vec2 velocity)
{
    const Body *body = &bot->self->body;
    const Vec2 closing = vec2_sub(velocity, body->velocity);
    const Segment flight = {shot.centre, vec2_along(shot.centre, closing, PARRY_WINDOW_TICKS + 2)};
    return segment_hits_circle(flight, (Circle){body->position, body->size.y / 2 + shot.radius});
}

static bool calls_for_dash(const Bot *bot, const Bullet *bullet, Vec2 facing)
{
    const Body *body = &bot->self->body;
    const Vec2 away = vec2_sub(body->position, bullet->position);
    if (bullet_lingers(bot->tuning, bullet)) {
        return vec2_length(away) < bot->tuning->weapons[bullet->weapon].pull_radius &&
               vec2_dot(away, facing) > 0;
    }
    return is_about_to_land(bot, (Circle){bullet->position, 0}, bullet->velocity);
}

bool threats_call_for_dash(const Bot *bot, Vec2 facing)
{
    const Bullets *bullets = &bot->zone->bullets;
    if (bot->player->dash_wait_ticks > 0 || !bot_every(bot, PARRY_WINDOW_TICKS)) {
        return false;
    }
    if (bot->self->ailments.burning_ticks > 0 && bot->mind->wary) {
        return true;
    }
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        const Entity *ship = &bot->zone->entities.slots[slot];
        if (is_missile(bot, ship) &&
            is_about_to_land(bot, body_circle(&ship->body), ship->body.velocity)) {
            return rng_chance(&bot->mind->rng, bot->aptitude->parry_chance);
        }
    }
    for (int slot = 0; slot < bullets->count; slot++) {
        const Bullet *bullet = &bullets->slots[slot];
        if (threat_is_noticed(bot, bullet) && calls_for_dash(bot, bullet, facing)) {
            return rng_chance(&bot->mind->rng, bot->aptitude->parry_chance);
        }
    }
    return false;
}
