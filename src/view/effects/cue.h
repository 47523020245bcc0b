/* One event as it is being shown, and the strokes that its effect is made of. */
#pragma once

#include "game/events.h"
#include "view/effects/particles.h"
#include "view/gfx/palette.h"

#define BLAST_FIRE RGB(0xff7a3c)
#define SMOKE ((Colour){0.55f, 0.58f, 0.7f, 0.35f})

typedef struct {
    Particles *particles;
    const Event *event;
    Colour colour, other_colour; /* of its two seats */
    const Palette *palette;
} Cue;

typedef void ShowCue(const Cue *cue);

void cue_emit(const Cue *cue, ParticleKind kind, Colour colour, float size, int life);
void cue_sparks(const Cue *cue, Colour colour, int count, float spread, float speed);
void cue_puffs(const Cue *cue, int count, float size, float speed);

/* These two lie `ahead` along the event's direction, and are turned that way. */
void cue_flare(const Cue *cue, float ahead, Colour colour, float size, int life);
void cue_hoop(const Cue *cue, float ahead, Colour colour, float size, int life);

/* hook_cues.c: the hook, and the other moves of pilots and hulls. */
ShowCue show_throw, show_bite, show_yank, show_hijack_begun, show_hijacked, show_shaken_off,
    show_ditch, show_tow, show_tow_ended, show_wall_jump, show_stomp, show_ram, show_drill;

/* rock_cues.c: rock, liquids and teleporters. */
ShowCue show_crater, show_splash, show_loosening, show_teleport;

/* weapon_cues.c: what weapons do besides hitting. */
ShowCue show_took_effect, show_shattering, show_lightning;
