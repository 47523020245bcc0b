#include "net/host/host.h"

#include <string.h>

#include "base/memory.h"
#include "net/host/guests.h"
#include "net/host/handshake.h"
#include "net/host/host_send.h"

Host *host_create(MatchState *state)
{
    Host *host = NEW_ARRAY(Host, 1);
    host->state = state;
    host->seating.lobby = &state->status.lobby;
    return host;
}

void host_destroy(Host *host)
{
    if (host) {
        handshake_close(host);
        host_send_farewell(host);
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
    MatchState *state = host->state;
    const Seat *seat = &state->status.lobby.seats[index];
    if (seat->kind != SEAT_PERSON || is_catching_up(host, seat)) {
        return bots_input(match_state_bots(state), &state->zone, index, seat->skill);
    }
    return seat->machine == HOST_MACHINE ? match_state_own_input(state, &state->zone, index, given)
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
    MatchState *state = host->state;
    const Frame frame = seal_frame(host, inputs);
    frame_log_add(&host->log, &frame);
    zone_step(&state->zone, &state->level, &frame);
    match_state_show(state, &state->zone);
    if (state->zone.phase == PHASE_OVER) {
        match_state_finish(state);
    }
}

void host_tick(Host *host, const Input inputs[MAX_LOCAL_PLAYERS])
{
    MatchState *state = host->state;
    const Lobby *lobby = &state->status.lobby;
    host->clock++;
    if (host->open) {
        guests_listen(host);
        handshake_answer(host);
    }
    if (lobby->stage == STAGE_PLAY) {
        play(host, inputs);
    } else if (lobby->stage == STAGE_RESULTS) {
        match_state_show_aftermath(state, 1);
    } else {
        seating_clear_away(&host->seating);
    }
    if (host->open) {
        host_send_all(host);
        notices_compare(&state->notices, &host->announced, lobby, HOST_MACHINE);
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
    match_state_set_level(host->state, level);
    bytes_free(&host->packed_level);
    change_stage(host);
}

void host_start(Host *host, const Rules *rules)
{
    MatchState *state = host->state;
    if (state->status.lobby.stage != STAGE_LOBBY) {
        seating_clear_away(&host->seating);
    }
    match_state_start(state, rules);
    match_state_show(state, &state->zone);
    change_stage(host);
    if (host->open) {
        /* Their maps take a moment to make, which would show if it came when someone drops out. */
        match_state_bots(state);
    }
}

void host_return_to_lobby(Host *host)
{
    match_state_stop(host->state);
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
