/* Seats, watchers, chat, and what a host can do about its guests. */
#include <stdio.h>
#include <string.h>

#include "net/host/access.h"
#include "net/host/ledger.h"
#include "net/host/seating.h"
#include "support/check.h"
#include "support/lan.h"

static const Line WIFI = {20, .jitter_ms = 10};

enum {
    SETTLE_TICKS = 20
};

static Lan *room(int people_at_host)
{
    Lan *lan = lan_open(1);
    const Party party = party_of("Host", people_at_host);
    match_set_party(lan->host->match, &party);
    lan_set_room(lan);
    return lan;
}

static Station *arrive(Lan *lan, Party party, Identity identity, const char *address)
{
    Station *client = lan_join_as(lan, WIFI, party, "", identity, address);
    lan_run(lan, SETTLE_TICKS);
    return client;
}

static Station *join(Lan *lan, const char *name, int people, uint64_t token)
{
    return arrive(lan, party_of(name, people), (Identity){token, token}, "");
}

static void quit(Lan *lan, Station *client)
{
    station_quit(client);
    lan_run(lan, SETTLE_TICKS);
}

static void drop(Lan *lan, Station *client)
{
    cable_cut(client->link);
    lan_run(lan, SILENCE_TICKS + SETTLE_TICKS);
}

static void set_party(Lan *lan, Station *client, Party party)
{
    match_set_party(client->match, &party);
    lan_run(lan, SETTLE_TICKS);
}

static int place_of(const Station *client)
{
    const Watcher *watcher = lobby_watcher(&client->status->lobby, client->status->machine);
    assert_non_null(watcher);
    return watcher->place;
}

TEST(visitors_who_quit_in_mid_match_leave_no_seat_taken)
{
    Lan *lan = room(0);
    match_start(lan->host->match, &(Rules){0});
    for (uint64_t token = 1; token <= MAX_SEATS + 1; token++) {
        Station *visitor = join(lan, "", 1, token);
        assert_int_equal(station_seat(visitor), 0);
        quit(lan, visitor);
    }
    assert_int_equal(lobby_seats_taken(&lan->host->status->lobby), 0);
    lan_close(lan);
}

TEST(a_kept_seat_goes_only_to_its_owner_and_outlasts_a_restart)
{
    Lan *lan = room(1);
    Station *couch = join(lan, "", 2, 7);
    match_start(lan->host->match, &(Rules){0});
    drop(lan, couch);
    assert_int_equal(station_seat(join(lan, "", 1, 8)), 3);
    assert_int_equal(station_seat(arrive(lan, party_of("Twin", 1), (Identity){9, 7}, "")), 4);

    couch = arrive(lan, party_of("", 1), (Identity){10, 7}, "");
    assert_int_equal(station_seat(couch), 1);
    Party both = party_of("", 1);
    both.members[3].present = true; /* the partner has picked up another pad */
    set_party(lan, couch, both);
    assert_int_equal(lobby_seat_of(&couch->status->lobby, couch->status->machine, 3), 2);
    lan_close(lan);
}

TEST(a_kept_seat_yields_when_nothing_else_is_free_or_after_a_minute)
{
    Lan *lan = room(4);
    Station *first = join(lan, "Ann", 1, 1);
    Station *second = join(lan, "Bob", 1, 2);
    match_add_bot(lan->host->match, SKILL_EASY);
    match_add_bot(lan->host->match, SKILL_EASY);
    match_start(lan->host->match, &(Rules){0});
    drop(lan, first);
    assert_int_equal(station_seat(join(lan, "Cy", 1, 3)), 6);
    lan_run(lan, KEPT_SEAT_TICKS);
    const Tally *tally = &lan->host->status->zone->players[4].tally;
    assert_true(tally->shots > 0);
    assert_int_equal(station_seat(join(lan, "Di", 1, 4)), 4);
    lan_run(lan, SECONDS(1));
    assert_int_equal(tally->shots, 0);
    assert_int_equal(station_seat(join(lan, "Ed", 1, 5)), 7);
    drop(lan, second);
    Station *newcomer = join(lan, "Flo", 1, 6);
    assert_int_equal(station_seat(newcomer), 5);

    const Station *queuer = join(lan, "Gus", 1, 7);
    drop(lan, newcomer);
    assert_int_equal(place_of(queuer), 1);
    lan_run(lan, KEPT_SEAT_TICKS);
    assert_int_equal(station_seat(queuer), 5);
    lan_close(lan);
}

