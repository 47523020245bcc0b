#include "net/match_state.h"

#include "game/modes/modes.h"
#include "game/modes/referee.h"

void match_state_init(MatchState *state, bool is_host)
{
    state->status = (MatchStatus){
        .is_host = is_host,
        .joined = is_host,
        .machine = is_host ? HOST_MACHINE : NO_MACHINE,
        .lobby = {.rules = rules_default(DEFAULT_MODE), .paused_by = NO_SEAT},
        .pace = 1,
    };
}

void match_state_free(MatchState *state)
{
    match_state_stop(state);
    level_free(&state->level);
}

static void enter(MatchState *state, MatchStage stage)
{
    Lobby *lobby = &state->status.lobby;
    lobby->stage = stage;
    /* A client has these from the host, perhaps before the start of the round that they are for. */
    if (state->status.is_host) {
        lobby->paused = false;
        lobby->paused_by = NO_SEAT;
    }
    state->status.pace = 1;
    state->status.waited_ticks = 0;
}

void match_state_stop(MatchState *state)
{
    bots_destroy(state->bots);
    state->bots = NULL;
    state->status.zone = NULL;
    state->status.scene = NULL;
    state->status.previous_scene = NULL;
    enter(state, STAGE_LOBBY);
}

void match_state_set_level(MatchState *state, Level *level)
{
    match_state_free(state);
    state->level = *level;
    *level = (Level){0};
    state->status.level = &state->level;
    state->status.level_serial++;
}

void match_state_start(MatchState *state, const Rules *rules)
{
    const Rules copy = *rules; /* they may be the old Zone's own */
    match_state_stop(state);
    zone_start(&state->zone, &state->level, &copy);
    state->status.zone = &state->zone;
    state->status.round_serial++;
    enter(state, STAGE_PLAY);
}

void match_state_finish(MatchState *state)
{
    state->aftermath = state->zone;
    enter(state, STAGE_RESULTS);
}

Bots *match_state_bots(MatchState *state)
{
    if (!state->bots) {
        state->bots = bots_create(&state->level, state->zone.rules.seed);
    }
    return state->bots;
}

Input match_state_own_input(MatchState *state, const Zone *zone, int seat, Input given)
{
    return state->autopilot
               ? bots_input(match_state_bots(state), zone, seat, state->autopilot_skill)
               : given;
}

Scene *match_state_previous_scene(MatchState *state)
{
    return &state->scenes[state->status.scene == &state->scenes[0]];
}

/* Swaps the two scenes, and returns the one to fill in. */
static Scene *turn_over(MatchState *state)
{
    Scene *scene = match_state_previous_scene(state);
    state->status.scene = scene;
    state->status.previous_scene = match_state_previous_scene(state);
    return scene;
}

Scene *match_state_show(MatchState *state, const Zone *zone)
{
    const bool is_first = !state->status.scene;
    Scene *scene = turn_over(state);
    zone_capture(zone, &state->level, scene);
    if (is_first) {
        Scene *previous = match_state_previous_scene(state);
        *previous = *scene;
        previous->events.count = 0;
    }
    return scene;
}

void match_state_hold(MatchState *state)
{
    if (state->status.scene) {
        Scene *scene = turn_over(state);
        *scene = *state->status.previous_scene;
        scene->events.count = 0;
    }
}

void match_state_confirm_scores(const MatchState *state, Scene *scene)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (state->zone.players[seat].seated) {
            scene->seats[seat].tally = state->zone.players[seat].tally;
            scene->seats[seat].rank = referee_rank(&state->zone, seat);
        }
    }
}

Scene *match_state_show_aftermath(MatchState *state, int ticks)
{
    Frame idle = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        idle.seated |= (uint8_t)(state->zone.players[seat].seated << seat);
    }
    for (int tick = 0; tick < ticks; tick++) {
        zone_step(&state->aftermath, &state->level, &idle);
    }
    Scene *scene = match_state_show(state, &state->aftermath);
    scene->tick = state->zone.tick;
    match_state_confirm_scores(state, scene);
    return scene;
}
