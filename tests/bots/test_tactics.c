#include "base/trig.h"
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
        stage->zone.players[0].gear = (Gear){weapon, .ammo = WEAPONS[weapon].ammo};
        const Event *kill = driver_await(stage, EVENT_KILL, SECONDS(10));
        if (!kill || kill->subject != weapon) {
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
    health->timer = SECONDS(10);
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
        stage_find(stage, ENTITY_HEALTH)->timer = SECONDS(10);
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

/* Turns toward where the rival is by the keys, heads for it with fire held, and never dashes. */
static Input beginner(const Stage *stage)
{
    const Entity *self = player_body(&stage->zone, 1);
    const Entity *rival = player_body(&stage->zone, 0);
    if (!self || !rival) {
        return (Input){0};
    }
    const Vec2 way = vec2_sub(rival->body.position, self->body.position);
    const float turn =
        self->kind == ENTITY_SHIP ? angle_wrap(vec2_angle(way) - self->angle) : way.x;
    const unsigned steer = turn < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    const bool thrusts = absf(turn) < 0.5f && vec2_length(way) > 400;
    return (Input){.buttons = (uint16_t)(BUTTON_FIRE | (absf(turn) > 0.1f ? steer : 0) |
                                         (thrusts ? BUTTON_THRUST : 0))};
}

static int wins_against_a_beginner(bool on_foot, Skill skill)
{
    enum {
        THINKING_TICKS = 8
    };
    int wins = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Stage *stage = face_off(on_foot, skill, seed);
        stage->zone.rules.score = 5;
        while (stage->zone.phase != PHASE_OVER && stage->zone.tick < SECONDS(300)) {
            stage->frame.inputs[1] =
                stage->zone.tick % THINKING_TICKS == 0 ? beginner(stage) : stage->frame.inputs[1];
            driver_step(stage);
        }
        wins += stage->zone.winner == 0;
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
        cmocka_unit_test(a_beginner_beats_easy_and_not_hard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