TEST(eight_watch_beside_eight_who_play_and_the_queue_is_in_order)
{
    Lan *lan = room(0);
    Station *clients[MAX_CLIENTS];
    for (int i = 0; i < MAX_CLIENTS; i++) {
        Party party = party_of("", 1);
        party.watches = i == MAX_SEATS;
        clients[i] = arrive(lan, party, (Identity){(uint64_t)i, (uint64_t)i}, "");
    }
    assert_contains(join(lan, "", 1, 99)->status->end_reason.text, "full");
    Station *watcher = clients[MAX_SEATS];
    assert_int_equal(place_of(watcher), 0);
    set_party(lan, watcher, party_of("", 1));
    assert_int_equal(place_of(watcher), MAX_WATCHERS);

    Party rests = party_of("", 1);
    rests.watches = true;
    set_party(lan, clients[2], rests);
    assert_int_equal(station_seat(clients[MAX_SEATS + 1]), 2);
    assert_int_equal(place_of(watcher), MAX_WATCHERS - 1);

    match_start(lan->host->match, &(Rules){.tick_limit = SECONDS(1)});
    lan_run(lan, SECONDS(2));
    for (int i = 0; i < MAX_CLIENTS; i++) {
        assert_int_equal(clients[i]->ending.hash, lan->host->ending.hash);
    }
    lan_close(lan);
}

TEST(a_raid_keeps_to_four_seats)
{
    Lan *lan = room(2);
    join(lan, "Ann", 2, 1);
    const Station *fifth = join(lan, "Bob", 1, 2);
    match_set_rules(lan->host->match, &(Rules){.mode = MODE_RAID});
    const Station *sixth = join(lan, "Cy", 1, 3);
    assert_int_equal(lobby_seats_taken(&lan->host->status->lobby), 4);
    assert_true(place_of(fifth) == 1 && place_of(sixth) == 2);
    match_set_rules(lan->host->match, &(Rules){.mode = MODE_DEATHMATCH});
    assert_int_equal(lobby_seats_taken(&lan->host->status->lobby), 6);
    lan_close(lan);
}

TEST(two_of_one_name_are_told_apart)
{
    Lan *lan = room(0);
    const Lobby *lobby = &lan->host->status->lobby;
    Party party = party_of("", 1);
    const char *const names[] = {"Ann", " ann ", "ANN", "Nova"};
    for (int i = 0; i < 4; i++) {
        snprintf(party.members[0].name, PLAYER_NAME_SIZE, "%s", names[i]);
        party.watches = i == 2;
        arrive(lan, party, (Identity){(uint64_t)i, (uint64_t)i}, "");
    }
    match_add_bot(lan->host->match, SKILL_EASY);
    assert_string_equal(lobby->seats[0].name, "Ann");
    assert_string_equal(lobby->seats[1].name, "ann (2)");
    assert_string_equal(lobby_machine_name(lobby, 3), "ANN (3)");
    assert_string_equal(lobby->seats[3].name, "Nova (2)");
    lan_close(lan);
}

TEST(a_client_that_was_cut_off_rejoins_its_round)
{
    Lan *lan = room(1);
    const Party party = party_of("Ann", 1);
    Station *client = join(lan, "Ann", 1, 7);
    match_start(lan->host->match, &(Rules){.tick_limit = SECONDS(9)});
    lan_run(lan, SECONDS(1));
    drop(lan, client);
    assert_true(client->status->dropped && client->status->scene);
    match_rejoin(client->match, lan_connect(lan), &party, "", (Identity){7, 7});
    lan_run(lan, SECONDS(4));
    assert_true(!client->status->ended && station_seat(client) == 1);
    assert_int_equal(client->ending.hash, lan->host->ending.hash);
    match_kick(lan->host->match, 1);
    lan_run(lan, SETTLE_TICKS);
    assert_true(client->status->ended && !client->status->dropped);
    lan_close(lan);
}

TEST(chat_reaches_everyone_as_plain_text_under_the_speakers_own_name)
{
    Lan *lan = room(0);
    Station *couch = join(lan, "Ann", 2, 1);
    Station *watcher = join(lan, "", 0, 2);
    char essay[2 * CHAT_TEXT_SIZE] = "";
    memset(essay, 'a', sizeof essay - 1);
    match_say(couch->match, 1, "\033[2J%s%n\r\nhi");
    match_say(couch->match, 0, "   ");
    lan_run(lan, SETTLE_TICKS);
    match_say(watcher->match, 0, essay);
    lan_run(lan, SETTLE_TICKS);
    match_say(lan->host->match, 0, "Last round");
    lan_run(lan, SETTLE_TICKS);
    const ChatLog *log = &watcher->status->chat;
    assert_int_equal(log->count, 3);
    assert_string_equal(log->lines[0].name, "Ann2");
    assert_string_equal(log->lines[0].text, "?[2J%s%n??hi");
    assert_string_equal(log->lines[1].name, "Guest");
    assert_int_equal(strlen(log->lines[1].text), CHAT_TEXT_SIZE - 1);
    assert_string_equal(log->lines[2].name, "");
    assert_memory_equal(&couch->status->chat, log, sizeof *log);
    lan_close(lan);
}

