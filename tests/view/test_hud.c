#include <stdio.h>

#include "support/check.h"
#include "support/easel.h"
#include "support/mission.h"
#include "support/stage.h"

static const Vec2 SCREENS[] = {{1280, 720}, {1920, 1080}, {2560, 1080}, {1024, 768}};
static const float HUD_SIZES[] = {0.5f, 1, 2};
/* In the HUD's units. Text above this may be the scoreboard's, which all views share. */
static const float SCOREBOARD_DEPTH = 66;

static View view;
static Scene scene;
static Moment moment;

/* Eight players with the longest names, `gap` apart. */
static void stage_crowd(float gap)
{
    Stage *stage = stage_in_air(MAX_SEATS, NULL);
    moment = (Moment){&stage->level, .scene = &scene, &scene};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int row = seat / 4;
        stage_put(stage, seat, 150 + gap * (float)(seat % 4), 300 + gap * (float)row);
        snprintf(moment.roster.seats[seat].name, PLAYER_NAME_SIZE,
                 "%c WWWWWWWWWWWWWWWWWWWWWWWWWWWWW", '0' + seat);
    }
    scene = *stage_scene(stage);
    scene.events.count = 0;
}

static void show_to(Easel *easel, Vec2 screen, const Audience *audience, ViewOptions view_options)
{
    view_cut(&view);
    view_step(&view, &moment, audience, view_options);
    easel_wipe(easel);
    easel->canvas->size = screen;
    view_draw(&view, easel->canvas, &moment,
              (Presentation){&easel->models, view_options, 1, .hud = true});
}

static void show(Easel *easel, Vec2 screen, int views, ViewOptions view_options)
{
    const Audience audience = audience_of(views);
    show_to(easel, screen, &audience, view_options);
}

static bool lies_within(Rect inner, Rect outer)
{
    return rect_contains(outer, inner.min) && rect_contains(outer, inner.max);
}

static bool says(const Easel *easel, const char *start, Rect area)
{
    int count = 0;
    const DrawnText *texts = typesetter_drawn(easel->canvas->typesetter, &count);
    bool said = false;
    for (int i = 0; i < count; i++) {
        said |=
            strncmp(texts[i].text, start, strlen(start)) == 0 && lies_within(texts[i].box, area);
    }
    return said;
}

static void assert_tidy(const Easel *easel, int views, ViewOptions view_options)
{
    const Vec2 screen = easel->canvas->size;
    const Rect shared = {
        {0, 0},
        {screen.x, view.split.together
                       ? screen.y
                       : SCOREBOARD_DEPTH * hud_unit(screen, views, view_options.hud_size)}};
    int count = 0;
    const DrawnText *texts = typesetter_drawn(easel->canvas->typesetter, &count);
    for (int i = 0; i < count; i++) {
        bool placed = lies_within(texts[i].box, shared);
        for (int index = 0; index < views; index++) {
            placed |= lies_within(texts[i].box, layout_view(screen, views, index));
        }
        for (int other = 0; other < i; other++) {
            placed &= !rect_overlaps(texts[i].box, texts[other].box);
        }
        if (!placed) {
            fail_msg("\"%s\" is cut or covered: %d views, %gx%g, size %g", texts[i].text, views,
                     (double)screen.x, (double)screen.y, (double)view_options.hud_size);
        }
    }
    for (int index = 0; index < views; index++) {
        const Vec2 slot = {screen.x / (float)views, screen.y / 4};
        const Rect home = view.split.together
                              ? rect_at(vec2(slot.x * (float)index, screen.y - slot.y), slot)
                              : layout_view(screen, views, index);
        assert_true(says(easel, (char[]){(char)('0' + index), ' ', 0}, home));
    }
}

/* Text is laid out for the whole screen, of which only a corner is filled in. */
static void assert_tidy_everywhere(bool merging)
{
    Easel easel = easel_create(8, 8);
    for (int views = 1; views <= MAX_VIEWS; views++) {
        for (int shape = 0; shape < COUNT_OF(SCREENS); shape++) {
            for (int size = 0; size < COUNT_OF(HUD_SIZES); size++) {
                const ViewOptions view_options = {0, 1, HUD_SIZES[size], merging};
                show(&easel, SCREENS[shape], views, view_options);
                assert_tidy(&easel, views, view_options);
            }
        }
    }
    view_clear(&view);
    easel_free(&easel);
}

