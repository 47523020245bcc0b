/* A level on its way from the host. It goes to memory, and never to a file. Start it zeroed. */
#pragma once

#include "net/channel.h"

typedef struct {
    Bytes bytes;
    int missing; /* bytes still to come */
    Hash hash;
    bool ready;
    Level level; /* once ready; whoever takes it clears `ready` */
} Download;

/* Abandons any earlier one. */
void download_begin(Download *download, int size, Hash hash);

/* With the last piece, builds the level and checks it as a file would be. That can be slow, so it
 * keeps the channel alive meanwhile. */
bool download_add(Download *download, const Message *piece, Overlap *overlap, Channel *channel,
                  Error *error);

void download_free(Download *download);
