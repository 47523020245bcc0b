/* The two sides of test_discovery.sh: "host" waits for a client to come and go, and "browse" joins
 * the first game that it finds. */
#include <SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/match.h"
#include "platform/sockets/discovery.h"
#include "platform/sockets/tcp.h"

enum {
    PORT = 4000,
    TICK_MS = 16,
    PATIENCE_TICKS = SECONDS(30),
};

static const Input IDLE[MAX_LOCAL_PLAYERS];

static void wait_a_tick(void)
{
    static int waited;
    if (++waited > PATIENCE_TICKS) {
        fputs("gave up waiting\n", stderr);
        exit(EXIT_FAILURE);
    }
    SDL_Delay(TICK_MS);
}

static bool host(Error *error)
{
    Listener *listener = listener_open(PORT, error);
    if (!listener) {
        return false;
    }
    Beacon *beacon = beacon_open();
    Match *match = match_host();
    const Lobby *lobby = &match_status(match)->lobby;
    match_open(match, "");
    for (bool visited = false; !visited || lobby->client_count > 0; wait_a_tick()) {
        beacon_answer(beacon, &(Advert){.port = PORT, .host_name = "Ann", .zone = "Caves"});
        for (Link *link = listener_accept(listener); link; link = listener_accept(listener)) {
            match_accept(match, link);
        }
        match_tick(match, IDLE);
        visited |= lobby->client_count > 0;
    }
    match_destroy(match);
    beacon_close(beacon);
    listener_close(listener);
    return true;
}

static bool browse(Error *error)
{
    FoundGame games[MAX_FOUND_GAMES];
    Browser *browser = browser_open();
    while (browser_poll(browser, games) == 0) {
        wait_a_tick();
    }
    browser_close(browser);

    Link *link = NULL;
    Dial *dial = dial_start(games[0].address, DEFAULT_GAME_PORT);
    while (dial_poll(dial, &link, error) == DIAL_WAITING) {
        wait_a_tick();
    }
    dial_close(dial);
    if (!link) {
        return false;
    }

    Match *match = match_join(link, &(Party){0}, "", (Identity){1, 1});
    for (; !match_status(match)->joined; wait_a_tick()) {
        match_tick(match, IDLE);
    }
    printf("joined %s in %s at %s\n", games[0].advert.host_name, games[0].advert.zone,
           games[0].address);
    match_destroy(match);
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 2 || !getenv("VERSUS_PRIVATE_NETWORK")) {
        fputs("run this through test_discovery.sh\n", stderr);
        return EXIT_FAILURE;
    }
    Error error;
    const bool done = strcmp(argv[1], "host") == 0 ? host(&error) : browse(&error);
    tcp_flush();
    if (!done) {
        fprintf(stderr, "%s\n", error.text);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
