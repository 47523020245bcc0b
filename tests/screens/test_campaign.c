/* From the title through the campaign's map and briefings to its ending, and what is kept. */
#include "screens/campaign/campaign.h"
#include "support/couch.h"
#include "view/gfx/picture.h"

static void look_at(Couch *couch, const char *name)
{
    const char *folder = getenv("VERSUS_PICTURES");
    int count = 0;
    couch_wait(couch, SECONDS(1));
    const DrawnText *drawn = couch_look(couch, &count);
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < i && !screen_is(couch->app, RESULTS_SCREEN); other++) {
            if (rect_overlaps(drawn[i].box, drawn[other].box)) {
                fail_msg("%s: \"%s\" overlaps \"%s\"", name, drawn[i].text, drawn[other].text);
            }
        }
    }
    Error error;
    assert_true(!folder || canvas_save(couch->app->canvas, path_join(folder, name).text, &error));
}

static void open_map(Couch *couch, const char *progress)
{
    if (progress) {
        sandbox_write(&couch->folder, "progress.json", progress);
    }
    couch_launch(couch, "--size", "1280x720");
    couch_key(couch, SDL_SCANCODE_RIGHT);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_screen(couch, CAMPAIGN_SCREEN);
}

/* The chosen mission's own level makes way for one that is won by walking right. */
static void launch_and_win(Couch *couch)
{
    const Path path = couch_write_corridor(couch, "errand", "SPAWN 128 192\nEXIT 512 128\n");
    Level level;
    Reading reading = {0};
    assert_screen(couch, BRIEFING_SCREEN);
    assert_true(zone_file_load(&level, path.text, &reading));
    reading_free(&reading);
    match_set_level(couch->app->played.game.match, &level);
    couch_key(couch, SDL_SCANCODE_RETURN);
    desk_key(&couch->desk, SDL_SCANCODE_D, true);
    couch_wait_for(couch, RESULTS_SCREEN);
    desk_key(&couch->desk, SDL_SCANCODE_D, false);
    couch_wait(couch, SECONDS(1));
}

static void released_progress_opens_on_the_first_unfinished_mission(void **state)
{
    Couch *couch = *state;
    open_map(couch, "{\"version\": 2, \"missions\": {\"game/raid-1-first-light\": 6000, "
                    "\"game/raid-3-cinder-run\": 7000}}");
    assert_int_equal(campaign_of(couch->app)->place, 1);
    assert_true(couch_sees(couch, "2 of 12 missions"));
    couch_key(couch, SDL_SCANCODE_LEFT);
    couch_key(couch, SDL_SCANCODE_LEFT);
    look_at(couch, "campaign-map.png");
    assert_true(couch_sees(couch, "Best time 1:40"));
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    assert_screen(couch, TITLE_SCREEN);
    look_at(couch, "campaign-title.png");
    couch_click(couch, "SURVIVAL");
    assert_screen(couch, LOBBY_SCREEN);
    assert_int_equal(couch_status(couch)->lobby.rules.mode, MODE_SURVIVAL);
}

static void the_mouse_alone_starts_a_mission(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "640x360");
    couch_click(couch, "CAMPAIGN");
    couch_click(couch, "Easy");
    couch_click(couch, "2  The Long Lift");
    couch_click(couch, "LAUNCH");
    assert_screen(couch, ZONE_SCREEN);
    assert_string_equal(couch_status(couch)->level->info.name, "The Long Lift");
    assert_int_equal(couch_status(couch)->scene->rules.difficulty, DIFFICULTY_EASY);
}

static void a_win_is_kept_for_its_difficulty_and_leads_to_the_next_briefing(void **state)
{
    Couch *couch = *state;
    const Mission first = mission_shipped(CAMPAIGN[0].stem);
    open_map(couch, NULL);
    couch_key(couch, SDL_SCANCODE_DOWN);
    couch_key(couch, SDL_SCANCODE_RETURN);
    look_at(couch, "campaign-briefing.png");
    assert_true(couch_sees(couch, "The Crown has seized"));
    launch_and_win(couch);
    assert_int_equal(couch_status(couch)->scene->rules.difficulty, DIFFICULTY_HARD);
    look_at(couch, "campaign-results.png");
    assert_int_equal(couch_sees(couch, "NEW"), 2);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_screen(couch, BRIEFING_SCREEN);
    assert_string_equal(couch_status(couch)->level->info.name, "The Long Lift");

    open_map(couch, NULL);
    const Progress *progress = &couch->app->progress;
    assert_int_equal(campaign_difficulty(couch->app), DIFFICULTY_HARD);
    assert_int_equal(campaign_of(couch->app)->place, 1);
    assert_int_equal(campaign_medals(couch->app, 0), 1 << MEDAL_TIME | 1 << MEDAL_NO_DEATHS);
    assert_int_equal(progress_best(progress, record_of_time(DIFFICULTY_NORMAL), &first), 0);
}

