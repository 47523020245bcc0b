/* A cup, as its players see it. */
#include "screens/flow/music.h"
#include "support/couch.h"

enum {
    ROUNDS = 12, /* there are at least four zones of each kind */
    ROUND_PATIENCE_TICKS = SECONDS(90)
};

static const Scene *scene_of(const Couch *couch)
{
    return couch_status(couch)->scene;
}

static void play_until(Couch *couch, Phase phase)
{
    for (int tick = 0; scene_of(couch)->phase != phase; tick++) {
        assert_true(tick < ROUND_PATIENCE_TICKS);
        couch_wait(couch, 1);
    }
}

static void each_round_names_the_goal_and_each_new_kind_of_zone_shows_its_keys(void **state)
{
    static const char *const NOTICES[] = {"ROUND 1, FIRST TO 5", "ROUND 2, FIRST TO 5",
                                          "ROUND 3, FIRST TO 5", "ROUND 4, FIRST TO 5"};
    Couch *couch = *state;
    couch_launch(couch, "--size", "640x360", "--mode", "cup", "--bots", "1", "--skill", "hard",
                 "--seed", "1");
    for (int round = 0; round < COUNT_OF(NOTICES); round++) {
        play_until(couch, PHASE_COUNTDOWN);
        assert_true(couch_sees(couch, NOTICES[round]));
        assert_int_equal(couch_sees(couch, "Dash"), round < 3);
        play_until(couch, PHASE_OVER);
        /* Once on the player's panel and once in the table. The kill feed may add more. */
        assert_true(couch_sees(couch, "Player 1") >= 2);
    }
}

static void no_zone_comes_twice_in_twelve_rounds(void **state)
{
    Couch *couch = *state;
    int zones[ROUNDS];
    couch_launch(couch, "--size", "320x200", "--mode", "cup", "--players", "1", "--bots", "1",
                 "--score", "99", "--time", "1", "--skill", "hard", "--seed", "3");
    for (int round = 0; round < ROUNDS; round++) {
        play_until(couch, PHASE_COUNTDOWN);
        zones[round] = couch->app->played.game.level_index;
        for (int earlier = 0; earlier < round; earlier++) {
            assert_int_not_equal(zones[earlier], zones[round]);
        }
        play_until(couch, PHASE_OVER);
    }
}

static void the_music_lifts_at_match_point_and_in_sudden_death(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "320x200", "--mode", "cup", "--players", "1", "--bots", "1",
                 "--skill", "hard", "--score", "2", "--time", "1", "--seed", "1");
    play_until(couch, PHASE_PLAY);
    assert_false(flow_music_is_lifted(couch->app));
    play_until(couch, PHASE_SUDDEN_DEATH);
    assert_true(flow_music_is_lifted(couch->app));
    play_until(couch, PHASE_OVER);
    for (int tick = 0; !scene_of(couch)->match_point; tick++) {
        assert_true(tick < ROUND_PATIENCE_TICKS);
        couch_wait(couch, 1);
    }
    assert_true(flow_music_is_lifted(couch->app));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(each_round_names_the_goal_and_each_new_kind_of_zone_shows_its_keys),
        COUCH_TEST(no_zone_comes_twice_in_twelve_rounds),
        COUCH_TEST(the_music_lifts_at_match_point_and_in_sudden_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
