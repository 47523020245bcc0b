#include "support/check.h"
#include "support/easel.h"
#include "support/stage.h"
#include "view/blend.h"
#include "view/effects/sound.h"
#include "view/enemies/draw_enemies.h"
#include "view/things/draw_bullets.h"
#include "view/things/draw_entities.h"
#include "view/things/helmets.h"
#include "view/things/hull_looks.h"
#include "view/things/weapon_looks.h"

enum {
    SIDE = 200,
    FEWEST_PIXELS = 100,
    MOST_PICTURES = 96
};

static const Rect PAGE = {{0, 0}, {SIDE, SIDE}};
static const Vec2 MIDDLE = {SIDE / 2.0f, SIDE / 2.0f};

static Easel easel;
static Scene scene;
static Effects effects;
static Palette palette;
static const Level *level;
static uint64_t pictures[MOST_PICTURES];
static int picture_count;

static int set_up(void **state)
{
    (void)state;
    easel = easel_create(SIDE, SIDE);
    palette = palette_for(THEME_DUSK, 0);
    level = &stage_in_air(1, NULL)->level;
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    easel_free(&easel);
    return 0;
}

static Props blank_page(void)
{
    memset(&scene, 0, sizeof scene);
    memset(&effects, 0, sizeof effects);
    easel_wipe(&easel);
    return (Props){easel.canvas, &palette, &easel.models, &scene,
                   &effects,     PAGE,     .flashes = 1,  .level = level};
}

static int pixels_drawn(void)
{
    return SIDE * SIDE - easel_count(&easel, PAGE, RGB(0x000000));
}

static void assert_new_picture(const char *what, int number)
{
    pictures[picture_count] = easel_fingerprint(&easel);
    bool fresh = pixels_drawn() >= FEWEST_PIXELS;
    for (int i = 0; i < picture_count; i++) {
        fresh &= pictures[i] != pictures[picture_count];
    }
    if (!fresh) {
        fail_msg("%s %d has no look of its own", what, number);
    }
    picture_count++;
}

static void put_thing(EntityKind kind)
{
    scene.things[0] = (Thing){1, kind, .position = MIDDLE, ENTITY_KINDS[kind].size, .health = 1};
    scene.thing_count = 1;
}

TEST(every_kind_but_a_spawn_and_a_push_has_its_own_look)
{
    picture_count = 0;
    for (EntityKind kind = ENTITY_NONE + 1; kind < ENTITY_KIND_COUNT; kind++) {
        const Props props = blank_page();
        put_thing(kind);
        draw_entities(&props);
        if (kind != ENTITY_SPAWN && !kind_is(kind, KIND_PUSHES | KIND_UNSEEN)) {
            assert_new_picture("kind", (int)kind);
        }
    }
}

TEST(every_weapon_has_its_own_icon_and_shot)
{
    picture_count = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        blank_page();
        WEAPON_LOOKS[weapon].draw_icon(easel.canvas, pose_at(MIDDLE, 0, 40),
                                       WEAPON_LOOKS[weapon].colour);
        assert_new_picture("the icon of weapon", (int)weapon);
        const Props props = blank_page();
        scene.shots[scene.shot_count++] = (Shot){1, weapon, .position = MIDDLE, {9, 0}, 0.5f};
        draw_bullets(&props);
        if (WEAPONS[weapon].usual.flight_ticks > 0 && weapon < WEAPON_HAZARD) {
            assert_new_picture("a shot of weapon", (int)weapon);
        }
    }
}

TEST(the_boss_warns_of_every_attack)
{
    for (BossAttack attack = 0; attack < BOSS_ATTACK_COUNT; attack++) {
        const Props props = blank_page();
        put_thing(ENTITY_BOSS);
        scene.rules.tuning = USUAL;
        scene.boss = (SceneBoss){1, 1, 0, attack, 0, {SIDE, MIDDLE.y}};
        draw_boss_warning(&props);
        assert_int_equal(pixels_drawn(), 0);
        scene.boss.warning = 1;
        draw_boss_warning(&props);
        assert_true(pixels_drawn() > FEWEST_PIXELS);
    }
}

