#include "match/session.h"

#include "game/referee.h"

void session_init(Session *session, bool is_host)
{
    session->status = (MatchStatus){
        .is_host = is_host,
        .joined = is_host,
        .machine = is_host ? HOST_MACHINE : NO_MACHINE,
        .lobby = {.rules = rules_default(MODE_DEATHMATCH), .paused_by = NO_SEAT},
        .pace = 1,
    };
}

void session_free(Session *session)
{
    session_stop(session);
    level_free(&session->level);
}

static void enter(Session *session, MatchStage stage)
{
    Lobby *lobby = &session->status.lobby;
    lobby->stage = stage;
    /* A client has these from the host, perhaps before the start of the round that they are for. */
    if (session->status.is_host) {
        lobby->paused = false;
        lobby->paused_by = NO_SEAT;
    }
    session->status.pace = 1;
    session->status.waited_ticks = 0;
}

void session_stop(Session *session)
{
    bots_destroy(session->bots);
    session->bots = NULL;
    session->status.zone = NULL;
    session->status.scene = NULL;
    session->status.previous_scene = NULL;
    enter(session, STAGE_LOBBY);
}

void session_set_level(Session *session, Level *level)
{
    session_free(session);
    session->level = *level;
    *level = (Level){0};
    session->status.level = &session->level;
    session->status.level_serial++;
}

void session_start(Session *session, const Rules *rules)
{
    const Rules copy = *rules; /* they may be the old Zone's own */
    session_stop(session);
    zone_start(&session->zone, &session->level, &copy);
    session->status.zone = &session->zone;
    session->status.round_serial++;
    enter(session, STAGE_PLAY);
}

void session_finish(Session *session)
{
    session->aftermath = session->zone;
    enter(session, STAGE_RESULTS);
}

Bots *session_bots(Session *session)
{
    if (!session->bots) {
        session->bots = bots_create(&session->level, session->zone.rules.seed);
    }
    return session->bots;
}

Input session_own_input(Session *session, const Zone *zone, int seat, Input given)
{
    return session->autopilot
               ? bots_input(session_bots(session), zone, seat, session->autopilot_skill)
               : given;
}

Scene *session_previous_scene(Session *session)
{
    return &session->scenes[session->status.scene == &session->scenes[0]];
}

/* Swaps the two scenes, and returns the one to fill in. */
static Scene *turn_over(Session *session)
{
    Scene *scene = session_previous_scene(session);
    session->status.scene = scene;
    session->status.previous_scene = session_previous_scene(session);
    return scene;
}

Scene *session_show(Session *session, const Zone *zone)
{
    const bool is_first = !session->status.scene;
    Scene *scene = turn_over(session);
    zone_capture(zone, &session->level, scene);
    if (is_first) {
        Scene *previous = session_previous_scene(session);
        *previous = *scene;
        previous->events.count = 0;
    }
    return scene;
}

void session_hold(Session *session)
{
    if (session->status.scene) {
        Scene *scene = turn_over(session);
        *scene = *session->status.previous_scene;
        scene->events.count = 0;
    }
}

void session_confirm_scores(const Session *session, Scene *scene)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (session->zone.players[seat].seated) {
            scene->seats[seat].tally = session->zone.players[seat].tally;
            scene->seats[seat].rank = referee_rank(&session->zone, seat);
        }
    }
}

Scene *session_show_aftermath(Session *session, int ticks)
{
    Frame idle = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        idle.seated |= (uint8_t)(session->zone.players[seat].seated << seat);
    }
    for (int tick = 0; tick < ticks; tick++) {
        zone_step(&session->aftermath, &session->level, &idle);
    }
    Scene *scene = session_show(session, &session->aftermath);
    scene->tick = session->zone.tick;
    session_confirm_scores(session, scene);
    return scene;
}
