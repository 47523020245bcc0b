/* What a host and a client have in common: the level, the confirmed Zone, and what is shown. */
#pragma once

#include "match/match.h"
#include "match/notices.h"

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
} Session;

void session_init(Session *session, bool is_host);
void session_free(Session *session);

/* Takes over the level, and goes to the lobby. */
void session_set_level(Session *session, Level *level);

/* Starts a round, with no scene yet. */
void session_start(Session *session, const Rules *rules);

/* Goes to the results, which start from the Zone as it stands. */
void session_finish(Session *session);

void session_stop(Session *session);

Bots *session_bots(Session *session);

/* What one of this machine's people does: `given`, unless the autopilot is on. */
Input session_own_input(Session *session, const Zone *zone, int seat, Input given);

/* Makes the scene the previous one, and captures `zone` as the new one, which it returns. */
Scene *session_show(Session *session, const Zone *zone);

/* The same for the aftermath, after moving it on by `ticks`. */
Scene *session_show_aftermath(Session *session, int ticks);

/* Shows the same scene again, if there is one, without its events. */
void session_hold(Session *session);

/* The scene that status.previous_scene points to. */
Scene *session_previous_scene(Session *session);

/* Gives a scene the confirmed Zone's scores. */
void session_confirm_scores(const Session *session, Scene *scene);
