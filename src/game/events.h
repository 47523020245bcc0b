/* Things that happen in one tick and are worth a sound or an effect. The rules never read them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"

/* "Seat" is Event.seat, NO_SEAT where a guard or the zone itself is meant. */
typedef enum {
    EVENT_COUNTDOWN, /* amount: seconds to go */
    EVENT_GO,
    EVENT_SUDDEN_DEATH,
    EVENT_MATCH_OVER,   /* seat won, or its side did; NO_SEAT for a draw or a lost raid */
    EVENT_SPAWN,        /* seat appeared, or a guard, pickup or breakable came back */
    EVENT_SHOT,         /* seat fired from position along direction; subject: the Weapon */
    EVENT_SHOT_STOPPED, /* seat's bullet met a wall, whose normal is direction */
    EVENT_HIT,          /* seat was hurt by other; direction: of the blow; amount: damage */
    EVENT_SHIELDED,     /* a bullet burst on seat's protection or shield, or on a boss's */
    EVENT_DEFLECT,      /* seat's dash sent a bullet off along direction */
    /* Seat's ship or pilot, an empty ship, a guard, a boss, a generator or a breakable blew apart.
     * direction: its velocity. A player's death also has an EVENT_KILL. */
    EVENT_DESTROYED,
    EVENT_KILL,   /* seat was killed by other; subject: the Weapon */
    EVENT_BOUNCE, /* seat's ship struck something; direction: the normal; amount: the speed */
    EVENT_DASH,   /* along direction */
    EVENT_PICKUP, /* seat took a pickup or a keycard; amount: its variant */
    EVENT_JUMP,   /* position: the feet */
    EVENT_LAND,   /* position: the feet; amount: the speed */
    EVENT_SPRING,
    EVENT_EJECT, /* seat left a ship, or was thrown clear of its wreck */
    EVENT_BOARD, /* other: who last flew it */
    EVENT_SHIP_ARRIVED,
    EVENT_ALERT,        /* a guard spotted other, and is about to fire */
    EVENT_SHOT_BOUNCED, /* direction: the wall's normal; amount: the speed */
    EVENT_CHARGE,       /* seat began to charge a weapon */
    EVENT_BEAM,         /* from position to position + direction * amount */
    EVENT_BLAST,        /* amount: the radius */
    EVENT_OUT_OF_AMMO,  /* seat is back to the pulse gun */
    EVENT_SHIELD_BROKEN,
    EVENT_CORE_TAKEN,
    EVENT_CORE_DROPPED,
    EVENT_CORE_RETURNED,
    EVENT_CORE_CAPTURED,
    EVENT_DOOR_OPENED, /* amount: its KeyColour */
    EVENT_CHECKPOINT,
    EVENT_EXIT_OPENED,
    EVENT_REVIVED,      /* seat was, by other */
    EVENT_BOSS_STAGE,   /* amount: the stage that it enters; 0 as it wakes */
    EVENT_BOSS_WARNING, /* amount: the BossAttack that is coming */
    EVENT_ROUND_OVER,   /* as EVENT_MATCH_OVER, but the cup goes on */
    EVENT_HOOK_THROWN,  /* along direction; subject: a pilot, or a ship for its tow line */
    EVENT_HOOK_CAUGHT,  /* at position; subject: the kind caught, ENTITY_NONE for rock */
    EVENT_YANK,         /* seat's hook pulled other, a pilot, along direction */
    EVENT_HIJACK_BEGUN, /* seat's hook caught the ship that other flies */
    EVENT_HIJACKED,     /* seat threw other out of a ship, and flies it now */
    EVENT_SHAKEN_OFF,   /* seat was, by other; amount: 0 by a dash, 1 scraped on rock */
    EVENT_DITCH,        /* seat sent a ship off as a missile, along direction */
    EVENT_TOW,          /* seat's line took hold; subject: the kind; other: a friend's seat */
    EVENT_TOW_ENDED,
    EVENT_WALL_JUMP,   /* direction: away from the wall */
    EVENT_STOMP,       /* seat came down on other, or on a guard */
    EVENT_RAM,         /* seat's dash struck other, or a guard, along direction */
    EVENT_DRILL,       /* seat's dash bored into soft rock or a breakable */
    EVENT_ROCK_BROKEN, /* subject: ENTITY_NONE; amount: how many shards, around position */
    EVENT_SPLASH,      /* subject: the liquid; along direction; amount: the speed */
    EVENT_LOOSENED,    /* a stalactite is about to fall */
    EVENT_TELEPORT,    /* from position to position + direction * amount */
    EVENT_KICK,        /* seat ran or flew into the ball, along direction; amount: the speed */
    EVENT_LINE_CUT,    /* seat's blow knocked the ball off other's line */
    /* Seat has the point. other: the rival who put it in their own goal, if no one of seat's team
     * had a part in it; direction and amount: the ball's way and speed */
    EVENT_GOAL,
    EVENT_TOOK_EFFECT, /* subject: the Weapon that set, stuck, cut, froze or lit; amount: a radius
                        */
    EVENT_SHATTERED,   /* subject: the Weapon whose foam or ice broke */
    EVENT_BOSS_OPENED, /* seat broke its armour, or NO_SEAT */
    EVENT_WAVE_BEGUN,
    EVENT_WAVE_CLEARED,
    EVENT_RIFT_OPENED,
    EVENT_SWITCHED, /* seat pressed a switch; with NO_SEAT, one sprang back or a pad was held */
    EVENT_OBJECTIVE_DONE,
    EVENT_ALARM, /* a guard that spotted someone has set something off */
    EVENT_RELIC_FOUND,
    EVENT_GATE, /* seat passed its next; amount: the GateStyle */
    EVENT_FINISH,
    EVENT_KIND_COUNT,
} EventKind;

typedef struct {
    EventKind kind;
    int8_t seat, other;
    /* A Weapon if event_names_weapon(); otherwise the EntityKind that it happened to. */
    uint8_t subject;
    Vec2 position, direction;
    float amount;
} Event;

/* Once a tick has this many, further ones are dropped, except that a kill, a capture, a hijack or a
 * change of phase takes the place of a lesser event. */
enum {
    MAX_EVENTS = 96
};

typedef struct {
    int count;
    Event items[MAX_EVENTS];
} Events;

void events_add(Events *events, Event event);

/* Whether its `subject` is a Weapon. */
bool event_names_weapon(EventKind kind);
