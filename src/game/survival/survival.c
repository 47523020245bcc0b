#include "game/survival/survival.h"

#include "game/entities/guards/guards.h"
#include "game/modes/modes.h"
#include "game/modes/referee.h"
#include "game/modes/revival.h"
#include "game/step.h"
#include "game/survival/rewards.h"
#include "game/survival/rifts.h"
#include "game/survival/waves.h"

enum {
    MOST_DAMAGE = 30 * HEALTH_PER_PIP, /* more than anyone can take */
    MOST_POINTED_TO = 4                /* the last guards of a wave have arrows */
};

bool survival_is_made_for(const Level *level)
{
    bool found = false;
    for (int i = 0; i < level->placement_count; i++) {
        found |= level->placements[i].kind == ENTITY_RIFT;
    }
    return found;
}

static int players_seated(const Zone *zone)
{
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        count += zone->players[seat].seated;
    }
    return count;
}

static int breather_ticks(const Waves *waves)
{
    return waves->cleared == 0 ? FIRST_BREATHER_TICKS : BREATHER_TICKS;
}

static void announce(Zone *zone, EventKind kind)
{
    events_add(&zone->events, (Event){kind, NO_SEAT, .other = NO_SEAT});
}

static void set_wave_variants(const Step *step, uint8_t seats)
{
    Zone *zone = step->zone;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (!(wave_info(zone->waves.cleared + 1)->variants & VARIANT_BIT(variant)) ||
            variants_clash_with(zone->rules.variants, variant, EVERY_SEAT)) {
            continue;
        }
        zone->rules.granted[variant] = seats;
        for (int seat = 0; seat < MAX_SEATS && seats != 0 && VARIANTS[variant].enter; seat++) {
            if (player_body(zone, seat) && zone->players[seat].gear.weapon == WEAPON_PULSE) {
                VARIANTS[variant].enter(step, seat);
            }
        }
    }
}

static void begin_wave(const Step *step)
{
    Zone *zone = step->zone;
    const int cleared = zone->waves.cleared;
    rewards_withdraw(step);
    zone->waves = (Waves){cleared, .fighting = true, .players = players_seated(zone),
                          .size = wave_size(cleared + 1, players_seated(zone))};
    set_wave_variants(step, EVERY_SEAT);
    announce(zone, EVENT_WAVE_BEGUN);
}

static void restore(const Step *step, int seat)
{
    Player *player = &step->zone->players[seat];
    Entity *body = player_body(step->zone, seat);
    if (body) {
        body->health = entity_full_health(step->tuning, body);
    }
    player->wounds = 0;
    player->respawn_ticks = body ? 0 : 1; /* players have had their turn in this tick */
    player->tally.lives += player->out_tick > 0;
    player->out_tick = 0;
}

static void end_wave(const Step *step)
{
    Zone *zone = step->zone;
    set_wave_variants(step, 0);
    zone->waves = (Waves){.cleared = mini(zone->waves.cleared + 1, MOST_WAVES - 1)};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        restore(step, seat);
    }
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        Bullet *shot = &zone->bullets.slots[slot];
        shot->ticks_left = shot->seat == NO_SEAT ? 0 : shot->ticks_left;
    }
    rewards_offer(step);
    announce(zone, EVENT_WAVE_CLEARED);
}

/* Each is sent again, so nothing is won by hiding. */
static void call_back_stragglers(const Step *step)
{
    Waves *waves = &step->zone->waves;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        Entity *guard = &step->zone->entities.slots[slot];
        if (kind_is(guard->kind, KIND_WATCHFUL)) {
            step_announce(step, EVENT_SPAWN, guard, vec2(0, 0), 0);
            entity_remove(step, guard);
            waves->sent = maxi(waves->sent - 1, 0);
        }
    }
    waves->stalled = true;
    waves->squad_left = 0;
}

static void fight(const Step *step)
{
    Waves *waves = &step->zone->waves;
    if (waves->ticks >= STALEMATE_TICKS) {
        call_back_stragglers(step);
        waves->ticks = 0;
    }
    rifts_step(step);
    const int standing = guards_spawned(step->zone);
    waves->ticks = standing == waves->standing ? waves->ticks + 1 : 0;
    waves->standing = standing;
    if (standing == 0 && waves->sent == waves->size) {
        end_wave(step);
    }
}

static void breathe(const Step *step)
{
    Waves *waves = &step->zone->waves;
    bool all_chosen = waves->cleared > 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        all_chosen &= !step->zone->players[seat].seated || waves->rewarded >> seat & 1;
    }
    waves->ticks = maxi(waves->ticks + 1, all_chosen ? BREATHER_TICKS - HURRIED_BREATHER_TICKS : 0);
    if (waves->ticks >= breather_ticks(waves)) {
        begin_wave(step);
    }
}

void survival_judge(const Step *step)
{
    Zone *zone = step->zone;
    revival_step(step);
    (zone->waves.fighting ? fight : breathe)(step);
    const Survival sides = referee_survival(zone);
    if ((sides.sides_out > 0 && sides.sides_in == 0) || referee_time_is_up(zone)) {
        referee_finish(zone, NO_SEAT);
    }
}

int survival_damage(const Zone *zone, int usual)
{
    const int percent =
        MODES[zone->rules.mode].in_waves ? wave_damage_percent(zone->waves.cleared + 1) : 100;
    return mini((usual * percent + 99) / 100, maxi(usual, MOST_DAMAGE));
}

static int guards_left(const Waves *waves)
{
    return waves->size - waves->sent + waves->standing;
}

static uint8_t seats_wanting(const Zone *zone, const Entity *reward)
{
    unsigned seats = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        seats |= reward_is_for(zone, reward, seat) ? 1u << seat : 0;
    }
    return (uint8_t)seats;
}

void survival_guide(const Zone *zone, Guide *guide)
{
    unsigned choosing = 0;
    revival_mark_fallen(zone, guide);
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (entity->kind == ENTITY_REWARD) {
            const uint8_t seats = seats_wanting(zone, entity);
            guide_mark(guide, (Marker){MARKER_REWARD, seats, 0, entity->body.position});
            choosing |= seats;
        } else if (kind_is(entity->kind, KIND_WATCHFUL) &&
                   guards_left(&zone->waves) <= MOST_POINTED_TO) {
            guide_mark(guide, (Marker){MARKER_FOE, EVERY_SEAT, 0, entity->body.position});
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        guide->objectives[seat] = choosing >> seat & 1 ? OBJECTIVE_CHOOSE_REWARD : OBJECTIVE_FIGHT;
    }
}

SceneWaves survival_capture(const Zone *zone)
{
    const Waves *waves = &zone->waves;
    if (!MODES[zone->rules.mode].in_waves) {
        return (SceneWaves){0};
    }
    return (SceneWaves){
        .wave = waves->cleared + 1,
        .left = guards_left(waves),
        .size = waves->size,
        .breather_ticks = waves->fighting ? 0 : breather_ticks(waves) - waves->ticks,
        .rift = waves->rift,
        .opening =
            waves->squad_left > 0 ? minf(share(waves->rift_ticks, RIFT_WARNING_TICKS), 1) : 0,
    };
}
