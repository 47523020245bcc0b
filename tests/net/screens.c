/* Chat, watching, kicking and the rest, through a window's keys and pads. The other machines are
 * joined in memory, but hosting and the Join screen open sockets: test_screens.sh gives it a
 * network.
 */
#include <stdlib.h>

#include "base/filesystem.h"
#include "screens/lan/lan.h"
#include "support/couch.h"
#include "support/lan.h"
#include "view/gfx/picture.h"

enum {
    CROSSING_TICKS = 4
};

static Lan *lan;     /* when the window is a guest */
static Match *guest; /* when it is the host */

static void run(Couch *couch, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        if (lan) {
            lan_run(lan, 1);
        } else {
            match_tick(guest, (Input[MAX_LOCAL_PLAYERS]){0});
        }
        couch_wait(couch, 1);
    }
}

static void key(Couch *couch, SDL_Scancode scancode)
{
    couch_key(couch, scancode);
    run(couch, CROSSING_TICKS);
}

/* Goes down to the row that starts so, and confirms. */
static void choose(Couch *couch, const char *label)
{
    const App *app = couch->app;
    for (int presses = 0; presses < 2 * app->menu.count; presses++) {
        for (const MenuRow *row = app->menu.rows; row < app->menu.rows + app->menu.count; row++) {
            if (row->id == app->cursor && strncmp(row->label, label, strlen(label)) == 0) {
                key(couch, SDL_SCANCODE_RETURN);
                return;
            }
        }
        key(couch, SDL_SCANCODE_DOWN);
    }
    fail_msg("there is no row %s", label);
}

static void picture(Couch *couch, const char *name)
{
    const char *folder = getenv("VERSUS_PICTURES");
    Error error;
    if (folder) {
        run(couch, SECONDS(0.5));
        loop_begin_frame(couch->app, 1);
        couch->app->delegate.draw(couch->app);
        lan_draw_overlay(couch->app);
        canvas_save(couch->app->canvas, path_join(folder, name).text, &error);
    }
}

static void join_a_match(Couch *couch, Rules rules)
{
    couch_launch(couch, "--size", "1280x720");
    lan = lan_open(1);
    lan_set_room(lan);
    match_add_bot(lan->host->match, SKILL_EASY);
    match_add_bot(lan->host->match, SKILL_EASY);
    const Party party = party_of("Ann", 1);
    couch->app->played.game =
        (Game){.match = match_join(lan_connect(lan), &party, "", (Identity){1, 1}), .party = party};
    input_seat_keyboards(couch->app->devices, 1);
    snprintf(couch->app->settings.names[0], SETTINGS_NAME_SIZE, "Ann1");
    run(couch, CROSSING_TICKS);
    match_start(lan->host->match, &rules);
    run(couch, COUNTDOWN_TICKS + CROSSING_TICKS);
}

static void end_lan(Couch *couch)
{
    couch_quit(couch);
    lan_close(lan);
    lan = NULL;
}

static const char *last_said(void)
{
    const ChatLog *log = &lan->host->status->chat;
    return log->count > 0 ? log->lines[log->count - 1].text : "";
}

static void a_guest_chats_by_keys_or_pad_while_the_match_goes_on(void **state)
{
    Couch *couch = *state;
    join_a_match(couch, (Rules){0});
    key(couch, SDL_SCANCODE_RETURN);
    assert_screen(couch, CHAT_SCREEN);
    couch_type(couch, "100%s fair");
    key(couch, SDL_SCANCODE_F);
    assert_int_equal(lan->host->status->zone->players[2].tally.shots, 0);
    match_say(lan->host->match, 0, "Last round of the evening");
    picture(couch, "chat.png");
    key(couch, SDL_SCANCODE_RETURN);
    assert_screen(couch, ZONE_SCREEN);
    assert_string_equal(last_said(), "100%s fair");
    assert_int_equal(couch_sees(couch, "100%s fair"), 1);
    picture(couch, "chat-lines.png");

    SDL_Joystick *pad = desk_plug_gamepad(&couch->desk, "Pad");
    run(couch, CROSSING_TICKS);
    couch_button(couch, pad, SDL_CONTROLLER_BUTTON_BACK);
    couch_choose(couch, pad, 1);
    run(couch, CROSSING_TICKS);
    assert_string_equal(last_said(), "Nice one!");
    end_lan(couch);
}

static void a_guests_menu_stops_nobody_until_it_asks_to(void **state)
{
    Couch *couch = *state;
    join_a_match(couch, (Rules){0});
    const Lobby *lobby = &lan->host->status->lobby;
    key(couch, SDL_SCANCODE_ESCAPE);
    picture(couch, "menu.png");
    choose(couch, "OPTIONS");
    assert_screen(couch, OPTIONS_SCREEN);
    assert_false(lobby->paused);
    key(couch, SDL_SCANCODE_ESCAPE);
    choose(couch, "PAUSE FOR ALL");
    assert_true(lobby->paused);
    assert_int_equal(couch_sees(couch, "by Ann1, for 54 s more"), 1);
    end_lan(couch);
}

