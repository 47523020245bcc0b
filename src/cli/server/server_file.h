/* The JSON file that sets a server up. docs/server.md describes it. */
#pragma once

#include "app/options.h"
#include "net/lobby.h"
#include "platform/storage/json_store.h"

enum {
    SERVER_FILE_VERSION = 1,
    MAX_ROTATION = 100,
};

typedef struct {
    Options options; /* as if its keys had been given on the command line */
    int line;
} RotationEntry;

typedef struct {
    JsonStore store; /* which the entries' strings point into */
    char name[PLAYER_NAME_SIZE], code[JOIN_CODE_SIZE];
    int port, fill;
    bool saves_replays;
    Path replays; /* empty for the settings folder's library */
    RotationEntry *rotation;
    int rotation_count; /* at least 1 */
} ServerFile;

/* Takes over the source. What the file leaves out comes from `options`. It looks at no zone. Free
 * the file in every case. */
bool server_file_read(ServerFile *file, Source source, const Options *options, Error *error);

void server_file_free(ServerFile *file);
