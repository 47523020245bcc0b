/* Gates, hangars, coming back, the order of finishing, and the run that a ghost retraces. */
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "formats/best_run.h"
#include "game/modes/modes.h"
#include "game/modes/race/gates.h"
#include "game/modes/race/race.h"
#include "support/check.h"
#include "support/driver.h"
#include "support/lan.h"

/* In the order of passing. The second hangs over lava, and the next two are hangars. */
static const Vec2 GATES[] = {{500, 540}, {900, 400}, {1300, 540}, {1800, 500}, {2200, 540}};

enum {
    OVER_LAVA = 1,
    TO_SHIP,
    FROM_SHIP,
    FINISH
};

static Draft course(void)
{
    Draft draft = {0};
    draft_from_picture(&draft, "######################################\n"
                               "#                                    #\n"
                               "#                                    #\n"
                               "#                                    #\n"
                               "#                                    #\n"
                               "#                                    #\n"
                               "#                                    #\n"
                               "#                                    #\n"
                               "#                                    #\n"
                               "#@@                                  #\n"
                               "#############  #######################\n"
                               "######################################\n");
    draft_put_triangle(&draft, vec2(64, 64), vec2(128, 64), vec2(64, 128));
    draft_put(&draft, (Placement){ENTITY_LAVA, .position = {832, 650}, .width = 128, .height = 54});
    for (int gate = FINISH; gate >= 0; gate--) {
        draft_put(&draft, (Placement){ENTITY_GATE, vec2_sub(GATES[gate], vec2(96, 96)),
                                      .variant = gate == TO_SHIP || gate == FROM_SHIP,
                                      .attributes.order = (uint16_t)(10 * gate + 1)});
    }
    draft_put(&draft,
              (Placement){ENTITY_MEDAL, .variant = METAL_SILVER, .attributes.delay_ticks = 600});
    return draft;
}

static Stage *start(int players)
{
    Draft draft = course();
    return stage_from_draft(&draft, players, &(Rules){.mode = MODE_RACE});
}

static void visit(Stage *stage, int seat, int first, int last)
{
    for (int gate = first; gate <= last; gate++) {
        stage_put(stage, seat, GATES[gate].x, GATES[gate].y);
        stage_play(stage, 0, 1);
    }
}

static const Entity *body_of(const Stage *stage)
{
    return player_body(&stage->zone, 0);
}

TEST(gates_count_only_in_their_order_and_the_arrow_leads_to_the_next)
{
    Stage *stage = start(1);
    assert_int_equal(level_usual_mode(&stage->level), MODE_RACE);
    visit(stage, 0, FINISH, FINISH);
    assert_int_equal(stage->zone.players[0].tally.score, 0);
    visit(stage, 0, 0, 0);
    visit(stage, 0, 0, 0);
    const Scene *scene = stage_scene(stage);
    assert_int_equal(scene->seats[0].tally.score, 1);
    assert_int_equal(scene->guide.markers[0].kind, MARKER_GATE);
    assert_true(vec2_distance(scene->guide.markers[0].position, GATES[1]) == 0);
    assert_contains(level_lacks(&stage_in_air(0, NULL)->level, MODE_RACE), "GATE");
}

TEST(hangars_swap_a_pilot_for_a_ship_and_back)
{
    Stage *stage = start(1);
    visit(stage, 0, 0, TO_SHIP);
    assert_int_equal(body_of(stage)->kind, ENTITY_SHIP);
    visit(stage, 0, FROM_SHIP, FROM_SHIP);
    assert_int_equal(body_of(stage)->kind, ENTITY_PILOT);
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        assert_int_not_equal(stage->zone.entities.slots[slot].kind, ENTITY_SHIP);
    }
}

TEST(the_dead_come_back_at_the_last_gate_that_has_safe_ground)
{
    Stage *stage = start(1);
    visit(stage, 0, 0, OVER_LAVA);
    assert_non_null(stage_await(stage, EVENT_KILL, SECONDS(2)));
    assert_non_null(stage_await(stage, EVENT_SPAWN, RACE_RESPAWN_TICKS + 1));
    assert_true(body_of(stage)->body.position.x == GATES[0].x);
    assert_int_equal(stage->zone.players[0].tally.score, OVER_LAVA + 1);
}

TEST(a_pilot_who_has_lost_a_ship_gets_another_and_anyone_can_ask_to_go_back)
{
    Stage *stage = start(1);
    visit(stage, 0, 0, TO_SHIP);
    stage_destroy(stage, 0, NO_SEAT);
    stage_play(stage, 0, STRANDED_TICKS);
    assert_int_equal(body_of(stage)->kind, ENTITY_SHIP);
    stage_put(stage, 0, 300, 300);
    stage_play(stage, BUTTON_DOWN | BUTTON_DASH, RETRY_HOLD_TICKS);
    assert_true(vec2_distance(body_of(stage)->body.position, GATES[TO_SHIP]) == 0);
    assert_int_equal(stage->zone.players[0].tally.deaths, 0);
}

