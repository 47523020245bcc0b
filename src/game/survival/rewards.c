#include "game/survival/rewards.h"

#include "game/entities/guards/guard_ai.h"
#include "game/physics/forces.h"
#include "game/step.h"
#include "game/variants/behaviours.h"

enum {
    OFFERS = 3,
    RIPENING_TICKS = SECONDS(1.2), /* so that nobody takes one by blundering into it */
    LIFE_EVERY = 3                 /* waves */
};

static const float APART = 2.5f * TILE_SIZE; /* from each other, for their words */
static const float UNDERFOOT = 1.5f * TILE_SIZE;

const RewardInfo REWARDS[REWARD_COUNT] = {
    [REWARD_LIFE] = {"EXTRA LIFE", "One more", VARIANT_COUNT},
    [REWARD_ARSENAL] = {"ARSENAL", "Triple ammo, a shield", VARIANT_COUNT},
    [REWARD_HOMING] = {"HOMING", "Shots bend to foes", VARIANT_HOMING_SHOTS},
    [REWARD_DASH] = {"QUICK DASH", "Dash far more often", VARIANT_QUICK_DASH},
    [REWARD_VAMPIRE] = {"VAMPIRE", "Your hits heal you", VARIANT_VAMPIRES},
    [REWARD_MENDING] = {"MENDING", "Heal while unhurt", VARIANT_MENDING},
    [REWARD_ARMOUR] = {"ARMOUR", "Take half damage", VARIANT_ARMOUR},
};

const char *reward_name(int variant)
{
    return variant < REWARD_COUNT ? REWARDS[variant].name : NULL;
}

static bool is_of_use(const Zone *zone, Reward reward, int seat)
{
    const Variant perk = REWARDS[reward].perk;
    if (perk != VARIANT_COUNT) {
        return !rules_have(&zone->rules, perk, seat) &&
               !variants_clash_with(zone->rules.variants, perk, EVERY_SEAT);
    }
    return reward != REWARD_LIFE ||
           (zone->rules.lives > 0 && zone->players[seat].tally.lives < MAX_LIVES);
}

bool reward_is_for(const Zone *zone, const Entity *reward, int seat)
{
    return !(zone->waves.rewarded >> seat & 1) && is_of_use(zone, reward->variant, seat);
}

/* REWARD_COUNT if none is left that anyone could use. */
static Reward draw(const Step *step, unsigned drawn)
{
    Zone *zone = step->zone;
    Reward hat[REWARD_COUNT];
    int count = 0;
    for (Reward reward = 0; reward < REWARD_COUNT; reward++) {
        bool wanted = false;
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            wanted |= zone->players[seat].seated && is_of_use(zone, reward, seat);
        }
        if (wanted && !(drawn >> reward & 1) &&
            (reward != REWARD_LIFE || zone->waves.cleared % LIFE_EVERY == 0)) {
            hat[count++] = reward;
        }
    }
    return count > 0 ? hat[rng_below(&zone->rng, count)] : REWARD_COUNT;
}

static bool is_crowded(const Zone *zone, Vec2 place)
{
    bool crowded = false;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        const Entity *other = &zone->entities.slots[slot];
        crowded |=
            other->kind == ENTITY_REWARD && vec2_distance(other->body.position, place) < APART;
    }
    return crowded;
}

static bool find_place(const Step *step, Vec2 *found)
{
    float best = FLT_MAX;
    for (int i = 0; i < step->level->placement_count; i++) {
        const Placement *spawn = &step->level->placements[i];
        const Vec2 place = rect_centre(placement_footprint(spawn));
        if (spawn->kind != ENTITY_SPAWN || spawn->unusable || is_crowded(step->zone, place) ||
            forces_at(&step->solids, place).in_lava) {
            continue;
        }
        const Entity *player = nearest_player(step->zone, place);
        const float distance = player ? vec2_distance(player->body.position, place) : UNDERFOOT;
        const float cost = distance < UNDERFOOT ? 4.0f * MAX_COORDINATE : distance;
        *found = cost < best ? place : *found;
        best = minf(best, cost);
    }
    return best < FLT_MAX;
}

void rewards_offer(const Step *step)
{
    unsigned drawn = 0;
    Vec2 place = {0, 0};
    step->zone->waves.rewarded = 0;
    for (int offer = 0; offer < OFFERS && find_place(step, &place); offer++) {
        const Reward reward = draw(step, drawn);
        if (reward != REWARD_COUNT) {
            Entity *entity = entity_spawn(step, ENTITY_REWARD, place, NO_SEAT);
            entity->variant = (uint8_t)reward;
            drawn |= 1u << reward;
        }
    }
}

void rewards_withdraw(const Step *step)
{
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        if (step->zone->entities.slots[slot].kind == ENTITY_REWARD) {
            entity_remove(step, &step->zone->entities.slots[slot]);
        }
    }
}

static void grant(const Step *step, Reward reward, int seat)
{
    Player *player = &step->zone->players[seat];
    if (reward == REWARD_LIFE) {
        player->tally.lives++;
    } else if (reward == REWARD_ARSENAL) {
        arm_at_random(step, seat);
        player->gear.ammo = 3 * step->tuning->weapons[player->gear.weapon].ammo;
        player->gear.shield = SHIELD_STRENGTH;
        player->gear.shield_ticks = SHIELD_TICKS;
    } else {
        step->zone->rules.granted[REWARDS[reward].perk] |= (uint8_t)(1u << seat);
    }
}

void reward_tick(const Step *step, Entity *self)
{
    Zone *zone = step->zone;
    for (int seat = 0; seat < MAX_SEATS && zone->waves.ticks >= RIPENING_TICKS; seat++) {
        const Entity *body = player_body(zone, seat);
        if (body && step_counts(step) && reward_is_for(zone, self, seat) &&
            entity_overlaps(body, body_box(&self->body))) {
            zone->waves.rewarded |= (uint8_t)(1u << seat);
            grant(step, self->variant, seat);
            step_credit(step, EVENT_PICKUP, self, seat);
        }
    }
}

void reward_show(const Zone *zone, const Entity *self, Thing *thing)
{
    bool wanted = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        wanted |= zone->players[seat].seated && reward_is_for(zone, self, seat);
    }
    thing_flag_if(thing, !wanted, THING_ABSENT);
    thing->progress = minf(share(zone->waves.ticks, RIPENING_TICKS), 1);
}