static void a_guest_keeps_the_zone_and_then_watches_whom_it_likes(void **state)
{
    Couch *couch = *state;
    join_a_match(couch, (Rules){0});
    key(couch, SDL_SCANCODE_ESCAPE);
    choose(couch, "PEOPLE");
    choose(couch, "KEEP THIS ZONE");
    choose(couch, "KEEP THIS ZONE");
    const Path zones = path_join(couch->folder.text, "zones");
    assert_int_equal(sandbox_count_files(&zones), 1);
    Level kept;
    Reading reading = {0};
    assert_true(zone_file_load(&kept, path_join(zones.text, "lan.tmx").text, &reading));
    assert_int_equal(kept.hash, lan->host->status->level->hash);
    level_free(&kept);
    reading_free(&reading);

    choose(couch, "ONLY WATCH");
    assert_int_equal(lobby_count(&lan->host->status->lobby, SEAT_PERSON), 0);
    key(couch, SDL_SCANCODE_ESCAPE);
    key(couch, SDL_SCANCODE_ESCAPE);
    key(couch, SDL_SCANCODE_LEFT);
    assert_int_equal(couch_sees(couch, "Following Juno"), 1);
    assert_int_equal(couch->app->played.view.split.panes[0].followed, 1);
    picture(couch, "watching.png");
    key(couch, SDL_SCANCODE_ESCAPE);
    choose(couch, "PEOPLE");
    choose(couch, "ASK FOR A SEAT");
    assert_int_equal(lobby_count(&lan->host->status->lobby, SEAT_PERSON), 1);
    end_lan(couch);
}

static void a_guest_votes_on_the_results_screen(void **state)
{
    Couch *couch = *state;
    join_a_match(couch, (Rules){.score = 1});
    match_set_ballot(lan->host->match, &(Ballot){2, .choices = {"Halo, heist, teams", "Maw, cup"}});
    for (int tick = 0; !screen_is(couch->app, RESULTS_SCREEN); tick++) {
        assert_true(tick < SECONDS(120));
        run(couch, 1);
    }
    run(couch, SECONDS(2));
    choose(couch, "0  Maw");
    assert_int_equal(lan->host->status->lobby.ballot.votes[1], 1);
    picture(couch, "vote.png");
    end_lan(couch);
}

static void host_a_guest(Couch *couch)
{
    static const double NOW_MS = 0;
    const Party party = party_of("Eve", 2);
    Link *ends[2];
    couch_launch(couch, "--host", "--zone", "gully", "--size", "1280x720");
    cable_lay((Line){0}, 1, &NOW_MS, ends);
    match_accept(couch->app->played.game.match, ends[0]);
    guest = match_join(ends[1], &party, "", (Identity){1, 1});
    run(couch, CROSSING_TICKS);
}

static void a_host_is_asked_before_it_ends_everyones_game(void **state)
{
    Couch *couch = *state;
    host_a_guest(couch);
    match_say(guest, 1, "Ready when you are");
    picture(couch, "lobby.png");
    key(couch, SDL_SCANCODE_ESCAPE);
    assert_screen(couch, LEAVING_SCREEN);
    picture(couch, "leaving.png");
    key(couch, SDL_SCANCODE_ESCAPE);
    assert_screen(couch, LOBBY_SCREEN);
    key(couch, SDL_SCANCODE_T);
    assert_screen(couch, CHAT_SCREEN);
    picture(couch, "lobby-chat.png");
    key(couch, SDL_SCANCODE_ESCAPE);
    assert_false(match_status(guest)->ended);
    key(couch, SDL_SCANCODE_ESCAPE);
    choose(couch, "END THE GAME");
    assert_true(match_status(guest)->ended);
    match_destroy(guest);
}

static void a_host_bans_in_play(void **state)
{
    Couch *couch = *state;
    host_a_guest(couch);
    game_start(&couch->app->played.game);
    run(couch, CROSSING_TICKS);
    key(couch, SDL_SCANCODE_ESCAPE);
    choose(couch, "PEOPLE");
    choose(couch, "Eve1, Eve2");
    key(couch, SDL_SCANCODE_RIGHT);
    picture(couch, "people.png");
    assert_false(match_status(guest)->ended || couch_status(couch)->lobby.paused);
    key(couch, SDL_SCANCODE_RETURN);
    assert_contains(match_status(guest)->end_reason.text, "banned");
    match_destroy(guest);
}

static void type_an_address(Couch *couch)
{
    couch_launch(couch, NULL);
    join_open(couch->app, NO_DEVICE);
    couch_key(couch, SDL_SCANCODE_RETURN);
    couch_type(couch, "127.0.0.1");
    couch_key(couch, SDL_SCANCODE_RETURN);
}

static void joining_asks_for_a_name_once(void **state)
{
    Couch *couch = *state;
    type_an_address(couch);
    assert_int_equal(couch_sees(couch, "YOUR NAME"), 1);
    couch_type(couch, "Ann");
    couch_key(couch, SDL_SCANCODE_RETURN);
    type_an_address(couch);
    assert_int_equal(couch_sees(couch, "YOUR NAME"), 0);
    assert_string_equal(couch->app->settings.names[0], "Ann");
    assert_true(file_exists(path_join(couch->folder.text, "lan.json").text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(a_guest_chats_by_keys_or_pad_while_the_match_goes_on),
        COUCH_TEST(a_guests_menu_stops_nobody_until_it_asks_to),
        COUCH_TEST(a_guest_keeps_the_zone_and_then_watches_whom_it_likes),
        COUCH_TEST(a_guest_votes_on_the_results_screen),
        COUCH_TEST(a_host_is_asked_before_it_ends_everyones_game),
        COUCH_TEST(a_host_bans_in_play),
        COUCH_TEST(joining_asks_for_a_name_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
