#include "net/host/ledger.h"

#include <string.h>

#include "game/modes/modes.h"
#include "game/modes/referee.h"

/* -1 for a name that has won nothing. */
static int find_line(const Ledger *ledger, const char *name)
{
    for (int i = 0; i < LEDGER_NAMES; i++) {
        const LedgerLine *line = &ledger->lines[i];
        if (line->wins > 0 && strcmp(line->name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static void add_win(Ledger *ledger, const char winner[PLAYER_NAME_SIZE])
{
    int index = find_line(ledger, winner);
    if (index < 0) {
        index = 0;
        for (int i = 1; i < LEDGER_NAMES; i++) {
            index = ledger->lines[i].wins < ledger->lines[index].wins ? i : index;
        }
        ledger->lines[index].wins = 0;
        memcpy(ledger->lines[index].name, winner, PLAYER_NAME_SIZE);
    }
    ledger->lines[index].wins++;
}

void ledger_enter(Ledger *ledger, const Lobby *lobby, const Zone *zone)
{
    const Survival sides = referee_survival(zone);
    if (zone->more_rounds || MODES[zone->rules.mode].is_course ||
        sides.sides_in + sides.sides_out < 2) {
        return;
    }
    if (ledger->matches == MOST_EVENING_MATCHES) {
        *ledger = (Ledger){0};
    }
    ledger->matches++;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (zone->players[seat].seated && rules_allied(&zone->rules, seat, zone->winner)) {
            add_win(ledger, lobby->seats[seat].name);
        }
    }
}

void ledger_tick(Ledger *ledger, const Lobby *lobby)
{
    const bool deserted = lobby->client_count == 0 && lobby_count(lobby, SEAT_PERSON) == 0;
    ledger->deserted_ticks = deserted ? ledger->deserted_ticks + 1 : 0;
    if (ledger->deserted_ticks >= LEDGER_MEMORY_TICKS) {
        *ledger = (Ledger){.deserted_ticks = LEDGER_MEMORY_TICKS};
    }
}

Evening ledger_evening(const Ledger *ledger, const Lobby *lobby)
{
    Evening evening = {.matches = ledger->matches};
    for (int seat = 0; seat < MAX_SEATS && evening.matches > 0; seat++) {
        const int index = find_line(ledger, lobby->seats[seat].name);
        evening.wins[seat] = index < 0 ? 0 : ledger->lines[index].wins;
    }
    return evening;
}
