#include "view/effects/effects.h"

#include "base/trig.h"
#include "view/effects/cue.h"
#include "view/effects/trails.h"
#include "view/sports/cues.h"

static const float FLINCH_RECOVERY = 0.16f;
static const float HURT_RECOVERY = 0.05f;
static const float TWANG_RECOVERY = 0.08f;
static const float FLATTENED = 1.8f;
static const float FURTHEST_SHAKE = 750;
static const float LIGHTEST_JOLT = 0.3f;
static const float HARD_LANDING = 16;
static const float LONGEST_BARREL = 140;

static void show_shot(const Cue *cue)
{
    if (cue->event->subject == WEAPON_CLOAK) {
        show_took_effect(cue);
        return;
    }
    cue_flare(cue, 16, colour_mix(cue->colour, WHITE, 0.3f),
              cue->event->subject == WEAPON_PULSE ? 27 : 36, 5);
    cue_emit(cue, PARTICLE_FLASH, colour_mix(cue->colour, WHITE, 0.4f), 62, 5);
    cue_sparks(cue, colour_mix(cue->colour, WHITE, 0.6f), 2, 0.45f, 9);
}

static void show_impact(const Cue *cue)
{
    cue_emit(cue, PARTICLE_FLASH, cue->colour, 48, 8);
    cue_sparks(cue, colour_mix(cue->colour, WHITE, 0.5f), 5, 1.2f, 7);
}

static void show_hit(const Cue *cue)
{
    cue_emit(cue, PARTICLE_FLASH, WHITE, 70, 7);
    cue_flare(cue, 0, OBJECTIVE, 44, 6);
    cue_sparks(cue, OBJECTIVE, 7, 1.1f, 11);
    cue_sparks(cue, cue->colour, 4, PI, 8);
}

static void show_parry(const Cue *cue)
{
    const bool deflected = cue->event->kind == EVENT_DEFLECT;
    cue_emit(cue, PARTICLE_FLASH, deflected ? WHITE : SHIELDING, deflected ? 120 : 60, 9);
    cue_emit(cue, PARTICLE_RING, deflected ? WHITE : SHIELDING, deflected ? 70 : 34, 14);
    cue_sparks(cue, PAPER, 6, PI, 8);
}

static void explode(const Cue *cue, Colour colour, float radius)
{
    Particle fire = {PARTICLE_FIRE, cue->event->position, .colour = colour, radius / 4.6f, 30};
    cue_emit(cue, PARTICLE_FLASH, colour, radius * 2.1f, 30);
    cue_emit(cue, PARTICLE_RING, colour_mix(colour, WHITE, 0.3f), radius, 28);
    cue_puffs(cue, 6, radius / 6, radius / 16);
    particles_spray(cue->particles, fire, (Spray){12, {0, -1}, PI, radius / 10});
    fire = (Particle){PARTICLE_FIRE, fire.position, .colour = BLAST_FIRE, radius / 4.2f, 38};
    particles_spray(cue->particles, fire, (Spray){6, {0, -1}, PI, radius / 22});
    fire = (Particle){PARTICLE_FIRE, fire.position, .colour = OBJECTIVE, radius / 5.5f, 38};
    particles_spray(cue->particles, fire, (Spray){4, {0, -1}, PI, radius / 45});
    cue_sparks(cue, OBJECTIVE, 22, PI, radius / 6);
    cue_flare(cue, 0, colour, radius * 1.3f, 8);
}

static void show_wreck(const Cue *cue)
{
    const EntityKind kind = cue->event->subject % ENTITY_KIND_COUNT;
    const float size = maxf(ENTITY_KINDS[kind].size.x, 44);
    const bool crumbles = kind == ENTITY_BREAKABLE || kind_is(kind, KIND_PROP);
    const Colour rubble = kind == ENTITY_BREAKABLE ? cue->palette->tile : cue->palette->rock;
    Particle shard = {PARTICLE_DEBRIS,
                      cue->event->position,
                      vec2_limit(cue->event->direction, 4),
                      crumbles ? rubble : cue->colour,
                      5 + size / 22,
                      .life = SECONDS(40)};
    particles_spray(cue->particles, shard, (Spray){(int)size / 8, {0, -1}, PI, 10});
    shard.colour = STEEL;
    particles_spray(cue->particles, shard, (Spray){(int)size / 16, {0, -1}, PI, 8});
    if (crumbles) {
        cue_puffs(cue, 7, 16, 4);
    } else {
        explode(cue, cue->colour, 2.2f * size);
    }
}

static void show_blast(const Cue *cue)
{
    explode(cue, BLAST_FIRE, clampf(cue->event->amount, 40, 400));
}

