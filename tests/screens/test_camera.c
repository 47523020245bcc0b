/* One picture, in the shipped zones and in the settings. */
#include "support/couch.h"
#include "view/hud/hud.h"

static const Split *split_of(const Couch *couch)
{
    return &couch->app->played.view.split;
}

static void assert_everyone_is_in_the_clear(const Couch *couch, Vec2 screen)
{
    const MatchStatus *status = couch_status(couch);
    const Rect stage = hud_stage(screen, MAX_VIEWS, hud_unit(screen, MAX_VIEWS, 1), 0);
    const Transform world = split_transform(
        split_of(couch), 0, (Lens){screen, status->level->bounds, 1, .stage = stage});
    for (const SceneSeat *seat = status->scene->seats; seat < status->scene->seats + MAX_VIEWS;
         seat++) {
        assert_true(seat->thing_id == 0 ||
                    rect_contains(stage, transform_point(world, seat->position)));
    }
}

static void four_players_share_one_picture_in_every_foot_arena(void **state)
{
    static const char *const ARENAS[] = {"atrium", "crust", "relay",  "rockfall",
                                         "shaft",  "siege", "strider"};
    static const Vec2 SCREENS[] = {{1024, 768}, {1280, 720}, {2560, 1080}};
    Couch *couch = *state;
    for (int i = 0; i < COUNT_OF(ARENAS); i++) {
        couch_launch(couch, "--size", "320x200", "--zone", ARENAS[i], "--players", "4", "--seed",
                     "1", "--score", "0");
        match_set_autopilot(couch->app->played.game.match, SKILL_HARD);
        for (int tick = 0; tick < SECONDS(45); tick++) {
            couch_wait(couch, 1);
            assert_near(split_merged(split_of(couch), 1), 1, 0);
            assert_everyone_is_in_the_clear(couch, SCREENS[tick % COUNT_OF(SCREENS)]);
        }
    }
}

static void a_stored_split_stays_and_the_lobby_changes_it(void **state)
{
    Couch *couch = *state;
    sandbox_write(&couch->folder, "config.json", "{\"version\": 1, \"split\": \"fixed\"}");
    couch_launch(couch, "--size", "320x200", "--zone", "atrium");
    couch_wait(couch, SECONDS(2));
    assert_false(split_of(couch)->together);

    couch_launch(couch, "--size", "640x360");
    couch_key(couch, SDL_SCANCODE_RETURN);
    couch_click(couch, "RULES");
    assert_true(couch_sees(couch, "Fixed split"));
    couch_click(couch, "CAMERA");
    assert_true(couch_sees(couch, "One picture"));

    couch_launch(couch, "--size", "320x200", "--zone", "atrium");
    couch_wait(couch, SECONDS(2));
    assert_true(split_of(couch)->together);
    couch->options.bench = true;
    assert_false(game_view_options(couch->app).merging);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(four_players_share_one_picture_in_every_foot_arena),
        COUCH_TEST(a_stored_split_stays_and_the_lobby_changes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
