#include "game/modes/revival.h"

#include "game/modes/modes.h"
#include "game/physics/motion.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

static const float SINKING_SPEED = 8;
static const Vec2 FALLEN_SIZE = {24, 24};

bool player_is_fallen(const Zone *zone, int seat)
{
    return MODES[zone->rules.mode].cooperative && zone->players[seat].tally.deaths > 0 &&
           !player_body(zone, seat);
}

/* To where a friend on foot can stand. */
static void sink(const Step *step, Vec2 *position)
{
    const Vec2 move = {0, SINKING_SPEED};
    position->y +=
        move.y * solids_sweep_box(&step->solids, rect_around(*position, FALLEN_SIZE), move).t;
}

/* It gets up where the friend is, which is known to be a place to be. */
static void revive(const Step *step, int seat, const Entity *friend)
{
    Player *player = &step->zone->players[seat];
    const EntityKind kind = step->level->kind == LEVEL_AIR ? ENTITY_SHIP : ENTITY_PILOT;
    Body room = {.position = friend->body.position, .size = ENTITY_KINDS[kind].size};
    if (!body_find_room(&room, kind == ENTITY_SHIP, &step->solids, NUDGE_REACH)) {
        return;
    }
    Entity *body = entity_spawn(step, kind, room.position, seat);
    body->angle = kind == ENTITY_SHIP ? friend->angle : 0;
    player_enter(step, seat, body);
    player->tally.lives += step->zone->rules.lives > 0;
    player->out_tick = 0;
    step->zone->players[friend->seat].tally.revives++;
    events_add(&step->zone->events, (Event){EVENT_REVIVED, (int8_t)seat, friend->seat,
                                            (uint8_t)kind, .position = room.position});
}

static void tend(const Step *step, int seat)
{
    Player *player = &step->zone->players[seat];
    const Entity *helper = NULL;
    bool anyone_standing = false;
    for (int other = 0; other < MAX_SEATS; other++) {
        const Entity *body = player_body(step->zone, other);
        anyone_standing |= body != NULL;
        if (body && strike_reaches(step, player->last_position, REVIVE_REACH, body)) {
            helper = body;
        }
    }
    if (!helper) {
        player->revive_ticks -= player->revive_ticks > 0;
        player->respawn_ticks = mini(player->respawn_ticks,
                                     anyone_standing ? FALLEN_TICKS : step->tuning->respawn_ticks);
        return;
    }
    /* The wait stands still while help is at hand. */
    player->respawn_ticks = mini(player->respawn_ticks + 1, FALLEN_TICKS);
    player->revive_ticks += player->revive_ticks < REVIVE_TICKS;
    if (player->revive_ticks == REVIVE_TICKS) {
        revive(step, seat, helper);
    }
}

void revival_step(const Step *step)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!player_is_fallen(step->zone, seat)) {
            continue;
        }
        if (step->level->kind != LEVEL_AIR) {
            sink(step, &step->zone->players[seat].last_position);
        }
        tend(step, seat);
    }
}

void revival_mark_fallen(const Zone *zone, Guide *guide)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (player_is_fallen(zone, seat)) {
            guide_mark(guide, (Marker){MARKER_FALLEN, (uint8_t) ~(1u << seat), (uint8_t)seat,
                                       zone->players[seat].last_position});
        }
    }
}