TEST(chat_is_limited_by_the_speaker_and_again_by_the_host)
{
    Lan *lan = room(0);
    Station *client = join(lan, "Ann", 1, 1);
    for (int line = 0; line < CHAT_BURST; line++) {
        assert_true(match_say(client->match, 0, "hi"));
    }
    assert_false(match_say(client->match, 0, "hi"));
    lan_run(lan, CHAT_LINE_TICKS);
    assert_true(match_say(client->match, 0, "hi"));
    lan_run(lan, SETTLE_TICKS);
    assert_int_equal(lan->host->status->chat.count, CHAT_BURST + 1);
    for (int tick = 0; tick < 5 * CHAT_LINE_TICKS; tick += 2) {
        link_say(client->link, &(Message){MESSAGE_SAY, .say.text = "spam"});
        lan_run(lan, 2);
    }
    assert_in_range(lan->host->status->chat.count, CHAT_BURST + 6, CHAT_BURST + 7);
    lan_close(lan);
}

TEST(a_guests_pauses_run_out_and_end_when_it_leaves_its_seat)
{
    Lan *lan = room(1);
    const Lobby *lobby = &lan->host->status->lobby;
    Station *hog = join(lan, "Ann", 1, 1);
    Station *couch = join(lan, "Bob", 2, 2);
    match_start(lan->host->match, &(Rules){0});
    match_set_paused(hog->match, true);
    lan_run(lan, SECONDS(GUEST_PAUSE_SECONDS - 6));
    assert_true(lobby->paused);
    lan_run(lan, SECONDS(2));
    assert_false(lobby->paused);
    match_set_paused(hog->match, true);
    lan_run(lan, SETTLE_TICKS);
    assert_true(!lobby->paused && hog->status->lobby.seats[1].pause_seconds == 0);

    match_set_paused(couch->match, true);
    lan_run(lan, SETTLE_TICKS);
    assert_true(lobby->paused);
    Party partner = party_of("Bob", 2);
    partner.members[0].present = false;
    set_party(lan, couch, partner);
    assert_false(lobby->paused);

    match_set_paused(lan->host->match, true);
    lan_run(lan, SECONDS(GUEST_PAUSE_SECONDS + 1));
    assert_true(lobby->paused);
    lan_close(lan);
}

TEST(a_ban_holds_for_the_address_and_for_the_owner)
{
    Lan *lan = room(1);
    const Party party = party_of("Eve", 1);
    const Station *pest = arrive(lan, party, (Identity){1, 1}, "10.0.0.6");
    match_start(lan->host->match, &(Rules){0});
    match_expel(lan->host->match, pest->status->machine, true);
    lan_run(lan, SETTLE_TICKS);
    assert_contains(pest->status->end_reason.text, "banned");
    assert_int_equal(lobby_seats_taken(&lan->host->status->lobby), 1);
    assert_true(arrive(lan, party, (Identity){2, 2}, "10.0.0.6")->status->ended);
    assert_true(arrive(lan, party, (Identity){3, 1}, "10.0.0.7")->status->ended);
    assert_false(arrive(lan, party, (Identity){4, 4}, "10.0.0.7")->status->ended);
    match_lift_bans(lan->host->match);
    assert_false(arrive(lan, party, (Identity){1, 1}, "10.0.0.6")->status->ended);
    lan_close(lan);
}

static const MatchStatus *try_code(Lan *lan, const char *code, const char *address)
{
    const Station *client =
        lan_join_as(lan, WIFI, party_of("", 1), code, (Identity){1, 1}, address);
    lan_run(lan, SETTLE_TICKS);
    return client->status;
}

TEST(wrong_codes_are_logged_and_lock_out_only_their_address)
{
    Lan *lan = room(1);
    match_open(lan->host->match, "1234");
    for (int guess = 0; guess <= FREE_GUESSES; guess++) {
        assert_contains(try_code(lan, "0000", "10.0.0.6")->end_reason.text, "is wrong");
    }
    assert_contains(try_code(lan, "1234", "10.0.0.6")->end_reason.text, "Too many");
    assert_contains(lan->host->notices, "Wrong join code from 10.0.0.6 (3 so far)");
    assert_true(try_code(lan, "1234", "10.0.0.7")->joined);
    assert_true(try_code(lan, "1234", "10.0.0.6")->joined);
    lan_close(lan);
}

static int guesses_in_an_hour(int addresses)
{
    static Access access;
    access = (Access){0};
    int guesses = 0;
    for (int tick = 0; tick < SECONDS(60 * 60); tick++) {
        char address[PEER_TEXT_SIZE];
        snprintf(address, sizeof address, "%d", tick % addresses);
        access_tick(&access);
        if (!access_is_locked(&access, address)) {
            access_count_wrong_code(&access, address);
            guesses++;
        }
    }
    return guesses;
}

