/* A replay's first chunk: when and where it began, and what the release that wrote it stores. */
#pragma once

#include "formats/packed/schema.h"
#include "game/level/draft.h"

typedef struct {
    int64_t date;
    char level_name[LEVEL_TEXT_SIZE];
    int vocabulary; /* the writer's REPLAY_VOCABULARY */
    Schema frame_schema, level_schema;
} Opening;

typedef enum {
    OPENING_VALID,
    OPENING_DAMAGED,
    OPENING_NEWER, /* the file may hold something that this release has no name or place for */
} OpeningCheck;

/* This release's, with no date or name. */
Opening opening_default(void);

void opening_write(const Opening *opening, Bytes *body);

/* `version` is the one in the file's signature. */
OpeningCheck opening_read(Opening *opening, const Bytes *body, int version);
