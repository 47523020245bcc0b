/* Finding games on the LAN: a browser broadcasts a UDP query, and each host's beacon answers.
 * Nothing here waits. */
#pragma once

#include "platform/sockets/address.h"

enum {
    ADVERT_TEXT_SIZE = 64,
    ADDRESS_TEXT_SIZE = IP_TEXT_SIZE + 6,
    MAX_FOUND_GAMES = 16,
};

/* What a host says about its game. */
typedef struct {
    int protocol_version, simulation_version;
    int port; /* TCP */
    int seats_taken, seat_count;
    bool needs_code;
    char host_name[ADVERT_TEXT_SIZE], zone[ADVERT_TEXT_SIZE]; /* printable */
} Advert;

typedef struct Beacon Beacon;

/* Never NULL. While another game on this machine has the discovery port, that one answers for both,
 * and this beacon keeps trying for the port. */
Beacon *beacon_open(void);

/* Answers the queries that have come. Call it every tick. */
void beacon_answer(Beacon *beacon, const Advert *advert);

/* Takes NULL. */
void beacon_close(Beacon *beacon);

typedef struct {
    char address[ADDRESS_TEXT_SIZE]; /* "192.168.1.20:27460", for dial_start() */
    Advert advert;
} FoundGame;

typedef struct Browser Browser;

/* Never NULL: with no network it finds nothing. */
Browser *browser_open(void);

/* Call it every tick. It asks once a second, and forgets games that stop answering. Fills in
 * `games` in the order in which they were found, and returns how many there are. */
int browser_poll(Browser *browser, FoundGame games[MAX_FOUND_GAMES]);

/* Takes NULL. */
void browser_close(Browser *browser);
