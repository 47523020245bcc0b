#include "support/check.h"
#include "support/easel.h"
#include "support/stage.h"
#include "view/effects/sound.h"
#include "view/things/draw_bullets.h"
#include "view/things/draw_entities.h"
#include "view/things/weapon_looks.h"

enum {
    SIDE = 200,
    FEWEST_PIXELS = 100,
    MOST_PICTURES = 64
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
    return (Props){easel.canvas, &palette, &easel.models, &scene, &effects, PAGE, .flashes = 1};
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

TEST(every_kind_but_a_spawn_has_its_own_look)
{
    picture_count = 0;
    for (EntityKind kind = ENTITY_NONE + 1; kind < ENTITY_KIND_COUNT; kind++) {
        const Props props = blank_page();
        put_thing(kind);
        draw_entities(&props);
        if (kind != ENTITY_SPAWN) {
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
        if (weapon != WEAPON_RAIL && weapon < WEAPON_HAZARD) {
            assert_new_picture("a shot of weapon", (int)weapon);
        }
    }
}

TEST(the_boss_warns_of_every_attack)
{
    for (BossAttack attack = 0; attack < BOSS_ATTACK_COUNT; attack++) {
        const Props props = blank_page();
        put_thing(ENTITY_BOSS);
        scene.boss = (SceneBoss){1, 1, 0, attack, 0, {900, MIDDLE.y}};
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_but_a_spawn_has_its_own_look),
        cmocka_unit_test(every_weapon_has_its_own_icon_and_shot),
        cmocka_unit_test(the_boss_warns_of_every_attack),
        cmocka_unit_test(every_seat_has_its_own_solid_shape),
        cmocka_unit_test(every_event_is_heard_but_a_beam_whose_shot_is),
        cmocka_unit_test(every_weapon_has_its_own_sound),
        cmocka_unit_test(blows_still_show_with_flashes_off_but_light_less),
        cmocka_unit_test(only_the_guard_that_fired_recoils_and_it_recovers),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
