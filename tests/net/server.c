/* A Server and its guests in one process, over real sockets. test_server.sh gives it a network. */
#include <malloc.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/filesystem.h"
#include "base/memory.h"
#include "cli/server/server.h"
#include "platform/clock.h"
#include "support/check.h"
#include "support/lan.h"
#include "support/sandbox.h"

enum {
    GUESTS = 4,
    LONGEST_QUIET = 20, /* ticks; a host sends a pulse more often than this */
    USUAL_MATCHES = 4,
    HEAP_SLACK = 256 * 1024, /* a level and its bots are on the heap, and differ in size */
};

static const double PATIENCE_SECONDS = 60;

static Path folder, path;
static Options options;
static LevelLibrary library;
static Server *server;
static Game guests[GUESTS];

static const Lobby *lobby(void)
{
    return &game_status(&server->game)->lobby;
}

static void open_server(const char *text)
{
    static Diagnostics diagnostics;
    folder = sandbox_make();
    path = sandbox_write(&folder, "server.json", text);
    optind = 1;
    assert_true(options_parse(&options, 3, (char *[]){"versus", "--server", path.text, NULL},
                              &diagnostics.error));
    level_library_open(&library, folder.text, &diagnostics);
    server = NEW_ARRAY(Server, 1);
    assert_true(server_open(server, &options, &library, folder.text, &diagnostics.error));
}

static void close_server(void)
{
    for (int i = 0; i < GUESTS; i++) {
        game_close(&guests[i]);
    }
    server_close(server);
    free(server);
    level_library_close(&library);
    sandbox_remove(&folder);
}

/* Ticks run flat out, but slow to real time while a socket's thread falls behind. */
static void tick(void)
{
    static long long heard[GUESTS];
    static int quiet_ticks[GUESTS];
    double wait = 0;
    server_tick(server);
    for (int i = 0; i < GUESTS; i++) {
        Game *guest = &guests[i];
        game_tick(guest, NULL);
        guest->news.warning_count = 0;
        const bool is_live = guest->dial || (guest->match && !game_status(guest)->ended);
        const long long bytes = guest->match ? game_status(guest)->net.bytes_received : 0;
        quiet_ticks[i] = is_live && bytes == heard[i] ? quiet_ticks[i] + 1 : 0;
        heard[i] = bytes;
        wait = fmax(wait, quiet_ticks[i] > LONGEST_QUIET ? 1.0 / TICKS_PER_SECOND : is_live * 1e-4);
    }
    clock_sleep_until(clock_now() + wait);
}

#define TICK_UNTIL(condition)                                                                      \
    for (const double start = clock_now(); !(condition); tick()) {                                 \
        assert_true(clock_now() - start < PATIENCE_SECONDS);                                       \
    }

static bool is_in(const Game *guest)
{
    return guest->match && game_status(guest)->joined && !game_status(guest)->ended;
}

static void join(int index, const char *name, bool ready)
{
    static uint64_t run;
    Party party = party_of(name, 1);
    party.ready = ready;
    game_join(&guests[index], (Destination){"127.0.0.1", options.port, "", "", .library = &library},
              &party);
    run++;
    guests[index].identity = (Identity){run, run};
    TICK_UNTIL(is_in(&guests[index]) || game_has_ended(&guests[index]));
}

TEST(bots_give_way_a_laggard_is_not_waited_for_and_the_vote_decides)
{
    open_server(
        "{\"fill\": 3, \"replays\": \"kept\", \"rotation\": [{\"zone\": \"halo\", \"time\": 1},"
        "{\"zone\": \"maw\"}, {\"zone\": \"gully\", \"mode\": \"cup\"}]}");
    server->file.fill = 0;
    join(0, "Ann", false);
    server->file.fill = 3;
    int waited = 0;
    for (; lobby()->stage == STAGE_LOBBY && waited < SECONDS(30); waited++) {
        tick();
    }
    assert_in_range(waited, SECONDS(15), SECONDS(20));
    assert_int_equal(lobby_count(lobby(), SEAT_BOT), 2);
    join(1, "Bob", true);
    TICK_UNTIL(lobby_seats_taken(lobby()) == 3);
    assert_int_equal(lobby_count(lobby(), SEAT_BOT), 1);

    const Ballot *ballot = &game_status(&guests[0])->lobby.ballot;
    TICK_UNTIL(ballot->count == 3);
    assert_string_equal(ballot->choices[1], "Boulder Gully, cup");
    match_vote(guests[0].match, 1);
    TICK_UNTIL(lobby()->stage == STAGE_LOBBY);
    assert_int_equal(lobby()->rules.mode, MODE_CUP);
    const Path kept = path_join(folder.text, "kept");
    assert_int_equal(sandbox_count_files(&kept), 1);

    server_command(server, "kick bob1");
    server_command(server, " ban  #1 ");
    TICK_UNTIL(game_has_ended(&guests[0]) && game_has_ended(&guests[1]));
    assert_contains(game_has_ended(&guests[0])->text, "banned");
    assert_contains(game_has_ended(&guests[1])->text, "removed");
    assert_int_equal(lobby_count(lobby(), SEAT_BOT), 3);
    close_server();
}

