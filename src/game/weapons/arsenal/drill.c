#include "game/weapons/behaviours.h"

#include "game/step.h"
#include "game/weapons/strikes.h"

enum {
    GRINDING_TICKS = 10, /* between one wound and the next */
    BORING_TICKS = 6,
    SPARK_TICKS = 8
};

static const float BIT_RADIUS = 16;
static const float BORING_PACE = 0.7f;
static const float GRINDING_PACE = 0.2f;

static bool is_in_the_way(const Step *step, const Bullet *drill, const Entity *entity)
{
    const bool breakable = kind_is(entity->kind, KIND_SOLID) && entity->health > 0;
    return entity_present(entity) &&
           entity_overlaps(entity,
                           rect_grow((Rect){drill->position, drill->position}, BIT_RADIUS)) &&
           (breakable || strike_can_meet(step->zone, drill->seat, entity));
}

static void grind(const Step *step, Bullet *drill)
{
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (!is_in_the_way(step, drill, entity)) {
            continue;
        }
        drill->drill.grinding_ticks = GRINDING_TICKS;
        if (!strike_deflect(step, drill, entity) && strike_directly(step, drill, entity) &&
            !drill->drill.has_hit) {
            drill->drill.has_hit = true;
            strike_count_hit(step, drill);
        }
    }
}

/* Once in, it cuts for as long as there is rock round it, so that the tunnel is even. */
static void bore(const Step *step, Bullet *drill)
{
    DrillState *state = &drill->drill;
    state->boring_ticks -= state->boring_ticks > 0;
    if (solids_overlap_circle(&step->solids, (Circle){drill->position, BIT_RADIUS / 2})) {
        state->boring_ticks = BORING_TICKS;
    }
    if (state->boring_ticks > 0 && drill->ticks_left % 2 == 0) {
        const int broken = step->zone->broken.broken_count;
        strike_rock(step, drill);
        state->boring_ticks =
            step->zone->broken.broken_count > broken ? BORING_TICKS : state->boring_ticks;
    }
    if (state->boring_ticks > 0 && drill->ticks_left % SPARK_TICKS == 0) {
        strike_announce(step, EVENT_TOOK_EFFECT, drill, vec2_unit(drill->velocity), 0);
    }
}

void drill_move(const Step *step, Bullet *drill)
{
    DrillState *state = &drill->drill;
    const float open_pace = state->boring_ticks > 0 ? BORING_PACE : 1;
    const Vec2 next = vec2_along(drill->position, drill->velocity,
                                 state->grinding_ticks > 0 ? GRINDING_PACE : open_pace);
    if (!rect_contains(step->level->bounds, next)) {
        strike_announce(step, EVENT_SHOT_STOPPED, drill, vec2_toward(next, drill->position), 0);
        bullet_end(step, drill);
        return;
    }
    drill->position = next;
    bore(step, drill);
    state->grinding_ticks -= state->grinding_ticks > 0;
    if (state->grinding_ticks == 0) {
        grind(step, drill);
    }
}
