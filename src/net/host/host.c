#include "net/host/host.h"

#include <string.h>

#include "base/memory.h"
#include "net/host/guests.h"
#include "net/host/handshake.h"
#include "net/host/replication.h"

Host *host_create(MatchSim *sim)
{
    Host *host = NEW_ARRAY(Host, 1);
    host->sim = sim;
    host->seating.lobby = &sim->status.lobby;
    host->seating.played = &sim->zone.rules;
    return host;
}

void host_destroy(Host *host)
{
    if (host) {
        handshake_close(host);
        replication_finish(host);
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

/* A newcomer enters the round only after catching up with it. */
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

/* Those who are playing for themselves just now. */
static unsigned seats_of_people(const Host *host)
{
    unsigned people = 0;
    for (int index = 0; index < MAX_SEATS; index++) {
        const Seat *seat = &host->seating.lobby->seats[index];
        const bool on_autopilot = seat->machine == HOST_MACHINE && host->sim->autopilot;
        people |=
            (unsigned)(seat->kind == SEAT_PERSON && !on_autopilot && !is_catching_up(host, seat))
            << index;
    }
    return people;
}

/* `given` is what the seat's person holds, if it has one. */
static Input input_of(Host *host, int index, Input given)
{
    MatchSim *sim = host->sim;
    const Seat *seat = &sim->status.lobby.seats[index];
    if (seat->kind != SEAT_PERSON || is_catching_up(host, seat)) {
        bots_set_people(match_sim_bots(sim), seats_of_people(host));
        return bots_input(match_sim_bots(sim), &sim->zone, index, seat->skill);
    }
    return seat->machine == HOST_MACHINE ? match_sim_own_input(sim, &sim->zone, index, given)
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
    MatchSim *sim = host->sim;
    const Frame frame = seal_frame(host, inputs);
    frame_log_add(&host->log, &frame);
    zone_step(&sim->zone, &sim->level, &frame);
    match_sim_show(sim, &sim->zone);
    if (sim->zone.phase == PHASE_OVER) {
        ledger_enter(&host->ledger, &sim->status.lobby, &sim->zone);
        match_sim_finish(sim);
    }
}

void host_tick(Host *host, const Input inputs[MAX_LOCAL_PLAYERS])
{
    MatchSim *sim = host->sim;
    const Lobby *lobby = &sim->status.lobby;
    host->clock++;
    if (host->open) {
        guests_listen(host);
        handshake_answer(host);
        seating_tick(&host->seating);
        ledger_tick(&host->ledger, lobby);
        pausing_tick(&host->pausing, host->seating.lobby);
    }
    if (lobby->stage == STAGE_PLAY) {
        play(host, inputs);
    } else if (lobby->stage == STAGE_RESULTS) {
        match_sim_show_aftermath(sim, 1);
    } else {
        seating_clear_away(&host->seating);
    }
    sim->status.lobby.evening = ledger_evening(&host->ledger, lobby);
    if (host->open) {
        replication_tick(host);
        notices_compare(&sim->notices, &host->announced, lobby, HOST_MACHINE);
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
    match_sim_set_level(host->sim, level);
    bytes_free(&host->packed_level);
    change_stage(host);
}

void host_start(Host *host, const Rules *rules)
{
    MatchSim *sim = host->sim;
    if (sim->status.lobby.stage != STAGE_LOBBY) {
        seating_clear_away(&host->seating);
    }
    if (rules->carried.rounds == 0) {
        host->pausing = (Pausing){0};
    }
    match_sim_start(sim, rules);
    match_sim_show(sim, &sim->zone);
    change_stage(host);
    if (host->open) {
        /* Building the bots' navigation takes a moment, so do it now and not when someone drops
         * out. */
        match_sim_prepare_bots(sim, (Chore){replication_keep_alive, host});
    }
}

void host_return_to_lobby(Host *host)
{
    match_sim_stop(host->sim);
    seating_clear_away(&host->seating);
    change_stage(host);
}

void host_kick(Host *host, int seat)
{
    const Seat *taken = &host->seating.lobby->seats[seat];
    if (taken->kind == SEAT_BOT || taken->kind == SEAT_AWAY) {
        seating_vacate(&host->seating, seat);
    } else if (seat_has_guest(taken)) {
        host_expel(host, taken->machine, false);
    }
}

void host_expel(Host *host, int machine, bool ban)
{
    Guest *guest = &host->guests[machine - 1];
    if (!guest->channel.link) {
        return;
    }
    if (ban) {
        access_ban(&host->access, guest->channel.link->peer,
                   host->seating.machines[machine].identity.owner);
    }
    guest_drop(host, guest, ban ? GOODBYE_BANNED : GOODBYE_KICKED);
}

void host_set_ballot(Host *host, const Ballot *ballot)
{
    host->seating.lobby->ballot = *ballot;
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        guest->vote = NO_VOTE;
    }
}

void host_hear(Host *host, int machine, int member, const char *text)
{
    const Lobby *lobby = host->seating.lobby;
    const int own = lobby_seat_of(lobby, machine, member);
    const int seat = own != NO_SEAT ? own : lobby_first_seat(lobby, machine);
    chat_add(&host->sim->status.chat, seat,
             seat != NO_SEAT ? lobby->seats[seat].name : lobby_machine_name(lobby, machine), text);
}
