#include "game/entities/bosses/plans.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/difficulty.h"
#include "game/entities/guards/lobbing.h"
#include "game/step.h"
#include "game/weapons/ailments.h"
#include "game/weapons/strikes.h"

enum {
    ROAR_TICKS = SECONDS(2),
    OPEN_TICKS = SECONDS(3.5),
    AIM_LOCK_TICKS = 28, /* the end of a warning, when the aim no longer follows */
    RING_SHOTS = 14,
    ATTACKS_TO_OVERHEAT = 8,
    BREAKING_DAMAGE = 10 * HEALTH_PER_PIP,
    THROWN_CLEAR_TICKS = 40
};

static const float WAKING_RANGE = 700;
static const float HUNTING_RANGE = 1600;
static const float AIM_RATE = 0.09f;
static const float FAN_GAP = 0.3f;
static const float RAM_PUSH = 14;

/* Each attack is some volleys of shots, spaced evenly about the aim. */
static const struct {
    Weapon weapon;
    int volleys, volley_ticks;
    int shots;
    float gap;
} ATTACKS[BOSS_ATTACK_COUNT] = {
    [BOSS_FAN] = {WEAPON_GUARD, 3, 16, 3, FAN_GAP},
    [BOSS_RING] = {WEAPON_GUARD, 2, 30, RING_SHOTS, TAU / RING_SHOTS},
    [BOSS_BEAM] = {WEAPON_RAIL, 1, 20, 1, 0},
    [BOSS_ROCKETS] = {WEAPON_ROCKETS, 1, 20, 2, 4 * FAN_GAP},
    [BOSS_RAM] = {WEAPON_HAZARD, 1, 56, 0, 0},
    [BOSS_SHELLS] = {WEAPON_SHELL, 1, 50, 3, BOSS_SHELL_GAP},
    [BOSS_LEAP] = {WEAPON_HAZARD, 1, SECONDS(2), 0, 0},
    [BOSS_LUNGE] = {WEAPON_HAZARD, 1, 70, 0, 0},
    [BOSS_QUILLS] = {WEAPON_GUARD, 2, 36, 0, 0},
};

static const BossPlan *plan_of(const Entity *self)
{
    return self->kind == ENTITY_CRAB   ? &CRAB_PLAN
           : self->kind == ENTITY_WORM ? &WORM_PLAN
                                       : &CROWN_PLAN;
}

static const BossStage *stage_of(const Entity *self)
{
    return &plan_of(self)->stages[self->boss.stage];
}

BossAttack boss_attack(const Entity *self)
{
    return stage_of(self)->attacks[self->boss.attacks_made % stage_of(self)->attack_count];
}

bool boss_has_just_struck(const Entity *self)
{
    return self->boss.mood == BOSS_ATTACKING &&
           self->boss.ticks == ATTACKS[boss_attack(self)].volley_ticks;
}

bool boss_is_awake(const Entity *self)
{
    return self->boss.mood != BOSS_ASLEEP;
}

/* While it sleeps, and as it roars on waking and between stages. */
static bool is_untouchable(const Entity *self)
{
    return !boss_is_awake(self) || (self->boss.mood == BOSS_RESTING &&
                                    self->boss.attacks_made == 0 && self->boss.ticks > 0);
}

bool boss_can_be_opened(const Entity *self)
{
    return !is_untouchable(self) && !self->boss.is_bare && self->boss.mood != BOSS_OPEN;
}

bool boss_is_shielded(const Entity *self)
{
    return is_untouchable(self) || boss_can_be_opened(self);
}

int boss_count_players(const Zone *zone)
{
    int players = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        players += zone->players[seat].seated;
    }
    return maxi(players, 1);
}

static void open_up(const Step *step, Entity *self, int seat)
{
    self->boss.mood = BOSS_OPEN;
    self->boss.ticks = OPEN_TICKS;
    self->boss.volleys_left = 0;
    self->boss.armoured_attacks = 0;
    step_report(step, EVENT_BOSS_OPENED, seat, self, vec2(0, -1));
}

