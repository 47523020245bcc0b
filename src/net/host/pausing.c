#include "net/host/pausing.h"

#include "base/scalar.h"

enum {
    ALLOWED_TICKS = SECONDS(GUEST_PAUSE_SECONDS),
    COST_OF_ASKING =
        SECONDS(5), /* or many short pauses would spoil a match as well as a long one */
};

static void resume(Lobby *lobby)
{
    lobby->paused = false;
    lobby->paused_by = NO_SEAT;
}

void pausing_ask(Pausing *pausing, Lobby *lobby, int machine, bool paused)
{
    const int seat = lobby_first_seat(lobby, machine);
    const bool is_guest = machine != HOST_MACHINE;
    if ((is_guest && seat == NO_SEAT) || lobby->stage != STAGE_PLAY || paused == lobby->paused) {
        return;
    }
    if (!paused) {
        resume(lobby);
        return;
    }
    if (is_guest) {
        pausing->used_ticks[seat] = mini(pausing->used_ticks[seat] + COST_OF_ASKING, ALLOWED_TICKS);
    }
    if (!is_guest || pausing->used_ticks[seat] < ALLOWED_TICKS) {
        lobby->paused = true;
        lobby->paused_by = seat;
        pausing->machine = machine;
    }
}

void pausing_tick(Pausing *pausing, Lobby *lobby)
{
    if (lobby->paused && pausing->machine != HOST_MACHINE) {
        const Seat *owner = &lobby->seats[lobby->paused_by];
        if (owner->kind != SEAT_PERSON || owner->machine != pausing->machine ||
            ++pausing->used_ticks[lobby->paused_by] >= ALLOWED_TICKS) {
            resume(lobby);
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        lobby->seats[seat].pause_seconds =
            seat_has_guest(&lobby->seats[seat])
                ? (ALLOWED_TICKS - pausing->used_ticks[seat]) / TICKS_PER_SECOND
                : 0;
    }
}
