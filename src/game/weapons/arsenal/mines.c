#include "game/weapons/behaviours.h"

#include "game/step.h"
#include "game/weapons/strikes.h"

static const float DRAG = 0.94f;

void mine_tick(const Step *step, Bullet *mine)
{
    if (!bullet_lingers(step->tuning, mine)) {
        mine->velocity = vec2_scale(mine->velocity, DRAG);
        return;
    }
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        const Entity *entity = &step->zone->entities.slots[slot];
        if (entity->kind != ENTITY_NONE && strike_is_foe(step->zone, mine->seat, entity) &&
            strike_reaches(step, mine->position, step->tuning->weapons[mine->weapon].trigger_radius,
                           entity)) {
            bullet_end(step, mine);
            return;
        }
    }
}