static void pile_on_news(void)
{
    scene.match_point = true;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        scene.seats[seat].tally.score = 100 + seat;
        scene.seats[seat].rocket_incoming = true;
        scene.seats[seat].weapon = WEAPON_RICOCHET;
        scene.seats[seat].ammo = 24;
        scene.guide.objectives[seat] = OBJECTIVE_DESTROY_GENERATORS;
        guide_mark(&scene.guide,
                   (Marker){MARKER_GENERATOR, EVERY_SEAT, 0, {9000, 3000.0f * (float)(seat - 3)}});
        events_add(&scene.events, (Event){EVENT_KILL, (int8_t)seat, .other = 1});
    }
    scene.seats[1] = (SceneSeat){STATUS_DEAD, .position = scene.seats[1].position, .killer = 2};
}

TEST(a_crowded_fight_keeps_text_apart_and_in_its_view)
{
    stage_crowd(80);
    pile_on_news();
    assert_tidy_everywhere(false);
}

TEST(so_does_one_picture)
{
    stage_crowd(80);
    pile_on_news();
    assert_tidy_everywhere(true);
}

TEST(so_does_a_countdown_in_merged_views)
{
    stage_crowd(80);
    pile_on_news();
    scene.phase = PHASE_COUNTDOWN;
    assert_tidy_everywhere(true);
}

TEST(each_view_shows_its_own_player_in_its_colour)
{
    const Vec2 screen = {640, 360};
    Easel easel = easel_create((int)screen.x, (int)screen.y);
    stage_crowd(400);
    for (int views = 1; views <= MAX_VIEWS; views++) {
        show(&easel, screen, views, (ViewOptions){.hud_size = 1});
        for (int seat = 0; seat < views; seat++) {
            const Transform world = split_transform(
                &view.split, seat, (Lens){screen, moment.level->bounds, .blend = 1});
            const Rect hull =
                transform_rect(world, rect_around(scene.seats[seat].position, vec2(100, 100)));
            assert_true(lies_within(hull, layout_view(screen, views, seat)));
            for (int other = 0; other < MAX_VIEWS; other++) {
                assert_int_equal(easel_count(&easel, hull, seat_colour(other)) > 0, other == seat);
            }
        }
    }
    view_clear(&view);
    easel_free(&easel);
}

TEST(the_keys_never_cover_a_player_at_the_foot_of_a_zone)
{
    const Vec2 screen = SCREENS[0];
    Easel easel = easel_create(8, 8);
    stage_crowd(400);
    for (int height = 40; height < 400; height += 20) {
        scene.seats[0].position.y = moment.level->bounds.max.y - (float)height;
        show(&easel, screen, 2, (ViewOptions){.hud_size = 1});
        const Transform world =
            split_transform(&view.split, 0, (Lens){screen, moment.level->bounds, .blend = 1});
        const float y = transform_point(world, scene.seats[0].position).y;
        const Rect level_with_player = {{0, y - 30}, {screen.x / 2, y + 30}};
        assert_true(says(&easel, "Thrust", layout_view(screen, 2, 0)));
        assert_false(says(&easel, "Thrust", level_with_player) ||
                     says(&easel, "Fire", level_with_player));
    }
    view_clear(&view);
    easel_free(&easel);
}

TEST(warnings_go_to_whom_they_concern)
{
    const Vec2 screen = SCREENS[0];
    Easel easel = easel_create(8, 8);
    stage_crowd(400);
    scene.seats[1].rocket_incoming = true;
    scene.match_point = true;
    show(&easel, screen, 2, (ViewOptions){.hud_size = 1});
    assert_false(says(&easel, "ROCKET", layout_view(screen, 2, 0)));
    assert_true(says(&easel, "ROCKET", layout_view(screen, 2, 1)));
    assert_true(says(&easel, "MATCH POINT", (Rect){{0, 0}, screen}));
    view_clear(&view);
    easel_free(&easel);
}

static void assert_hijack_is_told(Easel *easel, ViewOptions view_options)
{
    const Vec2 screen = SCREENS[0];
    const Rect whole = {{0, 0}, screen};
    const Rect victim = view_options.merging ? whole : layout_view(screen, 2, 1);
    const Rect hijacker = view_options.merging ? whole : layout_view(screen, 2, 0);
    scene.seats[1].dash_charge = 1;
    show(easel, screen, 2, view_options);
    assert_tidy(easel, 2, view_options);
    assert_true(says(easel, "HIJACK!", victim) && says(easel, "0.6", victim));
    assert_true(says(easel, "DASH!", victim) && says(easel, "/", victim));
    assert_true(says(easel, "STEALING", hijacker));
    assert_false(says(easel, "SCRAPE", whole));
    scene.seats[1].dash_charge = 0.99f;
    show(easel, screen, 2, view_options);
    assert_true(says(easel, "SCRAPE", victim));
    assert_false(says(easel, "DASH!", whole));
}

