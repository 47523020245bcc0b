#include "net/match_sim.h"

#include <string.h>

#include "game/modes/modes.h"
#include "game/modes/referee.h"

static void work_alone(Chore work, Chore meanwhile)
{
    (void)meanwhile;
    work.run(work.data);
}

void match_sim_init(MatchSim *sim, bool is_host)
{
    sim->overlap = work_alone;
    sim->status = (MatchStatus){
        .is_host = is_host,
        .joined = is_host,
        .machine = is_host ? HOST_MACHINE : NO_MACHINE,
        .lobby = {.rules = rules_default(DEFAULT_MODE), .paused_by = NO_SEAT},
        .pace = 1,
    };
}

void match_sim_free(MatchSim *sim)
{
    match_sim_stop(sim);
    level_free(&sim->level);
}

static void enter(MatchSim *sim, MatchStage stage)
{
    Lobby *lobby = &sim->status.lobby;
    lobby->stage = stage;
    /* A client has these from the host, perhaps before the start of the round that they are for. */
    if (sim->status.is_host) {
        lobby->paused = false;
        lobby->paused_by = NO_SEAT;
    }
    sim->status.pace = 1;
    sim->status.waited_ticks = 0;
}

void match_sim_stop(MatchSim *sim)
{
    bots_destroy(sim->bots);
    sim->bots = NULL;
    sim->status.zone = NULL;
    sim->status.scene = NULL;
    sim->status.previous_scene = NULL;
    enter(sim, STAGE_LOBBY);
}

void match_sim_set_level(MatchSim *sim, Level *level)
{
    match_sim_free(sim);
    sim->level = *level;
    *level = (Level){0};
    sim->status.level = &sim->level;
    sim->status.level_serial++;
}

void match_sim_start(MatchSim *sim, const Rules *rules)
{
    const Rules copy = *rules; /* they may be the old Zone's own */
    match_sim_stop(sim);
    zone_start(&sim->zone, &sim->level, &copy);
    memcpy(sim->outfits.colours, copy.colours, sizeof copy.colours);
    memcpy(sim->outfits.helmets, copy.helmets, sizeof copy.helmets);
    sim->status.zone = &sim->zone;
    sim->status.round_serial++;
    enter(sim, STAGE_PLAY);
}

void match_sim_finish(MatchSim *sim)
{
    sim->aftermath = sim->zone;
    sim->status.finishers = lobby_roster(&sim->status.lobby);
    enter(sim, STAGE_RESULTS);
}

Bots *match_sim_bots(MatchSim *sim)
{
    if (!sim->bots) {
        sim->bots = bots_create(&sim->level, sim->zone.rules.seed);
    }
    return sim->bots;
}

static void make_bots(void *sim)
{
    match_sim_bots(sim);
}

void match_sim_prepare_bots(MatchSim *sim, Chore meanwhile)
{
    sim->overlap((Chore){make_bots, sim}, meanwhile);
}

Input match_sim_own_input(MatchSim *sim, const Zone *zone, int seat, Input given)
{
    return sim->autopilot ? bots_input(match_sim_bots(sim), zone, seat, sim->autopilot_skill)
                          : given;
}

Scene *match_sim_previous_scene(MatchSim *sim)
{
    return &sim->scenes[sim->status.scene == &sim->scenes[0]];
}

/* Swaps the two scenes, and returns the one to fill in. */
static Scene *turn_over(MatchSim *sim)
{
    Scene *scene = match_sim_previous_scene(sim);
    sim->status.scene = scene;
    sim->status.previous_scene = match_sim_previous_scene(sim);
    return scene;
}

Scene *match_sim_show(MatchSim *sim, const Zone *zone)
{
    const bool is_first = !sim->status.scene;
    Scene *scene = turn_over(sim);
    zone_capture(zone, &sim->level, scene);
    if (sim->status.lobby.stage == STAGE_PLAY) {
        lineup_dress(&sim->status.lobby, &sim->outfits);
    }
    memcpy(scene->rules.colours, sim->outfits.colours, sizeof scene->rules.colours);
    memcpy(scene->rules.helmets, sim->outfits.helmets, sizeof scene->rules.helmets);
    if (is_first) {
        Scene *previous = match_sim_previous_scene(sim);
        *previous = *scene;
        previous->events.count = 0;
    }
    return scene;
}

void match_sim_hold(MatchSim *sim)
{
    if (sim->status.scene) {
        Scene *scene = turn_over(sim);
        *scene = *sim->status.previous_scene;
        scene->events.count = 0;
    }
}

void match_sim_confirm_scores(const MatchSim *sim, Scene *scene)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (sim->zone.players[seat].seated) {
            scene->seats[seat].tally = sim->zone.players[seat].tally;
            scene->seats[seat].rank = referee_rank(&sim->zone, seat);
        }
    }
}

Scene *match_sim_show_aftermath(MatchSim *sim, int ticks)
{
    Frame idle = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        idle.seated |= (uint8_t)(sim->zone.players[seat].seated << seat);
    }
    for (int tick = 0; tick < ticks; tick++) {
        zone_step(&sim->aftermath, &sim->level, &idle);
    }
    Scene *scene = match_sim_show(sim, &sim->aftermath);
    scene->tick = sim->zone.tick;
    match_sim_confirm_scores(sim, scene);
    return scene;
}
