#include "game/entities/bosses/boss.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/difficulty.h"
#include "game/physics/motion.h"
#include "game/step.h"
#include "game/weapons/ailments.h"
#include "game/weapons/strikes.h"

enum {
    ROAR_TICKS = SECONDS(2),
    AIM_LOCK_TICKS = 28, /* the end of a warning, when the aim no longer follows */
    SWAY_TICKS = SECONDS(9),
    RING_SHOTS = 14,
    MOST_ATTACKS = 5
};

static const float WAKING_RANGE = 700;
static const float HUNTING_RANGE = 1200;
static const float AIM_RATE = 0.09f;
static const float FAN_GAP = 0.3f;
static const float RAM_SPEED = 13;
static const float RAM_PUSH = 14;
static const float DRIFT_SPEED = 2.5f;
static const float AGILITY = 0.08f;
static const Vec2 SWAY = {220, 70};

static const struct {
    int warning_ticks, rest_ticks;
    int attack_count;
    BossAttack attacks[MOST_ATTACKS];
} STAGES[BOSS_STAGES] = {
    {66, 80, 2, {BOSS_FAN, BOSS_RING}},
    {56, 60, 4, {BOSS_BEAM, BOSS_FAN, BOSS_ROCKETS, BOSS_RING}},
    {48, 40, 5, {BOSS_RAM, BOSS_BEAM, BOSS_RING, BOSS_ROCKETS, BOSS_FAN}},
};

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
    [BOSS_RAM] = {WEAPON_HAZARD, 1, 40, 0, 0},
};

bool boss_is_awake(const Entity *self)
{
    return self->boss.mood != BOSS_ASLEEP;
}

bool boss_is_shielded(const Entity *self)
{
    return !boss_is_awake(self) || (self->boss.mood == BOSS_RESTING &&
                                    self->boss.attacks_made == 0 && self->boss.ticks > 0);
}

static BossAttack attack_of(const Entity *self)
{
    return STAGES[self->boss.stage]
        .attacks[self->boss.attacks_made % STAGES[self->boss.stage].attack_count];
}

int boss_resist(const Step *step, const Entity *self, const Blow *blow)
{
    int players = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        players += step->zone->players[seat].seated;
    }
    return boss_is_shielded(self) ? 0 : maxi(1, 2 * blow->damage / (1 + maxi(players, 1)));
}

static const Entity *nearest_in_view(const Step *step, const Entity *self, float range)
{
    const Entity *nearest = NULL;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(step->zone, seat);
        if (body && !entity_is_hidden(step->zone, body) &&
            strike_reaches(step, self->body.position, range, body)) {
            nearest = body;
            range = vec2_distance(self->body.position, body->body.position);
        }
    }
    return nearest;
}

static void begin_stage(const Step *step, Entity *self, int stage)
{
    self->boss = (BossState){BOSS_RESTING, ROAR_TICKS, .stage = stage};
    step_announce(step, EVENT_BOSS_STAGE, self, vec2(0, 0), (float)stage);
}

/* Every other volley is turned half a gap, so that standing still is not enough. */
static void fire_volley(const Step *step, Entity *self)
{
    const BossAttack attack = attack_of(self);
    const int fired = ATTACKS[attack].volleys - self->boss.volleys_left--;
    const float first = (float)(fired % 2 + 1 - ATTACKS[attack].shots) / 2;
    for (int shot = 0; shot < ATTACKS[attack].shots; shot++) {
        const float angle = self->angle + (first + (float)shot) * ATTACKS[attack].gap;
        bullet_fire(step, (Firing){ATTACKS[attack].weapon, NO_SEAT, self->body.position, angle,
                                   self->body.size.x / 2});
    }
    self->boss.ticks = ATTACKS[attack].volley_ticks;
}

static void move_on(const Step *step, Entity *self, bool has_target)
{
    BossState *state = &self->boss;
    if (state->mood == BOSS_RESTING && has_target) {
        state->mood = BOSS_WARNING;
        state->ticks = foe_warning(step->tuning, STAGES[state->stage].warning_ticks);
        state->volleys_left = ATTACKS[attack_of(self)].volleys;
        step_announce(step, EVENT_BOSS_WARNING, self, vec2_from_angle(self->angle),
                      (float)attack_of(self));
    } else if (state->volleys_left > 0) {
        state->mood = BOSS_ATTACKING;
        fire_volley(step, self);
    } else if (state->mood == BOSS_ATTACKING) {
        state->mood = BOSS_RESTING;
        state->ticks = STAGES[state->stage].rest_ticks;
        self->boss.attacks_made++;
    }
}

