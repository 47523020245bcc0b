#include "bots/survey.h"

#include <string.h>

#include "base/memory.h"
#include "bots/mission/walkthrough.h"
#include "bots/routes/target.h"
#include "game/entities/pads.h"
#include "game/modes/modes.h"
#include "game/spawns.h"
#include "nav/work.h"

enum {
    MOST_EXPLORED = 8000,
    NOBODY = 0
};

/* Each spawn claims what it can get to. Meeting another's claim joins their parties. A party is
 * numbered by one of its spawns' placements, plus one. */
typedef struct {
    NavMap navmap;
    Solids solids;
    int *foothold_claims, *region_claims;
    int regions[MAX_PLACED + MAX_AUTOMATIC], region_count; /* those that are claimed */
    int *parties; /* a union-find forest over party numbers */
    int *queue, queued, explored;
} Survey;

static bool has_work_left(const Survey *survey)
{
    return survey->navmap.foot.work < SURVEY_WORK;
}

/* Whether what has not been reached is known to be out of reach. */
static bool is_complete(const Survey *survey)
{
    return survey->explored == survey->queued && has_work_left(survey) &&
           survey->navmap.foot.footholds.work <= FOOTHOLDS_WORK && !survey->navmap.air.unfinished;
}

static int party_of(const Survey *survey, int claimant)
{
    while (survey->parties[claimant] != claimant) {
        claimant = survey->parties[claimant];
    }
    return claimant;
}

/* True if nobody had claimed it. */
static bool claim(Survey *survey, int *holder, int claimant)
{
    if (*holder == NOBODY) {
        *holder = claimant;
        return true;
    }
    survey->parties[party_of(survey, claimant)] = party_of(survey, *holder);
    return false;
}

static void reach_foothold(Survey *survey, int foothold, int claimant)
{
    if (foothold != NO_FOOTHOLD && claim(survey, &survey->foothold_claims[foothold], claimant)) {
        survey->queue[survey->queued++] = foothold;
    }
}

static void reach_air(Survey *survey, Vec2 ship, int claimant)
{
    const NavMap *navmap = &survey->navmap;
    const int cell = navmap_cell_at(navmap, ship);
    if (cell == NO_CELL ||
        !claim(survey, &survey->region_claims[navmap->air.regions[cell]], claimant)) {
        return;
    }
    survey->regions[survey->region_count++] = navmap->air.regions[cell];
    survey->navmap.foot.work += navmap->foot.footholds.count;
    for (int i = 0; i < navmap->foot.footholds.count; i++) {
        if (navmap_landing_region(navmap, i) == navmap->air.regions[cell]) {
            reach_foothold(survey, i, claimant);
        }
    }
}

static void take_ships(Survey *survey, int claimant)
{
    const Level *level = survey->navmap.level;
    for (int i = 0; i < level->placement_count; i++) {
        const Vec2 berth = pad_berth(&level->placements[i]);
        const int foothold = level->placements[i].kind == ENTITY_PAD
                                 ? foothold_below(&survey->navmap.foot.footholds, berth)
                                 : NO_FOOTHOLD;
        if (foothold != NO_FOOTHOLD && survey->foothold_claims[foothold] == claimant) {
            reach_air(survey, berth, claimant);
        }
    }
}

static void explore_from(Survey *survey, Arrival arrival, int claimant)
{
    Footpaths *paths = &survey->navmap.foot;
    if (arrival.kind == ENTITY_SHIP) {
        reach_air(survey, arrival.body.position, claimant);
    } else {
        reach_foothold(survey, foothold_below(&paths->footholds, arrival.body.position), claimant);
    }
    while (survey->explored < mini(survey->queued, MOST_EXPLORED) &&
           footpaths_explore_within(paths, survey->queue[survey->explored], SURVEY_WORK)) {
        const int from = survey->queue[survey->explored++];
        int count;
        const NavLink *links = footpaths_from(paths, from, &count);
        for (int i = 0; i < count; i++) {
            reach_foothold(
                survey, navmap_bars(&survey->navmap, from, &links[i]) ? NO_FOOTHOLD : links[i].to,
                claimant);
        }
        if (survey->explored == survey->queued) {
            take_ships(survey, claimant);
        }
    }
}