static void the_last_mission_leads_to_the_ending_and_then_the_map(void **state)
{
    Couch *couch = *state;
    open_map(couch, NULL);
    for (int place = 0; place < CAMPAIGN_LENGTH; place++) {
        couch_key(couch, SDL_SCANCODE_RIGHT);
    }
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_string_equal(couch_status(couch)->level->info.name, "Iron Crown");
    launch_and_win(couch);
    couch_key(couch, SDL_SCANCODE_RETURN);
    couch_wait_for(couch, ENDING_SCREEN);
    couch_key(couch, SDL_SCANCODE_RETURN);
    look_at(couch, "campaign-ending.png");
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_screen(couch, CAMPAIGN_SCREEN);
}

static void people_who_join_take_the_seats_of_companions(void **state)
{
    Couch *couch = *state;
    open_map(couch, NULL);
    couch_key(couch, SDL_SCANCODE_RETURN);
    couch_choose(couch, NULL, 2);
    couch_key(couch, SDL_SCANCODE_LEFT);
    couch_key(couch, SDL_SCANCODE_LEFT);
    const Lobby *lobby = &couch_status(couch)->lobby;
    assert_int_equal(lobby_count(lobby, SEAT_BOT), 3);
    couch_button(couch, desk_plug_gamepad(&couch->desk, "Pad"), SDL_CONTROLLER_BUTTON_A);
    couch_button(couch, desk_plug_gamepad(&couch->desk, "Other"), SDL_CONTROLLER_BUTTON_A);
    assert_true(lobby_count(lobby, SEAT_PERSON) >= 2);
    assert_int_equal(lobby->seats[1].kind, SEAT_PERSON);
    assert_int_equal(lobby_seats_taken(lobby), 4);
}

TEST(the_library_lists_the_missions_in_order)
{
    LevelLibrary library;
    Diagnostics said = {0};
    level_library_open(&library, "", &said);
    int before = NO_LEVEL;
    for (int place = 0; place != NOT_IN_CAMPAIGN; place = campaign_next(&library, place, 1)) {
        assert_true(campaign_level(&library, place) > before);
        before = campaign_level(&library, place);
    }
    level_library_close(&library);
}

TEST(what_bots_did_alone_is_nobodys_and_their_deaths_cost_no_medal)
{
    static Scene scene = {.phase_tick = COUNTDOWN_TICKS + SECONDS(60)};
    const Lobby lobby = {.seats = {{SEAT_PERSON, .machine = HOST_MACHINE}, {.kind = SEAT_BOT}}};
    scene.seats[0] = (SceneSeat){STATUS_ON_FOOT, .tally.distance = 300};
    scene.seats[1] = (SceneSeat){STATUS_ON_FOOT, .tally = {.deaths = 2, .distance = 20000}};
    assert_false(run_is_earned(&scene, &lobby, HOST_MACHINE));
    scene.seats[0].tally.distance = 12000;
    assert_true(run_is_earned(&scene, &lobby, HOST_MACHINE));
    assert_false(run_is_earned(&scene, &lobby, HOST_MACHINE + 1));
    assert_int_equal(run_medals(&scene, &lobby, 0), 1 << MEDAL_TIME | 1 << MEDAL_NO_DEATHS);

    scene.seats[0].tally.deaths = 5;
    scene.seats[0].status = STATUS_OUT;
    scene.phase_tick = COUNTDOWN_TICKS + (CAMPAIGN[0].par_seconds + 1) * TICKS_PER_SECOND;
    assert_false(run_is_earned(&scene, &lobby, HOST_MACHINE));
    assert_int_equal(run_medals(&scene, &lobby, 0), 0);
    scene.relic_found = true;
    assert_int_equal(run_medals(&scene, &lobby, 0), 1 << MEDAL_FIND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(released_progress_opens_on_the_first_unfinished_mission),
        COUCH_TEST(a_win_is_kept_for_its_difficulty_and_leads_to_the_next_briefing),
        COUCH_TEST(the_last_mission_leads_to_the_ending_and_then_the_map),
        COUCH_TEST(the_mouse_alone_starts_a_mission),
        COUCH_TEST(people_who_join_take_the_seats_of_companions),
        cmocka_unit_test(the_library_lists_the_missions_in_order),
        cmocka_unit_test(what_bots_did_alone_is_nobodys_and_their_deaths_cost_no_medal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
