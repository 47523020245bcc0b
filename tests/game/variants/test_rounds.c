/* Clashes, surprises, and a cup's ghosts. */
#include "under.h"

#include "bots/bots.h"
#include "game/modes/cup.h"
#include "game/variants/surprise.h"
#include "support/bout.h"
#include "support/lan.h"

TEST(a_clash_is_invalid_and_its_reason_names_both)
{
    int clashes = 0;
    for (Variant first = 0; first < VARIANT_COUNT; first++) {
        for (Variant second = 0; second <= first; second++) {
            Rules rules = {0};
            rules.variants[first] = rules.variants[second] = EVERY_SEAT;
            const VariantClash *clash = variants_clash(rules.variants);
            assert_int_equal(rules_valid(&rules), !clash);
            if (clash) {
                assert_contains(clash->reason, VARIANTS[first].name);
                assert_contains(clash->reason, VARIANTS[second].name);
                clashes++;
            }
        }
    }
    assert_true(clashes > 0);
    assert_true(rules_valid(&(Rules){.variants = {[VARIANT_ONE_HIT] = 1, [VARIANT_ARMOUR] = 2}}));
    assert_false(rules_valid(&(Rules){.variants = {[VARIANT_ONE_HIT] = 3, [VARIANT_ARMOUR] = 2}}));
}

TEST(a_guest_refuses_a_hosts_clash_with_the_reason)
{
    Lan *lan = lan_open(1);
    lan_set_room(lan);
    const Station *guest = lan_join(lan, (Line){0}, party_of("Ann", 1), "", 1);
    lan_run(lan, 10);
    const Rules rules = {
        .variants = {[VARIANT_LOW_GRAVITY] = EVERY_SEAT, [VARIANT_HEAVY] = EVERY_SEAT}};
    match_set_rules(lan->host->match, &rules);
    lan_run(lan, 30);
    assert_true(guest->status->ended);
    assert_contains(guest->status->end_reason.text, "low-gravity and heavy pull opposite ways");
    lan_close(lan);
}

TEST(surprises_are_playable_and_varied)
{
    VariantSet seen = 0;
    for (int seed = 0; seed < 300; seed++) {
        Rules rules = {.seed = (uint64_t)seed,
                       .variants = {[VARIANT_SURPRISE] = EVERY_SEAT, [VARIANT_ARMOUR] = 1}};
        const VariantSet drawn = surprise_draw(&rules, LEVEL_AIR);
        int count = 0;
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
            rules.variants[variant] |= drawn & VARIANT_BIT(variant) ? EVERY_SEAT : 0;
            count += (drawn & VARIANT_BIT(variant)) != 0;
        }
        assert_int_equal(count, SURPRISES);
        assert_true(rules_valid(&rules));
        seen |= drawn;
    }
    assert_true(seen & VARIANT_BIT(VARIANT_HEAVY) && seen & VARIANT_BIT(VARIANT_DARKNESS));
    assert_false(seen & (VARIANT_BIT(VARIANT_LONG_HOOK) | VARIANT_BIT(VARIANT_ONE_HIT)));
    assert_int_equal(surprise_draw(&(Rules){0}, LEVEL_AIR), 0);
}

TEST(each_round_of_a_cup_has_new_surprises)
{
    Rules rules = {MODE_CUP, .variants[VARIANT_SURPRISE] = EVERY_SEAT};
    VariantSet last = 0;
    for (int round = 0; round < 4; round++) {
        Stage *stage = hall_with(2, rules);
        assert_true(stage->zone.rules.surprises != 0 && stage->zone.rules.surprises != last);
        last = stage->zone.rules.surprises;
        stage_destroy(stage, 1, 0);
        stage_play(stage, 0, 1);
        assert_true(cup_next_round(stage_scene(stage), &rules));
    }
}

TEST(a_guest_sees_the_hosts_surprises)
{
    Lan *lan = lan_open(1);
    lan_set_room(lan);
    const Station *guest = lan_join(lan, (Line){0}, party_of("Ann", 1), "", 1);
    lan_run(lan, 10);
    match_start(lan->host->match, &(Rules){.seed = 7, .variants[VARIANT_SURPRISE] = EVERY_SEAT});
    lan_run(lan, 30);
    assert_true(lan->host->status->scene->rules.surprises != 0);
    assert_true(guest->status->scene->rules.surprises == lan->host->status->scene->rules.surprises);
    lan_close(lan);
}

