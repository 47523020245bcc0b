#include "match/match.h"

#include "base/memory.h"
#include "match/host.h"

struct Match {
    Session session;
    Host *host;
};

static bool is_seat(int seat)
{
    return seat >= 0 && seat < MAX_SEATS;
}

Match *match_host(void)
{
    Match *match = NEW_ARRAY(Match, 1);
    session_init(&match->session, true);
    match->host = host_create(&match->session);
    return match;
}

void match_destroy(Match *match)
{
    if (match) {
        host_destroy(match->host);
        session_free(&match->session);
        free(match);
    }
}

const MatchStatus *match_status(const Match *match)
{
    return &match->session.status;
}

void match_tick(Match *match, const Input inputs[MAX_LOCAL_PLAYERS])
{
    host_tick(match->host, inputs);
}

bool match_take_notice(Match *match, Error *notice)
{
    return notices_take(&match->session.notices, notice);
}

void match_set_party(Match *match, const Party *party)
{
    seating_set_party(&match->host->seating, HOST_MACHINE, party);
}

void match_set_autopilot(Match *match, Skill skill)
{
    match->session.autopilot = true;
    match->session.autopilot_skill = skill;
}

void match_set_paused(Match *match, bool paused)
{
    host_set_paused(match->host, HOST_MACHINE, paused);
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
        match->session.status.lobby.rules = *rules;
    }
}

bool match_add_bot(Match *match, Skill skill)
{
    return match->host && seating_add_bot(&match->host->seating, skill);
}

void match_set_bot_skill(Match *match, int seat, Skill skill)
{
    if (match->host && is_seat(seat)) {
        match->session.status.lobby.seats[seat].skill = skill;
    }
}

void match_kick(Match *match, int seat)
{
    if (match->host && is_seat(seat)) {
        host_kick(match->host, seat);
    }
}

void match_start(Match *match, const Rules *rules)
{
    if (match->host && match->session.status.level) {
        host_start(match->host, rules);
    }
}

void match_return_to_lobby(Match *match)
{
    if (match->host) {
        host_return_to_lobby(match->host);
    }
}
