#include "net/client/prediction.h"

#include <string.h>

static const float KEPT_A_TICK = 0.8f;
static const float SMALLEST_ERROR = 0.05f;
static const float LARGEST_ERROR = 4 * TILE_SIZE;

static Vec2 offset_of(uint32_t id, const Scene *shown, const Scene *revised)
{
    const Thing *drawn = scene_find_thing(shown, id);
    const Thing *corrected = scene_find_thing(revised, id);
    if (!drawn || !corrected) {
        return vec2(0, 0);
    }
    const Vec2 error = vec2_sub(drawn->position, corrected->position);
    const float size = vec2_length(error);
    return size < SMALLEST_ERROR || size > LARGEST_ERROR ? vec2(0, 0)
                                                         : vec2_scale(error, KEPT_A_TICK);
}

/* Hides corrections, by fading each over a few ticks. `shown` is the last tick as it was drawn, and
 * `revised` is that tick as it is now thought to have been. Things in `scene` keep most of the
 * difference, unless it is too large to pass for movement. Shots have other ids in another
 * prediction, so `shown` is given the revised ones. */
static void smooth_corrections(Scene *scene, Scene *shown, const Scene *revised)
{
    for (int i = 0; i < scene->thing_count; i++) {
        Thing *thing = &scene->things[i];
        thing->position = vec2_add(thing->position, offset_of(thing->id, shown, revised));
    }
    for (int i = 0; i < scene->cone_count; i++) {
        Cone *cone = &scene->cones[i];
        cone->eye = vec2_add(cone->eye, offset_of(cone->thing_id, shown, revised));
    }
    for (int i = 0; i < MAX_SEATS; i++) {
        SceneSeat *seat = &scene->seats[i];
        seat->position = vec2_add(seat->position, offset_of(seat->thing_id, shown, revised));
    }
    shown->shot_count = revised->shot_count;
    memcpy(shown->shots, revised->shots, (size_t)revised->shot_count * sizeof(Shot));
}

void prediction_start(Prediction *prediction)
{
    memset(prediction, 0, sizeof *prediction);
}

void prediction_confirm(Prediction *prediction, MatchSim *sim, const Frame *frame)
{
    zone_step(&sim->zone, &sim->level, frame);
    prediction->confirmed++;
    prediction->last_frame = *frame;
    event_filter_confirm(&prediction->event_filter, &sim->zone.events, &prediction->heard);
}

static int own_seat(const MatchSim *sim, int member)
{
    return lobby_seat_of(&sim->status.lobby, sim->status.machine, member);
}

static uint8_t own_seats(const MatchSim *sim)
{
    unsigned seats = 0;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = own_seat(sim, member);
        seats |= seat == NO_SEAT ? 0 : 1U << seat;
    }
    return (uint8_t)seats;
}

/* A frame that the clock jumped over has no input of its own, and the host repeats the last. */
static void guess(Prediction *prediction, const MatchSim *sim, int index)
{
    Input *own = prediction->own[index % MAX_PREDICTION];
    if (index >= prediction->recorded) {
        memcpy(own, prediction->held, sizeof prediction->held);
        prediction->recorded = index + 1;
    }
    Frame frame = prediction->last_frame;
    frame.tentative = true;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = own_seat(sim, member);
        if (seat != NO_SEAT) {
            frame.inputs[seat] = own[member];
        }
    }
    zone_step(&prediction->zone, &sim->level, &frame);
    event_filter_predict(&prediction->event_filter, &prediction->zone.events, &prediction->heard);
}

static void hand_over_events(Prediction *prediction, Scene *scene)
{
    scene->events = prediction->heard;
    prediction->heard.count = 0;
}

static void take_inputs(Prediction *prediction, MatchSim *sim,
                        const Input inputs[MAX_LOCAL_PLAYERS])
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = own_seat(sim, member);
        const bool plays = seat != NO_SEAT && prediction->zone.players[seat].seated &&
                           !prediction->last_frame.paused;
        prediction->held[member] =
            plays ? match_sim_own_input(sim, &prediction->zone, seat, inputs[member]) : (Input){0};
    }
}

int prediction_advance(Prediction *prediction, MatchSim *sim, const Input inputs[MAX_LOCAL_PLAYERS])
{
    const int frame = prediction->pacing.frame++;
    NetStats *net = &sim->status.net;
    net->max_rollback = maxi(net->max_rollback, frame + 1 - prediction->confirmed);
    prediction->event_filter.own_seats = own_seats(sim);

    prediction->zone = sim->zone;
    for (int index = prediction->confirmed; index < frame; index++) {
        guess(prediction, sim, index);
    }
    const bool was_shown = sim->status.scene != NULL;
    zone_capture(&prediction->zone, &sim->level, &prediction->revised);

    take_inputs(prediction, sim, inputs);
    guess(prediction, sim, frame);
    event_filter_end_prediction(&prediction->event_filter);

    Scene *scene = match_sim_show(sim, &prediction->zone);
    match_sim_confirm_scores(sim, scene);
    hand_over_events(prediction, scene);
    if (was_shown) {
        smooth_corrections(scene, match_sim_previous_scene(sim), &prediction->revised);
    }
    return frame;
}

void prediction_finish(Prediction *prediction, MatchSim *sim)
{
    match_sim_finish(sim);
    /* The prediction had run past the end, so the aftermath skips ahead rather than jump back. */
    const int ahead = maxi(prediction->pacing.frame + 1 - prediction->confirmed, 0);
    hand_over_events(prediction, match_sim_show_aftermath(sim, ahead));
}