static bool can_get_to(const Survey *survey, const Placement *placement)
{
    const Target target = target_of(placement->kind, placement->variant, placement_box(placement));
    const NavMap *navmap = &survey->navmap;
    Solids solids = survey->solids;
    solids.ignored_kinds = KIND_BIT(ENTITY_BREAKABLE);
    solids.shut_doors = navmap->locked;
    for (int i = 0; i < survey->queued; i++) {
        ++*solids.work;
        if (target_ticks_from(target, &navmap->foot.footholds, survey->queue[i], &solids) <
            NO_WAY) {
            return true;
        }
    }
    if (!navmap->air.cells ||
        (!target.is_region &&
         solids_overlap_circle(&solids, (Circle){rect_centre(target.box), 1}))) {
        return false;
    }
    for (int i = 0; i < survey->region_count; i++) {
        if (target_cell(target, navmap, survey->regions[i]) != NO_CELL) {
            return true;
        }
    }
    return false;
}

/* A raid starts where its file says, so the spawns that were added lead nowhere. */
static bool is_ever_used(const Level *level, const Placement *spawn)
{
    bool has_own = false;
    for (int i = 0; i < level->placement_count && spawn->automatic; i++) {
        has_own |= level->placements[i].kind == ENTITY_SPAWN && !level->placements[i].automatic &&
                   !level->placements[i].unusable;
    }
    return !has_own || !MODES[level_usual_mode(level)].cooperative;
}

/* Explores from every spawn, and returns the party with the most of them. */
static int gather_parties(Survey *survey)
{
    const Level *level = survey->navmap.level;
    int *sizes = NEW_ARRAY(int, level->placement_count + 1);
    for (int i = 0; i < level->placement_count; i++) {
        if (level->placements[i].kind == ENTITY_SPAWN &&
            is_ever_used(level, &level->placements[i])) {
            const Arrival arrival = spawn_arrival(&survey->solids, &level->placements[i]);
            if (arrival.kind != ENTITY_NONE) {
                survey->parties[i + 1] = i + 1;
                explore_from(survey, arrival, i + 1);
            }
        }
    }
    int largest = NOBODY;
    for (int i = 0; i < level->placement_count; i++) {
        const int party = party_of(survey, i + 1);
        sizes[party] += party != NOBODY && !level->placements[i].unusable;
        largest = sizes[party] > sizes[largest] ? party : largest;
    }
    free(sizes);
    return largest;
}

static void forget_claims(Survey *survey)
{
    const NavMap *navmap = &survey->navmap;
    const int cells = navmap->air.lattice.columns * navmap->air.lattice.rows;
    memset(survey->foothold_claims, 0, (size_t)navmap->foot.footholds.count * sizeof(int));
    memset(survey->region_claims, 0, (size_t)(cells + 1) * sizeof(int));
    survey->region_count = 0;
    survey->queued = 0;
    survey->explored = 0;
}

static bool doors_can_appear(const Level *level)
{
    bool appear = false;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        appear |= kind_appears_in(ENTITY_DOOR, mode) && level_supports(level, mode);
    }
    return appear;
}

static bool is_known_in_reach(const void *survey, const Placement *placement)
{
    return is_complete(survey) && can_get_to(survey, placement);
}

/* Starts with every door locked, and explores again whenever a keycard or a link opens a way. */
static int gather_in_stages(Survey *survey, Walkthrough *walkthrough)
{
    const Level *level = survey->navmap.level;
    const bool has_doors = doors_can_appear(level);
    int main_party;
    walkthrough_start(walkthrough, level);
    do {
        navmap_lock(&survey->navmap, has_doors ? walkthrough_locks(walkthrough) : 0);
        for (int i = 0; i < level->placement_count; i++) {
            const bool parked = level->placements[i].kind == ENTITY_PLATFORM && !walkthrough->on[i];
            navmap_park(&survey->navmap, i, parked ? 0 : NEVER);
        }
        forget_claims(survey);
        main_party = gather_parties(survey);
    } while (walkthrough_advance(walkthrough, is_known_in_reach, survey));
    return main_party;
}