static void show_beam(const Cue *cue)
{
    if (cue->event->subject == WEAPON_LIGHTNING) {
        show_lightning(cue);
        return;
    }
    const Vec2 line = vec2_scale(cue->event->direction, cue->event->amount);
    particles_add(cue->particles, (Particle){PARTICLE_BEAM, cue->event->position, line, cue->colour,
                                             14, .life = 22});
    for (int knot = 1; knot <= 12; knot++) {
        particles_add(cue->particles,
                      (Particle){PARTICLE_FLASH,
                                 vec2_along(cue->event->position, line, (float)knot / 12),
                                 .colour = cue->colour, 60, 10 + knot});
    }
}

static void show_dust(const Cue *cue)
{
    cue_puffs(cue, 4, 6, 2.6f);
}

static void show_bounce(const Cue *cue)
{
    cue_sparks(cue, cue->palette->rim, clampi((int)cue->event->amount, 2, 9), 1.5f, 7);
}

static void show_flourish(const Cue *cue)
{
    cue_emit(cue, PARTICLE_FLASH, cue->colour, 110, 16);
    cue_emit(cue, PARTICLE_RING, colour_mix(cue->colour, WHITE, 0.4f), 72, 22);
}

static void show_triumph(const Cue *cue)
{
    cue_emit(cue, PARTICLE_FLASH, OBJECTIVE, 260, 30);
    cue_emit(cue, PARTICLE_RING, OBJECTIVE, 190, 36);
    cue_sparks(cue, OBJECTIVE, 24, PI, 14);
}

/* Trauma is for the seat that it happened to, and then for anyone near. */
static const struct {
    ShowCue *show;
    float own_trauma, near_trauma;
} CUES[EVENT_KIND_COUNT] = {
    [EVENT_SPAWN] = {show_flourish, 0, 0},
    [EVENT_SHOT] = {show_shot, 0.1f, 0},
    [EVENT_SHOT_STOPPED] = {show_impact, 0, 0},
    [EVENT_SHOT_BOUNCED] = {show_impact, 0, 0},
    [EVENT_HIT] = {show_hit, 0.38f, 0},
    [EVENT_SHIELDED] = {show_parry, 0.15f, 0},
    [EVENT_SHIELD_BROKEN] = {show_parry, 0.3f, 0},
    [EVENT_DEFLECT] = {show_parry, 0.3f, 0},
    [EVENT_DESTROYED] = {show_wreck, 0.9f, 0.6f},
    [EVENT_BLAST] = {show_blast, 0, 0.6f},
    [EVENT_BEAM] = {show_beam, 0.4f, 0.2f},
    [EVENT_BOUNCE] = {show_bounce, 0.2f, 0},
    [EVENT_DASH] = {show_dust, 0.15f, 0},
    [EVENT_JUMP] = {show_dust, 0, 0},
    [EVENT_LAND] = {show_dust, 0, 0},
    [EVENT_SPRING] = {show_dust, 0.2f, 0},
    [EVENT_PICKUP] = {show_flourish, 0, 0},
    [EVENT_EJECT] = {show_flourish, 0.25f, 0},
    [EVENT_BOARD] = {show_flourish, 0.2f, 0},
    [EVENT_SHIP_ARRIVED] = {show_flourish, 0, 0},
    [EVENT_REVIVED] = {show_flourish, 0, 0},
    [EVENT_DOOR_OPENED] = {show_dust, 0, 0.2f},
    [EVENT_CHECKPOINT] = {show_flourish, 0, 0},
    [EVENT_SWITCHED] = {show_flourish, 0, 0},
    [EVENT_RELIC_FOUND] = {show_triumph, 0, 0},
    [EVENT_CORE_TAKEN] = {show_flourish, 0, 0},
    [EVENT_CORE_CAPTURED] = {show_triumph, 0.5f, 0.3f},
    [EVENT_GATE] = {show_gate, 0, 0},
    [EVENT_FINISH] = {show_finish, 0.4f, 0},
    [EVENT_KICK] = {show_kick, 0.25f, 0},
    [EVENT_LINE_CUT] = {show_line_cut, 0, 0.15f},
    [EVENT_GOAL] = {show_goal, 0.9f, 1},
    [EVENT_EXIT_OPENED] = {show_triumph, 0, 0},
    [EVENT_CORE_DROPPED] = {show_flourish, 0, 0},
    [EVENT_CORE_RETURNED] = {show_flourish, 0, 0},
    [EVENT_BOSS_OPENED] = {show_hijacked, 0.7f, 0.7f},
    [EVENT_BOSS_STAGE] = {show_triumph, 0, 1},
    [EVENT_HOOK_THROWN] = {show_throw, 0, 0},
    [EVENT_HOOK_CAUGHT] = {show_bite, 0.12f, 0},
    [EVENT_YANK] = {show_yank, 0.25f, 0.2f},
    [EVENT_HIJACK_BEGUN] = {show_hijack_begun, 0.2f, 0.3f},
    [EVENT_HIJACKED] = {show_hijacked, 0.5f, 0.45f},
    [EVENT_SHAKEN_OFF] = {show_shaken_off, 0.45f, 0.15f},
    [EVENT_DITCH] = {show_ditch, 0.35f, 0.15f},
    [EVENT_TOW] = {show_tow, 0.15f, 0},
    [EVENT_TOW_ENDED] = {show_tow_ended, 0, 0},
    [EVENT_WALL_JUMP] = {show_wall_jump, 0, 0},
    [EVENT_STOMP] = {show_stomp, 0.3f, 0},
    [EVENT_RAM] = {show_ram, 0.5f, 0.3f},
    [EVENT_DRILL] = {show_drill, 0.2f, 0},
    [EVENT_ROCK_BROKEN] = {show_crater, 0, 0},
    [EVENT_SPLASH] = {show_splash, 0.12f, 0},
    [EVENT_LOOSENED] = {show_loosening, 0, 0.2f},
    [EVENT_TELEPORT] = {show_teleport, 0.2f, 0},
    [EVENT_TOOK_EFFECT] = {show_took_effect, 0, 0.1f},
    [EVENT_SHATTERED] = {show_shattering, 0.3f, 0},
};

