#include "match/host.h"

#include "base/memory.h"

Host *host_create(Session *session)
{
    Host *host = NEW_ARRAY(Host, 1);
    host->session = session;
    host->seating.lobby = &session->status.lobby;
    return host;
}

void host_destroy(Host *host)
{
    free(host);
}

static Frame seal_frame(Host *host, const Input inputs[MAX_LOCAL_PLAYERS])
{
    Session *session = host->session;
    const Lobby *lobby = &session->status.lobby;
    Frame frame = {.paused = lobby->paused};
    for (int index = 0; index < MAX_SEATS && !frame.paused; index++) {
        const Seat *seat = &lobby->seats[index];
        if (seat->kind == SEAT_EMPTY || host->seating.vacated >> index & 1) {
            continue;
        }
        frame.seated |= (uint8_t)(1U << index);
        frame.inputs[index] =
            seat->kind == SEAT_PERSON
                ? session_own_input(session, &session->zone, index, inputs[seat->member])
                : bots_input(session_bots(session), &session->zone, index, seat->skill);
    }
    host->seating.vacated = frame.paused ? host->seating.vacated : 0;
    return frame;
}

void host_tick(Host *host, const Input inputs[MAX_LOCAL_PLAYERS])
{
    Session *session = host->session;
    if (session->status.lobby.stage == STAGE_PLAY) {
        const Frame frame = seal_frame(host, inputs);
        zone_step(&session->zone, &session->level, &frame);
        session_show(session, &session->zone);
        if (session->zone.phase == PHASE_OVER) {
            session_finish(session);
        }
    } else if (session->status.lobby.stage == STAGE_RESULTS) {
        session_show_aftermath(session, 1);
    }
}

void host_set_level(Host *host, Level *level)
{
    session_set_level(host->session, level);
}

void host_start(Host *host, const Rules *rules)
{
    session_start(host->session, rules);
    session_show(host->session, &host->session->zone);
    host->seating.vacated = 0;
}

void host_return_to_lobby(Host *host)
{
    session_stop(host->session);
}

void host_set_paused(Host *host, int machine, bool paused)
{
    Lobby *lobby = &host->session->status.lobby;
    if (lobby->stage == STAGE_PLAY && paused != lobby->paused) {
        lobby->paused = paused;
        lobby->paused_by = paused ? lobby_first_seat(lobby, machine) : NO_SEAT;
    }
}

void host_kick(Host *host, int seat)
{
    if (host->seating.lobby->seats[seat].kind == SEAT_BOT) {
        seating_vacate(&host->seating, seat);
    }
}
