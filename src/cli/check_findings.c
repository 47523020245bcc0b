#include "cli/check_findings.h"

#include "base/memory.h"
#include "bots/survey.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"

static void add_surveyed(Findings *findings, const Level *level)
{
    static const Finding WORDS[] = {
        [PROBLEM_BURIED] = {.fault = "is inside a wall", "in a wall"},
        [PROBLEM_CUT_OFF] = {.fault = "is cut off from the other spawns", "cut off"},
        [PROBLEM_UNREACHABLE] = {.fault = "cannot be reached", "unreachable"},
        [PROBLEM_LOCKED_AWAY] = {.fault = "is behind a door that cannot be opened first",
                                 "locked away"},
        [PROBLEM_DEAD_END] = {.fault = "is never achieved, so the mission cannot be finished",
                              "dead end"},
    };
    Problem *problems = NEW_ARRAY(Problem, level->placement_count);
    const int count = survey_level(level, problems);
    for (int i = 0; i < count; i++) {
        Finding *finding = &findings->items[findings->count++];
        *finding = WORDS[problems[i].kind];
        finding->placement = &level->placements[problems[i].placement];
        finding->position = problems[i].position;
    }
    free(problems);
}

static bool must_stay_out_of_lava(EntityKind kind)
{
    return kind == ENTITY_SPAWN || kind == ENTITY_PAD || kind_is(kind, KIND_PICKUP);
}

/* For a pilot, who is smaller than a ship, unless everyone flies. */
static bool leads_somewhere(const Level *level, const Placement *teleporter)
{
    const bool flies = level->kind == LEVEL_AIR;
    const Solids solids = solids_as_placed(level);
    Body body = {.size = ENTITY_KINDS[flies ? ENTITY_SHIP : ENTITY_PILOT].size};
    return body_teleport(&body, flies, &solids, teleporter);
}

Findings check_findings(const Level *level)
{
    /* Each placement may have one from the survey, and one more. */
    Findings findings = {NEW_ARRAY(Finding, 2 * level->placement_count), 0};
    add_surveyed(&findings, level);
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        const Rect box = placement_box(placement);
        if (must_stay_out_of_lava(placement->kind) &&
            liquid_ever_reaches(level, ENTITY_LAVA, box)) {
            findings.items[findings.count++] =
                (Finding){placement, rect_centre(box), "is within reach of lava", "in lava"};
        } else if (kind_is(placement->kind, KIND_TELEPORTS) && !leads_somewhere(level, placement)) {
            const Vec2 way = vec2_sub(placement->end, placement->position);
            findings.items[findings.count++] =
                (Finding){placement, vec2_add(rect_centre(box), way),
                          "has no room at its far end, or ends in a teleporter", "no room"};
        }
    }
    return findings;
}