TEST(a_guest_that_is_dropped_comes_back_by_itself_and_gives_up_when_the_game_has_gone)
{
    open_server("{\"rotation\": [{\"zone\": \"halo\", \"time\": 0, \"score\": 0}]}");
    join(0, "Ann", true);
    TICK_UNTIL(game_status(&guests[0])->scene);
    while (lobby()->seats[0].kind != SEAT_AWAY) {
        server_tick(server);
    }
    TICK_UNTIL(game_is_reconnecting(&guests[0]));
    TICK_UNTIL(!game_is_reconnecting(&guests[0]));
    assert_null(game_has_ended(&guests[0]));
    assert_true(lobby()->seats[0].kind == SEAT_PERSON && lobby_seats_taken(lobby()) == 1);

    listener_close(server->game.listener);
    server->game.listener = NULL;
    while (lobby()->seats[0].kind != SEAT_AWAY) {
        server_tick(server);
    }
    TICK_UNTIL(game_has_ended(&guests[0]));
    assert_true(guests[0].refusals > 0);
    close_server();
}

typedef struct {
    int threads, descriptors;
    size_t heap;
} Holdings;

static bool is_listed(const char *name)
{
    return name[0] != '.';
}

static int count_entries(const char *name)
{
    FileNames found;
    file_names_in(&found, name, is_listed);
    const int count = found.count;
    file_names_free(&found);
    return count;
}

/* In the lobby for the first zone, with every guest gone and every thread finished. */
static Holdings holdings_at_rest(void)
{
    for (int i = 0; i < GUESTS; i++) {
        game_close(&guests[i]);
    }
    TICK_UNTIL(lobby()->client_count == 0);
    server->file.fill = 0;
    do {
        server_command(server, "next");
    } while (server->rotation.entry != 0);
    TICK_UNTIL(!server->auto_recorder.recording && server->auto_recorder.closing_count == 0);
    tcp_flush();
    clock_sleep_until(clock_now() + 0.2); /* for threads that have finished to be gone */
    server->file.fill = 3;
    const struct mallinfo2 heap = mallinfo2();
    return (Holdings){count_entries("/proc/self/task"), count_entries("/proc/self/fd"),
                      heap.uordblks + heap.hblkhd};
}

static void play_with_visitors(int matches, Rng *rng)
{
    for (const int last = server->matches_finished + matches; server->matches_finished < last;
         tick()) {
        const int index = rng_below(rng, SECONDS(20));
        if (index < GUESTS && guests[index].match) {
            game_close(&guests[index]);
        } else if (index < GUESTS) {
            join(index, "Guest", rng_below(rng, 10) > 0);
        }
        if (index >= GUESTS && index < 2 * GUESTS && is_in(&guests[index - GUESTS])) {
            match_say(guests[index - GUESTS].match, 0, "good game");
        }
        if (server->game.ticks_over > SECONDS(2) && game_match_is_over(&server->game)) {
            server_command(server, "next");
        }
    }
}

TEST(match_after_match_takes_no_more_memory_threads_or_descriptors)
{
    const char *asked = getenv("VERSUS_MATCHES");
    const int matches = asked ? (int)strtol(asked, NULL, 10) : USUAL_MATCHES;
    open_server("{\"fill\": 3, \"replays\": true, \"rotation\": [{\"zone\": \"halo\"},"
                "{\"zone\": \"gully\", \"teams\": true}]}");
    for (int entry = 0; entry < server->file.rotation_count; entry++) {
        server->file.rotation[entry].options.rules.tick_limit = SECONDS(6);
    }
    server_command(server, "next");
    Rng rng = rng_seeded(1);
    play_with_visitors(2, &rng);
    const Holdings before = holdings_at_rest();
    play_with_visitors(matches, &rng);
    const Holdings after = holdings_at_rest();
    fprintf(stderr, "Matches: %d; heap %zu to %zu bytes; threads %d to %d; descriptors %d to %d\n",
            matches, before.heap, after.heap, before.threads, after.threads, before.descriptors,
            after.descriptors);
    assert_int_equal(after.threads, before.threads);
    assert_int_equal(after.descriptors, before.descriptors);
    assert_true(after.heap <= before.heap + HEAP_SLACK);
    close_server();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_give_way_a_laggard_is_not_waited_for_and_the_vote_decides),
        cmocka_unit_test(
            a_guest_that_is_dropped_comes_back_by_itself_and_gives_up_when_the_game_has_gone),
        cmocka_unit_test(match_after_match_takes_no_more_memory_threads_or_descriptors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