/* It holds still to warn and to fire, so that the line which it shows is the line that it uses. */
static void move(const Step *step, Entity *self)
{
    Body *body = &self->body;
    if (self->boss.mood == BOSS_RESTING) {
        const Placement *post = entity_post(step, self);
        const float phase = TAU * (float)(step->zone->tick % SWAY_TICKS) / SWAY_TICKS;
        const Vec2 sway = {SWAY.x * trig_sin(phase), SWAY.y * trig_sin(2 * phase)};
        const Vec2 goal = vec2_add(rect_centre(placement_box(post)), sway);
        const Vec2 wanted =
            vec2_limit(vec2_sub(goal, body->position), DRIFT_SPEED * (float)(1 + self->boss.stage));
        body->velocity = vec2_lerp(body->velocity, wanted, AGILITY);
    } else if (self->boss.mood == BOSS_ATTACKING && attack_of(self) == BOSS_RAM) {
        body->velocity = vec2_scale(vec2_from_angle(self->angle), RAM_SPEED);
    } else {
        body->velocity = vec2_scale(body->velocity, 1 - 2 * AGILITY);
    }
    body_fly(body, &step->solids, 0);
}

void boss_tick(const Step *step, Entity *self)
{
    BossState *state = &self->boss;
    if (!boss_is_awake(self)) {
        if (step_counts(step) && nearest_in_view(step, self, WAKING_RANGE) &&
            entities_count(&step->zone->entities, ENTITY_GENERATOR) == 0) {
            begin_stage(step, self, 0);
        }
        return;
    }
    const int full = ENTITY_KINDS[self->kind].health;
    const int stage = (full - self->health) * BOSS_STAGES / full;
    if (stage > self->boss.stage) {
        begin_stage(step, self, stage);
    }
    const Entity *target = nearest_in_view(step, self, HUNTING_RANGE);
    if (target && (state->mood == BOSS_RESTING ||
                   (state->mood == BOSS_WARNING && state->ticks > AIM_LOCK_TICKS))) {
        const float goal = vec2_angle(vec2_sub(target->body.position, self->body.position));
        self->angle = angle_approach(self->angle, goal, AIM_RATE);
    }
    state->ticks -= state->ticks > 0;
    if (state->ticks == 0) {
        move_on(step, self, target != NULL);
    }
    move(step, self);
}

void boss_touch(const Step *step, Entity *self, Entity *body)
{
    if (boss_is_awake(self) && body->hurt_ticks == 0 &&
        step->zone->players[body->seat].protected_ticks == 0 &&
        strike_reaches(step, self->body.position, self->body.size.x / 2, body)) {
        const Vec2 push =
            vec2_scale(vec2_toward(self->body.position, body->body.position), RAM_PUSH);
        damage_deal(step, body,
                    (Blow){step->tuning->weapons[WEAPON_HAZARD].damage, NO_SEAT,
                           body->body.position, push, .weapon = WEAPON_HAZARD});
        /* Long enough to be thrown clear, so that one collision is one wound. */
        body->hurt_ticks = body->hurt_ticks > 0 ? ATTACKS[BOSS_RAM].volley_ticks : 0;
    }
}

SceneBoss boss_capture(const Entity *self, const Solids *solids, const Tuning *tuning)
{
    const bool warning = self->boss.mood == BOSS_WARNING;
    const Vec2 line = vec2_scale(vec2_from_angle(self->angle), tuning->weapons[WEAPON_RAIL].speed);
    return (SceneBoss){
        .health = (float)self->health / (float)ENTITY_KINDS[self->kind].health,
        .stage = self->boss.stage,
        .attack = attack_of(self),
        .warning = warning
                       ? 1 - (float)(self->boss.ticks - 1) /
                                 (float)foe_warning(tuning, STAGES[self->boss.stage].warning_ticks)
                       : 0,
        .aim_end =
            vec2_along(self->body.position, line, solids_ray(solids, self->body.position, line).t),
    };
}

void boss_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing->variant = (uint8_t)self->boss.stage;
    thing_flag_if(thing, boss_is_awake(self), THING_ACTIVE);
    thing_flag_if(thing, boss_is_shielded(self), THING_SHIELDED);
    thing_flag_if(thing, self->boss.mood >= BOSS_WARNING, THING_ALERT);
}
