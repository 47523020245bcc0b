#include <stdio.h>

#include "net/version.h"
#include "support/check.h"
#include "support/lan.h"
#include "support/stage.h"

static const Line WIFI = {20, 10, .largest_read = 7};

static Lan *room(void)
{
    Lan *lan = lan_open(1);
    const Party party = party_of("Host", 1);
    match_set_party(lan->host->match, &party);
    lan_set_room(lan);
    return lan;
}

static Station *join(Lan *lan, const char *name, int people, uint64_t token)
{
    Station *client = lan_join(lan, WIFI, party_of(name, people), "", token);
    lan_run(lan, 20);
    return client;
}

static void assert_ended(const Station *client, const char *reason)
{
    assert_true(client->status->ended);
    assert_contains(client->status->end_reason.text, reason);
}

TEST(the_lobby_shows_names_readiness_rules_and_ping)
{
    Lan *lan = room();
    Party party = party_of("Ann", 2);
    Station *client = lan_join(lan, (Line){.delay_ms = 50}, party, "", 1);
    party.ready = true;
    match_set_party(client->match, &party);
    match_set_rules(lan->host->match, &(Rules){.lives = 7});
    lan_run(lan, SECONDS(3));
    const Lobby *lobby = &client->status->lobby;
    assert_true(client->status->joined && lobby->client_count == 1 && lobby->rules.lives == 7);
    assert_string_equal(lobby->seats[0].name, "Host1");
    assert_string_equal(lobby->seats[2].name, "Ann2");
    assert_true(lobby->seats[2].ready && !lobby->seats[0].ready);
    assert_in_range(lobby->seats[1].ping_ms, 83, 117);
    assert_int_equal(client->status->level->hash, lan->host->status->level->hash);
    assert_contains(lan->host->notices, "Ann2 joined");
    lan_close(lan);
}

TEST(each_refusal_has_its_own_message)
{
    Lan *lan = room();
    match_open(lan->host->match, "sesame");
    assert_ended(join(lan, "", 1, 99), "needs a join code");
    Station *guesser = lan_join(lan, WIFI, party_of("", 1), "barley", 99);
    Station *first = lan_join(lan, WIFI, party_of("", 1), "sesame", 1);
    lan_run(lan, 20);
    assert_ended(guesser, "join code is wrong");
    match_open(lan->host->match, "");
    join(lan, "", 4, 2);
    Station *crowd = join(lan, "", 3, 3);
    assert_int_equal(lobby_seat_of(&crowd->status->lobby, crowd->status->machine, 2), NO_SEAT);
    for (uint64_t token = 4; token < 4 + MAX_WATCHERS; token++) {
        assert_true(join(lan, "", 0, token)->status->joined);
    }
    assert_ended(join(lan, "", 1, 99), "full");
    assert_ended(join(lan, "", 0, 99), "full");

    match_kick(lan->host->match, station_seat(first));
    lan_run(lan, 20);
    assert_ended(first, "removed you");
    assert_int_equal(lobby_seat_of(&crowd->status->lobby, crowd->status->machine, 2), 1);
    station_quit(lan->host);
    lan_run(lan, 20);
    assert_ended(crowd, "host left");
    lan_close(lan);
}

TEST(a_hello_from_any_other_version_is_answered_with_this_one)
{
    static const uint8_t HELLO[] = {1, 0, 10, 'V', 'R', 'S', 'S', 0x03, 0x84, 0x03, 0x85, 9, 9};
    Lan *lan = room();
    Link *link = lan_connect(lan);
    link->send(link, HELLO, sizeof HELLO);
    lan_run(lan, 1);
    const uint8_t wanted[] = {
        2, 0, 9, 'V', 'R', 'S', 'S', 0, PROTOCOL_VERSION, 0, SIMULATION_VERSION, 1};
    uint8_t reply[64];
    assert_int_equal(link->receive(link, reply, sizeof reply), sizeof wanted);
    assert_memory_equal(reply, wanted, sizeof wanted);
    assert_contains(lan->host->notices, "protocol 900 and simulation 901");
    link->close(link);
    lan_close(lan);
}

