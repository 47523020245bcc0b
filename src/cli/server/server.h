/* A dedicated host that runs itself, from a ServerFile. */
#pragma once

#include "cli/server/host_log.h"
#include "cli/server/rotation.h"
#include "cli/server/schedule.h"
#include "session/auto_recorder.h"

/* It points into itself, and is large: do not copy it, and keep it off the stack. */
typedef struct {
    const Options *options;
    ServerFile file;
    Game game;
    Rotation rotation;
    Schedule schedule;
    AutoRecorder auto_recorder;
    HostLog log;
    int matches_finished;
    bool stopping;
} Server;

/* Reads options->server into a zeroed Server, and starts listening. Close it in every case. The
 * arguments must outlive it. */
bool server_open(Server *server, const Options *options, LevelLibrary *library,
                 const char *settings_folder, Error *error);

/* Call it at 60 Hz. Each finished match is printed on stdout. */
void server_tick(Server *server);

/* Carries out a line from the console, and answers in the log. */
void server_command(Server *server, const char *line);

void server_close(Server *server);