void boss_break_armour(const Step *step, Entity *self, int seat)
{
    if (boss_can_be_opened(self) && step_counts(step)) {
        damage_deal(step, self,
                    (Blow){BREAKING_DAMAGE, seat, self->body.position, .weapon = WEAPON_ROCK});
    }
}

int boss_resist(const Step *step, Entity *self, const Blow *blow)
{
    const bool heavy =
        blow->weapon == WEAPON_ROCK || (blow->weapon == WEAPON_DITCH && blow->kills_pilot);
    if (heavy && boss_can_be_opened(self) && step_counts(step)) {
        open_up(step, self, blow->seat);
        return BREAKING_DAMAGE;
    }
    if (boss_is_shielded(self) || blow->weapon == WEAPON_LAVA) {
        return 0;
    }
    return maxi(1, 2 * blow->damage / (1 + boss_count_players(step->zone)));
}

static const Entity *nearest_known(const Step *step, const Entity *self, float range)
{
    const Entity *nearest = NULL;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(step->zone, seat);
        const float distance = body ? vec2_distance(self->body.position, body->body.position) : 0;
        if (body && !entity_is_hidden(step->zone, body) &&
            (plan_of(self)->sees_through_rock && boss_is_awake(self)
                 ? distance < range
                 : strike_reaches(step, self->body.position, range, body))) {
            nearest = body;
            range = distance;
        }
    }
    return nearest;
}

/* The Crown's weakness is a ship that its pilot has left, so it has no armour in a zone where
 * nobody can do that. */
static void begin_stage(const Step *step, Entity *self, int stage)
{
    self->boss =
        (BossState){BOSS_RESTING, ROAR_TICKS, .stage = stage,
                    .is_bare = self->kind == ENTITY_BOSS && step->level->kind != LEVEL_MIXED};
    step_announce(step, EVENT_BOSS_STAGE, self, vec2(0, 0), (float)stage);
}

void boss_take_aim(const Step *step, Entity *self, Vec2 place)
{
    const float goal = boss_attack(self) == BOSS_SHELLS
                           ? lob_at(step, self->body.position, place).angle
                           : vec2_angle(vec2_sub(place, self->body.position));
    self->angle = angle_approach(self->angle, goal, AIM_RATE);
}

/* Every other volley is turned half a gap, so that standing still is not enough. */
static void fire_volley(const Step *step, Entity *self)
{
    const BossAttack attack = boss_attack(self);
    const int fired = ATTACKS[attack].volleys - self->boss.volleys_left--;
    const float first = (float)(fired % 2 + 1 - ATTACKS[attack].shots) / 2;
    const float muzzle = attack == BOSS_SHELLS ? 1 : self->body.size.x / 2;
    self->boss.ticks = ATTACKS[attack].volley_ticks;
    for (int shot = 0; shot < ATTACKS[attack].shots; shot++) {
        const float angle = self->angle + (first + (float)shot) * ATTACKS[attack].gap;
        bullet_fire(step,
                    (Firing){ATTACKS[attack].weapon, NO_SEAT, self->body.position, angle, muzzle});
    }
}

static int warning_ticks(const Tuning *tuning, const Entity *self)
{
    return foe_warning(tuning, stage_of(self)->warning_ticks - AIM_LOCK_TICKS) + AIM_LOCK_TICKS;
}

static void move_on(const Step *step, Entity *self, bool has_target)
{
    BossState *state = &self->boss;
    if (state->mood == BOSS_RESTING && has_target) {
        state->mood = BOSS_WARNING;
        state->ticks = warning_ticks(step->tuning, self);
        state->volleys_left = ATTACKS[boss_attack(self)].volleys;
        step_announce(step, EVENT_BOSS_WARNING, self, vec2_from_angle(self->angle),
                      (float)boss_attack(self));
    } else if (state->volleys_left > 0) {
        state->mood = BOSS_ATTACKING;
        fire_volley(step, self);
    } else if (state->mood != BOSS_RESTING) {
        if (boss_can_be_opened(self) && ++state->armoured_attacks > ATTACKS_TO_OVERHEAT) {
            open_up(step, self, NO_SEAT);
            return;
        }
        state->mood = BOSS_RESTING;
        state->ticks = stage_of(self)->rest_ticks;
        state->attacks_made++;
    }
}

