#include "bots/arms.h"

#include "base/trig.h"
#include "bots/bosses.h"
#include "game/entities/bosses/boss.h"
#include "game/hook/hijack.h"
#include "game/weapons/strikes.h"

enum {
    REFINEMENTS = 3,
    MINE_LAYING_TICKS = 50
};

static const float USUAL_STANDOFF = 300;
static const float BLAST_SHARE = 0.35f; /* of its radius, within which it is worth having */
static const float LONGEST_BANK = 900;
static const float SNIPING_STANDOFF = 450; /* with a weapon that has to charge */
static const float STANDOFF_SHARE = 0.4f;  /* of a weapon's reach, at the most */
static const float BORING_SHARE = 0.5f; /* of its reach, within which a shot through rock may hit */
static const float AIM_LEEWAY = 12;
/* Of a pilot's rise or fall: a jump ends soon, so it is barely worth following. */
static const float JUMP_LEAD = 0.2f;

static const WeaponTuning *weapon_of(const Bot *bot)
{
    return &bot->tuning->weapons[gear_loaded(&bot->player->gear)];
}

static float reach_of(const Bot *bot)
{
    const WeaponTuning *weapon = weapon_of(bot);
    if (weapon->range > 0) {
        return weapon->range;
    }
    return weapon->speed * (float)maxi(weapon->flight_ticks - weapon->linger_ticks, 1) +
           weapon->blast_radius;
}

/* A shot of its own that goes where it aims, or NULL. */
static const Bullet *shot_being_steered(const Bot *bot)
{
    const Bullets *bullets = &bot->zone->bullets;
    for (const Bullet *shot = bullets->slots; shot < bullets->slots + bullets->count; shot++) {
        if (shot->ticks_left > 0 && shot->seat == bot->self->seat &&
            bot->tuning->weapons[shot->weapon].steering_rate > 0) {
            return shot;
        }
    }
    return NULL;
}

Vec2 arms_aim(const Bot *bot, Vec2 gun, const Entity *mark)
{
    const Bullet *steered = shot_being_steered(bot);
    const WeaponTuning *weapon = steered ? &bot->tuning->weapons[steered->weapon] : weapon_of(bot);
    const Vec2 direct = vec2_sub(mark->body.position, steered ? steered->position : gun);
    Vec2 drift = vec2_scale(mark->body.velocity, bot->aptitude->lead);
    drift.y *= mark->kind == ENTITY_PILOT ? JUMP_LEAD : 1;
    Vec2 aim = direct;
    for (int refinement = 0; refinement < REFINEMENTS; refinement++) {
        const float ticks = minf(vec2_length(aim), reach_of(bot)) / weapon->speed;
        aim = vec2_along(direct, drift, ticks);
        aim.y -= (weapon->gravity * ticks / 2 - weapon->lift) * ticks;
    }
    return aim;
}

float arms_tolerance(const Bot *bot, const Entity *mark, float range)
{
    const WeaponTuning *weapon = weapon_of(bot);
    const float half = mark->body.size.y / 2;
    if (!kind_is(mark->kind, KIND_MOBILE)) {
        return half;
    }

    const float arc = weapon->fan * (float)weapon->extra_pellets / 2 + weapon->homing_arc;
    const float leeway = weapon->charge_ticks > 0 ? 0 : AIM_LEEWAY;
    return half + leeway + weapon->blast_radius * BLAST_SHARE +
           range * (arc + bot->aptitude->aim_error);
}

float arms_standoff(const Bot *bot, const Entity *mark)
{
    if (arms_need_contact(bot) && player_of(bot->zone, mark)) {
        return 1;
    }
    if (bosses_call_for_hook(bot, mark)) {
        return bot->tuning->hook.reach / 2;
    }
    const float clearance = kind_is(mark->kind, KIND_BOSS) ? mark->body.size.x : 0;
    const float usual = weapon_of(bot)->charge_ticks > 0 ? SNIPING_STANDOFF : USUAL_STANDOFF;
    return minf(usual + clearance, reach_of(bot) * STANDOFF_SHARE + clearance / 2);
}

bool arms_pass_walls(const Bot *bot, float range)
{
    return weapon_of(bot)->bores && range < reach_of(bot) * BORING_SHARE;
}

static bool carries_bomb(const Bot *bot, const Entity *body)
{
    const Bullets *bullets = &bot->zone->bullets;
    for (const Bullet *shot = bullets->slots; shot < bullets->slots + bullets->count; shot++) {
        if (shot->ticks_left > 0 && shot->weapon == WEAPON_LIMPET &&
            bot_find(bot, shot->limpet.host) == body) {
            return true;
        }
    }
    return false;
}

