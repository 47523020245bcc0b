#include <string.h>

#include "formats/packed_level.h"
#include "net/host/host.h"
#include "support/check.h"
#include "support/lan.h"

/* A round is on, and the first station after the host is an honest client in seat 0. */
static Lan *game(void)
{
    Lan *lan = lan_open(4);
    lan_set_room(lan);
    lan_join(lan, (Line){.delay_ms = 10}, party_of("Ann", 1), "", 1);
    lan_run(lan, 10);
    match_start(lan->host->match, &(Rules){.tick_limit = SECONDS(7)});
    return lan;
}

static void assert_match_went_on(Lan *lan)
{
    const Station *honest = &lan->stations[1];
    lan_run(lan, SECONDS(7) + 5);
    assert_true(honest->ending.count == 1 && honest->ending.hash == lan->host->ending.hash);
    assert_true(!honest->status->ended && honest->status->net.stalled_ticks == 0);
    lan_close(lan);
}

static Link *intrude(Lan *lan)
{
    Link *link = lan_connect(lan);
    link_say(link, &(Message){MESSAGE_HELLO,
                              .hello = {own_versions(), {666, 666}, "", party_of("Eve", 1)}});
    lan_run(lan, 2);
    assert_int_equal(lan->host->status->lobby.client_count, 2);
    return link;
}

static void assert_hung_up_on(Link *link)
{
    uint8_t bytes[256];
    int count = 0;
    do {
        count = link->receive(link, bytes, sizeof bytes);
    } while (count > 0);
    assert_int_equal(count, LINK_CLOSED);
    link->close(link);
}

TEST(an_http_request_is_dropped_at_once)
{
    static const char REQUEST[] = "GET / HTTP/1.1\r\n\r\n";
    Lan *lan = game();
    Link *link = lan_connect(lan);
    link->send(link, (const uint8_t *)REQUEST, strlen(REQUEST));
    lan_run(lan, 1);
    assert_hung_up_on(link);
    assert_match_went_on(lan);
}

TEST(silent_connections_neither_stay_nor_keep_a_player_out)
{
    Lan *lan = game();
    Link *silent[4 * MAX_CALLERS];
    Station *player = NULL;
    for (int i = 0; i < COUNT_OF(silent); i++) {
        silent[i] = lan_connect(lan);
        player = i == 2 * MAX_CALLERS ? lan_join(lan, (Line){0}, party_of("", 1), "", 2) : player;
    }
    for (int i = 0; i < COUNT_OF(silent); i++) {
        if (i == COUNT_OF(silent) - MAX_CALLERS) {
            lan_run(lan, SILENCE_TICKS + 2);
        }
        assert_hung_up_on(silent[i]);
    }
    assert_true(player && player->status->joined && !player->status->ended);
    assert_match_went_on(lan);
}

TEST(a_client_that_sends_nonsense_is_dropped)
{
    static const Message NONSENSE[] = {
        {MESSAGE_FRAMES, .frames.count = 1},
        {.type = MESSAGE_START},
        {.type = MESSAGE_HELLO},
        {MESSAGE_INPUT, .input = {.round = 2, .frame = 100000}},
    };
    Lan *lan = game();
    for (int i = 0; i < COUNT_OF(NONSENSE); i++) {
        Link *link = intrude(lan);
        link_say(link, &NONSENSE[i]);
        lan_run(lan, 1);
        assert_hung_up_on(link);
    }
    Link *link = intrude(lan);
    link->send(link, (const uint8_t[]){MESSAGE_INPUT, 0xff, 0xff}, MESSAGE_HEADER_SIZE);
    lan_run(lan, 1);
    assert_hung_up_on(link);
    assert_contains(lan->host->notices, "Eve1's machine was dropped: it sent something");
    assert_match_went_on(lan);
}

TEST(a_client_that_sends_too_much_or_nothing_is_dropped)
{
    Lan *lan = game();
    Link *link = intrude(lan);
    for (int i = 0; i < 5000; i++) {
        link_say(link, &(Message){.type = MESSAGE_ALIVE});
    }
    lan_run(lan, 1);
    assert_hung_up_on(link);
    assert_contains(lan->host->notices, "sent too much");

    link = intrude(lan);
    lan_run(lan, SILENCE_TICKS + 1);
    assert_hung_up_on(link);
    assert_contains(lan->host->notices, "stopped answering");
    assert_match_went_on(lan);
}

