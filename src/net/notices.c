#include "net/notices.h"

#include <string.h>

static void drop_oldest(Notices *notices)
{
    notices->first = (notices->first + 1) % MAX_NOTICES;
    notices->count--;
}

Error *notices_add(Notices *notices)
{
    if (notices->count == MAX_NOTICES) {
        drop_oldest(notices);
    }
    return &notices->items[(notices->first + notices->count++) % MAX_NOTICES];
}

bool notices_take(Notices *notices, Error *notice)
{
    if (notices->count == 0) {
        return false;
    }
    *notice = notices->items[notices->first];
    drop_oldest(notices);
    return true;
}

static bool is_remote(const Seat *seat, int own_machine)
{
    return seat->kind == SEAT_PERSON && seat->machine != own_machine;
}

static void compare_watchers(Notices *notices, const Lobby *before, const Lobby *after, int machine)
{
    const Watcher *was = lobby_watcher(before, machine);
    const Watcher *now = lobby_watcher(after, machine);
    if (now && !was) {
        NOTIFY(notices, now->place > 0 ? "%s is waiting for a seat" : "%s is watching", now->name);
    } else if (was && !now && lobby_first_seat(after, machine) == NO_SEAT) {
        NOTIFY(notices, "%s left", was->name);
    }
}

void notices_compare(Notices *notices, const Lobby *before, const Lobby *after, int own_machine)
{
    for (int machine = 1; machine <= MAX_CLIENTS; machine++) {
        if (machine != own_machine) {
            compare_watchers(notices, before, after, machine);
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Seat *was = &before->seats[seat];
        const Seat *now = &after->seats[seat];
        if (was->kind == now->kind && was->machine == now->machine) {
            continue;
        }
        if (is_remote(was, own_machine) && !lobby_watcher(after, was->machine)) {
            NOTIFY(notices,
                   now->kind == SEAT_AWAY ? "%s was cut off, and a bot stands in" : "%s left",
                   was->name);
        }
        if (is_remote(now, own_machine)) {
            const bool is_back = was->kind == SEAT_AWAY && strcmp(was->name, now->name) == 0;
            NOTIFY(notices, is_back ? "%s is back" : "%s joined", now->name);
        }
    }
}