TEST(bots_make_kills_under_every_variant)
{
    const Level *level = &stage_hall(1, (Rules){0})->level;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        Bout bout = bout_timed(4, SKILL_NORMAL, 15, 1);
        bout.rules.tick_limit = SECONDS(18);
        bout.rules.variants[variant] = EVERY_SEAT;
        if (bout_play(level, &bout).kills == 0) {
            fail_msg("nobody was killed under %s", VARIANTS[variant].name);
        }
    }
}

static Stage *haunted_hall(Rules rules)
{
    rules.mode = MODE_CUP;
    Stage *stage = hall_with(3, rules);
    stage_destroy(stage, 0, 1);
    assert_false(stage_scene(stage)->seats[0].ghost);
    stage_play(stage, 0, GHOST_WAIT_TICKS);
    assert_true(stage_scene(stage)->seats[0].ghost);
    return stage;
}

/* How far seat 1 is moved by a gust from its left. */
static float gusted(Stage *stage)
{
    const Vec2 before = body_of(stage, 1)->body.position;
    stage->zone.players[0].last_position = vec2(before.x - 60, before.y);
    stage_play(stage, BUTTON_FIRE, 1);
    stage_play(stage, 0, 40);
    return body_of(stage, 1)->body.position.x - before.x;
}

TEST(a_ghost_drifts_through_rock_but_stays_near_the_living)
{
    Stage *stage = haunted_hall((Rules){0});
    stage_play(stage, BUTTON_DOWN, 20);
    assert_true(stage_scene(stage)->seats[0].position.y > HALL_FLOOR + 10);
    stage_play(stage, BUTTON_RIGHT, SECONDS(8));
    assert_near(stage_scene(stage)->seats[0].position.x, 1300 + GHOST_LEASH, 60);
}

TEST(a_gust_nudges_harmlessly_and_must_recharge)
{
    Stage *stage = haunted_hall((Rules){0});
    assert_near(gusted(stage), TILE_SIZE, TILE_SIZE / 2.0f);
    assert_near(gusted(stage), 0, 0);
    assert_int_equal(body_of(stage, 1)->health, 40);
    assert_int_equal(stage->zone.players[1].blame_ticks, 0);
}

TEST(a_gust_pushes_nobody_toward_lava)
{
    Stage *stage = haunted_hall((Rules){.variants[VARIANT_RISING_LAVA] = EVERY_SEAT});
    assert_near(gusted(stage), 0, 0);
}

TEST(a_bots_ghost_haunts_but_ends_no_round)
{
    Stage *stage = haunted_hall((Rules){0});
    Bots *bots = bots_create(&stage->level, 1);
    int gusts = 0;
    for (int tick = 0; tick < SECONDS(20); tick++) {
        stage->frame.inputs[0] = bots_input(bots, &stage->zone, 0, SKILL_EASY);
        zone_step(&stage->zone, &stage->level, &stage->frame);
        gusts += stage_count_events(stage, EVENT_DASH);
    }
    bots_destroy(bots);
    assert_in_range(gusts, 4, 8);
    assert_int_equal(stage->zone.phase, PHASE_PLAY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clash_is_invalid_and_its_reason_names_both),
        cmocka_unit_test(a_guest_refuses_a_hosts_clash_with_the_reason),
        cmocka_unit_test(surprises_are_playable_and_varied),
        cmocka_unit_test(each_round_of_a_cup_has_new_surprises),
        cmocka_unit_test(a_guest_sees_the_hosts_surprises),
        cmocka_unit_test(bots_make_kills_under_every_variant),
        cmocka_unit_test(a_ghost_drifts_through_rock_but_stays_near_the_living),
        cmocka_unit_test(a_gust_nudges_harmlessly_and_must_recharge),
        cmocka_unit_test(a_gust_pushes_nobody_toward_lava),
        cmocka_unit_test(a_bots_ghost_haunts_but_ends_no_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