TEST(a_victim_is_told_the_answer_and_the_time_left_anywhere_in_the_zone)
{
    Easel easel = easel_create(8, 8);
    stage_crowd(400);
    const Rect inside = rect_grow(moment.level->bounds, -40);
    const Polygon places = POLYGON(inside.min, {inside.max.x, inside.min.y}, inside.max,
                                   {inside.min.x, inside.max.y}, rect_centre(inside));
    scene.tick = SECONDS(10);
    scene.seats[0].hook = (SceneHook){HOOK_RIDING, .thing_id = scene.seats[1].thing_id};
    scene.seats[0].hijack = scene.seats[1].hijack = 0.25f;
    scene.seats[1].hijacked = true;
    for (int i = 0; i < places.count; i++) {
        Thing *ship = (Thing *)scene_find_thing(&scene, scene.seats[1].thing_id);
        ship->position = scene.seats[0].position = scene.seats[1].position = places.corners[i];
        assert_hijack_is_told(&easel, (ViewOptions){.hud_size = 1});
        assert_hijack_is_told(&easel, (ViewOptions){.hud_size = 1, .merging = true});
    }
    view_clear(&view);
    easel_free(&easel);
}

TEST(the_panel_names_the_ship_and_the_objective_follows_the_core)
{
    const Rect screen = {{0, 0}, SCREENS[0]};
    Easel easel = easel_create(8, 8);
    stage_crowd(400);
    ((Thing *)scene_find_thing(&scene, scene.seats[0].thing_id))->ship_class = SHIP_MOLE;
    Thing *core = &scene.things[scene.thing_count++];
    *core = (Thing){UINT32_MAX, ENTITY_CORE, .flags = THING_CARRIED};
    scene.guide.objectives[0] = OBJECTIVE_STOP_CARRIER;
    show(&easel, screen.max, 1, (ViewOptions){.hud_size = 1});
    assert_true(says(&easel, "MOLE", screen) && says(&easel, "Stop the thief", screen));
    core->flags |= THING_TOWED;
    show(&easel, screen.max, 1, (ViewOptions){.hud_size = 1});
    assert_true(says(&easel, "Shoot the core loose", screen));
    *core = (Thing){UINT32_MAX, ENTITY_CORE, NO_SEAT, .flags = THING_ACTIVE};
    scene.guide.objectives[0] = OBJECTIVE_TAKE_CORE;
    show(&easel, screen.max, 1, (ViewOptions){.hud_size = 1});
    assert_true(says(&easel, "The core is loose", screen));
    view_clear(&view);
    easel_free(&easel);
}

TEST(a_tip_names_the_players_own_key_and_keeps_to_the_foot_of_the_view)
{
    const Vec2 screen = SCREENS[0];
    Easel easel = easel_create(8, 8);
    stage_crowd(400);
    scene.tick = SECONDS(10);
    for (int variant = 0; variant < 4 * MAX_VIEWS; variant++) {
        const ViewOptions view_options = {.hud_size = 1, .merging = variant & 1};
        const bool has_hook_key = variant & 2;
        Audience audience = audience_of(1 + variant / 4);
        audience.tips[0] = CHANCE_HIJACK;
        snprintf(audience.keys[0].hook, KEY_LABEL_SIZE, "%s", has_hook_key ? "Y" : "");
        show_to(&easel, screen, &audience, view_options);
        Rect foot =
            view_options.merging ? (Rect){{0, 0}, screen} : layout_view(screen, audience.count, 0);
        foot.min.y = foot.max.y - 110;
        assert_tidy(&easel, audience.count, view_options);
        assert_true(says(&easel, has_hook_key ? "Hook their ship" : "Double-tap to hook", foot));
        assert_true(says(&easel, has_hook_key ? "Y" : ".", foot));
    }
    view_clear(&view);
    easel_free(&easel);
}

