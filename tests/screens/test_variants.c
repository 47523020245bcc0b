#include "app/variant_presets.h"
#include "game/survival/survival.h"
#include "support/couch.h"
#include "view/variants/darkness.h"

static void open_variants(Couch *couch)
{
    couch_launch(couch, "--size", "320x200");
    lobby_host(couch->app, 0, false);
    couch_wait_for(couch, LOBBY_SCREEN);
    variants_open(couch->app);
    couch_wait_for(couch, VARIANTS_SCREEN);
}

static VariantSet chosen(const Couch *couch)
{
    return variants_for_all(&couch_status(couch)->lobby.rules);
}

static void every_variant_is_on_the_screen(void **state)
{
    open_variants(*state);
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        assert_true(couch_sees(*state, variant_title(variant).text) > 0);
    }
}

static void a_clash_is_refused_with_its_reason(void **state)
{
    Couch *couch = *state;
    open_variants(couch);
    couch_key(couch, SDL_SCANCODE_RIGHT);
    couch_choose(couch, NULL, 0);
    couch_choose(couch, NULL, 1);
    assert_true(chosen(couch) == VARIANT_BIT(VARIANT_SAME_WEAPON));
    assert_int_equal(couch_sees(couch, "same-weapon and gun-game each choose"), 1);
}

static void a_pad_reaches_the_foot_of_the_screen(void **state)
{
    Couch *couch = *state;
    open_variants(couch);
    SDL_Joystick *pad = desk_plug_gamepad(&couch->desk, "Pad");
    couch_button(couch, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    couch_choose(couch, pad, -1);
    assert_true(chosen(couch) == VARIANT_BIT(VARIANT_SURPRISE));
    couch_button(couch, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    couch_choose(couch, pad, 0);
    assert_screen(couch, LOBBY_SCREEN);
}

static void your_own_set_outlasts_the_program(void **state)
{
    Couch *couch = *state;
    open_variants(couch);
    couch_choose(couch, NULL, 1);
    assert_true(chosen(couch) == PRESETS[1].variants);
    couch_choose(couch, NULL, -2);
    assert_int_equal(couch_sees(couch, "SAVED"), 1);
    open_variants(couch);
    assert_true(chosen(couch) == 0);
    couch_choose(couch, NULL, -2);
    assert_true(chosen(couch) == PRESETS[1].variants);
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    assert_screen(couch, LOBBY_SCREEN);
}

TEST(a_saved_set_is_read_as_people_type_it)
{
    VariantSet set = 0;
    Error why;
    assert_true(variant_set_read(" Gale, ONE-HIT,,", &set, &why));
    assert_true(set == (VARIANT_BIT(VARIANT_GALE) | VARIANT_BIT(VARIANT_ONE_HIT)));
    assert_false(variant_set_read("one-hit,armour,gal", &set, &why));
    assert_true(set == VARIANT_BIT(VARIANT_ONE_HIT));
    assert_contains(why.text, "\"gal\"");
}

TEST(a_preset_is_playable_and_displaces_only_handicaps_that_clash)
{
    for (const Preset *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++) {
        Rules rules = {.variants = {[VARIANT_ARMOUR] = 1, [VARIANT_SLOW_RELOAD] = 2}};
        variants_set_for_all(&rules, preset->variants);
        assert_true(rules_valid(&rules) && variants_for_all(&rules) == preset->variants);
        assert_int_equal(rules.variants[VARIANT_SLOW_RELOAD], 2);
    }
}

static void a_round_opens_with_its_surprises(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "320x200", "--bots", "1", "--variant", "surprise");
    couch_wait_for(couch, ZONE_SCREEN);
    const VariantSet surprises = couch_status(couch)->scene->rules.surprises;
    assert_true(surprises != 0);
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (surprises & VARIANT_BIT(variant)) {
            assert_int_equal(couch_sees(couch, VARIANTS[variant].description), 1);
        }
    }
}

TEST(darkness_hides_a_rival_who_is_far_from_any_light)
{
    static Scene scene = {
        .rules.variants[VARIANT_DARKNESS] = EVERY_SEAT,
        .seats = {{.status = STATUS_FLYING}, {STATUS_FLYING, .position = {600, 0}}}};
    assert_true(darkness_spares(&scene, 1, vec2(200, 0)));
    assert_false(darkness_spares(&scene, 1, vec2(600, 0)));
    scene.shots[scene.shot_count++] = (Shot){.position = {560, 0}};
    assert_true(darkness_spares(&scene, 1, vec2(600, 0)));
}

static int best_after_a_first_wave(Couch *couch, const char *variant)
{
    couch_launch(couch, "--size", "320x200", "--zone", "keep", "--players", "1",
                 variant ? "--variant" : NULL, variant);
    couch_wait_for(couch, ZONE_SCREEN);
    couch_wait(couch, COUNTDOWN_TICKS + FIRST_BREATHER_TICKS + 10);
    assert_int_equal(couch_sees(couch, "WAVE 1"), 1);
    couch_launch(couch, "--size", "320x200", "--zone", "keep");
    couch_wait_for(couch, ZONE_SCREEN);
    return progress_best(&couch->app->progress, RECORD_WAVE, app_mission(couch->app));
}

static void a_best_wave_is_saved_as_it_begins_unless_variants_helped(void **state)
{
    assert_int_equal(best_after_a_first_wave(*state, "armour"), 0);
    assert_int_equal(best_after_a_first_wave(*state, NULL), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(every_variant_is_on_the_screen),
        COUCH_TEST(a_clash_is_refused_with_its_reason),
        COUCH_TEST(a_pad_reaches_the_foot_of_the_screen),
        COUCH_TEST(your_own_set_outlasts_the_program),
        cmocka_unit_test(a_saved_set_is_read_as_people_type_it),
        cmocka_unit_test(a_preset_is_playable_and_displaces_only_handicaps_that_clash),
        COUCH_TEST(a_round_opens_with_its_surprises),
        cmocka_unit_test(darkness_hides_a_rival_who_is_far_from_any_light),
        COUCH_TEST(a_best_wave_is_saved_as_it_begins_unless_variants_helped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
