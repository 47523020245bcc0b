/* Cards, teams, bots and zones, set up with keys, pads and the mouse. */
#include "base/memory.h"
#include "formats/replay.h"
#include "game/modes/modes.h"
#include "net/lineup.h"
#include "screens/lobby/lobby.h"
#include "support/couch.h"

static const char SMALL[] = "640x360";

#define PRESS(couch, ...)                                                                          \
    press_each(couch, (SDL_Scancode[]){__VA_ARGS__}, COUNT_OF(((SDL_Scancode[]){__VA_ARGS__})))

/* The keys of the first two players. */
#define UP_1 SDL_SCANCODE_W
#define DOWN_1 SDL_SCANCODE_S
#define LEFT_1 SDL_SCANCODE_A
#define RIGHT_1 SDL_SCANCODE_D
#define FIRE_1 SDL_SCANCODE_F
#define UP_2 SDL_SCANCODE_UP
#define DOWN_2 SDL_SCANCODE_DOWN
#define LEFT_2 SDL_SCANCODE_LEFT
#define RIGHT_2 SDL_SCANCODE_RIGHT
#define FIRE_2 SDL_SCANCODE_COMMA
#define ENTER SDL_SCANCODE_RETURN

/* Returns how many there were. */
static int press_each(Couch *couch, const SDL_Scancode *keys, int count)
{
    for (int i = 0; i < count; i++) {
        couch_key(couch, keys[i]);
    }
    return count;
}

static const Lobby *lobby_of(const Couch *couch)
{
    return &couch_status(couch)->lobby;
}

static void open_for_two(Couch *couch)
{
    couch_launch(couch, "--size", SMALL);
    PRESS(couch, FIRE_1, FIRE_2);
}

static void assert_two_people_face_two_bots(const Couch *couch)
{
    assert_screen(couch, ZONE_SCREEN);
    const Rules *rules = &couch_status(couch)->scene->rules;
    assert_int_equal(lobby_seats_taken(lobby_of(couch)), 4);
    for (int seat = 0; seat < 4; seat++) {
        assert_int_equal(lobby_of(couch)->seats[seat].kind, seat < 2 ? SEAT_PERSON : SEAT_BOT);
        assert_int_equal(rules_side(rules, seat), seat / 2);
    }
}

static void two_against_two_bots_takes_seven_presses_of_keys_or_six_of_pads(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL);
    assert_int_equal(PRESS(couch, FIRE_1, FIRE_2, RIGHT_1, FIRE_1, FIRE_1, LEFT_1, FIRE_1), 7);
    assert_two_people_face_two_bots(couch);

    couch_launch(couch, "--size", SMALL);
    SDL_Joystick *first = desk_plug_gamepad(&couch->desk, "Pad");
    SDL_Joystick *second = desk_plug_gamepad(&couch->desk, "Pad");
    couch_button(couch, first, SDL_CONTROLLER_BUTTON_A);
    couch_button(couch, second, SDL_CONTROLLER_BUTTON_A);
    couch_button(couch, first, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    couch_button(couch, first, SDL_CONTROLLER_BUTTON_A);
    couch_button(couch, first, SDL_CONTROLLER_BUTTON_A);
    couch_button(couch, second, SDL_CONTROLLER_BUTTON_START);
    assert_two_people_face_two_bots(couch);
}

static void a_second_press_of_fire_on_joining_starts_nothing(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL);
    PRESS(couch, FIRE_1, FIRE_1, FIRE_2, FIRE_2, FIRE_2);
    couch_wait(couch, SECONDS(1));
    PRESS(couch, FIRE_2);
    assert_screen(couch, LOBBY_SCREEN);

    couch_launch(couch, "--size", SMALL);
    PRESS(couch, ENTER, FIRE_1);
    couch_wait(couch, SECONDS(1));
    PRESS(couch, FIRE_1);
    assert_screen(couch, LOBBY_SCREEN);
    PRESS(couch, ENTER);
    assert_screen(couch, ZONE_SCREEN);
}

static void two_players_change_their_cards_at_once_and_their_looks_are_kept(void **state)
{
    Couch *couch = *state;
    open_for_two(couch);
    PRESS(couch, UP_1, UP_2, UP_1, UP_2, RIGHT_1, RIGHT_2, RIGHT_1); /* helmets */
    PRESS(couch, UP_1, UP_2, RIGHT_1, LEFT_2);                       /* colours */
    PRESS(couch, UP_2, LEFT_2, UP_2, RIGHT_2, UP_2, RIGHT_2);        /* ship, handicap, name */
    PRESS(couch, DOWN_1, DOWN_1, DOWN_1, FIRE_1);
    assert_screen(couch, ZONE_SCREEN);
    const Rules played = couch_status(couch)->scene->rules;
    assert_int_equal(played.helmets[0], 2);
    assert_int_equal(played.helmets[1], 4);
    assert_int_equal(played.colours[0], 3); /* past the second player's */
    assert_int_equal(played.colours[1], 1);
    assert_int_equal(played.ships[0], SHIP_DART);
    assert_int_equal(played.ships[1], SHIP_MOTH);
    assert_int_equal(played.variants[VARIANT_NO_HOOK], 1 << 1);
    assert_string_equal(lobby_of(couch)->seats[1].name, "Ace");

    open_for_two(couch);
    const Rules again = lobby_rules(lobby_of(couch));
    assert_memory_equal(again.helmets, played.helmets, sizeof again.helmets);
    assert_memory_equal(again.colours, played.colours, sizeof again.colours);
    assert_memory_equal(again.ships, played.ships, sizeof again.ships);
    assert_int_equal(again.variants[VARIANT_NO_HOOK], 0);
    assert_string_equal(lobby_of(couch)->seats[1].name, "Ace");
}

