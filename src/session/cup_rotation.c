/* Picks the level for each of a cup's rounds, and starts it. */
#include "game/modes/cup.h"
#include "session/game_internal.h"

enum {
    BETWEEN_ROUNDS_TICKS = SECONDS(1.2),
    LEVEL_KINDS = LEVEL_MIXED + 1,
};

/* Air, foot and mixed levels take turns. Those of a kind come in order, from where the seed says,
 * so that none comes twice before all have been played. A random arena counts as one of each kind.
 */
static void deal_level(Game *game, const Rules *rules)
{
    Rng rng = rng_seeded(rules->seed);
    for (int kind = 0; kind < LEVEL_KINDS && rules->carried.rounds == 1; kind++) {
        game->cup_positions[kind] =
            (int)(rng_next(&rng) % (unsigned)game->library->catalogue.count);
    }
    const int played = (int)game_status(game)->level->kind;
    game->cup_positions[played] = game->level_index;
    for (int turn = 1; turn <= LEVEL_KINDS; turn++) {
        const int kind = (played + turn) % LEVEL_KINDS;
        if (game_load_next_level(game, (LevelSearch){game->cup_positions[kind], 1, rules->mode,
                                                     kind, .in_rotation = true})) {
            break;
        }
    }
    game->level_dealt = true;
}

static void next_round(Game *game, const Rules *rules)
{
    if (game_keeps_to_random(game)) {
        game_renew_arena(game);
    } else {
        deal_level(game, rules);
    }
    game->arena_played = true;
    match_start(game->match, rules);
}

void cup_rotation_tick(Game *game)
{
    const Scene *scene = game_status(game)->scene;
    Rules next;
    game->ticks_over = scene && scene->phase == PHASE_OVER ? game->ticks_over + 1 : 0;
    if (scene && game->ticks_over >= BETWEEN_ROUNDS_TICKS && cup_next_round(scene, &next)) {
        next_round(game, &next);
    }
}
