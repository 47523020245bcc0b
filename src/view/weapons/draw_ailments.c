#include "view/weapons/draw_ailments.h"

#include "base/trig.h"
#include "view/effects/cue.h"
#include "view/things/weapon_looks.h"
#include "view/weapons/draw_shots.h"

static const float WATCHED_OPACITY = 0.35f;  /* to those who do not play */
static const float GHOST_OPACITY = 0.18f;    /* to its own side */
static const float SHIMMER_OPACITY = 0.025f; /* to a rival who looks very hard */

static bool has_ally_among(const Scene *scene, int seat, unsigned viewers)
{
    for (int viewer = 0; viewer < MAX_SEATS; viewer++) {
        if (viewers >> viewer & 1 && rules_allied(&scene->rules, seat, viewer)) {
            return true;
        }
    }
    return viewers == 0;
}

float thing_opacity(const Props *props, const Thing *thing)
{
    if (!(thing->flags & THING_CLOAKED)) {
        return 1;
    }
    const unsigned viewers = props->is_split && props->viewers ? 1u << props->seat : props->viewers;
    if (viewers == 0) {
        return WATCHED_OPACITY;
    }
    return has_ally_among(props->scene, thing->seat, viewers) ? GHOST_OPACITY : SHIMMER_OPACITY;
}

bool seat_is_hidden_from(const Scene *scene, int seat, unsigned viewers)
{
    const Thing *body = scene_find_thing(scene, scene->seats[seat].thing_id);
    /* In one picture its rivals are looking too. */
    const bool shared = (viewers & (viewers - 1)) != 0;
    return body && body->flags & THING_CLOAKED && (shared || !has_ally_among(scene, seat, viewers));
}

static void draw_sparks(const Props *props, const Thing *thing, float radius)
{
    const Colour colour = WEAPON_LOOKS[WEAPON_EMP].colour;
    const float jump = props->flashes > 0 ? floorf(props->time / 4) : 0;
    canvas_glow(props->canvas, thing->position, 2 * radius, colour_fade(colour, 0.5f));
    for (int spark = 0; spark < 3; spark++) {
        const Pose pose = pose_at(thing->position, 2.4f * jump + TAU / 3 * (float)spark, radius);
        const Vec2 kinks[] = {{0.55f, -0.6f}, {1.1f, -0.25f}, {0.7f, 0.1f}, {1.05f, 0.55f}};
        for (int i = 1; i < COUNT_OF(kinks); i++) {
            stroke(props->canvas, pose_point(pose, kinks[i - 1]), pose_point(pose, kinks[i]), 3,
                   colour_mix(colour, WHITE, 0.6f));
        }
    }
}

void draw_ailments(const Props *props, const Thing *thing)
{
    const Rect box = rect_grow(thing_box(thing), thing->kind == ENTITY_SHIP ? 14 : 9);
    const Vec2 size = rect_size(box);
    if (thing->flags & THING_STALLED) {
        draw_sparks(props, thing, size.y / 2);
    }
    if (thing->flags & THING_FROZEN) {
        draw_ice(props->canvas, box, 0.5f);
    }
    if (thing->flags & THING_BURNING) {
        canvas_glow(props->canvas, thing->position, 1.3f * size.y, colour_fade(BLAST_FIRE, 0.7f));
        for (int tongue = -1; tongue <= 1; tongue++) {
            const Vec2 foot = {0.27f * size.x * (float)tongue, tongue == 0 ? -0.2f * size.y : 4};
            draw_tongue(props, vec2_add(thing->position, foot), 36, 2 * (float)tongue);
        }
    }
}
