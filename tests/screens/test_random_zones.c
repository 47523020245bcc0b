/* Random arenas in the lobby and the cup. */
#include "support/couch.h"

enum {
    ROUNDS = 4,
    PATIENCE_TICKS = SECONDS(90)
};

static Hash level_hash(const Couch *couch)
{
    return couch_status(couch)->level->hash;
}

static void play_until(Couch *couch, Phase phase)
{
    for (int tick = 0; couch_status(couch)->scene->phase != phase; tick++) {
        assert_true(tick < PATIENCE_TICKS);
        couch_wait(couch, 1);
    }
}

static void the_lobby_shows_the_arena_that_is_played_and_then_a_new_one(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "640x360", "--zone", "random-foot", "--bots", "1", "--time", "1");
    Game *game = &couch->app->played.game;
    const Hash first = level_hash(couch);
    match_return_to_lobby(game->match);
    couch_wait_for(couch, LOBBY_SCREEN);
    assert_int_not_equal(level_hash(couch), first);
    assert_true(couch_sees(couch, "Random foot"));

    couch_pick_zone(couch, "Random mixed");
    const Hash shown = level_hash(couch);
    assert_true(couch_sees(couch, "Random mixed"));
    assert_true(couch_sees(couch, couch_status(couch)->level->info.name));
    couch_click(couch, "START");
    assert_int_not_equal(couch_status(couch)->lobby.stage, STAGE_LOBBY);
    assert_int_equal(level_hash(couch), shown);
    assert_string_equal(couch->app->settings.last_zone, "random-mixed");
}

static void a_restart_keeps_the_arena_and_a_new_match_does_not(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "320x200", "--zone", "random-air", "--bots", "1", "--ticks",
                 "9000", "--score", "1", "--skill", "hard", "--seed", "1");
    Game *game = &couch->app->played.game;
    const Hash first = level_hash(couch);
    game_start(game);
    assert_int_equal(level_hash(couch), first);
    for (int tick = 0; !game_match_is_over(game); tick++) {
        assert_true(tick < PATIENCE_TICKS);
        game_tick(game, NULL);
    }
    assert_true(game_rotate_level(game, MODE_DEATHMATCH));
    game_start(game);
    assert_int_equal(game->level_index, RANDOM_AIR_LEVEL);
    assert_int_not_equal(level_hash(couch), first);
}

static void a_random_cup_has_a_new_arena_of_the_next_kind_in_each_round(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "320x200", "--mode", "cup", "--zone", "random", "--bots", "1",
                 "--score", "99", "--time", "1", "--skill", "hard", "--seed", "3");
    for (int round = 0; round < ROUNDS; round++) {
        play_until(couch, PHASE_COUNTDOWN);
        assert_int_equal(couch->app->played.game.level_index, RANDOM_LEVEL);
        assert_int_equal(couch_status(couch)->level->kind, round % (LEVEL_MIXED + 1));
        play_until(couch, PHASE_OVER);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(the_lobby_shows_the_arena_that_is_played_and_then_a_new_one),
        COUCH_TEST(a_restart_keeps_the_arena_and_a_new_match_does_not),
        COUCH_TEST(a_random_cup_has_a_new_arena_of_the_next_kind_in_each_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
