#include "view/effects/cue.h"

#include "base/trig.h"

static const float PILOT_HALF_HEIGHT = 28;
static const float PILOT_HALF_WIDTH = 14;

/* A copy of the cue's event, moved and turned. */
static Event restaged(const Cue *cue, Vec2 offset, Vec2 direction)
{
    Event event = *cue->event;
    event.position = vec2_add(event.position, offset);
    event.direction = direction;
    return event;
}

static Cue cue_for(const Cue *cue, const Event *event)
{
    Cue copy = *cue;
    copy.event = event;
    return copy;
}

static void chips(const Cue *cue, Colour colour, int count, float size, float speed)
{
    particles_spray(
        cue->particles,
        (Particle){PARTICLE_DEBRIS, cue->event->position, .colour = colour, size, SECONDS(2)},
        (Spray){count, cue->event->direction, 1, speed});
}

void show_throw(const Cue *cue)
{
    cue_hoop(cue, 44, cue->colour, 24, 10);
    cue_sparks(cue, PAPER, 3, 0.2f, 14);
}

void show_bite(const Cue *cue)
{
    const Event rebound =
        restaged(cue, vec2_scale(cue->event->direction, -4), vec2_scale(cue->event->direction, -1));
    const Cue back = cue_for(cue, &rebound);
    cue_flare(cue, 0, WHITE, 36, 6);
    cue_emit(cue, PARTICLE_RING, cue->colour, 38, 12);
    cue_sparks(&back, OBJECTIVE, 6, 1.2f, 9);
    if (cue->event->subject == ENTITY_NONE) {
        chips(&back, cue->palette->rim, 2, 4, 5);
    }
}

void show_yank(const Cue *cue)
{
    cue_flare(cue, 0, cue->colour, 70, 8);
    for (int hoop = 0; hoop < 3; hoop++) {
        cue_hoop(cue, 36 * (float)hoop, cue->colour, 48 - 11 * (float)hoop, 12 + 4 * hoop);
    }
    cue_sparks(cue, cue->other_colour, 7, 0.35f, 18);
}

/* No ring, which a moving ship would leave behind to be taken for the hijack's own. */
void show_hijack_begun(const Cue *cue)
{
    cue_emit(cue, PARTICLE_FLASH, HOSTILE, 220, 14);
    cue_sparks(cue, HOSTILE, 14, PI, 20);
}

/* The canopy bursts, and the victim's colour is blown off by the thief's. */
void show_hijacked(const Cue *cue)
{
    cue_emit(cue, PARTICLE_FLASH, cue->colour, 340, 30);
    cue_emit(cue, PARTICLE_RING, WHITE, 150, 18);
    cue_emit(cue, PARTICLE_RING, cue->colour, 250, 34);
    cue_flare(cue, 0, cue->colour, 150, 8);
    cue_sparks(cue, cue->colour, 26, PI, 22);
    chips(cue, cue->other_colour, 7, 8, 13);
    chips(cue, PAPER, 6, 6, 15);
}

void show_shaken_off(const Cue *cue)
{
    const bool scraped = cue->event->amount > 0;
    cue_emit(cue, PARTICLE_RING, cue->other_colour, 120, 20);
    cue_flare(cue, 0, scraped ? FLAME : WHITE, 80, 8);
    cue_sparks(cue, scraped ? FLAME : cue->colour, 14, scraped ? PI : 0.8f, 15);
    chips(cue, scraped ? cue->palette->rim : STEEL, 5, 5, 9);
}

void show_ditch(const Cue *cue)
{
    const Event exhaust = restaged(cue, vec2_scale(cue->event->direction, -40),
                                   vec2_scale(cue->event->direction, -1));
    const Cue behind = cue_for(cue, &exhaust);
    cue_emit(&behind, PARTICLE_FLASH, BLAST_FIRE, 240, 18);
    cue_hoop(&behind, 0, PAPER, 120, 22);
    cue_hoop(&behind, 44, FLAME, 84, 26);
    cue_sparks(&behind, OBJECTIVE, 14, 0.6f, 20);
}

void show_tow(const Cue *cue)
{
    cue_emit(cue, PARTICLE_FLASH, cue->colour, 100, 12);
    cue_emit(cue, PARTICLE_RING, cue->colour, 64, 14);
    cue_emit(cue, PARTICLE_RING, PAPER, 44, 20);
}

void show_tow_ended(const Cue *cue)
{
    cue_emit(cue, PARTICLE_RING, STEEL, 56, 12);
    cue_sparks(cue, cue->colour, 6, PI, 8);
}

void show_wall_jump(const Cue *cue)
{
    const Vec2 away = cue->event->direction;
    const Event kick = restaged(cue, vec2(-PILOT_HALF_WIDTH * away.x, PILOT_HALF_HEIGHT / 2), away);
    const Cue boot = cue_for(cue, &kick);
    cue_hoop(&boot, 0, PAPER, 40, 14);
    cue_puffs(&boot, 3, 7, 3);
    cue_sparks(&boot, cue->colour, 4, 1.2f, 8);
}

void show_stomp(const Cue *cue)
{
    const Event blow = restaged(cue, vec2(0, -PILOT_HALF_HEIGHT), vec2(0, 1));
    const Cue head = cue_for(cue, &blow);
    cue_hoop(&head, 0, PAPER, 86, 18);
    cue_hoop(&head, 14, cue->colour, 56, 22);
    particles_spray(cue->particles,
                    (Particle){PARTICLE_FLARE, blow.position, .colour = OBJECTIVE, 17, 24},
                    (Spray){5, {0, -1}, 1.6f, 10});
}

void show_ram(const Cue *cue)
{
    cue_emit(cue, PARTICLE_FLASH, FLAME, 200, 14);
    cue_flare(cue, -20, FLAME, 120, 8);
    cue_hoop(cue, -24, WHITE, 130, 18);
    cue_hoop(cue, 16, cue->colour, 90, 24);
    cue_sparks(cue, OBJECTIVE, 16, 1.1f, 22);
    chips(cue, STEEL, 4, 6, 12);
}

void show_drill(const Cue *cue)
{
    const Event spoil = restaged(cue, vec2(0, 0), vec2_scale(cue->event->direction, -1));
    const Cue behind = cue_for(cue, &spoil);
    cue_emit(cue, PARTICLE_FLASH, FLAME, 110, 10);
    cue_sparks(&behind, FLAME, 12, 1.3f, 17);
    chips(&behind, cue->palette->rim, 3, 5, 11);
}
