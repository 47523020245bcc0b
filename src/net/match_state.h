/* What a host and a client have in common: the level, the confirmed Zone, and what is shown. */
#pragma once

#include "net/match.h"
#include "net/notices.h"

typedef struct {
    MatchStatus status;
    Notices notices;
    Level level;
    Zone zone;
    Zone aftermath; /* goes on moving behind the results */
    Scene scenes[2];
    Bots *bots; /* made on first use in each round */
    bool autopilot;
    Skill autopilot_skill;
} MatchState;

void match_state_init(MatchState *state, bool is_host);
void match_state_free(MatchState *state);

/* Takes over the level, and goes to the lobby. */
void match_state_set_level(MatchState *state, Level *level);

/* Starts a round, with no scene yet. */
void match_state_start(MatchState *state, const Rules *rules);

/* Goes to the results, which start from the Zone as it stands. */
void match_state_finish(MatchState *state);

void match_state_stop(MatchState *state);

Bots *match_state_bots(MatchState *state);

/* What one of this machine's people does: `given`, unless the autopilot is on. */
Input match_state_own_input(MatchState *state, const Zone *zone, int seat, Input given);

/* Makes the scene the previous one, and captures `zone` as the new one, which it returns. */
Scene *match_state_show(MatchState *state, const Zone *zone);

/* The same for the aftermath, after moving it on by `ticks`. */
Scene *match_state_show_aftermath(MatchState *state, int ticks);

/* Shows the same scene again, if there is one, without its events. */
void match_state_hold(MatchState *state);

/* The scene that status.previous_scene points to. */
Scene *match_state_previous_scene(MatchState *state);

/* Gives a scene the confirmed Zone's scores. */
void match_state_confirm_scores(const MatchState *state, Scene *scene);
