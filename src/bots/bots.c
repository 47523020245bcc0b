#include "bots/bots.h"

#include "base/memory.h"
#include "bots/combat.h"
#include "bots/mission/bearings.h"
#include "bots/mission/errands.h"
#include "bots/moves/footwork.h"
#include "bots/moves/moves.h"
#include "bots/sparring.h"
#include "bots/sports/ball_play.h"
#include "bots/sports/race_play.h"
#include "bots/tasks.h"
#include "bots/variant_sense.h"
#include "game/modes/modes.h"
#include "game/modes/training.h"

/* In ticks of rehearsal, which take about a fifth of a microsecond each. */
enum {
    STUDY_AT_START = 40000,
    STUDY_A_TICK = 8000,
    STUDY_A_TICK_IN_RUBBLE = 1200 /* where each costs more, and the work never ends */
};

struct Bots {
    NavMap navmap;
    Floods floods;
    RaceMap race_map;
    Mind minds[MAX_SEATS];
    Guide guide;
    Bearing bearings[MAX_SEATS];
    unsigned people;
    int tick; /* that the navmap and the guide are up to date for */
};

static const Aptitude APTITUDES[SKILL_COUNT] = {
    [SKILL_EASY] = {"easy", .reaction_ticks = 36, .aim_error = 0.22f, .lead = 0.3f,
                    .parry_chance = 0, .trigger_time = 0.3f, .greed = 0.3f, .daring = 0.1f,
                    .shake_chance = 0.3f, .race_trials = 7, .race_pace = 0.7f, .swing_pace = 5},
    [SKILL_NORMAL] = {"normal", .reaction_ticks = 18, .aim_error = 0.1f, .lead = 0.8f,
                      .parry_chance = 0.2f, .trigger_time = 0.8f, .dodge_chance = 0.3f,
                      .greed = 0.8f, .daring = 0.5f, .shake_chance = 0.65f, .aims_freely = true,
                      .race_trials = 7, .race_pace = 0.95f, .swing_pace = 8},
    [SKILL_HARD] = {"hard", .reaction_ticks = 8, .aim_error = 0.03f, .lead = 1,
                    .parry_chance = 0.7f, .trigger_time = 1, .dodge_chance = 0.85f, .greed = 1,
                    .daring = 0.9f, .shake_chance = 0.9f, .aims_freely = true, .cunning = true,
                    .race_trials = 16, .race_pace = 1, .swing_pace = 20},
};

const char *skill_name(Skill skill)
{
    return APTITUDES[skill].name;
}

static void study_level(Bots *bots, const Level *level, const Tuning *tuning)
{
    navmap_create(&bots->navmap, level, tuning);
    navmap_study(&bots->navmap, STUDY_AT_START);
    search_create(&bots->floods.walked.search, bots->navmap.foot.footholds.count);
    search_create(&bots->floods.landed.search, bots->navmap.foot.footholds.count);
}

static void forget_level(Bots *bots)
{
    navmap_destroy(&bots->navmap);
    race_map_free(&bots->race_map);
    search_destroy(&bots->floods.walked.search);
    search_destroy(&bots->floods.landed.search);
}

Bots *bots_create(const Level *level, uint64_t seed)
{
    Bots *bots = NEW_ARRAY(Bots, 1);
    const Tuning usual = tuning_on_level(tuning_default(), level->gravity);
    study_level(bots, level, &usual);
    bots_restart(bots, seed);
    return bots;
}

void bots_restart(Bots *bots, uint64_t seed)
{
    bots->tick = -1;
    Rng seeds = rng_seeded(~seed);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bots->minds[seat] = (Mind){.rng = rng_seeded(rng_next(&seeds))};
    }
}

void bots_destroy(Bots *bots)
{
    if (bots) {
        forget_level(bots);
        free(bots);
    }
}

#define AND_SAME(type, name) &&a->name == b->name

static bool moves_alike(const MoveTuning *a, const MoveTuning *b)
{
    return true MOVE_TUNING_FIELDS(AND_SAME);
}