TEST(a_refusal_from_another_version_names_both)
{
    static const uint8_t GOODBYE[] = {2, 0, 10, 'V', 'R', 'S', 'S', 0x03, 0x84, 0x03, 0x85, 1, 9};
    Lan *lan = room();
    Station *client = lan_join(lan, (Line){0}, party_of("", 1), "", 1);
    client->host_link->send(client->host_link, GOODBYE, sizeof GOODBYE);
    lan_run(lan, 1);
    char own[64];
    snprintf(own, sizeof own, "protocol %d and simulation %d", PROTOCOL_VERSION,
             SIMULATION_VERSION);
    assert_ended(client, "protocol 900 and simulation 901");
    assert_ended(client, own);
    lan_close(lan);
}

TEST(a_late_joiner_catches_up_a_bounded_amount_each_tick)
{
    Lan *lan = room();
    match_add_bot(lan->host->match, SKILL_HARD);
    match_start(lan->host->match, &(Rules){.tick_limit = SECONDS(62)});
    lan_run(lan, SECONDS(60));
    Station *client = lan_join(lan, WIFI, party_of("Ann", 1), "", 1);
    int waited = 0;
    for (int tick = 0; !client->status->scene; waited++) {
        assert_false(lan->host->status->zone->players[2].seated);
        lan_run(lan, 1);
        const int now = client->status->zone ? client->status->zone->tick : 0;
        assert_in_range(now - tick, 0, SECONDS(7));
        tick = now;
    }
    assert_in_range(waited, 9, 30);
    assert_int_equal(client->status->scene->events.count, 0);
    lan_run(lan, SECONDS(2) + 10);
    assert_true(client->status->zone->players[2].seated);
    assert_int_equal(client->ending.hash, lan->host->ending.hash);
    lan_close(lan);
}

TEST(a_dropped_player_comes_back_to_the_same_seat)
{
    Lan *lan = room();
    Station *client = join(lan, "Ann", 1, 7);
    match_start(lan->host->match, &(Rules){0});
    const Seat *seat = &lan->host->status->lobby.seats[1];
    const Tally *tally = &lan->host->status->zone->players[1].tally;
    lan_run(lan, COUNTDOWN_TICKS);
    cable_cut(client->link);
    lan_run(lan, SILENCE_TICKS + 10);
    assert_ended(client, "host stopped answering");
    assert_true(seat->kind == SEAT_AWAY && tally->shots == 0);
    lan_run(lan, SECONDS(10));
    const int shots = tally->shots;
    assert_true(shots > 0);

    assert_int_equal(station_seat(join(lan, "Bob", 1, 8)), 2);
    client = join(lan, "Ann", 1, 7);
    assert_int_equal(station_seat(client), 1);
    cable_cut(client->link);
    assert_int_equal(station_seat(join(lan, "Renamed", 1, 7)), 1);
    assert_true(tally->shots >= shots);
    assert_contains(lan->host->notices, "Ann1 is back");
    lan_close(lan);
}

TEST(rounds_follow_each_other_and_keep_seats_until_a_fresh_match)
{
    Lan *lan = room();
    Station *stayer = join(lan, "Ann", 1, 1);
    Station *leaver = join(lan, "Bob", 1, 2);
    const Lobby *lobby = &lan->host->status->lobby;
    match_start(lan->host->match, &(Rules){0});
    cable_cut(leaver->link);
    lan_run(lan, SILENCE_TICKS + 10);
    for (int round = 1; round <= 3; round++) {
        Draft draft = {0};
        draft_at_random(&draft, (LevelKind)(round - 1), 1);
        lan_set_level(lan, &draft);
        match_start(lan->host->match, &(Rules){.tick_limit = 30});
        const Hash last = lan->host->ending.hash;
        for (int tick = 0; tick < 30; tick++) {
            lan_run(lan, 1);
            assert_true(stayer->status->lobby.stage != STAGE_LOBBY);
        }
        assert_true(stayer->ending.count == round - 1 && stayer->ending.hash == last);
        assert_int_equal(lobby_count(lobby, SEAT_AWAY), 1);
    }
    match_start(lan->host->match, &(Rules){0});
    assert_int_equal(lobby_count(lobby, SEAT_AWAY), 0);
    match_return_to_lobby(lan->host->match);
    lan_run(lan, 10);
    assert_true(stayer->status->lobby.stage == STAGE_LOBBY && !stayer->status->scene);
    lan_close(lan);
}