/* A diamond once came out of the software renderer as two squares. */
TEST(every_seat_has_its_own_solid_shape)
{
    picture_count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        blank_page();
        fill(easel.canvas, seat_shape(seat, MIDDLE, 60), WHITE);
        assert_new_picture("seat", seat);
        assert_int_equal(easel_count(&easel, rect_around(MIDDLE, vec2(20, 20)), WHITE), 20 * 20);
    }
}

/* As team-mates wear them, with no colour of their own. */
TEST(every_helmet_has_its_own_look)
{
    picture_count = 0;
    for (int style = 0; style < HELMET_COUNT; style++) {
        blank_page();
        draw_helmet(easel.canvas, pose_at(vec2(MIDDLE.x, SIDE - 30), 0, 4),
                    &(Helmet){style, WHITE, WHITE, WHITE});
        assert_new_picture("helmet", style);
    }
}

static int pixels_of_event(EventKind kind, float flashes)
{
    blank_page();
    events_add(&scene.events, (Event){kind, 0, 1, ENTITY_SHIP, MIDDLE, {1, 0}, 60});
    effects_step(&effects, level, &palette, &scene);
    particles_draw_behind(&effects.particles, easel.canvas, PAGE, 1, flashes);
    particles_draw(&effects.particles, easel.canvas, PAGE, 1, flashes);
    return pixels_drawn();
}

TEST(every_event_is_heard_but_a_beam_whose_shot_is)
{
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        assert_int_equal(sound_of(&scene, &(Event){.kind = kind}) == SOUND_NONE,
                         kind == EVENT_BEAM);
    }
    assert_true(pixels_of_event(EVENT_BEAM, 1) > FEWEST_PIXELS);
}

TEST(every_weapon_has_its_own_sound)
{
    bool used[SOUND_COUNT] = {[SOUND_NONE] = true};
    for (int weapon = 0; weapon <= WEAPON_GUARD; weapon++) {
        const Sound sound = sound_of(&scene, &(Event){EVENT_SHOT, .subject = (uint8_t)weapon});
        assert_false(used[sound]);
        used[sound] = true;
    }
}

TEST(blows_still_show_with_flashes_off_but_light_less)
{
    static const EventKind BLOWS[] = {EVENT_SHOT,     EVENT_SHOT_STOPPED, EVENT_HIT,
                                      EVENT_SHIELDED, EVENT_DEFLECT,      EVENT_DESTROYED,
                                      EVENT_BLAST,    EVENT_BEAM};
    for (int i = 0; i < COUNT_OF(BLOWS); i++) {
        const int unlit = pixels_of_event(BLOWS[i], 0);
        assert_true(unlit > 0);
        assert_true(2 * unlit < pixels_of_event(BLOWS[i], 1));
    }
}

TEST(only_the_guard_that_fired_recoils_and_it_recovers)
{
    static const EntityKind GUARDS[] = {ENTITY_SOLDIER, ENTITY_TURRET, ENTITY_DRONE, ENTITY_BOSS};
    picture_count = 0;
    for (int i = 0; i < COUNT_OF(GUARDS); i++) {
        const Props props = blank_page();
        put_thing(GUARDS[i]);
        scene.things[scene.thing_count++] = (Thing){2, ENTITY_SOLDIER, .position = {SIDE, 0}};
        events_add(&scene.events, (Event){EVENT_SHOT, NO_SEAT, NO_SEAT, WEAPON_GUARD,
                                          .position = {MIDDLE.x + 30, MIDDLE.y}});
        effects_step(&effects, level, &palette, &scene);
        assert_near(effects_guard_recoil(&effects, &scene.things[1]), 0, 0);
        draw_entities(&props);
        assert_new_picture("firing guard", i);
        scene.events.count = 0;
        for (int tick = 0; tick < SECONDS(0.25); tick++) {
            effects_step(&effects, level, &palette, &scene);
        }
        easel_wipe(&easel);
        draw_entities(&props);
        assert_new_picture("resting guard", i);
    }
}

static Thing *put_player(int seat, EntityKind kind, Vec2 position)
{
    Thing *body = &scene.things[scene.thing_count++];
    *body = (Thing){(uint32_t)scene.thing_count, kind,       (int8_t)seat, .position = position,
                    ENTITY_KINDS[kind].size,     .health = 1};
    scene.seats[seat] = (SceneSeat){.thing_id = body->id, .position = position};
    return body;
}

