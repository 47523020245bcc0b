/* One machine's part in a game: its lobby, and match after match. Local play is a host with no
 * clients. Nothing here reads a clock: time passes when match_tick() is called. */
#pragma once

#include "base/chore.h"
#include "base/link.h"
#include "net/chat.h"
#include "net/lobby.h"

typedef struct Match Match;

typedef struct {
    long long bytes_sent, bytes_received;
    int stalled_ticks; /* for which this machine waited on the network */
    int max_rollback;
} NetStats;

/* What a machine shows. It lives as long as its Match, and changes in any call that is not const.
 */
typedef struct {
    bool is_host;
    bool joined;    /* false while a client waits to be let in */
    bool ended;     /* refused, kicked, desynced, cut off, or the host left */
    bool dropped;   /* it ended through the network's fault, so match_rejoin() is worth a try */
    bool rejoining; /* from match_rejoin() until the host has answered */
    Error end_reason;
    int machine;
    Lobby lobby;
    ChatLog chat; /* since this machine joined */

    const Level *level; /* NULL until there is one */
    int level_serial;   /* changes whenever the level does, after which the old one is gone */
    int round_serial;   /* changes whenever a match starts */

    /* The last tick and the one before, to draw between; NULL in the lobby and while catching up.
     * Each event is in `scene` for exactly one match_tick(). Once a match is over its scores, tick
     * and winner stand still, while the world goes on moving with no input. */
    const Scene *scene, *previous_scene;
    const Zone *zone; /* what the host has confirmed, or NULL; it stops where the match ends */

    Roster finishers; /* who sat where when the last round ended */

    float pace;       /* how fast to tick, against 60 Hz: a client adjusts it to keep in step */
    int waited_ticks; /* in a row, for which a client's match has stood still for want of frames */
    NetStats net;
} MatchStatus;

/* The names that go with `scene`. The results keep theirs, whoever comes or goes. */
Roster match_roster(const MatchStatus *status);

/* Starts in the lobby, with no level and nobody seated. */
Match *match_host(void);

/* Takes over a link to a host. */
Match *match_join(Link *link, const Party *party, const char *code, Identity identity);

/* The same, for a client that has ended. Its last scene stands until the host has sent the round
 * again. */
void match_rejoin(Match *match, Link *link, const Party *party, const char *code,
                  Identity identity);

/* Tells the other machines, and closes every link. Takes NULL. */
void match_destroy(Match *match);

const MatchStatus *match_status(const Match *match);

/* Call it at 60 Hz on every screen. `inputs` is by member of the party. */
void match_tick(Match *match, const Input inputs[MAX_LOCAL_PLAYERS]);

/* Takes the oldest piece of news, such as "Player 3 joined"; false if there is none. */
bool match_take_notice(Match *match, Error *notice);

/* People take empty seats first, then bots'. One for whom there is no seat watches, and is
 * in the queue for the next. */
void match_set_party(Match *match, const Party *party);

/* Gives it a way to stay in touch with the other machines while it works out a level. */
void match_set_overlap(Match *match, Overlap *overlap);

/* For a client that is too busy to tick: tells the host that it is still there, and changes nothing
 * that it shows. */
void match_keep_alive(Match *match);

/* Has bots drive this machine's people, in place of the inputs given. */
void match_set_autopilot(Match *match, Skill skill);

/* Anyone with a seat, and the host, may pause and resume for everyone. A guest's pauses
 * last GUEST_PAUSE_SECONDS in all. */
void match_set_paused(Match *match, bool paused);

/* Says a line to everyone, for that member of the party. False if a guest has said too much just
 * now, or is cut off. */
bool match_say(Match *match, int member, const char *text);

/* A client's vote on the lobby's ballot, in place of any earlier one. */
void match_vote(Match *match, int choice);

/* The rest are the host's, and do nothing on a client. */

/* Takes over a new connection. Call match_open() first. */
void match_accept(Match *match, Link *link);

/* Lets other machines in from now on, if they give the code, which may be "". It may be called
 * again to change the code. */
void match_open(Match *match, const char *code);

/* Takes over the level, leaving *level zeroed. Any match is abandoned for the lobby, unless
 * match_start() follows before the next tick. */
void match_set_level(Match *match, Level *level);

void match_set_rules(Match *match, const Rules *rules);

/* False if every seat is taken. */
bool match_add_bot(Match *match, Skill skill);

/* These do nothing to a seat that is not a bot's. */
void match_set_bot_skill(Match *match, int seat, Skill skill);
void match_set_bot_card(Match *match, int seat, Card card);

/* Puts each taken seat on a team, counted from 1, whatever its owner chose. */
void match_set_teams(Match *match, const SeatChoices teams);

/* Removes a bot or a stand-in, or disconnects the client whose person sits there. */
void match_kick(Match *match, int seat);

/* Disconnects a client. A ban holds for its address and its owner, until match_lift_bans(). */
void match_expel(Match *match, int machine, bool ban);
void match_lift_bans(Match *match);

/* A client's address, or "". */
const char *match_address_of(const Match *match, int machine);

/* Forgets the votes so far. */
void match_set_ballot(Match *match, const Ballot *ballot);

void match_set_seconds_left(Match *match, int seconds);

/* From any stage, with `rules` for this match only. Needs a level.
 * Seats kept for people who dropped out are given up, unless this directly follows
 * match_set_level(), as between the rounds of a Cup. */
void match_start(Match *match, const Rules *rules);

void match_return_to_lobby(Match *match);