TEST(a_match_that_was_only_stopped_has_no_verdict)
{
    const Rect screen = {{0, 0}, SCREENS[0]};
    Easel easel = easel_create(8, 8);
    stage_crowd(400);
    scene.phase = PHASE_OVER;
    scene.winner = NO_SEAT;
    show(&easel, screen.max, 2, (ViewOptions){.hud_size = 1});
    assert_true(says(&easel, "Draw", screen));
    scene.rules.tick_limit = scene.tick;
    show(&easel, screen.max, 2, (ViewOptions){.hud_size = 1});
    assert_false(says(&easel, "Draw", screen));
    view_clear(&view);
    easel_free(&easel);
}

static Stage *stage_signs(const char *entities, int players)
{
    Stage *stage = stage_mission("####################\n"
                                 "#..................#\n"
                                 "#..................#\n"
                                 "#.@................#\n"
                                 "####################\n",
                                 entities, players);
    stage_play(stage, 0, SECONDS(4));
    moment = (Moment){&stage->level, .scene = &scene, &scene};
    scene = *stage_scene(stage);
    return stage;
}

static bool first_view_says(Easel *easel, const char *start)
{
    view_clear(&view);
    show(easel, SCREENS[0], 1, (ViewOptions){.hud_size = 1});
    return says(easel, start, (Rect){{0, 0}, SCREENS[0]});
}

TEST(a_sign_shows_its_own_words_or_a_hint_that_fits_the_moment)
{
    Easel easel = easel_create(8, 8);
    stage_signs("SIGN 2t 3t FLY text=\"100%s below\"", 1);
    assert_true(first_view_says(&easel, "100%s below"));
    Stage *stage = stage_signs("SIGN 2t 3t FLY", 1);
    assert_false(first_view_says(&easel, "Thrust"));
    stage_fly(stage, 0, SHIP_DART, vec2(3 * TILE_SIZE, 2 * TILE_SIZE));
    scene = *stage_scene(stage);
    assert_true(first_view_says(&easel, "Thrust"));
    for (int players = 1; players <= 2; players++) {
        stage_signs("SIGN 2t 3t REVIVE", players);
        assert_int_equal(first_view_says(&easel, "Stay by a fallen friend"), players == 2);
    }
    view_clear(&view);
    easel_free(&easel);
}

TEST(a_mission_words_its_objective_and_its_clock_and_its_arrow_takes_the_route)
{
    Easel easel = easel_create(8, 8);
    stage_signs("OBJECTIVE 0 0 name=a text=\"Cut the power\"\nTIMER 0 0 delay=64 text=Meltdown\n"
                "GENERATOR 17t 3t target=a\nGENERATOR 18t 3t target=a",
                1);
    assert_true(first_view_says(&easel, "Cut the power: 0 of 2"));
    assert_true(first_view_says(&easel, "Meltdown  1:00"));
    Audience audience = audience_of(1);
    audience.bearings[0] = (Bearing){true, scene.guide.markers[0], {-1, 0}, .winding = true};
    show_to(&easel, SCREENS[0], &audience, (ViewOptions){.hud_size = 1});
    assert_true(says(&easel, "DESTROY", (Rect){{0, 0}, {SCREENS[0].x / 4, SCREENS[0].y}}));
    assert_false(says(&easel, "DESTROY", (Rect){{SCREENS[0].x / 4, 0}, SCREENS[0]}));
    view_clear(&view);
    easel_free(&easel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowded_fight_keeps_text_apart_and_in_its_view),
        cmocka_unit_test(so_does_one_picture),
        cmocka_unit_test(so_does_a_countdown_in_merged_views),
        cmocka_unit_test(each_view_shows_its_own_player_in_its_colour),
        cmocka_unit_test(the_keys_never_cover_a_player_at_the_foot_of_a_zone),
        cmocka_unit_test(warnings_go_to_whom_they_concern),
        cmocka_unit_test(a_victim_is_told_the_answer_and_the_time_left_anywhere_in_the_zone),
        cmocka_unit_test(the_panel_names_the_ship_and_the_objective_follows_the_core),
        cmocka_unit_test(a_tip_names_the_players_own_key_and_keeps_to_the_foot_of_the_view),
        cmocka_unit_test(a_match_that_was_only_stopped_has_no_verdict),
        cmocka_unit_test(a_sign_shows_its_own_words_or_a_hint_that_fits_the_moment),
        cmocka_unit_test(a_mission_words_its_objective_and_its_clock_and_its_arrow_takes_the_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
