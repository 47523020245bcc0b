#include "net/notices.h"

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

void notices_compare(Notices *notices, const Lobby *before, const Lobby *after, int own_machine)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Seat *was = &before->seats[seat];
        const Seat *now = &after->seats[seat];
        if (was->kind == now->kind && was->machine == now->machine) {
            continue;
        }
        if (is_remote(was, own_machine)) {
            NOTIFY(notices, now->kind == SEAT_AWAY ? "%s left, and a bot stands in" : "%s left",
                   was->name);
        }
        if (is_remote(now, own_machine)) {
            NOTIFY(notices, was->kind == SEAT_AWAY ? "%s is back" : "%s joined", now->name);
        }
    }
}
