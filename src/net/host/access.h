/* Who is kept out: those who are banned, and for a while those who guess at the join code. */
#pragma once

#include "base/link.h"
#include "game/units.h"

enum {
    MAX_BANS = 256,
    MAX_GUESSERS = 64,
    FREE_GUESSES = 2, /* for slips of the finger */
    LONGEST_LOCKOUT_TICKS = SECONDS(60),
    GUESS_MEMORY_TICKS = SECONDS(10 * 60),
};

typedef struct {
    char address[PEER_TEXT_SIZE];
    uint64_t token;
} Ban;

typedef struct {
    char address[PEER_TEXT_SIZE];
    int wrong_codes; /* 0 if the slot is free */
    int ticks_since_wrong;
} Guesser;

/* Start it zeroed. */
typedef struct {
    Ban bans[MAX_BANS]; /* a ring, so the oldest makes way */
    int ban_count;
    /* The last stands for every address that has no slot, so that many addresses gain little. */
    Guesser guessers[MAX_GUESSERS];
} Access;

void access_tick(Access *access);

/* Either the address, unless it is "", or the token is then enough to be refused. */
void access_ban(Access *access, const char *address, uint64_t token);
bool access_is_banned(const Access *access, const char *address, uint64_t token);

/* Whether the address must wait. Its code must then not be looked at, or a right guess would show.
 */
bool access_is_locked(Access *access, const char *address);

/* Each wrong code past FREE_GUESSES locks the address for twice as long, from one second. Returns
 * how many it has given. */
int access_count_wrong_code(Access *access, const char *address);
