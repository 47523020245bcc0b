#include "game/modes/deathmatch.h"

#include "game/zone.h"

void deathmatch_guide(const Zone *zone, Guide *guide)
{
    const bool only_lives_count = zone->rules.lives > 0 && zone->rules.score == 0;
    guide_tell_everyone(guide, only_lives_count ? OBJECTIVE_SURVIVE : OBJECTIVE_FIGHT);
}
