/* Variants of how players are hurt, healed and scored. */
#include "game/variants/behaviours.h"

#include "base/trig.h"
#include "game/modes/modes.h"
#include "game/modes/referee.h"
#include "game/step.h"
#include "game/variants/play.h"

enum {
    MENDING_WAIT_TICKS = SECONDS(3),
    MENDING_POINT_TICKS = 6,
    SHRAPNEL = 14,
    WRECK_FUSE_TICKS = 6,
    KILLS_A_STEP = 2 /* behind, for each thing that an underdog is given */
};

static void heal(const Step *step, Entity *body, int health)
{
    if (step_counts(step)) {
        body->health = mini(body->health + health, entity_full_health(step->tuning, body));
    }
}

Blow variants_soften(const Step *step, const Entity *victim, Blow blow)
{
    if (rules_have(&step->zone->rules, VARIANT_ARMOUR, victim->seat) && !blow.kills_pilot) {
        blow.damage = (blow.damage + 1) / 2;
    }
    return blow;
}

static void feed_vampire(const Step *step, const Entity *victim, Blow blow)
{
    const Zone *zone = step->zone;
    Entity *vampire =
        rules_have(&zone->rules, VARIANT_VAMPIRES, blow.seat) ? player_body(zone, blow.seat) : NULL;
    const bool foe = player_of(zone, victim) ? !rules_allied(&zone->rules, blow.seat, victim->seat)
                                             : kind_is(victim->kind, KIND_HOSTILE);
    if (vampire && foe) {
        heal(step, vampire, mini(blow.damage, victim->health) / 2);
    }
}

Blow variants_wound(const Step *step, const Entity *victim, Blow blow)
{
    Player *player = player_of(step->zone, victim);
    if (player && rules_have(&step->zone->rules, VARIANT_ONE_HIT, victim->seat)) {
        blow.damage = maxi(blow.damage, victim->health);
        blow.kills_pilot = true;
    }
    feed_vampire(step, victim, blow);
    if (player && step_counts(step)) {
        player->quirks.calm_ticks = 0;
        hot_potato_pass(step, blow.seat, victim->seat);
    }
    if (player && step_counts(step) && blow.damage >= victim->health &&
        rules_have(&step->zone->rules, VARIANT_EXPLODING_WRECKS, victim->seat)) {
        player->quirks.wrecked = true;
        player->quirks.wreck = victim->body.position;
    }
    return blow;
}

void mending_tick(const Step *step, Entity *body)
{
    Quirks *quirks = &step->zone->players[body->seat].quirks;
    if (++quirks->calm_ticks == MENDING_WAIT_TICKS + MENDING_POINT_TICKS) {
        quirks->calm_ticks = MENDING_WAIT_TICKS;
        heal(step, body, 1);
    }
}

/* It waits for the end of the tick, so that no shot is fired from within another's hit. The kills
 * are for whoever was shot down. */
void exploding_wrecks_tick(const Step *step)
{
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        const int seat = step->turns[turn];
        Player *player = &step->zone->players[seat];
        if (!player->quirks.wrecked) {
            continue;
        }
        player->quirks.wrecked = false;
        player->tally.shots += SHRAPNEL;
        fuse_light(step, player->quirks.wreck, WRECK_FUSE_TICKS, seat);
        for (int piece = 0; piece < SHRAPNEL; piece++) {
            bullet_fire(step, (Firing){.weapon = WEAPON_PULSE,
                                       .seat = seat,
                                       .from = player->quirks.wreck,
                                       .angle = TAU * (float)piece / SHRAPNEL - PI});
        }
    }
}

static int points_behind(const Zone *zone, int seat)
{
    int best = 0;
    for (int side = 0; side < MAX_SEATS; side++) {
        best = maxi(best, referee_side_score(zone, side));
    }
    return best - referee_side_score(zone, rules_side(&zone->rules, seat));
}

void underdog_enter(const Step *step, int seat)
{
    const Zone *zone = step->zone;
    Gear *gear = &step->zone->players[seat].gear;
    const int steps =
        points_behind(zone, seat) / (MODES[zone->rules.mode].kills_score ? KILLS_A_STEP : 1);
    if (steps >= 1) {
        gear->shield = SHIELD_STRENGTH;
        gear->shield_ticks = SHIELD_TICKS;
    }
    if (steps >= 2 && gear->weapon == WEAPON_PULSE) {
        arm_at_random(step, seat);
    }
    if (steps >= 3) {
        gear->speed_ticks = SPEED_TICKS;
    }
}

int variants_crowned(const Zone *zone)
{
    const bool offered =
        rules_seats_under(&zone->rules, VARIANT_BOUNTY) && MODES[zone->rules.mode].kills_score;
    const int leader = offered ? referee_leader(zone) : NO_SEAT;
    return leader != NO_SEAT && zone->players[leader].tally.score > 0 ? leader : NO_SEAT;
}
