#include "cli/server/server.h"

#include <stdlib.h>
#include <string.h>

#include "app/launch.h"
#include "app/report.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "game/modes/modes.h"
#include "net/lineup.h"
#include "platform/clock.h"
#include "platform/console.h"
#include "platform/process.h"
#include "platform/storage/files.h"

static bool open_recorder(Server *server, const char *settings_folder, Error *error)
{
    const ServerFile *file = &server->file;
    const bool has_archive = file->replays.text[0] != '\0';
    server->auto_recorder = (AutoRecorder){
        .settings_folder = file->saves_replays && settings_folder[0] ? settings_folder : NULL,
        .archive = has_archive ? file->replays.text : NULL,
        .pace = RECORD_LIVE};
    return !has_archive || files_make_folder(file->replays.text, error);
}

bool server_open(Server *server, const Options *options, LevelLibrary *library,
                 const char *settings_folder, Error *error)
{
    ServerFile *file = &server->file;
    Source source;
    server->options = options;
    if (!source_read(&source, options->server, error) ||
        !server_file_read(file, source, options, error)) {
        return false;
    }
    Party nobody = {.ready = true};
    memcpy(nobody.members[0].name, file->name, PLAYER_NAME_SIZE);
    game_host(&server->game, library, &nobody);
    return rotation_open(&server->rotation, file, &server->game, error) &&
           open_recorder(server, settings_folder, error) &&
           game_open_lan(&server->game, file->port, file->code, error);
}

/* The results are left as they were played. */
static void fill_with_bots(Server *server)
{
    Match *match = server->game.match;
    const Lobby *lobby = &match_status(match)->lobby;
    const int wanted = mini(server->file.fill, MODES[lobby->rules.mode].most_seats);
    if (lobby->stage == STAGE_RESULTS) {
        return;
    }
    while (lobby_seats_taken(lobby) < wanted) {
        match_add_bot(match, server->options->skills[0]);
    }
    while (lobby_seats_taken(lobby) > wanted && lobby_count(lobby, SEAT_BOT) > 0) {
        const Zone *zone = match_status(match)->zone;
        const Rules rules = zone ? zone->rules : lobby_rules(lobby);
        match_kick(match, lineup_spare_bot(lobby, &rules));
    }
}

static void start_match(Game *game)
{
    const Lobby *lobby = &game_status(game)->lobby;
    if (lineup_is_uneven_by_chance(lobby)) {
        SeatChoices teams;
        lineup_balance(lobby, teams);
        match_set_teams(game->match, teams);
    }
    game_start(game);
}

void server_tick(Server *server)
{
    Game *game = &server->game;
    const Lobby *lobby = &game_status(game)->lobby;
    fill_with_bots(server);
    const Due due = schedule_tick(&server->schedule, game, server->options);
    if (due == DUE_START) {
        start_match(game);
    } else if (due == DUE_LOBBY || (lobby->stage == STAGE_PLAY && lobby_seats_taken(lobby) == 0)) {
        rotation_advance(&server->rotation, game);
    }
    game_tick(game, NULL);
    auto_recorder_tick(&server->auto_recorder, game);
    if (host_log_tick(&server->log, game)) {
        server->matches_finished++;
        report_print(report_match(game));
        fflush(stdout);
        rotation_call_vote(&server->rotation, game);
    }
    server->stopping |= launch_is_spent(game, server->options);
}

void server_close(Server *server)
{
    if (server->game.match) {
        auto_recorder_close(&server->auto_recorder, &server->game);
        host_log_tick(&server->log, &server->game);
    }
    game_close(&server->game);
    server_file_free(&server->file);
}

static void serve(Server *server)
{
    Console console = {0};
    Pacer pacer = {0};
    host_log_addresses(&server->game);
    while (!server->stopping && !process_interrupted()) {
        for (int due = pacer_advance(&pacer, clock_now(), TICKS_PER_SECOND);
             due > 0 && !server->stopping; due--) {
            server_tick(server);
        }
        const char *line = console_read_line(&console);
        if (line) {
            server_command(server, line);
        }
        clock_sleep_until(pacer_next_tick(&pacer, TICKS_PER_SECOND));
    }
    host_log("Stopped after %d matches", server->matches_finished);
}

int run_server(const Options *options, LevelLibrary *library, const char *settings_folder)
{
    Server *server = NEW_ARRAY(Server, 1);
    Error error;
    process_catch_interrupts();
    const bool opened = server_open(server, options, library, settings_folder, &error);
    if (opened) {
        serve(server);
    }
    server_close(server);
    free(server);
    return opened ? EXIT_SUCCESS : report_failure(&error);
}
