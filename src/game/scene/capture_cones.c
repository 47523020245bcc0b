#include "game/scene/capture.h"

#include "base/trig.h"
#include "game/entities/guards/guard_ai.h"

/* No view shows the cone of a guard who is further than this from every player. */
static const float FURTHEST_SHOWN = 4 * SIGHT_RANGE;

typedef struct {
    int slot;
    float distance;
} NearGuard;

static float distance_to_players(const Zone *zone, Vec2 point)
{
    float nearest = FLT_MAX;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (zone->players[seat].seated) {
            nearest = minf(nearest, vec2_distance(zone->players[seat].last_position, point));
        }
    }
    return nearest;
}

/* Keeps the rest in their order, which is that of their ids. */
static void drop_furthest(NearGuard *guards, int count)
{
    int furthest = 0;
    for (int i = 1; i < count; i++) {
        furthest = guards[i].distance >= guards[furthest].distance ? i : furthest;
    }
    for (int i = furthest; i + 1 < count; i++) {
        guards[i] = guards[i + 1];
    }
}

static Cone cone_of(const Entity *guard, int slot, const Solids *solids)
{
    const Drill *drill = guard_drill(guard->kind);
    Cone cone = {capture_id(slot, guard->generation), watch_eye(guard), watch_gaze(guard),
                 .spread = drill->spread};
    for (int ray = 0; ray < CONE_RAYS; ray++) {
        const float aside = lerpf(-drill->spread, drill->spread, share(ray, CONE_RAYS - 1));
        const Vec2 line = vec2_scale(vec2_from_angle(cone.angle + aside), drill->range);
        cone.reach[ray] = drill->range * solids_ray(solids, cone.eye, line).t;
    }
    return cone;
}

void capture_cones(const Zone *zone, const Solids *solids, Scene *scene)
{
    NearGuard guards[MAX_CONES + 1] = {0};
    int count = 0;
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *guard = &zone->entities.slots[slot];
        if (!kind_is(guard->kind, KIND_WATCHFUL) || guard->absent ||
            guard_drill(guard->kind)->spread >= PI) {
            continue;
        }
        guards[count] = (NearGuard){slot, distance_to_players(zone, guard->body.position)};
        count += guards[count].distance < FURTHEST_SHOWN;
        if (count > MAX_CONES) {
            drop_furthest(guards, count--);
        }
    }
    for (int i = 0; i < count; i++) {
        scene->cones[i] = cone_of(&zone->entities.slots[guards[i].slot], guards[i].slot, solids);
    }
    scene->cone_count = count;
}
