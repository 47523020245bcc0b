#include "net/match.h"

#include "base/memory.h"
#include "net/client/client.h"
#include "net/host/handshake.h"
#include "net/host/host.h"

struct Match {
    MatchSim sim;
    Host *host; /* one of these two is NULL */
    Client *client;
};

static bool is_seat(int seat)
{
    return seat >= 0 && seat < MAX_SEATS;
}

Match *match_host(void)
{
    Match *match = NEW_ARRAY(Match, 1);
    match_sim_init(&match->sim, true);
    match->host = host_create(&match->sim);
    return match;
}

Match *match_join(Link *link, const Party *party, const char *code, Identity identity)
{
    Match *match = NEW_ARRAY(Match, 1);
    match_sim_init(&match->sim, false);
    match->client = client_create(&match->sim, link, party, code, identity);
    return match;
}

void match_rejoin(Match *match, Link *link, const Party *party, const char *code, Identity identity)
{
    client_destroy(match->client);
    match->sim.status.ended = match->sim.status.dropped = false;
    match->sim.status.rejoining = true;
    match->client = client_create(&match->sim, link, party, code, identity);
}

void match_destroy(Match *match)
{
    if (match) {
        host_destroy(match->host);
        client_destroy(match->client);
        match_sim_free(&match->sim);
        free(match);
    }
}

const MatchStatus *match_status(const Match *match)
{
    return &match->sim.status;
}

Roster match_roster(const MatchStatus *status)
{
    return status->lobby.stage == STAGE_RESULTS ? status->finishers : lobby_roster(&status->lobby);
}

void match_tick(Match *match, const Input inputs[MAX_LOCAL_PLAYERS])
{
    if (match->host) {
        host_tick(match->host, inputs);
    } else {
        client_tick(match->client, inputs);
    }
}

bool match_take_notice(Match *match, Error *notice)
{
    return notices_take(&match->sim.notices, notice);
}

void match_set_party(Match *match, const Party *party)
{
    if (match->host) {
        seating_set_party(&match->host->seating, HOST_MACHINE, party);
    } else {
        client_set_party(match->client, party);
    }
}

void match_set_overlap(Match *match, Overlap *overlap)
{
    match->sim.overlap = overlap;
}

void match_keep_alive(Match *match)
{
    if (match->client) {
        client_keep_alive(match->client);
    }
}

void match_set_autopilot(Match *match, Skill skill)
{
    match->sim.autopilot = true;
    match->sim.autopilot_skill = skill;
}

void match_set_paused(Match *match, bool paused)
{
    if (match->host) {
        pausing_ask(&match->host->pausing, &match->sim.status.lobby, HOST_MACHINE, paused);
    } else {
        client_set_paused(match->client, paused);
    }
}

bool match_say(Match *match, int member, const char *text)
{
    if (match->client) {
        return client_say(match->client, member, text);
    }
    host_hear(match->host, HOST_MACHINE, member, text);
    return true;
}

void match_vote(Match *match, int choice)
{
    if (match->client && choice >= 0 && choice < MAX_BALLOT) {
        client_vote(match->client, choice);
    }
}

void match_accept(Match *match, Link *link)
{
    if (match->host) {
        handshake_add_caller(match->host, link);
    } else {
        link->close(link);
    }
}

void match_open(Match *match, const char *code)
{
    if (match->host) {
        handshake_open(match->host, code);
    }
}

void match_set_level(Match *match, Level *level)
{
    if (match->host) {
        host_set_level(match->host, level);
    }
}

void match_set_rules(Match *match, const Rules *rules)
{
    if (match->host) {
        const bool same_mode = rules->mode == match->sim.status.lobby.rules.mode;
        match->sim.status.lobby.rules = *rules;
        if (!same_mode) {
            seating_fit_mode(&match->host->seating);
        }
    }
}

bool match_add_bot(Match *match, Skill skill)
{
    return match->host && seating_add_bot(&match->host->seating, skill);
}

void match_set_bot_skill(Match *match, int seat, Skill skill)
{
    Seat *seats = match->sim.status.lobby.seats;
    if (match->host && is_seat(seat) && seats[seat].kind == SEAT_BOT) {
        seats[seat].skill = skill;
    }
}

void match_set_bot_card(Match *match, int seat, Card card)
{
    Seat *seats = match->sim.status.lobby.seats;
    if (match->host && is_seat(seat) && seats[seat].kind == SEAT_BOT) {
        seats[seat].card = card;
    }
}

void match_set_teams(Match *match, const SeatChoices teams)
{
    Seat *seats = match->sim.status.lobby.seats;
    for (int seat = 0; seat < MAX_SEATS && match->host; seat++) {
        if (seats[seat].kind != SEAT_EMPTY) {
            seats[seat].card.team = teams[seat];
        }
    }
}

void match_kick(Match *match, int seat)
{
    if (match->host && is_seat(seat)) {
        host_kick(match->host, seat);
    }
}

static bool is_client(int machine)
{
    return machine > HOST_MACHINE && machine <= MAX_CLIENTS;
}

void match_expel(Match *match, int machine, bool ban)
{
    if (match->host && is_client(machine)) {
        host_expel(match->host, machine, ban);
    }
}

void match_lift_bans(Match *match)
{
    if (match->host) {
        match->host->access.ban_count = 0;
    }
}

const char *match_address_of(const Match *match, int machine)
{
    const Link *link =
        match->host && is_client(machine) ? match->host->guests[machine - 1].channel.link : NULL;
    return link ? link->peer : "";
}

void match_set_ballot(Match *match, const Ballot *ballot)
{
    if (match->host) {
        host_set_ballot(match->host, ballot);
    }
}

void match_set_seconds_left(Match *match, int seconds)
{
    if (match->host) {
        match->sim.status.lobby.seconds_left = seconds;
    }
}

void match_start(Match *match, const Rules *rules)
{
    if (match->host && match->sim.status.level) {
        host_start(match->host, rules);
    }
}

void match_return_to_lobby(Match *match)
{
    if (match->host) {
        host_return_to_lobby(match->host);
    }
}
