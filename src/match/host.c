#include "match/host.h"

#include <string.h>

#include "base/memory.h"
#include "match/door.h"
#include "match/feed.h"
#include "match/guests.h"

Host *host_create(Session *session)
{
    Host *host = NEW_ARRAY(Host, 1);
    host->session = session;
    host->seating.lobby = &session->status.lobby;
    return host;
}

void host_destroy(Host *host)
{
    if (host) {
        door_close(host);
        feed_farewell(host);
        frame_log_free(&host->log);
        bytes_free(&host->packed_level);
        bytes_free(&host->published);
        free(host);
    }
}

static bool is_catching_up(const Host *host, const Seat *seat)
{
    return seat_has_guest(seat) && !host->guests[seat->machine - 1].playing;
}

/* Someone new comes into the round only once they can see it. */
static uint8_t seats_in_play(const Host *host)
{
    unsigned seated = 0;
    for (int index = 0; index < MAX_SEATS; index++) {
        const Seat *seat = &host->seating.lobby->seats[index];
        const bool waits = is_catching_up(host, seat) && !(host->seated >> index & 1);
        seated |= (unsigned)(seat->kind != SEAT_EMPTY && !waits) << index;
    }
    return (uint8_t)(seated & ~(unsigned)host->seating.vacated);
}

/* `given` is what the seat's person holds, if it has one. */
static Input input_of(Host *host, int index, Input given)
{
    Session *session = host->session;
    const Seat *seat = &session->status.lobby.seats[index];
    if (seat->kind != SEAT_PERSON || is_catching_up(host, seat)) {
        return bots_input(session_bots(session), &session->zone, index, seat->skill);
    }
    return seat->machine == HOST_MACHINE ? session_own_input(session, &session->zone, index, given)
                                         : given;
}

static Frame seal_frame(Host *host, const Input own[MAX_LOCAL_PLAYERS])
{
    const Lobby *lobby = host->seating.lobby;
    Input given[1 + MAX_CLIENTS][MAX_LOCAL_PLAYERS] = {0};
    memcpy(given[HOST_MACHINE], own, sizeof given[HOST_MACHINE]);
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        input_queue_take(&guest->inputs, host->log.count, given[guest->machine]);
    }
    if (lobby->paused) {
        return (Frame){.seated = host->seated, .paused = true};
    }
    Frame frame = {.seated = seats_in_play(host)};
    for (int index = 0; index < MAX_SEATS; index++) {
        const Seat *seat = &lobby->seats[index];
        if (frame.seated >> index & 1) {
            frame.inputs[index] = input_of(host, index, given[seat->machine][seat->member]);
        }
    }
    host->seated = frame.seated;
    host->seating.vacated = 0;
    return frame;
}

static void play(Host *host, const Input inputs[MAX_LOCAL_PLAYERS])
{
    Session *session = host->session;
    const Frame frame = seal_frame(host, inputs);
    frame_log_add(&host->log, &frame);
    zone_step(&session->zone, &session->level, &frame);
    session_show(session, &session->zone);
    if (session->zone.phase == PHASE_OVER) {
        session_finish(session);
    }
}

void host_tick(Host *host, const Input inputs[MAX_LOCAL_PLAYERS])
{
    Session *session = host->session;
    const Lobby *lobby = &session->status.lobby;
    host->clock++;
    if (host->open) {
        guests_listen(host);
        door_answer(host);
    }
    if (lobby->stage == STAGE_PLAY) {
        play(host, inputs);
    } else if (lobby->stage == STAGE_RESULTS) {
        session_show_aftermath(session, 1);
    } else {
        seating_clear_away(&host->seating);
    }
    if (host->open) {
        feed_guests(host);
        notices_compare(&session->notices, &host->announced, lobby, HOST_MACHINE);
        host->announced = *lobby;
    }
}

static void change_stage(Host *host)
{
    host->stage_serial++;
    host->seated = 0;
    host->seating.vacated = 0;
    frame_log_free(&host->log);
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        guest->inputs = (InputQueue){0};
        guest->playing = true;
    }
}

void host_set_level(Host *host, Level *level)
{
    session_set_level(host->session, level);
    bytes_free(&host->packed_level);
    change_stage(host);
}

void host_start(Host *host, const Rules *rules)
{
    Session *session = host->session;
    if (session->status.lobby.stage != STAGE_LOBBY) {
        seating_clear_away(&host->seating);
    }
    session_start(session, rules);
    session_show(session, &session->zone);
    change_stage(host);
    if (host->open) {
        /* Their maps take a moment to make, which would show if it came when someone drops out. */
        session_bots(session);
    }
}

void host_return_to_lobby(Host *host)
{
    session_stop(host->session);
    seating_clear_away(&host->seating);
    change_stage(host);
}

void host_kick(Host *host, int seat)
{
    const Seat *taken = &host->seating.lobby->seats[seat];
    if (taken->kind == SEAT_BOT || taken->kind == SEAT_AWAY) {
        seating_vacate(&host->seating, seat);
    } else if (seat_has_guest(taken)) {
        guest_drop(host, &host->guests[taken->machine - 1], GOODBYE_KICKED);
    }
}
