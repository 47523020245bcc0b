/* The set pieces that arenas are made of, drawn a letter to a tile. */
#pragma once

#include "base/rng.h"
#include "game/level/theme.h"

typedef enum {
    MARK_OPEN = ' ',
    MARK_BACKDROP = '.',
    MARK_TILE = '#',
    MARK_SOFT_TILE = '%',
    MARK_VOLATILE_TILE = '!',
    MARK_ROCK = 'R',
    MARK_SOFT_ROCK = 'S',
    MARK_VOLATILE_ROCK = 'V',
    MARK_LOCAL_ROCK = 'X', /* of the material that the setting is known for */
    MARK_LEDGE = '-',
    MARK_LIQUID = '~', /* the setting's; a pool's top row must be its widest */
    MARK_UPDRAUGHT = '^',
    /* One of the rest in a landmark's last column stands alone, on the mirror line. */
    MARK_HEALTH = 'h',
    MARK_WEAPON = 'w',
    MARK_PRIZE = '*',
    MARK_SPEED = 'z',
    MARK_SPRING = 'j',
    MARK_BARREL = 'b',
    MARK_BOULDER = 'o',
    MARK_STALACTITE = 'v',
    MARK_SPAWN = 's',
    /* Only a mixed arena has these. */
    MARK_PAD = 'P',
    MARK_CORE = 'C',
    MARK_BASE = 'B',
} Mark;

enum {
    TALLEST_PIECE = 17,
    FLOATS = -1 /* as a depth: it hangs in the middle of the air */
};

#define THEME_BIT(theme) (1u << (theme))

/* Its rows run from the top, and are all as wide as the first. A landmark is its own left half. */
typedef struct {
    const char *rows[TALLEST_PIECE + 1];
    int depth; /* how many of the rows are below the ground, or FLOATS */
    /* The rest is a landmark's. */
    const char *nouns[3];
    const char *sentence;
    unsigned themes; /* THEME_BIT() of each that it suits; 0 for all */
    float tide;      /* how many tiles its pool rises */
    bool turns; /* its other half is turned round, not mirrored; it must float, with odd height */
} Piece;

typedef struct {
    const Piece *pieces;
    int count;
} PieceSet;

/* For pilots. All can be crossed on foot both ways, and have their floors at even heights, so that
 * a jump leads from one to its neighbour. A wing has the wall on its left. */
extern const PieceSet BUILT_LANDMARKS, BUILT_WINGS, BUILT_YARDS, BUILT_ISLETS;

/* For ships, which need gaps of three tiles to fight in. */
extern const PieceSet AIR_LANDMARKS, AIR_SPURS, AIR_ISLANDS;

static inline const Piece *piece_pick(PieceSet set, Rng *rng)
{
    return &set.pieces[rng_below(rng, set.count)];
}

int piece_width(const Piece *piece);
int piece_height(const Piece *piece);
