/* What people say to each other. */
#pragma once

#include <stdint.h>

#include "game/roster.h"

enum {
    CHAT_TEXT_SIZE = 121,
    CHAT_HISTORY = 32,            /* lines */
    CHAT_BURST = 4,               /* lines that a machine may say at once */
    CHAT_LINE_TICKS = SECONDS(2), /* and then one in each of these */
};

/* Both texts are printable. */
typedef struct {
    int seat;                    /* NO_SEAT for a watcher, or a host with no seat */
    char name[PLAYER_NAME_SIZE]; /* empty if the host's program said it, so nobody can pose as that
                                  */
    char text[CHAT_TEXT_SIZE];
} ChatLine;

/* The latest lines. Start it zeroed. */
typedef struct {
    ChatLine lines[CHAT_HISTORY];
    int64_t count; /* ever added */
} ChatLog;

/* The text is cut to fit and made printable. A blank one is left out. */
void chat_add(ChatLog *log, int seat, const char *name, const char *text);

/* The line after the `*seen` that a reader has had, or the oldest that is left; NULL if there is no
 * new one. */
const ChatLine *chat_next(const ChatLog *log, int64_t *seen);

/* How much a machine has said lately. Start it zeroed. */
typedef struct {
    int owed_ticks;
} ChatLimit;

void chat_limit_tick(ChatLimit *limit);

/* Counts a line, unless it would be more than `burst` at once. */
bool chat_limit_allows(ChatLimit *limit, int burst);
