/* The measures and limits that the whole game shares. */
#pragma once

enum {
    TICKS_PER_SECOND = 60,
    TILE_SIZE = 64,

    MAX_SEATS = 8,
    NO_SEAT = -1,
    EVERY_SEAT = (1 << MAX_SEATS) - 1, /* as bits */

    MAX_TRIANGLES = 100000,
    MAX_TILES_ACROSS = 512,
    MAX_COORDINATE = 32768,
    MAX_PLACED = 1000,
    MAX_AREAS = 64,     /* of water, lava, wind and gravity */
    MAX_AUTOMATIC = 24, /* spawns, pickups and pads added to a zone that names none */
};

#define SECONDS(count) ((int)((count)*TICKS_PER_SECOND))

#define GUN_BELOW_HEAD 16.0f /* from the top of a pilot's hitbox to where its shots start */