/* Paths that were learnt with other jumps, or on other rock, are no use. */
static void adopt_tuning(Bots *bots, const Tuning *tuning)
{
    const NavMap *known = &bots->navmap;
    if (!moves_alike(&known->tuning.move, &tuning->move) ||
        known->tuning.all_rock_soft != tuning->all_rock_soft || known->rock.broken_count > 0) {
        const Level *level = bots->navmap.level;
        forget_level(bots);
        study_level(bots, level, tuning);
    }
    bots->navmap.tuning = *tuning;
}

static void catch_up(Bots *bots, const Zone *zone)
{
    if (bots->tick < 0) {
        adopt_tuning(bots, &zone->rules.tuning);
    }
    bots->tick = zone->tick;
    navmap_follow_rock(&bots->navmap, &zone->broken);
    navmap_study(&bots->navmap,
                 zone->broken.broken_count > 0 ? STUDY_A_TICK_IN_RUBBLE : STUDY_A_TICK);
    errands_update_map(&bots->navmap, zone);
    guide_build(&bots->guide, zone);
}

/* A pilot who has left a wedged ship is no less stuck, and must not get straight back in. */
static void change_body(Mind *mind, Handle body, const Entity *self, int tick)
{
    *mind = (Mind){
        .rng = mind->rng,
        .body = body,
        .body_tick = tick,
        .journey.goal = NO_CELL,
        .objective = mind->objective,
        .shunned = mind->shunned,
        .detours = mind->detours,
        .anchor = mind->anchor,
        .idle_ticks = self->kind == ENTITY_PILOT ? mind->idle_ticks : 0,
        .destination = body_box(&self->body),
    };
}

static Bot bot_in_seat(Bots *bots, const Zone *zone, const Entity *self, Skill skill)
{
    const int seat = (int)self->seat;
    Mind *mind = &bots->minds[seat];
    const Player *player = &zone->players[seat];
    if (entities_find(&zone->entities, mind->body) != self) {
        change_body(mind, player->body, self, zone->tick);
    }
    Bot bot = {.mind = mind,
               .aptitude = &APTITUDES[skill],
               .navmap = &bots->navmap,
               .floods = &bots->floods,
               .zone = zone,
               .tuning = &zone->rules.tuning,
               .ship = &zone->rules.tuning
                            .ships[self->kind == ENTITY_SHIP ? self->ship.ship_class : SHIP_DART],
               .guide = &bots->guide,
               .solids = zone_solids(zone, bots->navmap.level),
               .player = player,
               .self = self,
               .foothold = NO_FOOTHOLD,
               .people = bots->people};
    if (self->kind == ENTITY_PILOT) {
        bot.foothold = footwork_foothold(&bot);
    }
    return bot;
}

void bots_set_people(Bots *bots, unsigned seats)
{
    bots->people = seats;
}

Bearing bots_bearing(Bots *bots, const Zone *zone, int seat)
{
    if (bots->tick != zone->tick) {
        catch_up(bots, zone);
    }
    const Entity *self = player_body(zone, seat);
    if (!self || zone->phase == PHASE_OVER) {
        bots->bearings[seat].known = false;
    } else {
        const Bot bot = bot_in_seat(bots, zone, self, SKILL_HARD);
        bearing_update(&bot, &bots->bearings[seat]);
    }
    return bots->bearings[seat];
}

Input bots_input(Bots *bots, const Zone *zone, int seat, Skill skill)
{
    if (bots->tick != zone->tick) {
        catch_up(bots, zone);
    }
    const Entity *self = player_body(zone, seat);
    if (player_is_ghost(zone, seat)) {
        return sense_haunt(zone, seat);
    }
    if (!self || zone->phase == PHASE_COUNTDOWN) {
        return (Input){0};
    }
    if (MODES[zone->rules.mode].is_course && seat != TRAINEE) {
        return sparring_input(zone, bots->navmap.level, self);
    }
    const Bot bot = bot_in_seat(bots, zone, self, skill);
    const Entity *foe = combat_find_foe(&bot);
    if (MODES[zone->rules.mode].is_race) {
        return race_play_input(&bot, &bots->race_map, foe);
    }
    if (kind_appears_in(ENTITY_BALL, zone->rules.mode)) {
        return ball_play_input(&bot, foe);
    }
    tasks_update(&bot, foe);
    return sense_check_input(&bot, self->kind == ENTITY_SHIP ? flying_input(&bot, foe)
                                                             : walking_input(&bot, foe));
}
