/* The simulation that a host and a client each run: the level, the confirmed Zone, and the scenes
 * that are shown. */
#pragma once

#include "net/lineup.h"
#include "net/match.h"
#include "net/notices.h"

typedef struct {
    MatchStatus status;
    Notices notices;
    Level level;
    Zone zone;
    Zone aftermath; /* goes on moving behind the results */
    Scene scenes[2];
    Bots *bots;      /* made on first use in each round */
    Outfits outfits; /* which scenes show instead of those in the rules */
    bool autopilot;
    Skill autopilot_skill;
    Overlap *overlap;
} MatchSim;

void match_sim_init(MatchSim *sim, bool is_host);
void match_sim_free(MatchSim *sim);

/* Takes over the level, and goes to the lobby. */
void match_sim_set_level(MatchSim *sim, Level *level);

/* Starts a round, with no scene yet. */
void match_sim_start(MatchSim *sim, const Rules *rules);

/* Goes to the results, which start from the Zone as it stands. */
void match_sim_finish(MatchSim *sim);

void match_sim_stop(MatchSim *sim);

Bots *match_sim_bots(MatchSim *sim);

/* Makes them now, which is slow in a large level. */
void match_sim_prepare_bots(MatchSim *sim, Chore meanwhile);

/* What one of this machine's people does: `given`, unless the autopilot is on. */
Input match_sim_own_input(MatchSim *sim, const Zone *zone, int seat, Input given);

/* Makes the scene the previous one, and captures `zone` as the new one, which it returns. */
Scene *match_sim_show(MatchSim *sim, const Zone *zone);

/* The same for the aftermath, after moving it on by `ticks`. */
Scene *match_sim_show_aftermath(MatchSim *sim, int ticks);

/* Shows the same scene again, if there is one, without its events. */
void match_sim_hold(MatchSim *sim);

/* The scene that status.previous_scene points to. */
Scene *match_sim_previous_scene(MatchSim *sim);

/* Gives a scene the confirmed Zone's scores. */
void match_sim_confirm_scores(const MatchSim *sim, Scene *scene);