TEST(every_class_has_its_own_look_in_every_state)
{
    static const Thing STATES[] = {{.health = 1},
                                   {.health = 0.4f},
                                   {.health = 1, .painted = true, .paint = 1},
                                   {.health = 1, .flags = THING_DASHING},
                                   {.health = 1, .flags = THING_EMPTY},
                                   {.health = 1, .flags = THING_EMPTY, .variant = WEAPON_RAIL},
                                   {.health = 1, .flags = THING_EMPTY | THING_DITCHED}};
    picture_count = 0;
    for (int i = 0; i < SHIP_CLASS_COUNT * COUNT_OF(STATES); i++) {
        const Props props = blank_page();
        Thing ship = STATES[i / SHIP_CLASS_COUNT];
        ship.ship_class = (uint8_t)(i % SHIP_CLASS_COUNT);
        ship.position = MIDDLE;
        draw_player_ship(&props, &ship);
        assert_new_picture("class and state", i);
    }
}

TEST(a_hull_wears_its_first_owners_paint_or_in_old_replays_its_pilots)
{
    const Rules rules = {0};
    const Colour paints[] = {hull_paint(&rules, &(Thing){.seat = 1, .painted = true, .paint = 2}),
                             hull_paint(&rules, &(Thing){.seat = 1}),
                             hull_paint(&rules, &(Thing){.seat = NO_SEAT})};
    const Colour wanted[] = {seat_colour(2), seat_colour(1), STEEL};
    assert_memory_equal(paints, wanted, sizeof wanted);
}

TEST(a_stolen_hull_shows_more_of_the_thiefs_colour_than_of_the_owners)
{
    for (int ship_class = 0; ship_class < SHIP_CLASS_COUNT; ship_class++) {
        const Props props = blank_page();
        draw_player_ship(&props, &(Thing){.ship_class = (uint8_t)ship_class,
                                          .painted = true,
                                          .paint = 1,
                                          .position = MIDDLE,
                                          .health = 1});
        assert_true(easel_count(&easel, PAGE, seat_colour(0)) >
                    easel_count(&easel, PAGE, seat_colour(1)) + FEWEST_PIXELS);
    }
}

TEST(every_state_of_the_hook_has_its_own_look)
{
    picture_count = 0;
    for (HookState hook = 0; hook < HOOK_STATE_COUNT; hook++) {
        const Props props = blank_page();
        put_player(0, hook == HOOK_TOWING ? ENTITY_SHIP : ENTITY_PILOT, vec2(30, 160));
        const Thing *ship = put_player(1, ENTITY_SHIP, vec2(150, 50));
        scene.seats[0].hook = (SceneHook){hook, ship->position, ship->id};
        effects_step(&effects, level, &palette, &scene);
        draw_entities(&props);
        assert_new_picture("hook state", (int)hook);
    }
}

TEST(every_act_has_its_own_pose)
{
    picture_count = 0;
    for (Act act = 0; act < ACT_COUNT; act++) {
        const Props props = blank_page();
        put_player(0, ENTITY_PILOT, MIDDLE);
        effects.postures[0] = (Posture){act, .direction = {0.6f, -0.8f}};
        draw_entities(&props);
        assert_new_picture("act", (int)act);
    }
}

TEST(a_rope_ends_on_what_it_caught_wherever_that_is_drawn)
{
    const Props props = blank_page();
    put_player(0, ENTITY_PILOT, vec2(10, 20));
    const Thing *ship = put_player(1, ENTITY_SHIP, vec2(190, 20));
    scene.seats[0].hook = (SceneHook){HOOK_REELING, {190, 190}, ship->id};
    draw_ropes(&props);
    assert_true(pixels_drawn() > FEWEST_PIXELS);
    assert_int_equal(easel_count(&easel, (Rect){{0, 30}, PAGE.max}, RGB(0)), SIDE * (SIDE - 30));
}

TEST(a_thrown_hook_is_blended_out_from_its_owner)
{
    static Scene before;
    static Scene blended;
    blank_page();
    put_player(0, ENTITY_PILOT, vec2(500, 500));
    before = scene;
    scene.seats[0].hook = (SceneHook){HOOK_FLYING, .tip = {548, 500}};
    scene_blend(&blended, &before, &scene, 0.25f);
    assert_near(blended.seats[0].hook.tip.x, 512, 0);
}