static bool is_roused(const Step *step, const Entity *self)
{
    return nearest_known(step, self, WAKING_RANGE) &&
           (self->link.wired ? !self->link.off
                             : entities_count(&step->zone->entities, ENTITY_GENERATOR) == 0);
}

void boss_tick(const Step *step, Entity *self)
{
    BossState *state = &self->boss;
    const BossPlan *plan = plan_of(self);
    if (!boss_is_awake(self)) {
        if (step_counts(step) && is_roused(step, self)) {
            begin_stage(step, self, 0);
        }
        return;
    }
    const int full = ENTITY_KINDS[self->kind].health;
    const int stage = (full - self->health) * BOSS_STAGES / full;
    if (stage > state->stage) {
        begin_stage(step, self, stage);
    }
    const Entity *target = nearest_known(step, self, HUNTING_RANGE);
    if (target && (state->mood == BOSS_RESTING ||
                   (state->mood == BOSS_WARNING && state->ticks > AIM_LOCK_TICKS))) {
        plan->aim(step, self, target);
    }
    state->ticks -= state->ticks > 0;
    if (state->ticks == 0) {
        move_on(step, self, target != NULL);
    }
    plan->move(step, self, target);
}

static bool hurts_to_touch(const Entity *self)
{
    return self->kind == ENTITY_BOSS ? boss_is_awake(self) && self->boss.mood != BOSS_OPEN
                                     : self->boss.mood == BOSS_ATTACKING;
}

void boss_touch(const Step *step, Entity *self, Entity *body)
{
    if (hurts_to_touch(self) && body->hurt_ticks == 0 &&
        step->zone->players[body->seat].protected_ticks == 0 &&
        strike_reaches(step, self->body.position, self->body.size.x / 2, body)) {
        const Vec2 push =
            vec2_scale(vec2_toward(self->body.position, body->body.position), RAM_PUSH);
        damage_deal(step, body,
                    (Blow){step->tuning->weapons[WEAPON_HAZARD].damage, NO_SEAT,
                           body->body.position, push, .weapon = WEAPON_HAZARD});
        /* So that one collision is one wound. */
        body->hurt_ticks = body->hurt_ticks > 0 ? THROWN_CLEAR_TICKS : 0;
    }
}

static Vec2 aim_end(const Entity *self, const Solids *solids, const Tuning *tuning)
{
    const Vec2 aim = vec2_from_angle(self->angle);
    if (boss_attack(self) == BOSS_LEAP) {
        return self->boss.mark;
    }
    if (boss_attack(self) == BOSS_LUNGE) {
        return vec2_along(self->body.position, aim, LUNGE_LENGTH);
    }
    const Vec2 line = vec2_scale(aim, tuning->weapons[WEAPON_RAIL].speed);
    return vec2_along(self->body.position, line, solids_ray(solids, self->body.position, line).t);
}

SceneBoss boss_capture(const Entity *self, const Solids *solids, const Tuning *tuning)
{
    const bool warning = self->boss.mood == BOSS_WARNING;
    return (SceneBoss){
        .health = (float)self->health / (float)ENTITY_KINDS[self->kind].health,
        .stage = self->boss.stage,
        .attack = boss_attack(self),
        .warning = warning ? 1 - share(self->boss.ticks - 1, warning_ticks(tuning, self)) : 0,
        .aim_end = aim_end(self, solids, tuning),
    };
}

void boss_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    const BossMood mood = self->boss.mood;
    thing->variant = (uint8_t)self->boss.stage;
    thing->progress = mood == BOSS_OPEN ? share(self->boss.ticks, OPEN_TICKS) : 0;
    thing_flag_if(thing, boss_is_awake(self), THING_ACTIVE);
    thing_flag_if(thing, boss_is_shielded(self), THING_SHIELDED);
    thing_flag_if(thing, is_untouchable(self), THING_PROTECTED);
    thing_flag_if(thing, mood == BOSS_WARNING || mood == BOSS_ATTACKING, THING_ALERT);
    thing_flag_if(thing, mood == BOSS_ATTACKING, THING_DASHING);
    thing_flag_if(thing, mood == BOSS_WINDED, THING_DUCKING);
}
