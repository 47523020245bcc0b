/* What can be typed at a server's console. */
#include <stdlib.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/memory.h"
#include "cli/server/server.h"
#include "platform/console.h"

enum {
    DECIMAL = 10
};

static const char BLANKS[] = " \t";

static void log_seat(const Server *server, int index)
{
    const MatchStatus *status = game_status(&server->game);
    const Seat *seat = &status->lobby.seats[index];
    const int score = status->scene ? status->scene->seats[index].tally.score : 0;
    if (seat->kind == SEAT_PERSON) {
        host_log("  #%d %s, from %s: score %d, %d ms%s", seat->machine, seat->name,
                 match_address_of(server->game.match, seat->machine), score, seat->ping_ms,
                 seat->ready || status->scene ? "" : ", not ready");
    } else if (seat->kind != SEAT_EMPTY) {
        host_log("  %s, %s: score %d", seat->name, seat->kind == SEAT_BOT ? "a bot" : "cut off",
                 score);
    }
}

static void run_status(Server *server, const char *argument)
{
    static const char *const STAGES[] = {
        [STAGE_LOBBY] = "In the lobby for", [STAGE_PLAY] = "Playing", [STAGE_RESULTS] = "Finished"};
    const MatchStatus *status = game_status(&server->game);
    const Lobby *lobby = &status->lobby;
    (void)argument;
    host_log("%s %s on %s; %d matches so far", STAGES[lobby->stage], mode_name(lobby->rules.mode),
             status->level->info.name, server->matches_finished);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        log_seat(server, seat);
    }
    for (int machine = 1; machine <= MAX_CLIENTS; machine++) {
        const Watcher *watcher = lobby_watcher(lobby, machine);
        if (watcher) {
            host_log("  #%d %s, from %s: %s", machine, watcher->name,
                     match_address_of(server->game.match, machine),
                     watcher->place > 0 ? "waiting for a seat" : "watching");
        }
    }
}

static void run_say(Server *server, const char *text)
{
    match_say(server->game.match, 0, text);
}

static int machine_named(const Lobby *lobby, const char *name)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seat_has_guest(&lobby->seats[seat]) &&
            equal_ignoring_case(lobby->seats[seat].name, name)) {
            return lobby->seats[seat].machine;
        }
    }
    for (int machine = 1; machine <= MAX_CLIENTS; machine++) {
        const Watcher *watcher = lobby_watcher(lobby, machine);
        if (watcher && equal_ignoring_case(watcher->name, name)) {
            return machine;
        }
    }
    return NO_MACHINE;
}

/* A number comes first, so that a guest cannot turn a kick on another by being called "#2". */
static int find_machine(const Lobby *lobby, const char *who)
{
    char *end = NULL;
    const long number = strtol(who + (who[0] == '#'), &end, DECIMAL);
    const bool is_number = *end == '\0' && number > HOST_MACHINE && number <= MAX_CLIENTS &&
                           lobby_machine_name(lobby, (int)number)[0];
    return is_number ? (int)number : machine_named(lobby, who);
}

static void expel(Server *server, const char *who, bool ban)
{
    const int machine = find_machine(&game_status(&server->game)->lobby, who);
    if (machine == NO_MACHINE) {
        host_log("No guest is \"%s\": give a name or a number from status", who);
    } else {
        match_expel(server->game.match, machine, ban);
    }
}

static void run_kick(Server *server, const char *who)
{
    expel(server, who, false);
}

static void run_ban(Server *server, const char *who)
{
    expel(server, who, true);
}

static void run_unban(Server *server, const char *argument)
{
    (void)argument;
    match_lift_bans(server->game.match);
    host_log("Every ban is lifted");
}

static void run_next(Server *server, const char *argument)
{
    (void)argument;
    rotation_advance(&server->rotation, &server->game);
    host_log("Moved on to %s", game_status(&server->game)->level->info.name);
}

static void run_quit(Server *server, const char *argument)
{
    (void)argument;
    server->stopping = true;
}

static const struct {
    const char *name, *argument;
    void (*run)(Server *server, const char *argument);
} COMMANDS[] = {
    {"status", "", run_status},       {"say", " TEXT", run_say}, {"kick", " NAME|NUMBER", run_kick},
    {"ban", " NAME|NUMBER", run_ban}, {"unban", "", run_unban},  {"next", "", run_next},
    {"quit", "", run_quit},
};

static void log_commands(void)
{
    host_log("The commands are:");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        host_log("  %s%s", COMMANDS[i].name, COMMANDS[i].argument);
    }
}

void server_command(Server *server, const char *line)
{
    char words[CONSOLE_LINE_SIZE];
    snprintf(words, sizeof words, "%s", line + strspn(line, BLANKS));
    for (size_t length = strlen(words); length > 0 && strchr(BLANKS, words[length - 1]); length--) {
        words[length - 1] = '\0';
    }
    char *gap = words + strcspn(words, BLANKS);
    const char *argument = gap + strspn(gap, BLANKS);
    *gap = '\0';
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (equal_ignoring_case(words, COMMANDS[i].name)) {
            COMMANDS[i].run(server, argument);
            return;
        }
    }
    if (words[0]) {
        log_commands();
    }
}
