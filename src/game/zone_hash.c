#include "game/zone.h"

static void hash_ints(Hash *hash, const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        hash_int(hash, values[i]);
    }
}

#define HASH_INTS(hash, ...)                                                                       \
    hash_ints(hash, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static void hash_player(Hash *hash, const Player *player)
{
    const Tally *tally = &player->tally;
    const Gait *gait = &player->gait;
    const Gear *gear = &player->gear;
    for (int number = 0; number < TALLY_COUNTS; number++) {
        hash_int(hash, *tally_count(tally, number));
    }
    hash_float(hash, tally->distance);
    HASH_INTS(hash, player->seated, player->out_tick, player->input.buttons, player->input.heading,
              player->body.slot, player->body.generation, player->respawn_ticks, player->killer,
              player->wounds, player->last_attacker, player->blame_ticks, player->protected_ticks,
              player->reload_ticks, player->dash_age, player->turn_ticks, player->eject_ticks);
    hash_vec2(hash, player->last_position);
    HASH_INTS(hash, gait->coyote_ticks, gait->buffer_ticks, gait->boost_ticks, gait->drop_ticks,
              gait->launched, gait->ducking, gait->faces_left, gait->hasted);
    HASH_INTS(hash, (int)gear->weapon, gear->ammo, gear->charge_ticks, gear->shield,
              gear->shield_ticks, gear->speed_ticks);
    HASH_INTS(hash, (int)player->last_wounded_by, player->revive_ticks, player->core.slot,
              player->core.generation, player->thrown_clear);
}

static void hash_entity(Hash *hash, const Entity *entity)
{
    HASH_INTS(hash, (int)entity->kind, entity->generation);
    if (entity->kind == ENTITY_NONE) {
        return;
    }
    HASH_INTS(hash, entity->seat, entity->absent, entity->variant, entity->health,
              entity->hurt_ticks, entity->timer, entity->body.grounded, entity->body.floor,
              (int)entity->watch.state, entity->watch.ticks, entity->watch.shots_left);
    hash_vec2(hash, entity->body.position);
    hash_vec2(hash, entity->body.size);
    hash_vec2(hash, entity->body.velocity);
    hash_float(hash, entity->angle);
    hash_vec2(hash, entity->watch.suspect);
}

static void hash_bullet(Hash *hash, const Bullet *bullet)
{
    HASH_INTS(hash, bullet->ticks_left, bullet->seat, bullet->quarry, bullet->deflected,
              bullet->bounces, (int)bullet->weapon);
    hash_vec2(hash, bullet->position);
    hash_vec2(hash, bullet->velocity);
}

Hash zone_hash(const Zone *zone)
{
    Hash hash = HASH_START;
    const Rules *rules = &zone->rules;
    HASH_INTS(&hash, (int)rules->mode, rules->score, rules->lives, rules->seconds, zone->tick,
              (int)zone->phase, zone->phase_tick, zone->winner);
    HASH_INTS(&hash, rules->teams, rules->carried.rounds, rules->carried.ticks, zone->more_rounds,
              zone->mission_won, zone->contested, zone->keycards, zone->checkpoint);
    hash_int(&hash, (int64_t)rules->seed);
    hash_int(&hash, (int64_t)zone->rng.state);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        hash_player(&hash, &zone->players[seat]);
    }
    for (int slot = 0; slot < zone->entities.count; slot++) {
        hash_entity(&hash, &zone->entities.slots[slot]);
    }
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        hash_bullet(&hash, &zone->bullets.slots[slot]);
    }
    return hash;
}
