#include "view/split.h"

#include "view/effects/effects.h"

enum {
    SHORTEST_WATCH = SECONDS(1.5), /* of someone who has died */
    LONGEST_WATCH = SECONDS(12),
    FREEZE_TICKS = 4,
};

/* Views merge when the players fit in the first box, and part when they outgrow the second. */
static const Vec2 MERGING_SPREAD = {700, 380};
static const Vec2 PARTING_SPREAD = {1050, 620};
static const Vec2 MERGED_MARGIN = {620, 480};
static const float MERGED_SPAN = 1250;
static const float MERGE_SPEED = 1.0f / 28;

static bool is_alive(const SceneSeat *seat)
{
    return seat->status == STATUS_FLYING || seat->status == STATUS_ON_FOOT;
}

/* Whoever is nearest to someone else. */
static int liveliest_seat(const Scene *scene, int fallback)
{
    float nearest = FLT_MAX;
    int best = fallback;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int other = 0; other < MAX_SEATS && is_alive(&scene->seats[seat]); other++) {
            const float distance =
                other != seat && is_alive(&scene->seats[other])
                    ? vec2_distance(scene->seats[seat].position, scene->seats[other].position)
                    : 4.0f * MAX_COORDINATE;
            if (distance < nearest) {
                nearest = distance;
                best = seat;
            }
        }
    }
    return best;
}

static void choose_whom_to_follow(Pane *pane, const Scene *scene, int own_seat, bool stays)
{
    const PlayerStatus own = own_seat == NO_SEAT ? STATUS_ABSENT : scene->seats[own_seat].status;
    if (own != STATUS_ABSENT && (own != STATUS_OUT || stays)) {
        pane->followed = own_seat;
        pane->ticks_followed = 0;
        return;
    }
    /* Time spent watching a dead player counts extra, so the view moves on soon after the death. */
    pane->ticks_followed +=
        is_alive(&scene->seats[pane->followed]) ? 1 : LONGEST_WATCH / SHORTEST_WATCH;
    if (pane->ticks_followed > LONGEST_WATCH || pane->camera.now.span == 0 ||
        scene->seats[pane->followed].status == STATUS_ABSENT) {
        pane->followed = liveliest_seat(scene, pane->followed);
        pane->ticks_followed = 0;
    }
}

static void step_pane(Pane *pane, const Scene *scene, int own_seat, ViewOptions options)
{
    pane->seat = own_seat == NO_SEAT ? pane->followed : own_seat;
    const SceneSeat *seat = &scene->seats[pane->followed];
    pane->frozen_ticks = maxi(pane->frozen_ticks - 1, 0);
    if (pane->frozen_ticks > 0) {
        pane->camera.before = pane->camera.now;
    } else {
        camera_follow(&pane->camera, seat, scene_find_thing(scene, seat->thing_id),
                      scene_find_thing(scene, scene->boss.thing_id));
    }
    for (const Event *event = scene->events.items;
         event < scene->events.items + scene->events.count; event++) {
        camera_jolt(&pane->camera, effects_trauma(event, pane->followed, seat->position));
        if (event->kind == EVENT_KILL && event->other == own_seat && own_seat != NO_SEAT &&
            options.shake > 0) {
            pane->frozen_ticks = FREEZE_TICKS;
        }
    }
}

static Framing framing_of(const Pane *pane, float blend)
{
    return framing_mix(pane->camera.before, pane->camera.now, blend);
}

static Rect spread_of(const Split *split, float blend)
{
    const Vec2 first = framing_of(&split->panes[0], blend).centre;
    Rect spread = {first, first};
    for (int i = 1; i < split->count; i++) {
        const Vec2 centre = framing_of(&split->panes[i], blend).centre;
        spread = rect_union(spread, (Rect){centre, centre});
    }
    return spread;
}

void split_step(Split *split, const Scene *scene, const Audience *audience, ViewOptions options)
{
    const bool first = split->count == 0;
    split->count = maxi(audience->count, 1);
    for (int i = 0; i < split->count; i++) {
        const int own_seat = audience->count > 0 ? audience->seats[i] : NO_SEAT;
        choose_whom_to_follow(&split->panes[i], scene, own_seat, audience->stays);
        step_pane(&split->panes[i], scene, own_seat, options);
    }
    const Vec2 spread = rect_size(spread_of(split, 1));
    const Vec2 limit = split->together ? PARTING_SPREAD : MERGING_SPREAD;
    split->together =
        options.merging && split->count > 1 && spread.x < limit.x && spread.y < limit.y;
    if (first) {
        split->merge = split->together ? 1 : 0;
    }
    split->merge_before = split->merge;
    split->merge = approachf(split->merge, split->together ? 1 : 0, MERGE_SPEED);
}

float split_merged(const Split *split, float blend)
{
    const float t = lerpf(split->merge_before, split->merge, blend);
    return t * t * (3 - 2 * t);
}

static Transform shaken(Framing framing, const Camera *camera, Rect view, Lens lens)
{
    framing = framing_within(framing, rect_size(view), lens.bounds);
    framing.centre = vec2_along(framing.centre, camera_shake(camera, lens.time), lens.shake);
    return framing_transform(framing, view);
}

static Transform merged_transform(const Split *split, Lens lens)
{
    const Rect spread = spread_of(split, lens.blend);
    const Vec2 needed = vec2_add(rect_size(spread), MERGED_MARGIN);
    const float aspect = sqrtf(lens.screen.x / lens.screen.y);
    const Framing framing = {rect_centre(spread),
                             maxf(MERGED_SPAN, maxf(needed.x / aspect, needed.y * aspect))};
    Camera shakiest = {0};
    for (int i = 0; i < split->count; i++) {
        shakiest.trauma = maxf(shakiest.trauma, split->panes[i].camera.trauma);
    }
    return shaken(framing, &shakiest, (Rect){{0, 0}, lens.screen}, lens);
}

Transform split_transform(const Split *split, int index, Lens lens)
{
    const Pane *pane = &split->panes[index];
    const float merged = split_merged(split, lens.blend);
    const Transform own = shaken(framing_of(pane, lens.blend), &pane->camera,
                                 layout_view(lens.screen, split->count, index), lens);
    if (merged == 0) {
        return own;
    }
    const Transform shared = merged_transform(split, lens);
    return (Transform){lerpf(own.scale, shared.scale, merged),
                       vec2_lerp(own.offset, shared.offset, merged)};
}
