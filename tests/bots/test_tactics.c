#include "base/trig.h"
#include "support/bout.h"
#include "support/check.h"
#include "support/driver.h"

static const char HALL[] = "..................\n"
                           "..................\n"
                           "..................\n"
                           "@+...............@\n";

static Stage *face_off(bool on_foot, Skill skill, uint64_t seed)
{
    const Rules rules = {.seed = seed};
    Stage *stage = on_foot ? stage_in_mode(HALL, 2, rules) : stage_in_air(2, &rules);
    if (on_foot) {
        stage_stand(stage, 0, 4, 3);
        stage_stand(stage, 1, 13, 3);
    } else {
        stage_put(stage, 0, 200, 400)->angle = 0;
        stage_put(stage, 1, 800, 500)->angle = PI;
    }
    driver_seat(stage, 1, skill);
    return stage;
}

TEST(kills_with_every_weapon_in_a_ship_and_on_foot)
{
    for (int trial = 0; trial < 2 * PLAYER_WEAPON_COUNT; trial++) {
        const Weapon weapon = (Weapon)(trial / 2);
        Stage *stage = face_off(trial % 2, SKILL_HARD, 1);
        stage->zone.players[0].gear = (Gear){weapon, .ammo = USUAL.weapons[weapon].ammo};
        const Event *kill = driver_await(stage, EVENT_KILL, SECONDS(10));
        /* A tool or a sentry is used along with the pulse gun, which may get the kill. */
        const WeaponTuning row = USUAL.weapons[weapon];
        const bool helped = row.recharge_ticks > 0 && stage->zone.players[0].gear.ammo < row.ammo;
        if (!kill || (kill->subject != weapon && !helped)) {
            fail_msg("no kill with %s %s", WEAPONS[weapon].name,
                     trial % 2 ? "on foot" : "in a ship");
        }
    }
}

TEST(a_harder_bot_shoots_sooner)
{
    int slower = SECONDS(5);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Stage *stage = face_off(true, skill, 1);
        const int start = stage->zone.tick;
        assert_non_null(driver_await(stage, EVENT_SHOT, slower - 1));
        slower = stage->zone.tick - start;
    }
    assert_true(slower > 5);
}

/* Over a few duels against someone who stands and fires down the hall. */
static Tally under_fire(Skill skill, int *wounds)
{
    Tally total = {0};
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Stage *stage = face_off(true, skill, seed);
        stage->zone.players[1].gait.faces_left = true;
        for (int tick = 0; tick < SECONDS(2); tick++) {
            stage->frame.inputs[1].buttons = tick % 40 == 0 ? BUTTON_FIRE : 0;
            stage->zone.players[1].gear = (Gear){.shield = SHIELD_STRENGTH, .shield_ticks = 2};
            driver_step(stage);
        }
        *wounds += stage->zone.players[1].tally.hits;
        total.deflections += stage->zone.players[0].tally.deflections;
    }
    return total;
}

TEST(hard_dodges_and_deflects_what_hits_easy)
{
    int easy = 0;
    int hard = 0;
    assert_int_equal(under_fire(SKILL_EASY, &easy).deflections, 0);
    assert_true(under_fire(SKILL_HARD, &hard).deflections > 0);
    assert_true(2 * hard < easy);
}

TEST(a_losing_hard_bot_backs_away)
{
    Stage *stage = face_off(true, SKILL_HARD, 1);
    Entity *self = stage_stand(stage, 0, 9, 3);
    Entity *health = stage_find(stage, ENTITY_HEALTH);
    health->absent = true;
    health->return_ticks = SECONDS(10);
    self->health = HEALTH_PER_PIP;
    const float start = self->body.position.x;
    driver_count(stage, EVENT_SHOT, SECONDS(1));
    assert_true(self->body.position.x < start - 2 * TILE_SIZE);
}

TEST(collects_what_it_needs_and_leaves_the_rest)
{
    Stage *stage = stage_from_picture("...........\n"
                                      "w..@...@..o\n"
                                      "####.+.####\n",
                                      1);
    driver_seat(stage, 1, SKILL_HARD);
    assert_int_equal(driver_count(stage, EVENT_PICKUP, SECONDS(8)), 2);
    player_body(&stage->zone, 0)->health = HEALTH_PER_PIP;
    const Event *pickup = driver_await(stage, EVENT_PICKUP, SECONDS(5));
    assert_non_null(pickup);
    assert_int_equal(pickup->subject, ENTITY_HEALTH);
}

/* Were the bot to know of the far pickup, it would move differently once that was gone. */
TEST(knows_nothing_of_what_is_off_its_screen)
{
    float travelled[2] = {0};
    for (int taken = 0; taken < 2; taken++) {
        Stage *stage = stage_from_picture("..................\n"
                                          "@@...............+\n",
                                          1);
        stage_stand(stage, 0, 2, 1)->health = HEALTH_PER_PIP;
        stage_find(stage, ENTITY_HEALTH)->absent = taken;
        stage_find(stage, ENTITY_HEALTH)->return_ticks = SECONDS(10);
        driver_seat(stage, 1, SKILL_HARD);
        driver_step(stage);
        while (player_body(&stage->zone, 0)->body.position.x < 5 * TILE_SIZE &&
               stage->zone.tick < SECONDS(8)) {
            driver_step(stage);
        }
        travelled[taken] = stage->zone.players[0].tally.distance;
    }
    assert_near(travelled[0], travelled[1], 0);
}

TEST(holds_its_fire_until_a_rival_is_on_its_screen)
{
    Stage *stage = stage_in_air(2, NULL);
    driver_seat(stage, 1, SKILL_HARD);
    for (int tick = 0; tick < SECONDS(1); tick++) {
        stage_put(stage, 0, 500, 200);
        stage_put(stage, 1, 500, 700);
        driver_step(stage);
    }
    assert_int_equal(stage->zone.players[0].tally.shots, 0);
    assert_non_null(driver_await(stage, EVENT_SHOT, SECONDS(2)));
}

static int wins_against_a_beginner(bool on_foot, Skill skill)
{
    const Stage *stage = face_off(on_foot, skill, 1);
    int wins = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Bout bout = bout_timed(2, skill, 300, seed);
        bout.rules.score = 5;
        bout.beginners = 1 << 1;
        wins += bout_play(&stage->level, &bout).winner == 0;
    }
    return wins;
}

TEST(a_beginner_beats_easy_and_not_hard)
{
    for (int on_foot = 0; on_foot < 2; on_foot++) {
        assert_in_range(wins_against_a_beginner(on_foot, SKILL_EASY), 0, 2);
        assert_in_range(wins_against_a_beginner(on_foot, SKILL_HARD), 8, 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kills_with_every_weapon_in_a_ship_and_on_foot),
        cmocka_unit_test(a_harder_bot_shoots_sooner),
        cmocka_unit_test(hard_dodges_and_deflects_what_hits_easy),
        cmocka_unit_test(a_losing_hard_bot_backs_away),
        cmocka_unit_test(collects_what_it_needs_and_leaves_the_rest),
        cmocka_unit_test(knows_nothing_of_what_is_off_its_screen),
        cmocka_unit_test(holds_its_fire_until_a_rival_is_on_its_screen),
        cmocka_unit_test(a_beginner_beats_easy_and_not_hard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