TEST(the_first_to_finish_wins_once_the_stragglers_have_had_their_time)
{
    Stage *stage = start(3);
    visit(stage, 2, 0, FINISH);
    visit(stage, 1, 0, FINISH);
    const Scene *scene = stage_scene(stage);
    assert_int_equal(scene->seats[1].gap_ticks, COUNT_OF(GATES));
    assert_true(scene->seats[2].rank == 1 && scene->seats[1].rank == 2 &&
                scene->seats[0].rank == 3);
    assert_null(stage_await(stage, EVENT_MATCH_OVER, STRAGGLERS_TICKS - COUNT_OF(GATES) - 1));
    assert_non_null(stage_await(stage, EVENT_MATCH_OVER, 1));
    assert_int_equal(stage->zone.winner, 2);
}

TEST(a_medal_takes_its_time_or_less)
{
    const Level *level = &start(1)->level;
    assert_int_equal(medal_earned(level, 1), METAL_SILVER);
    assert_int_equal(medal_earned(level, 600), METAL_SILVER);
    assert_int_equal(medal_earned(level, 601), METAL_COUNT);
    assert_int_equal(medal_earned(level, 0), METAL_COUNT);
}

TEST(a_guest_sees_the_same_finish_as_the_host)
{
    Lan *lan = lan_open(1);
    Draft draft = course();
    lan_set_level(lan, &draft);
    match_add_bot(lan->host->match, SKILL_NORMAL);
    const Station *guest = lan_join(lan, (Line){0}, party_of("Guest", 1), "", 1);
    lan_run(lan, SECONDS(1));
    match_set_autopilot(guest->match, SKILL_HARD);
    match_start(lan->host->match, &(Rules){.mode = MODE_RACE});
    lan_run(lan, SECONDS(20));
    assert_int_equal(guest->ending.count, 1);
    assert_int_equal(guest->ending.hash, lan->host->ending.hash);
    assert_true(guest->status->scene->seats[station_seat(guest)].finished);
    lan_close(lan);
}

static BestRun run, copy;

static bool unpacks(const void *bytes, int size, Error *error)
{
    Source file = source_from_bytes("a.ghost", bytes, (size_t)size);
    const bool read = best_run_unpack(&copy, &file, error);
    source_free(&file);
    return read;
}

TEST(a_ghost_retraces_its_run_and_any_damage_to_its_file_is_noticed)
{
    Stage *stage = start(1);
    Vec2 after_a_second = {0};
    driver_seat(stage, 1, SKILL_HARD);
    for (int tick = 1; tick < SECONDS(30) && stage->zone.phase != PHASE_OVER; tick++) {
        driver_step(stage);
        best_run_follow(&run, stage_scene(stage), 0);
        after_a_second = stage_scene(stage)->clock == SECONDS(1) ? body_of(stage)->body.position
                                                                 : after_a_second;
    }
    assert_int_equal(run.gate_count, COUNT_OF(GATES));
    Bytes file = best_run_pack(&run);
    Error error;
    Thing pose;
    assert_true(unpacks(file.data, file.size, &error) && best_run_pose(&copy, SECONDS(1), &pose));
    assert_true(vec2_distance(pose.position, after_a_second) < 2);
    assert_int_equal(best_run_ticks(&copy), stage->zone.players[0].racer.split_ticks);
    assert_false(best_run_pose(&copy, (float)best_run_ticks(&copy) + TICKS_PER_FOOTPRINT, &pose));
    for (int at = 0; at < file.size; at++) {
        assert_false(unpacks(file.data, at, &error));
        file.data[at] ^= 0x40;
        assert_false(unpacks(file.data, file.size, &error));
        assert_int_equal(copy.footprint_count, 0);
        file.data[at] ^= 0x40;
    }
    file.data[9]++;
    assert_false(unpacks(file.data, file.size, &error));
    assert_contains(error.text, "a.ghost: this ghost is from a newer release");
    bytes_free(&file);
}

TEST(a_ghost_of_version_1_still_opens)
{
    const Path path = path_join(getenv("VERSUS_SOURCE"), "tests/fixtures/ghost-v1.ghost");
    Source file;
    Error error;
    Thing pose;
    assert_true(source_read(&file, path.text, &error) && best_run_unpack(&copy, &file, &error));
    assert_int_equal(copy.gate_count, 12);
    assert_int_equal(best_run_ticks(&copy), 1383);
    assert_true(best_run_pose(&copy, 0, &pose) && pose.kind == ENTITY_SHIP);
    source_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gates_count_only_in_their_order_and_the_arrow_leads_to_the_next),
        cmocka_unit_test(hangars_swap_a_pilot_for_a_ship_and_back),
        cmocka_unit_test(the_dead_come_back_at_the_last_gate_that_has_safe_ground),
        cmocka_unit_test(a_pilot_who_has_lost_a_ship_gets_another_and_anyone_can_ask_to_go_back),
        cmocka_unit_test(the_first_to_finish_wins_once_the_stragglers_have_had_their_time),
        cmocka_unit_test(a_medal_takes_its_time_or_less),
        cmocka_unit_test(a_guest_sees_the_same_finish_as_the_host),
        cmocka_unit_test(a_ghost_retraces_its_run_and_any_damage_to_its_file_is_noticed),
        cmocka_unit_test(a_ghost_of_version_1_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