TEST(only_a_seat_with_a_view_has_a_reticle_and_not_on_a_friend)
{
    Props props = blank_page();
    put_player(0, ENTITY_PILOT, vec2(10, 190));
    scene.seats[0].hook.thing_id = put_player(1, ENTITY_SHIP, MIDDLE)->id;
    props.viewers = 1 << 1;
    draw_claws(&props);
    assert_int_equal(pixels_drawn(), 0);
    props.viewers = 1 << 0;
    draw_claws(&props);
    assert_true(pixels_drawn() > FEWEST_PIXELS);

    props = blank_page();
    props.viewers = 1 << 0;
    scene.rules.mode = MODE_RAID;
    put_player(0, ENTITY_PILOT, vec2(10, 190));
    scene.seats[0].hook.thing_id = put_player(1, ENTITY_SHIP, MIDDLE)->id;
    draw_claws(&props);
    assert_int_equal(pixels_drawn(), 0);
}

TEST(every_move_has_its_own_effect_and_sound)
{
    picture_count = 0;
    for (EventKind kind = EVENT_HOOK_THROWN; kind <= EVENT_TELEPORT; kind++) {
        pixels_of_event(kind, 1);
        assert_new_picture("event", (int)kind);
        for (EventKind other = 0; other < kind; other++) {
            assert_int_not_equal(sound_of(&scene, &(Event){.kind = kind}),
                                 sound_of(&scene, &(Event){.kind = other}));
        }
    }
}

TEST(every_class_has_its_own_dash_to_hear)
{
    bool used[SOUND_COUNT] = {[SOUND_NONE] = true};
    for (int ship_class = 0; ship_class < SHIP_CLASS_COUNT; ship_class++) {
        blank_page();
        put_player(0, ENTITY_SHIP, MIDDLE)->ship_class = (uint8_t)ship_class;
        const Sound sound = sound_of(&scene, &(Event){.kind = EVENT_DASH});
        assert_false(used[sound]);
        used[sound] = true;
    }
}

TEST(the_alarm_is_the_victims_and_rises_until_the_hijack_or_the_match_ends)
{
    Split split = {.count = 1};
    blank_page();
    scene.seats[1].hijacked = true;
    assert_near(sound_hijack_alarm(&scene, &split).gain, 0, 0);
    split.panes[0].seat = 1;
    const Alarm first = sound_hijack_alarm(&scene, &split);
    scene.seats[1].hijack = 1;
    const Alarm last = sound_hijack_alarm(&scene, &split);
    assert_true(first.gain > 0.5f && last.gain > first.gain && last.pitch > 1.5f * first.pitch);
    scene.phase = PHASE_OVER;
    assert_near(sound_hijack_alarm(&scene, &split).gain, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_but_a_spawn_and_a_push_has_its_own_look),
        cmocka_unit_test(every_weapon_has_its_own_icon_and_shot),
        cmocka_unit_test(the_boss_warns_of_every_attack),
        cmocka_unit_test(every_helmet_has_its_own_look),
        cmocka_unit_test(every_seat_has_its_own_solid_shape),
        cmocka_unit_test(every_event_is_heard_but_a_beam_whose_shot_is),
        cmocka_unit_test(every_weapon_has_its_own_sound),
        cmocka_unit_test(blows_still_show_with_flashes_off_but_light_less),
        cmocka_unit_test(only_the_guard_that_fired_recoils_and_it_recovers),
        cmocka_unit_test(every_class_has_its_own_look_in_every_state),
        cmocka_unit_test(a_hull_wears_its_first_owners_paint_or_in_old_replays_its_pilots),
        cmocka_unit_test(a_stolen_hull_shows_more_of_the_thiefs_colour_than_of_the_owners),
        cmocka_unit_test(every_state_of_the_hook_has_its_own_look),
        cmocka_unit_test(every_act_has_its_own_pose),
        cmocka_unit_test(a_rope_ends_on_what_it_caught_wherever_that_is_drawn),
        cmocka_unit_test(a_thrown_hook_is_blended_out_from_its_owner),
        cmocka_unit_test(only_a_seat_with_a_view_has_a_reticle_and_not_on_a_friend),
        cmocka_unit_test(every_move_has_its_own_effect_and_sound),
        cmocka_unit_test(every_class_has_its_own_dash_to_hear),
        cmocka_unit_test(the_alarm_is_the_victims_and_rises_until_the_hijack_or_the_match_ends),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