TEST(a_host_that_exits_at_the_end_leaves_its_clients_the_results)
{
    Lan *lan = room();
    Station *client = join(lan, "Ann", 1, 1);
    match_start(lan->host->match, &(Rules){.tick_limit = 60});
    lan_run(lan, 60);
    station_quit(lan->host);
    lan_run(lan, 20);
    assert_ended(client, "host left");
    assert_int_equal(client->status->lobby.stage, STAGE_RESULTS);
    assert_int_equal(zone_hash(client->status->zone), lan->host->ending.hash);
    assert_true(client->status->scene->phase == PHASE_OVER && client->status->scene->tick == 60);
    assert_string_equal(client->status->lobby.seats[1].name, "Ann1");
    lan_close(lan);
}

TEST(a_client_pauses_everyone_until_it_resumes_or_leaves)
{
    Lan *lan = room();
    Station *client = join(lan, "Ann", 1, 1);
    match_start(lan->host->match, &(Rules){0});
    match_set_paused(client->match, true);
    lan_run(lan, 60);
    assert_true(client->status->lobby.paused && client->status->lobby.paused_by == 1);
    assert_int_equal(client->status->scene->tick, lan->host->status->scene->tick);
    assert_true(lan->host->status->scene->tick < 10);
    station_quit(client);
    lan_run(lan, 10);
    assert_false(lan->host->status->lobby.paused);
    lan_close(lan);
}

TEST(a_large_level_is_streamed_as_the_link_drains)
{
    static Diagnostics diagnostics;
    Lan *lan = room();
    Station *client = join(lan, "Ann", 1, 1);
    Draft draft = {0};
    assert_true(draft_add_tilemap(&draft, 400, 400, (Origin){0}, &diagnostics));
    for (int cell = 0; cell < 400 * 400; cell++) {
        const bool solid = cell % 400 > 20 || cell / 400 > 5;
        /* A run of one look would pack into a few bytes. */
        draft_set_tile(&draft, cell % 400, cell / 400, solid ? 1 + cell % 2 : 0);
    }
    lan_set_level(lan, &draft);
    client->frozen = true;
    lan_run(lan, 60);
    assert_in_range(client->host_link->backlog(client->host_link), 1, 72 * 1024);
    client->frozen = false;
    lan_run(lan, 20);
    assert_int_equal(client->status->level->hash, lan->host->status->level->hash);
    lan_close(lan);
}

TEST(a_late_joiner_sees_the_same_rock)
{
    Lan *lan = lan_open(1);
    Draft draft = {0};
    draft_at_random(&draft, LEVEL_MIXED, 1);
    draft_go_wild(&draft, 1);
    lan_set_level(lan, &draft);
    for (int bot = 0; bot < 4; bot++) {
        match_add_bot(lan->host->match, SKILL_HARD);
    }
    match_start(lan->host->match, &(Rules){.tick_limit = SECONDS(25)});
    lan_run(lan, SECONDS(20));
    assert_true(lan->host->status->scene->broken.broken_count > 0);
    const Station *late = lan_join(lan, (Line){.delay_ms = 20}, party_of("Ann", 1), "", 1);
    lan_run(lan, SECONDS(7));
    assert_int_equal(late->ending.hash, lan->host->ending.hash);
    assert_memory_equal(late->status->scene->broken.words, lan->host->status->scene->broken.words,
                        sizeof late->status->scene->broken.words);
    lan_close(lan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lobby_shows_names_readiness_rules_and_ping),
        cmocka_unit_test(each_refusal_has_its_own_message),
        cmocka_unit_test(a_hello_from_any_other_version_is_answered_with_this_one),
        cmocka_unit_test(a_refusal_from_another_version_names_both),
        cmocka_unit_test(a_late_joiner_catches_up_a_bounded_amount_each_tick),
        cmocka_unit_test(a_dropped_player_comes_back_to_the_same_seat),
        cmocka_unit_test(rounds_follow_each_other_and_keep_seats_until_a_fresh_match),
        cmocka_unit_test(a_host_that_exits_at_the_end_leaves_its_clients_the_results),
        cmocka_unit_test(a_client_pauses_everyone_until_it_resumes_or_leaves),
        cmocka_unit_test(a_large_level_is_streamed_as_the_link_drains),
        cmocka_unit_test(a_late_joiner_sees_the_same_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
