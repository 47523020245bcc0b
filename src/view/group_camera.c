#include "view/group_camera.h"

/* At 1280x720 a pilot is then about 22 pixels tall: any less, and its aim and pose are lost. It is
 * the same for every screen, so that a wider one gives no edge. */
static const Vec2 WIDEST_PICTURE = {48 * TILE_SIZE, 24 * TILE_SIZE};
/* Where there are only ships, which are larger. */
static const float AIR_ALLOWANCE = 1.3f;
static const float NEARLY_FITS = 1.3f;

/* Each of these is a box around a body. */
static const Vec2 BODY_ROOM = {110, 130};
static const Vec2 LEAST_ROOM = {660, 440};
static const Vec2 ROOM_ON_FOOT = {1200, 600};
static const Vec2 ROOM_FLYING = {1400, 740};
static const Vec2 RIVAL_ROOM = {360, 320};

/* A rival within this is taken in, and the camera loses interest by FORGETTING times as far. */
static const Vec2 RIVAL_REACH = {14 * TILE_SIZE, 8 * TILE_SIZE};
static const float FORGETTING = 1.5f;

static const float LEAD_TICKS = 18;
static const float FASTEST_COUNTED = 12;
static const float FASTEST_PUSH = 24;
/* A tick. It opens quickly, so that nobody is lost, and closes slowly, so that it does not pump. */
static const float OPENING_RATE = 0.1f;
static const float WAITING_RATE = 0.045f;
static const float CLOSING_RATE = 0.03f;

static Vec2 widest_picture(const Level *level)
{
    return vec2_scale(WIDEST_PICTURE, level->kind == LEVEL_AIR ? AIR_ALLOWANCE : 1);
}

/* The outermost tiles are nearly always wall, which the HUD may cover. */
static Rect arena_of(Rect bounds)
{
    const Vec2 size = rect_size(bounds);
    return rect_grow(bounds, -minf(TILE_SIZE, minf(size.x, size.y) / 4));
}

static Rect clipped(Rect box, Rect limit)
{
    return (Rect){rect_nearest(limit, box.min), rect_nearest(limit, box.max)};
}

static float share_of_widest(Rect box, const Level *level)
{
    const Vec2 widest = widest_picture(level);
    return maxf(rect_size(box).x / widest.x, rect_size(box).y / widest.y);
}

bool group_fits_anywhere(const Level *level)
{
    return share_of_widest(arena_of(level->bounds), level) <= 1;
}

/* Holds a box of this size around each member. */
static Rect box_around(const Scene *scene, unsigned members, Vec2 room)
{
    Rect box = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (members >> seat & 1) {
            const Rect own = rect_around(scene->seats[seat].position, room);
            box = members & ((1u << seat) - 1) ? rect_union(box, own) : own;
        }
    }
    return box;
}

static Rect least_box(const Moment *moment, unsigned members)
{
    return clipped(box_around(moment->scene, members, LEAST_ROOM), arena_of(moment->level->bounds));
}

/* The dead are not waited for, unless there is nobody else. */
static unsigned living_of(const Scene *scene, unsigned members)
{
    unsigned living = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        living |= (scene->seats[seat].thing_id != 0 ? 1u : 0) << seat;
    }
    return members & living ? members & living : members;
}

float group_spread(const Moment *moment, unsigned members)
{
    return share_of_widest(least_box(moment, living_of(moment->scene, members)), moment->level);
}

static Rect room_of(const SceneSeat *seat)
{
    const bool flying = seat->status == STATUS_FLYING;
    Vec2 lead = vec2_scale(vec2_limit(seat->velocity, FASTEST_COUNTED), LEAD_TICKS);
    if (!flying) {
        lead.y = maxf(lead.y, 0) / 2; /* leading every jump would make the picture bob */
    }
    return rect_around(vec2_add(seat->position, seat->thing_id != 0 ? lead : vec2(0, 0)),
                       flying ? ROOM_FLYING : ROOM_ON_FOOT);
}

/* Beyond its reach a rival counts as nearer than it is, so that the picture lets go gradually. */
static Rect with_rival(Rect box, Vec2 member, Vec2 rival, Vec2 room)
{
    const Vec2 way = vec2_sub(rival, member);
    const float far = maxf(absf(way.x) / RIVAL_REACH.x, absf(way.y) / RIVAL_REACH.y);
    const float interest = clampf((FORGETTING - far) / (FORGETTING - 1), 0, 1);
    return rect_union(box, rect_around(vec2_along(member, way, interest), room));
}

