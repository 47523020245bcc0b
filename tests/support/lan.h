/* A host and its clients joined by cables, each ticking on a clock of its own. After every tick of
 * every machine it checks that no kill has been taken back or shown before it was confirmed. */
#pragma once

#include "net/match.h"
#include "net/message.h"
#include "support/cable.h"

enum {
    MAX_STATIONS = 40
};

/* How a round stood when a machine first showed its results. */
typedef struct {
    int count; /* of rounds that it has seen end */
    int tick;
    Hash hash;
} Ending;

typedef struct {
    Match *match; /* NULL once it has quit */
    const MatchStatus *status;
    Link *link, *host_link; /* the two ends of a client's cable, until their owners close them */
    Input inputs[MAX_LOCAL_PLAYERS];
    bool frozen;
    float clock_rate; /* against true time */
    double next_ms;

    int round_serial, ended_round;
    int deaths[MAX_SEATS];
    int heard[MAX_SEATS][EVENT_KIND_COUNT]; /* in this round's scenes */
    Ending ending;
    char notices[4096]; /* every one so far */
} Station;

typedef struct {
    Rng rng;
    double now_ms;
    Station *host;
    Station stations[MAX_STATIONS];
    int station_count;
} Lan;

/* An open host with no code, nobody seated and no level. It lasts until lan_close(). */
Lan *lan_open(uint64_t seed);
void lan_close(Lan *lan);

/* Gives the host a level, and frees the draft. */
void lan_set_level(Lan *lan, Draft *draft);

/* A room on foot with a flat floor. */
void lan_set_room(Lan *lan);

/* `people` of them, named after `name` with a digit added, or unnamed for "". */
Party party_of(const char *name, int people);

Station *lan_join(Lan *lan, Line line, Party party, const char *code, uint64_t token);

/* `address` is where the host sees it coming from. */
Station *lan_join_as(Lan *lan, Line line, Party party, const char *code, Identity identity,
                     const char *address);

/* A connection to the host, for the test to speak on and to close. */
Link *lan_connect(Lan *lan);

void link_say(Link *link, const Message *message);

void station_quit(Station *station);

/* The seat of its first person. */
int station_seat(const Station *station);

void station_tick(Station *station);

/* Lets the time of that many ticks pass. */
void lan_run(Lan *lan, int ticks);
