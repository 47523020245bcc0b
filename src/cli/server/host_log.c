#include "cli/server/host_log.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"
#include "platform/calendar.h"
#include "view/hud/scoreboard.h"

void host_log(const char *format, ...)
{
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    char printable[MESSAGE_SIZE];
    utf8_copy_printable(printable, sizeof printable, text);

    char time[sizeof "2000-01-01 00:00:00"] = "";
    struct tm date;
    if (calendar_local(calendar_now().seconds, &date)) {
        strftime(time, sizeof time, "%Y-%m-%d %H:%M:%S", &date);
    }
    fprintf(stderr, "%s %s\n", time, printable);
}

void host_log_addresses(const Game *game)
{
    IpText addresses[MAX_OWN_ADDRESSES];
    const int count = address_list_own(addresses);
    for (int i = 0; i < count; i++) {
        host_log("Hosting at %s:%d as \"%s\"", addresses[i].text, game->port, game_name(game));
    }
}

bool host_log_tick(HostLog *log, Game *game)
{
    const MatchStatus *status = game_status(game);
    for (int i = 0; i < game->news.warning_count; i++) {
        host_log("%s", game->news.warnings[i].text);
    }
    game->news.warning_count = game->news.warnings_left_out = 0;
    for (const ChatLine *line; (line = chat_next(&status->chat, &log->chat_lines));) {
        host_log("Chat: <%s> %s", line->name, line->text);
    }
    if (status->scene && log->started_round != status->round_serial) {
        log->started_round = status->round_serial;
        const Rules *rules = &status->scene->rules;
        host_log("%s began: %s on %s", rules->carried.rounds > 0 ? "Round" : "Match",
                 mode_name(rules->mode), status->level->info.name);
    }
    if (!game_match_is_over(game) || log->finished_round == status->round_serial) {
        return false;
    }
    log->finished_round = status->round_serial;
    const Roster roster = match_roster(status);
    host_log("Match ended: %s", verdict_of(status->scene, &roster).text);
    return true;
}