static void a_replay_keeps_the_teams_the_colours_and_the_helmets(void **state)
{
    Couch *couch = *state;
    const Path path = path_join(couch->folder.text, "cards.replay");
    sandbox_write(&couch->folder, "config.json",
                  "{\"cards\": {\"player1\": {\"helmet\": 5, \"colour\": 11}, \"player2\": "
                  "{\"helmet\": 99}}}");
    couch_launch(couch, "--size", SMALL, "--zone", "00", "--sides", "2,1", "--ticks", "9",
                 "--record", path.text);
    couch_wait(couch, SECONDS(1));
    couch_quit(couch);
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(path.text, &diagnostics);
    ReplayFrame *frame = NEW_ARRAY(ReplayFrame, 1);
    assert_true(replay && replay_read(replay, 0, frame, &diagnostics.error));
    assert_int_equal(rules_side(&frame->scene.rules, 0), 1);
    assert_int_equal(frame->scene.rules.colours[0], 11);
    assert_int_equal(frame->scene.rules.helmets[0], 5);
    assert_int_equal(frame->scene.rules.helmets[1], 0);
    free(frame);
    replay_close(replay);
}

static void an_empty_team_does_not_start_until_it_is_balanced(void **state)
{
    Couch *couch = *state;
    open_for_two(couch);
    PRESS(couch, RIGHT_1, FIRE_1, UP_2, UP_2, RIGHT_2, LEFT_1, FIRE_1);
    assert_screen(couch, LOBBY_SCREEN);
    assert_true(couch_sees(couch, "Nobody is on the orange team"));
    couch_click(couch, "BALANCE");
    couch_click(couch, "START");
    assert_screen(couch, ZONE_SCREEN);
    assert_false(rules_allied(&couch_status(couch)->scene->rules, 0, 1));

    Game *game = &couch->app->played.game;
    match_set_teams(game->match, (SeatChoices){2, 2});
    game_start(game);
    assert_false(rules_allied(&couch_status(couch)->scene->rules, 0, 1));
}

static void each_bot_has_its_own_skill_and_their_number_is_kept(void **state)
{
    Couch *couch = *state;
    open_for_two(couch);
    PRESS(couch, RIGHT_1, DOWN_1, FIRE_1, FIRE_1, FIRE_1);
    PRESS(couch, UP_2, RIGHT_2, RIGHT_2, UP_2, UP_2, UP_2, RIGHT_2);
    assert_int_equal(lobby_of(couch)->seats[2].skill, SKILL_NORMAL);
    assert_int_equal(lobby_of(couch)->seats[3].skill, SKILL_HARD);

    open_for_two(couch);
    assert_int_equal(lobby_count(lobby_of(couch), SEAT_BOT), 3);
    assert_string_equal(lobby_of(couch)->seats[1].name, "Player 2");
}

static void going_round_the_modes_loses_nothing(void **state)
{
    Couch *couch = *state;
    sandbox_write(&couch->folder, "config.json",
                  "{\"last\": {\"mode\": \"deathmatch\", \"zone\": \"maw\", \"score\": 7,"
                  " \"lives\": 3, \"seconds\": 60, \"bots\": 6}}");
    open_for_two(couch);
    for (int turn = 1; turn <= MODE_COUNT; turn++) {
        const Mode mode = (Mode)(turn % MODE_COUNT);
        if (!MODES[mode].is_course) {
            assert_true(setup_choose_mode(couch->app, mode));
            assert_int_equal(lobby_seats_taken(lobby_of(couch)), MODES[mode].most_seats);
        }
    }
    couch_wait(couch, 1);
    assert_string_equal(couch_status(couch)->level->info.name, "The Maw");
    assert_int_equal(lobby_of(couch)->rules.score, 7);
    assert_int_equal(lobby_of(couch)->rules.lives, 3);
    assert_int_equal(lobby_of(couch)->rules.seconds, 60);
}

static void the_goal_grows_with_the_players_until_it_is_set(void **state)
{
    Couch *couch = *state;
    open_for_two(couch);
    assert_int_equal(lobby_of(couch)->rules.score, 10);
    PRESS(couch, RIGHT_1, FIRE_1, DOWN_1, FIRE_1, FIRE_1, FIRE_1, FIRE_1, FIRE_1, FIRE_1);
    assert_int_equal(lobby_of(couch)->rules.score, 50);
    couch_click(couch, "RULES");
    PRESS(couch, LEFT_1, SDL_SCANCODE_ESCAPE);
    couch_click(couch, "DROP BOT");
    assert_int_equal(lobby_of(couch)->rules.score, 30);
}

