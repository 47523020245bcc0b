#include "view/hud/hud_mission.h"

#include <stdio.h>

#include "game/modes/modes.h"

enum {
    URGENT_TICKS = SECONDS(10)
};

static const float SIGN_REACH = 190;
static const float FLYING_SIGN_REACH = 330;
static const float COURSE_SIGN_REACH = 520;
static const float NOTICE_DEPTH = 68;
static const float NOTICE_STEP = 1.6f; /* in heights */

const char *authored_words(const Level *level, int placement)
{
    const Placement *placed = scene_placement(level, placement);
    return placed && placed->attributes.text[0] ? placed->attributes.text : NULL;
}

static bool has_company(const Scene *scene)
{
    int seated = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        seated += scene->seats[seat].status != STATUS_ABSENT;
    }
    return seated > 1;
}

/* Whether the seat could do just now what the hint says. */
static bool hint_suits(const Scene *scene, const SceneSeat *seat, Hint hint)
{
    const bool flying = seat->status == STATUS_FLYING;
    if (MODES[scene->rules.mode].is_course) {
        return hint_is_for_ships((int)hint) == flying;
    }
    switch (hint) {
    case HINT_REVIVE:
        return has_company(scene);
    case HINT_FIRE:
    case HINT_GENERATOR:
        return !seat->jammed;
    case HINT_DASH:
    case HINT_SNEAK:
    case HINT_KEYCARD:
    case HINT_CHECKPOINT:
        return true;
    default:
        return hint_is_for_ships((int)hint) == flying;
    }
}

/* On a course a sign stays up for the whole of its obstacle. */
const Thing *nearest_sign(const Level *level, const Scene *scene, const SceneSeat *seat)
{
    const Vec2 position = seat->position;
    const Thing *nearest = NULL;
    const float usual = seat->status == STATUS_FLYING ? FLYING_SIGN_REACH : SIGN_REACH;
    float reach = MODES[scene->rules.mode].is_course ? COURSE_SIGN_REACH : usual;
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        if (thing->kind == ENTITY_SIGN && vec2_distance(thing->position, position) < reach &&
            (!level || authored_words(level, thing->placement) ||
             hint_suits(scene, seat, thing->variant))) {
            nearest = thing;
            reach = vec2_distance(thing->position, position);
        }
    }
    return nearest;
}

/* A trigger's clock runs only while someone stands in it. */
static const char *clock_words(const Level *level, int clock)
{
    const Placement *placed = scene_placement(level, clock);
    return placed && placed->kind == ENTITY_TRIGGER ? "Hold for" : authored_words(level, clock);
}

void draw_hud_notices(const Hud *hud)
{
    const Guide *guide = &hud->scene->guide;
    const char *words = clock_words(hud->level, guide->clock);
    TextStyle style = {22, guide->clock_ticks < URGENT_TICKS ? FLAME : PAPER, ALIGN_CENTRE,
                       .room = hud->size.x - 8 * HUD_MARGIN, .shadowed = true};
    Vec2 at = {hud->size.x / 2, NOTICE_DEPTH};
    if (guide->clock != 0) {
        char text[MESSAGE_SIZE];
        snprintf(text, sizeof text, "%s%s%s", words ? words : "", words ? "  " : "",
                 clock_text((guide->clock_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND).text);
        hud_label(hud, at, style, text);
        at.y += NOTICE_STEP * style.size;
    }
    if (hud->scene->seats[hud->seat].jammed) {
        hud_label(hud, at, (TextStyle){15, HOSTILE, ALIGN_CENTRE, .shadowed = true}, "GUNS JAMMED");
    }
}
