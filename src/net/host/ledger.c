#include "net/host/ledger.h"

#include <string.h>

#include "game/modes/modes.h"
#include "game/modes/referee.h"

static LedgerLine blank_line_for(const Lobby *lobby, int seat)
{
    LedgerLine line = {0};
    memcpy(line.name, lobby->seats[seat].name, sizeof line.name);
    for (int earlier = 0; earlier < seat; earlier++) {
        line.namesake += strcmp(lobby->seats[earlier].name, line.name) == 0;
    }
    return line;
}

/* -1 for a name that has won nothing. */
static int find_line(const Ledger *ledger, const LedgerLine *wanted)
{
    for (int i = 0; i < LEDGER_NAMES; i++) {
        const LedgerLine *line = &ledger->lines[i];
        if (line->wins > 0 && line->namesake == wanted->namesake &&
            strcmp(line->name, wanted->name) == 0) {
            return i;
        }
    }
    return -1;
}

static void add_win(Ledger *ledger, LedgerLine winner)
{
    int index = find_line(ledger, &winner);
    if (index < 0) {
        index = 0;
        for (int i = 1; i < LEDGER_NAMES; i++) {
            index = ledger->lines[i].wins < ledger->lines[index].wins ? i : index;
        }
        ledger->lines[index] = winner;
    }
    ledger->lines[index].wins++;
}

void ledger_enter(Ledger *ledger, const Lobby *lobby, const Zone *zone)
{
    const Survival sides = referee_survival(zone);
    if (zone->more_rounds || MODES[zone->rules.mode].is_course ||
        sides.sides_in + sides.sides_out < 2 || ledger->matches == MOST_EVENING_MATCHES) {
        return;
    }
    ledger->matches++;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (zone->players[seat].seated && rules_allied(&zone->rules, seat, zone->winner)) {
            add_win(ledger, blank_line_for(lobby, seat));
        }
    }
}

Evening ledger_evening(const Ledger *ledger, const Lobby *lobby)
{
    Evening evening = {.matches = ledger->matches};
    for (int seat = 0; seat < MAX_SEATS && evening.matches > 0; seat++) {
        const LedgerLine wanted = blank_line_for(lobby, seat);
        const int index = find_line(ledger, &wanted);
        evening.wins[seat] = index < 0 ? 0 : ledger->lines[index].wins;
    }
    return evening;
}
