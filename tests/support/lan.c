#include "support/lan.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "nav/auto_place.h"
#include "support/check.h"
#include "support/stage.h"

static const double TICK_MS = 1000.0 / TICKS_PER_SECOND;

static Station *add_station(Lan *lan, Match *match)
{
    assert_true(lan->station_count < MAX_STATIONS);
    Station *station = &lan->stations[lan->station_count++];
    *station = (Station){match, match_status(match), .clock_rate = 1,
                         .next_ms = lan->now_ms + TICK_MS * rng_between(&lan->rng, 0.1f, 0.9f)};
    return station;
}

Lan *lan_open(uint64_t seed)
{
    Lan *lan = NEW_ARRAY(Lan, 1);
    lan->rng = rng_seeded(seed);
    lan->host = add_station(lan, match_host());
    match_open(lan->host->match, "");
    return lan;
}

void lan_close(Lan *lan)
{
    for (int i = 0; i < lan->station_count; i++) {
        station_quit(&lan->stations[i]);
    }
    free(lan);
}

void lan_set_level(Lan *lan, Draft *draft)
{
    static Diagnostics diagnostics;
    Level level;
    assert_true(level_build_playable(&level, draft, "lan", &diagnostics));
    draft_free(draft);
    match_set_level(lan->host->match, &level);
}

void lan_set_room(Lan *lan)
{
    Draft draft = {0};
    draft_from_picture(&draft, "................\n"
                               "................\n"
                               "................\n"
                               "................\n"
                               ".@...@....@...@.\n"
                               "################\n");
    lan_set_level(lan, &draft);
}

Party party_of(const char *name, int people)
{
    Party party = {0};
    for (int member = 0; member < people; member++) {
        party.members[member].present = true;
        if (name[0]) {
            snprintf(party.members[member].name, PLAYER_NAME_SIZE, "%s%c", name, '1' + member);
        }
    }
    return party;
}

Station *lan_join(Lan *lan, Line line, Party party, const char *code, uint64_t token)
{
    return lan_join_as(lan, line, party, code, (Identity){token, token}, "");
}

Station *lan_join_as(Lan *lan, Line line, Party party, const char *code, Identity identity,
                     const char *address)
{
    Link *ends[2];
    cable_lay(line, rng_next(&lan->rng), &lan->now_ms, ends);
    snprintf(ends[0]->peer, sizeof ends[0]->peer, "%s", address);
    match_accept(lan->host->match, ends[0]);
    Station *station = add_station(lan, match_join(ends[1], &party, code, identity));
    station->host_link = ends[0];
    station->link = ends[1];
    return station;
}

Link *lan_connect(Lan *lan)
{
    Link *ends[2];
    cable_lay((Line){0}, 0, &lan->now_ms, ends);
    match_accept(lan->host->match, ends[0]);
    return ends[1];
}

void link_say(Link *link, const Message *message)
{
    Bytes bytes = {0};
    message_encode(message, &bytes);
    assert_true(link->send(link, bytes.data, (size_t)bytes.size));
    bytes_free(&bytes);
}

void station_quit(Station *station)
{
    match_destroy(station->match);
    station->match = NULL;
    station->status = NULL;
}

int station_seat(const Station *station)
{
    return lobby_first_seat(&station->status->lobby, station->status->machine);
}

static void check_deaths(Station *station)
{
    const MatchStatus *status = station->status;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const SceneSeat *shown = &status->scene->seats[seat];
        const Player *confirmed = &status->zone->players[seat];
        if (shown->status == STATUS_ABSENT || !confirmed->seated) {
            station->deaths[seat] = 0;
            continue;
        }
        assert_in_range(shown->tally.deaths, station->deaths[seat], confirmed->tally.deaths);
        station->deaths[seat] = shown->tally.deaths;
        if (shown->status == STATUS_DEAD || shown->status == STATUS_OUT) {
            assert_null(player_body(status->zone, seat));
        }
    }
}

static void watch_scene(Station *station)
{
    const MatchStatus *status = station->status;
    const Events *events = &status->scene->events;
    if (station->round_serial != status->round_serial) {
        station->round_serial = status->round_serial;
        memset(station->deaths, 0, sizeof station->deaths);
        memset(station->heard, 0, sizeof station->heard);
    }
    check_deaths(station);
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].seat != NO_SEAT) {
            station->heard[events->items[i].seat][events->items[i].kind]++;
        }
    }
    if (status->lobby.stage == STAGE_RESULTS && station->ended_round != status->round_serial) {
        station->ended_round = status->round_serial;
        station->ending =
            (Ending){station->ending.count + 1, status->zone->tick, zone_hash(status->zone)};
    }
}

void station_tick(Station *station)
{
    match_tick(station->match, station->inputs);
    if (station->status->scene) {
        watch_scene(station);
    }
    for (Error notice; match_take_notice(station->match, &notice);) {
        const size_t used = strlen(station->notices);
        snprintf(station->notices + used, sizeof station->notices - used, "%s\n", notice.text);
    }
}

static Station *next_to_tick(Lan *lan, double before_ms)
{
    Station *next = NULL;
    for (int i = 0; i < lan->station_count; i++) {
        Station *station = &lan->stations[i];
        if (station->match && station->next_ms < (next ? next->next_ms : before_ms)) {
            next = station;
        }
    }
    return next;
}

void lan_run(Lan *lan, int ticks)
{
    const double end_ms = lan->now_ms + ticks * TICK_MS;
    for (Station *next = next_to_tick(lan, end_ms); next; next = next_to_tick(lan, end_ms)) {
        lan->now_ms = next->next_ms;
        if (!next->frozen) {
            station_tick(next);
        }
        next->next_ms += TICK_MS / (next->clock_rate * next->status->pace);
    }
    lan->now_ms = end_ms;
}
