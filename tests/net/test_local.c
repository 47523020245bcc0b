#include "support/check.h"
#include "support/lan.h"

static Lan *two_people_and_a_bot(int tick_limit)
{
    Lan *lan = lan_open(1);
    const Party party = party_of("", 2);
    lan_set_room(lan);
    match_set_party(lan->host->match, &party);
    assert_true(match_add_bot(lan->host->match, SKILL_HARD));
    match_start(lan->host->match, &(Rules){.tick_limit = tick_limit});
    return lan;
}

TEST(people_take_empty_seats_and_then_those_of_bots)
{
    Lan *lan = lan_open(1);
    Match *match = lan->host->match;
    const Lobby *lobby = &lan->host->status->lobby;
    for (int bots = 0; bots < MAX_SEATS - 1; bots++) {
        assert_true(match_add_bot(match, SKILL_EASY));
    }
    const Party party = party_of("", 2);
    match_set_party(match, &party);
    assert_int_equal(lobby_seat_of(lobby, HOST_MACHINE, 0), 7);
    assert_int_equal(lobby_seat_of(lobby, HOST_MACHINE, 1), 0);
    assert_string_equal(lobby->seats[7].name, "Player 8");
    assert_true(lobby_roster(lobby).seats[1].is_bot);
    assert_false(match_add_bot(match, SKILL_EASY));
    match_kick(match, 1);
    assert_int_equal(lobby_count(lobby, SEAT_BOT), 5);
    lan_close(lan);
}

TEST(each_member_drives_their_own_seat_unless_the_autopilot_does)
{
    Lan *lan = two_people_and_a_bot(0);
    const Zone *zone = lan->host->status->zone;
    lan->host->inputs[1].buttons = BUTTON_FIRE;
    lan_run(lan, COUNTDOWN_TICKS + 30);
    assert_true(zone->players[0].tally.shots == 0 && zone->players[1].tally.shots > 0);
    match_set_autopilot(lan->host->match, SKILL_HARD);
    lan_run(lan, SECONDS(10));
    assert_true(zone->players[0].tally.shots > 0 && zone->players[2].tally.shots > 0);
    lan_close(lan);
}

TEST(the_skill_of_bots_is_not_that_of_a_stand_in)
{
    Lan *lan = two_people_and_a_bot(0);
    const Seat *seats = lan->host->status->lobby.seats;
    match_set_bot_skill(lan->host->match, 0, SKILL_EASY);
    match_set_bot_skill(lan->host->match, 2, SKILL_EASY);
    assert_int_equal(seats[0].skill, SKILL_NORMAL);
    assert_int_equal(seats[2].skill, SKILL_EASY);
    lan_close(lan);
}

TEST(a_pause_stops_the_clock)
{
    Lan *lan = two_people_and_a_bot(0);
    lan_run(lan, 10);
    match_set_paused(lan->host->match, true);
    lan_run(lan, 10);
    assert_int_equal(lan->host->status->scene->tick, 10);
    assert_int_equal(lan->host->status->lobby.paused_by, 0);
    match_set_paused(lan->host->match, false);
    lan_run(lan, 10);
    assert_int_equal(lan->host->status->scene->tick, 20);
    lan_close(lan);
}

TEST(the_world_moves_on_behind_the_results_and_a_rematch_starts_afresh)
{
    Lan *lan = two_people_and_a_bot(COUNTDOWN_TICKS + 5);
    const MatchStatus *status = lan->host->status;
    lan->host->inputs[0].buttons = BUTTON_JUMP;
    lan_run(lan, COUNTDOWN_TICKS + 7);
    assert_int_equal(status->lobby.stage, STAGE_RESULTS);
    assert_true(status->scene->seats[0].position.y != status->previous_scene->seats[0].position.y);
    assert_int_equal(status->scene->tick, COUNTDOWN_TICKS + 5);
    assert_int_equal(zone_hash(status->zone), lan->host->ending.hash);

    match_start(lan->host->match, &status->zone->rules);
    assert_true(status->round_serial == 2 && status->zone->tick == 0);
    assert_int_equal(status->zone->rules.tick_limit, COUNTDOWN_TICKS + 5);
    match_return_to_lobby(lan->host->match);
    assert_true(status->lobby.stage == STAGE_LOBBY && !status->scene && !status->zone);
    lan_close(lan);
}

TEST(a_seat_that_changes_hands_between_ticks_starts_with_no_score)
{
    Lan *lan = two_people_and_a_bot(0);
    const Tally *tally = &lan->host->status->zone->players[2].tally;
    lan_run(lan, SECONDS(10));
    assert_true(tally->shots > 0);
    match_kick(lan->host->match, 2);
    match_add_bot(lan->host->match, SKILL_HARD);
    lan_run(lan, 2);
    assert_true(lan->host->status->zone->players[2].seated && tally->shots == 0);
    lan_close(lan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(people_take_empty_seats_and_then_those_of_bots),
        cmocka_unit_test(each_member_drives_their_own_seat_unless_the_autopilot_does),
        cmocka_unit_test(the_skill_of_bots_is_not_that_of_a_stand_in),
        cmocka_unit_test(a_pause_stops_the_clock),
        cmocka_unit_test(the_world_moves_on_behind_the_results_and_a_rematch_starts_afresh),
        cmocka_unit_test(a_seat_that_changes_hands_between_ticks_starts_with_no_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
