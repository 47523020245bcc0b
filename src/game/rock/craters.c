#include "game/rock/craters.h"

#include "game/rock/lumps.h"
#include "game/step.h"

enum {
    LARGEST_CRUMB = 12, /* shards */
    CHAIN_TICKS = 7,    /* between one blast of volatile rock and the next */
    /* Shards take their chances in an order that looks random, by steps of a prime above
     * MAX_SHARDS. */
    REGROWTH_STRIDE = 65537,
    /* One shard in so many needs no neighbour, so that an island which is wholly gone comes back.
     */
    SEED_ODDS = 211
};

static const float CHIP_REACH = SHARD_SIZE;
static const float ELBOW_ROOM = 1.5f * TILE_SIZE;

static void set_broken(BrokenShards *broken, int shard, bool is_broken)
{
    broken->words[shard / SHARD_WORD_BITS] ^= 1u << shard % SHARD_WORD_BITS;
    broken->broken_count += is_broken ? 1 : -1;
}

static bool is_whole_and_soft(const Step *step, int shard)
{
    return shard_can_break(&step->level->shards, &step->zone->broken, shard) &&
           !shard_is_broken(&step->zone->broken, shard);
}

static void break_shard(const Step *step, int shard, int seat)
{
    const ShardMap *map = &step->level->shards;
    set_broken(&step->zone->broken, shard, true);
    step->zone->shards_broken += step->zone->shards_broken < MAX_CARRIED;
    if (map->flags[shard] & SHARD_HAS_VOLATILE) {
        fuse_light(step, shard_centre(map, shard), CHAIN_TICKS, seat);
    }
}

/* It has rock that never breaks, or lies against the bounds. */
static bool is_anchor(const Step *step, int shard)
{
    const ShardMap *map = &step->level->shards;
    const uint8_t lasting =
        step->zone->broken.all_soft ? SHARD_PINNED : SHARD_PINNED | SHARD_HAS_HARD;
    return map->flags[shard] & lasting ||
           !rect_contains(rect_grow(step->level->bounds, -SHARD_SIZE / 2.0f),
                          shard_centre(map, shard));
}

static bool holds(const int *shards, int count, int shard)
{
    for (int i = 0; i < count; i++) {
        if (shards[i] == shard) {
            return true;
        }
    }
    return false;
}

/* Breaks the lump that a shard is part of, if that is small and held by nothing. */
static void drop_crumb(const Step *step, int start, int seat)
{
    int lump[LARGEST_CRUMB] = {start};
    int count = 1;
    for (int next = 0; next < count; next++) {
        if (is_anchor(step, lump[next])) {
            return;
        }
        for (int side = 0; side < SHARD_SIDES; side++) {
            const int other = shard_neighbour(&step->level->shards, lump[next], side);
            if (other == NO_SHARD || holds(lump, count, other) ||
                (shard_is_broken(&step->zone->broken, other) && !is_anchor(step, other))) {
                continue;
            }
            if (count == LARGEST_CRUMB) {
                return;
            }
            lump[count++] = other;
        }
    }
    for (int i = 0; i < count; i++) {
        break_shard(step, lump[i], seat);
    }
}

static CellRange cells_within(const Step *step, Vec2 centre, float reach)
{
    return shard_range(&step->level->shards, rect_grow((Rect){centre, centre}, reach));
}

static void break_circle(const Step *step, Circle crater, int seat)
{
    const ShardMap *map = &step->level->shards;
    float least = maxf(crater.radius, CHIP_REACH);
    const CellRange range = cells_within(step, crater.centre, least);
    int nearest = NO_SHARD;
    for (int row = range.top; row <= range.bottom; row++) {
        const ShardSpan span = shard_row(map, range, row);
        for (int shard = span.first; shard < span.end; shard++) {
            const float distance = is_whole_and_soft(step, shard)
                                       ? vec2_distance(shard_centre(map, shard), crater.centre)
                                       : FLT_MAX;
            nearest = distance < least ? shard : nearest;
            least = minf(least, distance);
            if (distance < crater.radius) {
                break_shard(step, shard, seat);
            }
        }
    }
    if (nearest != NO_SHARD && is_whole_and_soft(step, nearest)) {
        break_shard(step, nearest, seat);
    }
}

void rock_break(const Step *step, Circle crater, int seat)
{
    const ShardMap *map = &step->level->shards;
    const int before = step->zone->broken.broken_count;
    lumps_chip(step, crater);
    if (!step_counts(step) || !shards_can_break(map, &step->zone->broken)) {
        return;
    }
    break_circle(step, crater, seat);
    if (step->zone->broken.broken_count == before) {
        return;
    }
    const CellRange rim =
        cells_within(step, crater.centre, maxf(crater.radius, CHIP_REACH) + SHARD_SIZE);
    for (int row = rim.top; row <= rim.bottom; row++) {
        const ShardSpan span = shard_row(map, rim, row);
        for (int shard = span.first; shard < span.end; shard++) {
            if (is_whole_and_soft(step, shard)) {
                drop_crumb(step, shard, seat);
            }
        }
    }
    events_add(&step->zone->events,
               (Event){EVENT_ROCK_BROKEN, (int8_t)seat, NO_SEAT, .position = crater.centre,
                       .amount = (float)(step->zone->broken.broken_count - before)});
}

static bool has_support(const Step *step, int shard)
{
    bool supported = shard % SEED_ODDS == 0 || is_anchor(step, shard);
    for (int side = 0; side < SHARD_SIDES; side++) {
        const int other = shard_neighbour(&step->level->shards, shard, side);
        supported |= other != NO_SHARD && !shard_is_broken(&step->zone->broken, other);
    }
    return supported;
}

static bool is_anything_near(const Zone *zone, Vec2 point)
{
    const Rect room = rect_grow((Rect){point, point}, ELBOW_ROOM);
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (entity_present(entity) &&
            (kind_is(entity->kind, KIND_MOBILE) || entity->kind == ENTITY_CORE) &&
            rect_overlaps(room, body_box(&entity->body))) {
            return true;
        }
    }
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        if (zone->bullets.slots[slot].ticks_left > 0 &&
            vec2_distance(point, zone->bullets.slots[slot].position) < SHARD_SIZE) {
            return true;
        }
    }
    return false;
}

void rock_regrow(const Step *step)
{
    const ShardMap *map = &step->level->shards;
    BrokenShards *broken = &step->zone->broken;
    const int period = step->tuning->regrowth_ticks;
    if (broken->broken_count == 0 || !step_counts(step)) {
        return;
    }
    for (int turn = step->zone->tick % period; turn < map->count; turn += period) {
        const int shard = (int)((int64_t)turn * REGROWTH_STRIDE % map->count);
        if (shard_is_broken(broken, shard) && has_support(step, shard) &&
            !is_anything_near(step->zone, shard_centre(map, shard))) {
            set_broken(broken, shard, false);
        }
    }
}
