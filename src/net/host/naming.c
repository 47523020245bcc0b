#include "net/host/naming.h"

#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/utf8.h"

static bool is_taken(const Lobby *lobby, const char *own, const char *name)
{
    bool taken = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const char *other = lobby->seats[seat].name;
        taken |= other != own && equal_ignoring_case(other, name);
    }
    for (int i = 0; i < MAX_CLIENTS; i++) {
        const char *other = lobby->watchers[i].name;
        taken |= other != own && equal_ignoring_case(other, name);
    }
    return taken;
}

void name_uniquely(const Lobby *lobby, char name[PLAYER_NAME_SIZE], const char *wanted)
{
    utf8_copy_printable(name, PLAYER_NAME_SIZE, wanted + strspn(wanted, " "));
    for (size_t length = strlen(name); length > 0 && name[length - 1] == ' '; length--) {
        name[length - 1] = '\0';
    }
    char stem[PLAYER_NAME_SIZE - sizeof " (99)" + 1];
    utf8_copy_printable(stem, sizeof stem, name);
    for (unsigned number = 2; is_taken(lobby, name, name); number++) {
        snprintf(name, PLAYER_NAME_SIZE, "%s (%u)", stem, number % 100);
    }
}
