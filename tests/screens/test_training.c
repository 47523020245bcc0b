/* The training course, from the title screen to a real match, on four directions and jump. */
#include "game/modes/training.h"
#include "support/couch.h"

#define SMALL "640x360"

enum {
    LEFT = BUTTON_LEFT,
    RIGHT = BUTTON_RIGHT,
    UP = BUTTON_UP,
    DOWN = BUTTON_DOWN,
    JUMP = BUTTON_JUMP,
    LONGEST_LEG_TICKS = SECONDS(5)
};

/* Keys to hold for some ticks, or with none until the trainee is past a column. */
typedef struct {
    unsigned keys;
    int ticks;
    float column;
    const char *sign; /* part of what the screen says as it begins */
} Leg;

/* clang-format off */
#define PRESS(keys) {(keys) | JUMP, .ticks = 15}, {(keys), .ticks = 6}
#define SWING PRESS(RIGHT), {RIGHT | JUMP, .ticks = 20}

static const Leg TO_THE_SHIP[] = {
    {RIGHT, .column = 8, .sign = "Run"},
    {RIGHT, .column = 8.5f, .sign = "hold it to go higher"}, PRESS(RIGHT),
    {RIGHT, .column = 12.7f}, {RIGHT, .ticks = 20}, PRESS(RIGHT), {RIGHT, .column = 22.7f},
    {RIGHT, .ticks = 5, .sign = "between the walls"}, PRESS(RIGHT), PRESS(RIGHT), PRESS(RIGHT),
    {RIGHT, .column = 26},
    {RIGHT, .column = 28.5f, .sign = "hook the roof"}, SWING, {0, .ticks = 8}, {LEFT, .ticks = 20},
    {0, .ticks = 60},
    {RIGHT, .column = 40.5f, .sign = "hook the roof"}, SWING, {RIGHT, .column = 54},
    {RIGHT, .column = 57.5f, .sign = "Board"}, {DOWN, .ticks = 10},
};

static const Leg TO_THE_GENERATOR[] = {
    {UP, .ticks = 36, .sign = "Thrust and brake"}, {DOWN, .ticks = 20}, {RIGHT, .ticks = 22},
    {UP, .column = 80},
    {UP | JUMP, .ticks = 25, .sign = "as a missile"}, {0, .ticks = 90},
};

static const Leg TO_THE_PARTNER[] = {
    {RIGHT, .column = 101}, {0, .ticks = 10, .sign = "hijack it"},
};

static const Leg HIJACK[] = {PRESS(0), PRESS(0)};
/* clang-format on */

static const Zone *zone_of(const Couch *couch)
{
    return couch_status(couch)->zone;
}

static float column_of(const Couch *couch, int seat)
{
    return player_body(zone_of(couch), seat)->body.position.x / TILE_SIZE;
}

static void hold(Couch *couch, unsigned keys)
{
    static const struct {
        unsigned button;
        SDL_Scancode key;
    } KEYS[] = {{LEFT, SDL_SCANCODE_A},
                {RIGHT, SDL_SCANCODE_D},
                {UP, SDL_SCANCODE_W},
                {DOWN, SDL_SCANCODE_S},
                {JUMP, SDL_SCANCODE_G}};
    const unsigned held = zone_of(couch)->players[TRAINEE].input.buttons;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if ((keys ^ held) & KEYS[i].button) {
            desk_key(&couch->desk, KEYS[i].key, keys & KEYS[i].button);
        }
    }
}

static void play(Couch *couch, const Leg *legs, int count)
{
    for (const Leg *leg = legs; leg < legs + count; leg++) {
        if (leg->sign && !couch_sees(couch, leg->sign)) {
            fail_msg("no \"%s\" at column %.1f", leg->sign, (double)column_of(couch, TRAINEE));
        }
        hold(couch, leg->keys);
        couch_wait(couch, maxi(leg->ticks, 1));
        for (int tick = 0; column_of(couch, TRAINEE) < leg->column; tick++) {
            if (tick == LONGEST_LEG_TICKS) {
                fail_msg("stuck at column %.1f", (double)column_of(couch, TRAINEE));
            }
            couch_wait(couch, 1);
        }
    }
}

static void play_the_course(Couch *couch)
{
    couch_wait(couch, COUNTDOWN_TICKS);
    play(couch, TO_THE_SHIP, COUNT_OF(TO_THE_SHIP));
    play(couch, TO_THE_GENERATOR, COUNT_OF(TO_THE_GENERATOR));
    assert_int_equal(entities_count(&zone_of(couch)->entities, ENTITY_DOOR), 0);
    play(couch, TO_THE_PARTNER, COUNT_OF(TO_THE_PARTNER));
    for (int tick = 0; column_of(couch, 1) - column_of(couch, TRAINEE) > 4; tick++) {
        assert_true(tick < SECONDS(10));
        couch_wait(couch, 1);
    }
    play(couch, HIJACK, COUNT_OF(HIJACK));
    couch_wait(couch, SECONDS(2));
    assert_true(zone_of(couch)->mission_won);
    couch_wait_for(couch, GRADUATION_SCREEN);
}

static void keys_play_it_through_to_a_real_match(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL);
    assert_true(couch_sees(couch, "New here?"));
    couch_key(couch, SDL_SCANCODE_UP);
    couch_key(couch, SDL_SCANCODE_F);
    play_the_course(couch);
    const Tally *tally = &zone_of(couch)->players[TRAINEE].tally;
    assert_true(tally->wall_jumps > 0);
    assert_int_equal(tally->swings, 2);
    assert_int_equal(tally->hijacks, 1);
    assert_true(zone_of(couch)->tick < SECONDS(45));

    couch_key(couch, SDL_SCANCODE_F);
    assert_screen(couch, ZONE_SCREEN);
    assert_int_equal(zone_of(couch)->rules.mode, MODE_DEATHMATCH);
    assert_int_equal(couch_status(couch)->level->kind, LEVEL_MIXED);
    assert_int_equal(lobby_count(&couch_status(couch)->lobby, SEAT_BOT), 1);

    couch_launch(couch, "--size", SMALL);
    assert_false(couch_sees(couch, "New here?"));
}

static void the_command_line_plays_and_records_it(void **state)
{
    Couch *couch = *state;
    const Path replay = path_join(couch->folder.text, "course.replay");
    couch_launch(couch, "--size", SMALL, "--zone", "training", "--record", replay.text);
    play_the_course(couch);
    couch_launch(couch, "--size", SMALL, "--replay", replay.text);
    assert_screen(couch, VIEWER_SCREEN);
    bool won = false;
    for (int second = 0; second < 45 && !won; second++) {
        couch_wait(couch, SECONDS(1));
        won = couch_sees(couch, "It's yours!");
    }
    assert_true(won);
}

static void the_demo_is_in_a_mixed_zone(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL);
    assert_int_equal(game_status(&couch->app->demo.game)->level->kind, LEVEL_MIXED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(keys_play_it_through_to_a_real_match),
        COUCH_TEST(the_command_line_plays_and_records_it),
        COUCH_TEST(the_demo_is_in_a_mixed_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