TEST(guessing_is_slow_from_one_address_or_from_many)
{
    assert_in_range(guesses_in_an_hour(1), 60, 70);
    assert_in_range(guesses_in_an_hour(1000), 60, 70 * MAX_GUESSERS);
}

TEST(each_machine_has_one_vote_for_as_long_as_it_stays)
{
    Lan *lan = room(0);
    Station *couch = join(lan, "Ann", 3, 1);
    Station *other = join(lan, "Bob", 1, 2);
    const Ballot *seen = &couch->status->lobby.ballot;
    match_set_ballot(lan->host->match, &(Ballot){2, .choices = {"Halo", "Maw"}});
    match_vote(couch->match, 0);
    match_vote(couch->match, 1);
    match_vote(other->match, 1);
    lan_run(lan, SETTLE_TICKS);
    assert_string_equal(seen->choices[1], "Maw");
    assert_true(seen->votes[0] == 0 && seen->votes[1] == 2);
    quit(lan, other);
    assert_int_equal(seen->votes[1], 1);
    lan_close(lan);
}

TEST(a_fifth_person_gets_into_a_raid_by_no_bots_seat)
{
    Lan *lan = room(4);
    const Station *fifth = join(lan, "Ann", 1, 1);
    match_add_bot(lan->host->match, SKILL_EASY);
    match_set_rules(lan->host->match, &(Rules){.mode = MODE_RAID});
    lan_run(lan, SETTLE_TICKS);
    assert_int_equal(place_of(fifth), 1);
    lan_close(lan);
}

TEST(the_evenings_table_is_wiped_once_everyone_has_long_gone)
{
    Lobby lobby = {.seats = {{SEAT_BOT, .name = "Vex"}}};
    Ledger ledger = {.lines = {{"Vex", .wins = 3}}, .matches = 3};
    for (int tick = 1; tick < 2 * LEDGER_MEMORY_TICKS; tick++) {
        lobby.client_count = tick == LEDGER_MEMORY_TICKS;
        ledger_tick(&ledger, &lobby);
    }
    assert_int_equal(ledger_evening(&ledger, &lobby).wins[0], 3);
    ledger_tick(&ledger, &lobby);
    assert_int_equal(ledger_evening(&ledger, &lobby).matches, 0);
}

TEST(the_results_keep_the_name_of_someone_who_leaves_them)
{
    Lan *lan = room(1);
    Station *leaver = join(lan, "Ann", 1, 1);
    const Station *stayer = join(lan, "Bob", 1, 2);
    const Roster before = match_roster(lan->host->status);
    match_start(lan->host->match, &(Rules){.tick_limit = SETTLE_TICKS});
    lan_run(lan, 3 * SETTLE_TICKS);
    quit(lan, leaver);
    assert_int_equal(station_seat(join(lan, "Cy", 1, 3)), 1);
    assert_string_equal(match_roster(lan->host->status).seats[1].name, before.seats[1].name);
    assert_string_equal(match_roster(stayer->status).seats[1].name, before.seats[1].name);
    lan_close(lan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(visitors_who_quit_in_mid_match_leave_no_seat_taken),
        cmocka_unit_test(a_kept_seat_goes_only_to_its_owner_and_outlasts_a_restart),
        cmocka_unit_test(a_kept_seat_yields_when_nothing_else_is_free_or_after_a_minute),
        cmocka_unit_test(eight_watch_beside_eight_who_play_and_the_queue_is_in_order),
        cmocka_unit_test(a_raid_keeps_to_four_seats),
        cmocka_unit_test(two_of_one_name_are_told_apart),
        cmocka_unit_test(a_client_that_was_cut_off_rejoins_its_round),
        cmocka_unit_test(chat_reaches_everyone_as_plain_text_under_the_speakers_own_name),
        cmocka_unit_test(chat_is_limited_by_the_speaker_and_again_by_the_host),
        cmocka_unit_test(a_guests_pauses_run_out_and_end_when_it_leaves_its_seat),
        cmocka_unit_test(a_ban_holds_for_the_address_and_for_the_owner),
        cmocka_unit_test(wrong_codes_are_logged_and_lock_out_only_their_address),
        cmocka_unit_test(guessing_is_slow_from_one_address_or_from_many),
        cmocka_unit_test(each_machine_has_one_vote_for_as_long_as_it_stays),
        cmocka_unit_test(a_fifth_person_gets_into_a_raid_by_no_bots_seat),
        cmocka_unit_test(the_evenings_table_is_wiped_once_everyone_has_long_gone),
        cmocka_unit_test(the_results_keep_the_name_of_someone_who_leaves_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
