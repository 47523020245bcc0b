#include "net/host/handshake.h"

#include <string.h>

#include "base/utf8.h"
#include "net/host/guests.h"
#include "net/version.h"

void handshake_open(Host *host, const char *code)
{
    host->open = true;
    utf8_copy_printable(host->code, sizeof host->code, code);
    host->seating.lobby->needs_code = code[0] != '\0';
}

/* A free slot, or else that of the caller who has waited longest. */
static Channel *place_for_caller(Host *host)
{
    Channel *oldest = &host->callers[host->next_caller];
    for (int i = 0; i < MAX_CALLERS; i++) {
        Channel *caller = &host->callers[(host->next_caller + i) % MAX_CALLERS];
        if (!caller->link) {
            return caller;
        }
        oldest = caller->silent_ticks > oldest->silent_ticks ? caller : oldest;
    }
    return oldest;
}

static Guest *place_for_guest(Host *host, Identity identity)
{
    /* A machine can reconnect before its old connection has timed out. */
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        if (host->seating.machines[guest->machine].identity.run == identity.run) {
            guest_drop(host, guest, GOODBYE_REPLACED);
        }
    }
    for (int i = 0; i < MAX_CLIENTS; i++) {
        if (!host->guests[i].channel.link) {
            return &host->guests[i];
        }
    }
    return NULL;
}

/* If not, the caller has been told why. */
static bool passes_code(Host *host, Channel *caller, const char *code)
{
    const char *address = caller->link->peer;
    if (host->code[0] && access_is_locked(&host->access, address)) {
        channel_part(caller, GOODBYE_LOCKED_OUT);
        return false;
    }
    if (!host->code[0] || strcmp(host->code, code) == 0) {
        return true;
    }
    if (code[0]) {
        const int count = access_count_wrong_code(&host->access, address);
        NOTIFY(&host->sim->notices, "Wrong join code from %s (%d so far)", address, count);
    }
    channel_part(caller, GOODBYE_WRONG_CODE);
    return false;
}

static void greet(Host *host, Channel *caller, const Message *message)
{
    const Versions theirs = message->hello.versions;
    if (theirs.protocol != PROTOCOL_VERSION || theirs.simulation != SIMULATION_VERSION) {
        NOTIFY(&host->sim->notices,
               "Refused another version: it has protocol %d and simulation %d, and this machine "
               "has protocol %d and simulation %d",
               theirs.protocol, theirs.simulation, PROTOCOL_VERSION, SIMULATION_VERSION);
        channel_part(caller, GOODBYE_VERSION);
        return;
    }
    if (access_is_banned(&host->access, caller->link->peer, message->hello.identity.owner)) {
        channel_part(caller, GOODBYE_BANNED);
        return;
    }
    if (!passes_code(host, caller, message->hello.code)) {
        return;
    }
    Guest *guest = place_for_guest(host, message->hello.identity);
    if (!guest || !seating_has_room(&host->seating, guest_machine(host, guest),
                                    message->hello.identity, &message->hello.party)) {
        channel_part(caller, GOODBYE_FULL);
        return;
    }
    guest_admit(host, guest, caller, message);
}

static void answer(Host *host, Channel *caller)
{
    Message message;
    const Received received = channel_receive(caller, &message);
    if (received == RECEIVED_MESSAGE && message.type == MESSAGE_HELLO) {
        greet(host, caller, &message);
    } else if (received != RECEIVED_NOTHING) {
        channel_close(caller);
    }
}

void handshake_add_caller(Host *host, Link *link)
{
    if (!host->open) {
        link->close(link);
        return;
    }
    Channel *caller = place_for_caller(host);
    if (caller->link) {
        /* Its hello may be unread, if many connected in this tick. */
        answer(host, caller);
        channel_close(caller);
    }
    channel_open(caller, link, &host->sim->status.net);
    host->next_caller = (int)(caller - host->callers + 1) % MAX_CALLERS;
}

void handshake_answer(Host *host)
{
    access_tick(&host->access);
    for (int i = 0; i < MAX_CALLERS; i++) {
        Channel *caller = &host->callers[i];
        if (caller->link) {
            answer(host, caller);
        }
        if (caller->link && ++caller->silent_ticks > SILENCE_TICKS) {
            channel_close(caller);
        }
    }
}

void handshake_close(Host *host)
{
    for (int i = 0; i < MAX_CALLERS; i++) {
        channel_part(&host->callers[i], GOODBYE_LEAVING);
    }
}