/* Finds which of the unreachable things that links depend on are only behind doors. */
static void blame_doors(Survey *survey, Problem *problems, int count)
{
    const Placement *placements = survey->navmap.level->placements;
    for (Problem *problem = problems; problem < problems + count; problem++) {
        if (problem->kind != PROBLEM_UNREACHABLE ||
            !placement_is_worked_by_hand(&placements[problem->placement])) {
            continue;
        }
        if (survey->navmap.locked != 0) {
            navmap_lock(&survey->navmap, 0);
            forget_claims(survey);
            gather_parties(survey);
        }
        if (can_get_to(survey, &placements[problem->placement])) {
            problem->kind = PROBLEM_LOCKED_AWAY;
        }
    }
}

static bool must_be_reached(const Placement *placement)
{
    const EntityKind kind = placement->kind;
    return placement_is_worked_by_hand(placement) || kind == ENTITY_REACTOR ||
           kind_is(kind, KIND_PICKUP) || kind == ENTITY_CORE || kind == ENTITY_BASE ||
           kind == ENTITY_BALL || kind == ENTITY_KEYCARD || kind == ENTITY_GENERATOR ||
           kind_is(kind, KIND_BOSS) || kind == ENTITY_EXIT;
}

static int list_problems(Survey *survey, Problem *problems)
{
    const Level *level = survey->navmap.level;
    Walkthrough walkthrough;
    const int main_party = gather_in_stages(survey, &walkthrough);
    const int dead_end = is_complete(survey) ? walkthrough_dead_end(&walkthrough) : NO_PLACEMENT;
    /* Training and races need moves that these maps leave out, and a partner starts apart. */
    const ModeInfo *usual = &MODES[level_usual_mode(level)];
    const bool judged = !usual->is_course && !usual->is_race;
    int count = 0;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        const bool spawns = placement->kind == ENTITY_SPAWN && is_ever_used(level, placement);
        const Vec2 centre = rect_centre(placement_footprint(placement));
        const int party = party_of(survey, i + 1);
        if (spawns ? party == NOBODY || solids_overlap_circle(&survey->solids, (Circle){centre, 1})
                   : placement->unusable) {
            problems[count++] = (Problem){PROBLEM_BURIED, i, centre};
        } else if (judged && spawns &&
                   (placement->unusable || (is_complete(survey) && party != main_party))) {
            problems[count++] = (Problem){PROBLEM_CUT_OFF, i, centre};
        } else if (judged && i == dead_end) {
            problems[count++] = (Problem){PROBLEM_DEAD_END, i, centre};
        } else if (judged && must_be_reached(placement) && is_complete(survey) &&
                   !can_get_to(survey, placement)) {
            problems[count++] = (Problem){PROBLEM_UNREACHABLE, i, centre};
        }
    }
    blame_doors(survey, problems, count);
    return count;
}

int survey_level(const Level *level, Problem *problems)
{
    Survey survey = {.solids = solids_as_placed(level)};
    const Tuning tuning = tuning_on_level(tuning_default(), level->gravity);
    navmap_create(&survey.navmap, level, &tuning);
    survey.solids.work = survey.navmap.air.work = &survey.navmap.foot.work;
    const Lattice *cells = &survey.navmap.air.lattice;
    survey.foothold_claims = NEW_ARRAY(int, survey.navmap.foot.footholds.count);
    survey.queue = NEW_ARRAY(int, survey.navmap.foot.footholds.count);
    survey.region_claims = NEW_ARRAY(int, cells->columns * cells->rows + 1);
    survey.parties = NEW_ARRAY(int, level->placement_count + 1);
    const int count = list_problems(&survey, problems);
    free(survey.foothold_claims);
    free(survey.queue);
    free(survey.region_claims);
    free(survey.parties);
    navmap_destroy(&survey.navmap);
    return count;
}