static Rect with_company(Rect box, const Scene *scene, const SceneSeat *member)
{
    const Thing *boss = scene_focus(scene);
    box = rect_union(box, room_of(member));
    for (const SceneSeat *other = scene->seats; other < scene->seats + MAX_SEATS; other++) {
        if (other->thing_id != 0) {
            box = with_rival(box, member->position, other->position, RIVAL_ROOM);
        }
    }
    return boss
               ? with_rival(box, member->position, boss->position, vec2_add(boss->size, RIVAL_ROOM))
               : box;
}

/* While someone waits to return, the picture opens on the arena, if most of it fits, so that they
 * come back in view. */
static bool awaits_someone(const Moment *moment, unsigned members)
{
    bool dead = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        dead |= members >> seat & 1 && moment->scene->seats[seat].status == STATUS_DEAD;
    }
    return dead && share_of_widest(arena_of(moment->level->bounds), moment->level) <= NEARLY_FITS;
}

/* Nothing but the members themselves ever takes it past the widest picture. */
static Rect wanted_box(const Moment *moment, unsigned members)
{
    const Scene *scene = moment->scene;
    const Rect arena = arena_of(moment->level->bounds);
    const unsigned living = living_of(scene, members);
    const Rect least = least_box(moment, living);
    Rect box = awaits_someone(moment, members) ? arena : least;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (members >> seat & 1) {
            box = with_company(box, scene, &scene->seats[seat]);
        }
    }
    box = clipped(box, arena);
    if (share_of_widest(box, moment->level) > 1) {
        const Vec2 size = widest_picture(moment->level);
        const Rect widest = rect_around(centre_within(rect_centre(least), size, box), size);
        box = clipped(box, rect_union(widest, least));
    }
    return rect_union(box, box_around(scene, living, BODY_ROOM));
}

void group_camera_cut(GroupCamera *camera, const Moment *moment, unsigned members)
{
    const Rect box = wanted_box(moment, members);
    *camera = (GroupCamera){box, .before = box};
}

typedef struct {
    float opening, closing;
} Rates;

/* A critically damped spring, which never starts or stops with a jerk. `outward` is 1 or -1. */
static void ease_edge(float *edge, float *speed, float wanted, float outward, Rates rates)
{
    const float rate = (wanted - *edge) * outward > 0 ? rates.opening : rates.closing;
    *speed += rate * (rate * (wanted - *edge) - 2 * *speed);
    *edge += *speed;
}

void group_camera_follow(GroupCamera *camera, const Moment *moment, unsigned members)
{
    const Rect wanted = wanted_box(moment, members);
    Rect *now = &camera->now;
    const Rates rates = {awaits_someone(moment, members) ? WAITING_RATE : OPENING_RATE,
                         share_of_widest(*now, moment->level) > 1 ? OPENING_RATE : CLOSING_RATE};
    camera->before = *now;
    ease_edge(&now->min.x, &camera->speed.min.x, wanted.min.x, -1, rates);
    ease_edge(&now->min.y, &camera->speed.min.y, wanted.min.y, -1, rates);
    ease_edge(&now->max.x, &camera->speed.max.x, wanted.max.x, 1, rates);
    ease_edge(&now->max.y, &camera->speed.max.y, wanted.max.y, 1, rates);
    /* Whoever outruns an edge pushes it, or they would slip under the HUD. */
    const Rect held =
        rect_union(*now, box_around(moment->scene, living_of(moment->scene, members), BODY_ROOM));
    *now = clipped(held, rect_grow(*now, FASTEST_PUSH));
}

/* Room that the stage has to spare goes to the arena, and not to the rock beyond it. */
Transform group_camera_transform(const GroupCamera *camera, float blend, Rect stage, Rect bounds)
{
    const Rect box = {vec2_lerp(camera->before.min, camera->now.min, blend),
                      vec2_lerp(camera->before.max, camera->now.max, blend)};
    const Vec2 shown = vec2_scale(rect_size(stage), 1 / transform_fit(box, stage).scale);
    const Vec2 centre = centre_within(rect_centre(box), shown, rect_union(arena_of(bounds), box));
    return transform_fit(rect_around(centre, shown), stage);
}