bool arms_need_contact(const Bot *bot)
{
    return weapon_of(bot)->sweep_radius > 0 || (bot->mind->bold && carries_bomb(bot, bot->self));
}

bool arms_ready(const Bot *bot)
{
    return bot->player->reload_ticks <= 1 &&
           bot->player->gear.charge_ticks >= weapon_of(bot)->charge_ticks;
}

/* Protection, a boss's shield, a bomb that will do the job and a dash are all there to be seen. */
static bool would_be_wasted(const Bot *bot, const Entity *mark)
{
    const Player *rival = player_of(bot->zone, mark);
    const bool immune = (rival && (rival->protected_ticks > 0 || carries_bomb(bot, mark))) ||
                        (kind_is(mark->kind, KIND_BOSS) && boss_is_shielded(mark));
    const float range = vec2_distance(mark->body.position, bot->self->body.position);
    return range - mark->body.size.x / 2 > reach_of(bot) || (immune && weapon_of(bot)->ammo > 0) ||
           (rival && player_is_dashing(rival) && bot->aptitude->cunning);
}

static bool can_return_a_shot(const Bot *bot)
{
    const Bullets *bullets = &bot->zone->bullets;
    const float reach = weapon_of(bot)->sweep_radius;
    const Vec2 aim = vec2_from_angle(bot->self->angle);
    for (int slot = 0; slot < bullets->count && reach > 0 && bot->mind->wary; slot++) {
        const Bullet *shot = &bullets->slots[slot];
        const Vec2 offset = vec2_sub(shot->position, bot->self->body.position);
        if (shot->ticks_left > 0 && !rules_allied(&bot->zone->rules, shot->seat, bot->self->seat) &&
            vec2_length(offset) < 2 * reach && vec2_dot(offset, aim) > 0 &&
            vec2_dot(offset, shot->velocity) < 0) {
            return true;
        }
    }
    return false;
}

/* Whether a pull of the trigger would do good wherever the gun points. */
static bool needs_no_aim(const Bot *bot)
{
    return (weapon_of(bot)->cloak_ticks > 0 && bot->player->gear.cloak_ticks == 0) ||
           can_return_a_shot(bot) ||
           (weapon_of(bot)->sweep_radius > 0 && bot->mind->fights_hijacker &&
            hijacker_of(bot->zone, bot->self));
}

/* A charge is started before the aim is good. Letting go at its end saves the shot. */
unsigned arms_trigger(const Bot *bot, const Entity *mark, bool on_target)
{
    const bool charging = bot->player->gear.charge_ticks > 0;
    const bool rests = bot->mind->holds_fire && !charging && mark->kind != ENTITY_BREAKABLE;
    if (needs_no_aim(bot)) {
        return BUTTON_FIRE;
    }
    const bool steers = weapon_of(bot)->steering_rate > 0 && shot_being_steered(bot);
    if (rests || steers || would_be_wasted(bot, mark)) {
        return 0;
    }
    const bool charges = weapon_of(bot)->charge_ticks > 0 && !arms_ready(bot);
    return on_target || charges ? BUTTON_FIRE : 0;
}

static bool crosses_rival(const Bot *bot, Segment flight)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(bot->zone, seat);
        if (body && strike_is_foe(bot->zone, bot->self->seat, body) && bot_has_in_view(bot, body) &&
            segment_hits_circle(flight, (Circle){body->body.position, body->body.size.y})) {
            return true;
        }
    }
    return false;
}

static bool banks_into_rival(const Bot *bot, Vec2 from, Vec2 direction)
{
    float left = LONGEST_BANK;
    for (int bounce = 0; bounce <= weapon_of(bot)->bounces && left > 1; bounce++) {
        const Hit hit = solids_ray(&bot->solids, from, vec2_scale(direction, left));
        const Vec2 to = vec2_along(from, direction, left * hit.t);
        if (bounce > 0 && crosses_rival(bot, (Segment){from, to})) {
            return true;
        }
        from = to;
        direction = vec2_along(direction, hit.normal, -2 * vec2_dot(direction, hit.normal));
        left *= 1 - hit.t;
    }
    return false;
}

unsigned arms_blind_trigger(const Bot *bot, Vec2 gun, Vec2 barrel)
{
    if (bot->mind->holds_fire || !arms_ready(bot)) {
        return 0;
    }
    const WeaponTuning *weapon = weapon_of(bot);
    const bool lays =
        weapon->trigger_radius > 0 && weapon->blast_radius > 0 && bot_every(bot, MINE_LAYING_TICKS);
    const bool banks = weapon->bounciness > 0 && weapon->gravity == 0;
    return lays || needs_no_aim(bot) || (banks && banks_into_rival(bot, gun, barrel)) ? BUTTON_FIRE
                                                                                      : 0;
}
