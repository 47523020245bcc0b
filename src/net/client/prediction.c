#include "net/client/prediction.h"

#include <string.h>

#include "net/client/smoothing.h"

void prediction_start(Prediction *prediction)
{
    memset(prediction, 0, sizeof *prediction);
}

void prediction_confirm(Prediction *prediction, MatchState *state, const Frame *frame)
{
    zone_step(&state->zone, &state->level, frame);
    prediction->confirmed++;
    prediction->last_frame = *frame;
    event_filter_confirm(&prediction->event_filter, &state->zone.events, &prediction->heard);
}

static int own_seat(const MatchState *state, int member)
{
    return lobby_seat_of(&state->status.lobby, state->status.machine, member);
}

static uint8_t own_seats(const MatchState *state)
{
    unsigned seats = 0;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = own_seat(state, member);
        seats |= seat == NO_SEAT ? 0 : 1U << seat;
    }
    return (uint8_t)seats;
}

/* A frame that the clock jumped over has no input of its own, and the host repeats the last. */
static void guess(Prediction *prediction, const MatchState *state, int index)
{
    Input *own = prediction->own[index % MAX_PREDICTION];
    if (index >= prediction->recorded) {
        memcpy(own, prediction->held, sizeof prediction->held);
        prediction->recorded = index + 1;
    }
    Frame frame = prediction->last_frame;
    frame.tentative = true;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = own_seat(state, member);
        if (seat != NO_SEAT) {
            frame.inputs[seat] = own[member];
        }
    }
    zone_step(&prediction->zone, &state->level, &frame);
    event_filter_predict(&prediction->event_filter, &prediction->zone.events, &prediction->heard);
}

static void hand_over_events(Prediction *prediction, Scene *scene)
{
    scene->events = prediction->heard;
    prediction->heard.count = 0;
}

static void take_inputs(Prediction *prediction, MatchState *state,
                        const Input inputs[MAX_LOCAL_PLAYERS])
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = own_seat(state, member);
        const bool plays = seat != NO_SEAT && prediction->zone.players[seat].seated &&
                           !prediction->last_frame.paused;
        prediction->held[member] =
            plays ? match_state_own_input(state, &prediction->zone, seat, inputs[member])
                  : (Input){0};
    }
}

int prediction_advance(Prediction *prediction, MatchState *state,
                       const Input inputs[MAX_LOCAL_PLAYERS])
{
    const int frame = prediction->pacing.frame++;
    NetStats *net = &state->status.net;
    net->max_rollback = maxi(net->max_rollback, frame + 1 - prediction->confirmed);
    prediction->event_filter.own_seats = own_seats(state);

    prediction->zone = state->zone;
    for (int index = prediction->confirmed; index < frame; index++) {
        guess(prediction, state, index);
    }
    const bool was_shown = state->status.scene != NULL;
    zone_capture(&prediction->zone, &state->level, &prediction->revised);

    take_inputs(prediction, state, inputs);
    guess(prediction, state, frame);
    event_filter_end_prediction(&prediction->event_filter);

    Scene *scene = match_state_show(state, &prediction->zone);
    match_state_confirm_scores(state, scene);
    hand_over_events(prediction, scene);
    if (was_shown) {
        smooth_corrections(scene, match_state_previous_scene(state), &prediction->revised);
    }
    return frame;
}

void prediction_finish(Prediction *prediction, MatchState *state)
{
    match_state_finish(state);
    /* What was on show had run past the end, and should not be seen to go back. */
    const int ahead = maxi(prediction->pacing.frame + 1 - prediction->confirmed, 0);
    hand_over_events(prediction, match_state_show_aftermath(state, ahead));
}