TEST(a_client_that_talks_but_never_reads_is_dropped)
{
    Lan *lan = lan_open(4);
    lan_set_room(lan);
    while (match_add_bot(lan->host->match, SKILL_HARD)) {
    }
    match_start(lan->host->match, &(Rules){0});
    Link *link = lan_connect(lan);
    link_say(link, &(Message){MESSAGE_HELLO, .hello.versions = own_versions()});
    for (int second = 0; second < 200 && !strstr(lan->host->notices, "dropped"); second++) {
        link_say(link, &(Message){.type = MESSAGE_ALIVE});
        lan_run(lan, SECONDS(1));
    }
    assert_contains(lan->host->notices, "could not keep up");
    assert_hung_up_on(link);
    lan_close(lan);
}

TEST(a_client_drives_only_its_own_seats)
{
    Lan *lan = game();
    Station *greedy = lan_join(lan, (Line){0}, party_of("Eve", 1), "", 2);
    Link *link = greedy->link;
    lan_run(lan, COUNTDOWN_TICKS + 5);
    greedy->frozen = true;
    Message input = {MESSAGE_INPUT, .input = {2, .frame = lan->host->status->zone->tick + 10}};
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        input.input.members[member].buttons = BUTTON_FIRE;
    }
    link_say(link, &input);
    lan_run(lan, 30);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_int_equal(lan->host->status->zone->players[seat].tally.shots > 0, seat == 1);
    }
    assert_match_went_on(lan);
}

TEST(both_sides_are_told_of_a_desync_within_a_second)
{
    Lan *lan = game();
    Station *client = lan_join(lan, (Line){0}, party_of("Bob", 1), "", 2);
    lan_run(lan, 70);
    ((Zone *)client->status->zone)->rng.state++;
    lan_run(lan, SECONDS(1));
    assert_true(client->status->ended);
    assert_contains(client->status->end_reason.text, "out of sync");
    assert_contains(lan->host->notices, "Bob1's machine was dropped: its game went out of sync");
    assert_match_went_on(lan);
}

static void assert_client_leaves_over(const Message *messages, int count, const char *reason)
{
    Lan *lan = lan_open(4);
    Station *client = lan_join(lan, (Line){0}, party_of("", 1), "", 1);
    lan_run(lan, 2);
    for (int i = 0; i < count; i++) {
        link_say(client->host_link, &messages[i]);
    }
    lan_run(lan, 2);
    assert_true(client->status->ended);
    assert_contains(client->status->end_reason.text, reason);
    lan_close(lan);
}

TEST(a_client_leaves_a_host_that_sends_nonsense)
{
    static const Message OUT_OF_PLACE[] = {
        {MESSAGE_FRAMES, .frames.count = 1}, {.type = MESSAGE_START}, {.type = MESSAGE_END},
        {MESSAGE_WELCOME, .machine = 2},     {.type = MESSAGE_INPUT},
    };
    Bytes empty = {0};
    level_pack(&(Level){0}, &empty);
    Message bad_level[] = {{MESSAGE_LEVEL, .level.size = empty.size},
                           {MESSAGE_LEVEL_PIECE, .piece.size = empty.size}};
    memcpy(bad_level[1].piece.bytes, empty.data, (size_t)empty.size);
    bytes_free(&empty);
    for (int i = 0; i < COUNT_OF(OUT_OF_PLACE); i++) {
        assert_client_leaves_over(&OUT_OF_PLACE[i], 1, "makes no sense");
    }
    assert_client_leaves_over(bad_level, 2, "The host's zone: the zone has no triangles");
    assert_client_leaves_over(&bad_level[1], 1, "longer than it said");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_http_request_is_dropped_at_once),
        cmocka_unit_test(silent_connections_neither_stay_nor_keep_a_player_out),
        cmocka_unit_test(a_client_that_sends_nonsense_is_dropped),
        cmocka_unit_test(a_client_that_sends_too_much_or_nothing_is_dropped),
        cmocka_unit_test(a_client_that_talks_but_never_reads_is_dropped),
        cmocka_unit_test(a_client_drives_only_its_own_seats),
        cmocka_unit_test(both_sides_are_told_of_a_desync_within_a_second),
        cmocka_unit_test(a_client_leaves_a_host_that_sends_nonsense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
