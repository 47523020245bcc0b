/* What each wave of Survival is made of, as rows of one table. After the last they come round
 * again, larger. Waves count from 1. */
#pragma once

#include "game/kinds.h"
#include "game/level/draft.h"
#include "game/variants.h"

enum {
    MOST_WAVES = 9999, /* the count stops here */
    WAVE_ROWS = 10,
    MOST_SQUAD_KINDS = 8
};

/* Guards of one kind, who come through one rift. */
typedef struct {
    EntityKind kind;
    int count;
    ShipClass ship_class; /* of fighters */
} Squad;

typedef struct {
    const char *name;               /* in capitals */
    const char *advice;             /* a few words, which hold in any kind of level */
    int size;                       /* for one player, the first time */
    int at_once;                    /* likewise: no squad comes while this many stand */
    Squad squads[MOST_SQUAD_KINDS]; /* they come in turn; the list ends at one with no count */
    VariantSet variants;            /* in play while it lasts; none may have a `tune` */
} WaveInfo;

const WaveInfo *wave_info(int wave);

int wave_size(int wave, int players);
int wave_at_once(int wave, int players);

/* Of the usual, for what its guards do to players. */
int wave_damage_percent(int wave);

/* The squad with this number in a wave, which grows with the laps and the players. Where its kind
 * could not get about, another stands in. */
Squad wave_squad(int wave, int number, int players, LevelKind level);
