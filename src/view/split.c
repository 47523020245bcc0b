#include "view/split.h"

#include "view/effects/effects.h"

enum {
    SHORTEST_WATCH = SECONDS(1.5), /* of someone who has died */
    LONGEST_WATCH = SECONDS(12),
    FREEZE_TICKS = 4,
    MERGING_WAIT = SECONDS(1.5),
};

/* Views part when the players outgrow the widest picture, and merge only once they have stayed
 * within this share of it for MERGING_WAIT. */
static const float MERGING_SPREAD = 0.75f;
static const float LOST_BEYOND = 4 * TILE_SIZE;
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
    if (own != STATUS_ABSENT && (own != STATUS_OUT || stays || scene->seats[own_seat].ghost)) {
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

static void follow(Camera *camera, const Scene *scene, const SceneSeat *seat, bool on_ball)
{
    const Thing *focus = scene_focus(scene);
    if (on_ball && focus) {
        camera_follow(camera, &(SceneSeat){.position = focus->position}, NULL, focus);
    } else {
        camera_follow(camera, seat, scene_find_thing(scene, seat->thing_id), focus);
    }
}

static void step_pane(Pane *pane, const Scene *scene, int own_seat, bool on_ball,
                      ViewOptions options)
{
    pane->seat = own_seat == NO_SEAT ? pane->followed : own_seat;
    const SceneSeat *seat = &scene->seats[pane->followed];
    pane->frozen_ticks = maxi(pane->frozen_ticks - 1, 0);
    if (pane->frozen_ticks > 0) {
        pane->camera.before = pane->camera.now;
    } else {
        follow(&pane->camera, scene, seat, on_ball);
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

/* A bit for each viewer who is still in the match, or else for whomever the first one watches. */
static unsigned members_of(const Split *split)
{
    unsigned members = 0;
    for (const Pane *pane = split->panes; pane < split->panes + split->count; pane++) {
        members |= pane->followed == pane->seat ? 1u << pane->seat : 0;
    }
    return members ? members : 1u << split->panes[0].followed;
}

static int count_seats(const Scene *scene, unsigned seats, PlayerStatus status)
{
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        count += seats >> seat & 1 && scene->seats[seat].status == status;
    }
    return count;
}

/* Someone who is dead may return anywhere, so views do not merge meanwhile. */
static bool belong_together(Split *split, const Moment *moment, bool first)
{
    const unsigned members = members_of(split);
    const float spread = group_spread(moment, members);
    if (first || split->together || split->count == 1 || group_fits_anywhere(moment->level)) {
        split->ticks_close = 0;
        return spread <= 1;
    }
    const bool close =
        spread < MERGING_SPREAD && count_seats(moment->scene, members, STATUS_DEAD) == 0;
    split->ticks_close = close ? split->ticks_close + 1 : 0;
    return split->ticks_close >= MERGING_WAIT;
}

static void step_group(Split *split, const Moment *moment, bool first)
{
    const unsigned members = members_of(split);
    GroupCamera *group = &split->group;
    /* A lone player who returns well out of the picture is cut to, as in a split view. */
    const bool lost = split->count == 1 &&
                      !rect_contains(rect_grow(group->now, LOST_BEYOND),
                                     moment->scene->seats[split->panes[0].followed].position);
    if (first || lost || split->merge == 0) {
        group_camera_cut(group, moment, members);
    } else if (split->together) {
        group_camera_follow(group, moment, members);
    } else {
        group->before = group->now; /* views part from where the picture was */
    }
}

void split_step(Split *split, const Moment *moment, const Audience *audience, ViewOptions options)
{
    const Scene *scene = moment->scene;
    const bool first = split->count == 0;
    split->count = maxi(audience->count, 1);
    for (int i = 0; i < split->count; i++) {
        const int own_seat = audience->count > 0 ? audience->seats[i] : NO_SEAT;
        choose_whom_to_follow(&split->panes[i], scene, own_seat, audience->stays);
        step_pane(&split->panes[i], scene, own_seat, audience->on_ball, options);
    }
    /* A kill cam, a view that follows the action and someone who plays alone keep the close one. */
    const bool has_company = count_seats(scene, EVERY_SEAT, STATUS_ABSENT) < MAX_SEATS - 1;
    split->together = options.merging && audience->count > 0 && !audience->stays && has_company &&
                      belong_together(split, moment, first);
    if (first) {
        split->merge = split->together ? 1 : 0;
    }
    step_group(split, moment, first);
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
    Camera shakiest = {0};
    for (int i = 0; i < split->count; i++) {
        shakiest.trauma = maxf(shakiest.trauma, split->panes[i].camera.trauma);
    }
    Transform world = group_camera_transform(&split->group, lens.blend, lens.stage, lens.bounds);
    world.offset =
        vec2_along(world.offset, camera_shake(&shakiest, lens.time), -lens.shake * world.scale);
    return world;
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