/* Fire and lightning strike many times a second, and each would otherwise shake like a rail. */
static float weight_of(const Event *event)
{
    if (event->kind == EVENT_HIT) {
        return clampf(event->amount / HEALTH_PER_PIP, LIGHTEST_JOLT, 1);
    }
    return event->kind == EVENT_BEAM && event->subject == WEAPON_LIGHTNING ? LIGHTEST_JOLT : 1;
}

float effects_trauma(const Event *event, int seat, Vec2 position)
{
    const float nearness = maxf(1 - vec2_distance(event->position, position) / FURTHEST_SHAKE, 0);
    return weight_of(event) * maxf(event->seat == seat ? CUES[event->kind].own_trauma : 0,
                                   CUES[event->kind].near_trauma * nearness);
}

static void flinch(Effects *effects, const Event *event)
{
    if (event->kind == EVENT_SHOT || event->kind == EVENT_BEAM) {
        effects->seats[event->seat].recoil = 1;
    } else if (event->kind == EVENT_LAND) {
        effects->seats[event->seat].squash = clampf(event->amount / HARD_LANDING, 0, 1);
    } else if (event->kind == EVENT_HIT && event->subject != ENTITY_CORE) {
        effects->seats[event->seat].hurt = 1;
    } else if (event->kind == EVENT_HOOK_CAUGHT) {
        effects->seats[event->seat].twang = 1;
    } else if (event->kind == EVENT_STOMP && event->other != NO_SEAT) {
        effects->seats[event->other].squash = FLATTENED;
    }
}

/* An event does not say which guard fired, but the muzzle is nearer to it than to any other. */
static void kick_guard(Effects *effects, const Scene *scene, Vec2 muzzle)
{
    float nearest = LONGEST_BARREL;
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        if (kind_is(thing->kind, KIND_HOSTILE) &&
            vec2_distance(thing->position, muzzle) < nearest) {
            nearest = vec2_distance(thing->position, muzzle);
            effects->guards[effects->next_guard].thing_id = thing->id;
            effects->guards[effects->next_guard].recoil = 1;
        }
    }
    effects->next_guard = (effects->next_guard + 1) % MAX_RECOILS;
}

float effects_guard_recoil(const Effects *effects, const Thing *guard)
{
    float recoil = 0;
    for (int i = 0; i < MAX_RECOILS; i++) {
        recoil =
            maxf(recoil, effects->guards[i].thing_id == guard->id ? effects->guards[i].recoil : 0);
    }
    return recoil;
}

void effects_step(Effects *effects, const Level *level, const Palette *palette, const Scene *scene)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        effects->seats[seat].recoil = approachf(effects->seats[seat].recoil, 0, FLINCH_RECOVERY);
        effects->seats[seat].squash = approachf(effects->seats[seat].squash, 0, FLINCH_RECOVERY);
        effects->seats[seat].hurt = approachf(effects->seats[seat].hurt, 0, HURT_RECOVERY);
        effects->seats[seat].twang = approachf(effects->seats[seat].twang, 0, TWANG_RECOVERY);
    }
    for (int i = 0; i < MAX_RECOILS; i++) {
        effects->guards[i].recoil = approachf(effects->guards[i].recoil, 0, FLINCH_RECOVERY);
    }
    postures_step(effects->postures, level, scene);
    trails_step(effects, scene);
    trail_ball(&effects->particles, scene);
    for (const Event *event = scene->events.items;
         event < scene->events.items + scene->events.count; event++) {
        const bool unowned = event->seat == NO_SEAT && CUES[event->kind].show == show_flourish;
        if (CUES[event->kind].show) {
            CUES[event->kind].show(
                &(Cue){&effects->particles, event,
                       unowned ? palette->lamp : side_colour(&scene->rules, event->seat),
                       side_colour(&scene->rules, event->other), palette});
        }
        if (event->seat != NO_SEAT) {
            flinch(effects, event);
        } else if (event->kind == EVENT_SHOT) {
            kick_guard(effects, scene, event->position);
        }
    }
    particles_step(&effects->particles, level, &scene->broken);
}