static const char *next_match(Couch *couch)
{
    game_start(&couch->app->played.game);
    match_return_to_lobby(couch->app->played.game.match);
    couch_wait(couch, 2);
    return couch_status(couch)->level->info.name;
}

static void a_rotation_is_picked_with_the_mouse_and_takes_turns(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL);
    couch_click(couch, "PLAY");
    couch_pick_zone(couch, "Rotation");
    couch_click(couch, "Comet");
    couch_click(couch, "Caldera");
    couch_click_at(couch, vec2(1, 1), SDL_BUTTON_RIGHT);
    assert_string_equal(couch_status(couch)->level->info.name, "Comet");
    assert_string_equal(next_match(couch), "Caldera");
    assert_string_equal(next_match(couch), "Comet");
    couch_click(couch, "START");

    couch_launch(couch, "--size", SMALL);
    PRESS(couch, ENTER);
    assert_string_equal(next_match(couch), "Caldera");
    couch_pick_zone(couch, "Any zone");
    const Hash first = couch_status(couch)->level->hash;
    next_match(couch);
    assert_true(couch_status(couch)->level->hash != first);
}

static void a_cup_keeps_to_the_zones_that_are_listed(void **state)
{
    static const char *const ROUNDS[] = {"00", "The Maw", "00"};
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL, "--zone", "00,maw", "--mode", "cup", "--time", "1");
    for (int round = 0; round < COUNT_OF(ROUNDS); round++) {
        for (int tick = 0; couch_status(couch)->scene->rules.carried.rounds < round; tick++) {
            assert_true(tick < SECONDS(60));
            couch_wait(couch, 1);
        }
        assert_string_equal(couch_status(couch)->level->info.name, ROUNDS[round]);
    }
}

static void the_mouse_works_cards_rows_bindings_and_letters(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL);
    couch_click(couch, "PLAY");
    couch_click(couch, "Player 1");
    couch_click(couch, "Classic");
    assert_int_equal(lobby_of(couch)->seats[0].card.helmet, 1);
    couch_click(couch, "NAME");
    couch_click(couch, "Q");
    couch_click(couch, "DONE");
    assert_string_equal(lobby_of(couch)->seats[0].name, "Q");
    couch_click(couch, "Close");
    couch_click(couch, "Leave");

    couch_click(couch, "OPTIONS");
    const Rect row = couch_find(couch, "HUD SIZE");
    couch_click_at(couch, vec2(333, rect_centre(row).y), SDL_BUTTON_LEFT);
    assert_true(couch->app->settings.hud_size < 100);
    couch_click(couch, "CONTROLS");
    couch_click(couch, "G");
    PRESS(couch, SDL_SCANCODE_Z);
    assert_int_equal(
        couch->app->settings.bindings.sets[TABLE_KEYBOARD][0].actions[ACTION_JUMP][0].index,
        SDL_SCANCODE_Z);
    couch_click(couch, "Back");
    assert_screen(couch, OPTIONS_SCREEN);
}

static void clicks_left_over_from_a_fight_choose_nothing(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL, "--zone", "00");
    PRESS(couch, SDL_SCANCODE_ESCAPE);
    const Vec2 resume = rect_centre(couch_find(couch, "RESUME"));
    couch_click(couch, "RESUME");
    couch_click_at(couch, resume, SDL_BUTTON_LEFT);
    PRESS(couch, SDL_SCANCODE_ESCAPE);
    for (int shot = 0; shot < 4; shot++) {
        assert_true(couch_sees(couch, "RESUME"));
        couch_click_at(couch, resume, SDL_BUTTON_LEFT);
        couch_wait(couch, SECONDS(0.2));
    }
    couch_wait(couch, SECONDS(0.5));
    couch_click(couch, "RESUME");
    assert_screen(couch, ZONE_SCREEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(two_against_two_bots_takes_seven_presses_of_keys_or_six_of_pads),
        COUCH_TEST(a_second_press_of_fire_on_joining_starts_nothing),
        COUCH_TEST(two_players_change_their_cards_at_once_and_their_looks_are_kept),
        COUCH_TEST(a_replay_keeps_the_teams_the_colours_and_the_helmets),
        COUCH_TEST(an_empty_team_does_not_start_until_it_is_balanced),
        COUCH_TEST(each_bot_has_its_own_skill_and_their_number_is_kept),
        COUCH_TEST(going_round_the_modes_loses_nothing),
        COUCH_TEST(the_goal_grows_with_the_players_until_it_is_set),
        COUCH_TEST(a_rotation_is_picked_with_the_mouse_and_takes_turns),
        COUCH_TEST(a_cup_keeps_to_the_zones_that_are_listed),
        COUCH_TEST(the_mouse_works_cards_rows_bindings_and_letters),
        COUCH_TEST(clicks_left_over_from_a_fight_choose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
