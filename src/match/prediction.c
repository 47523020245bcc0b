#include "match/prediction.h"

#include <string.h>

#include "match/smoothing.h"

void prediction_start(Prediction *prediction)
{
    memset(prediction, 0, sizeof *prediction);
}

void prediction_confirm(Prediction *prediction, Session *session, const Frame *frame)
{
    zone_step(&session->zone, &session->level, frame);
    prediction->confirmed++;
    prediction->last_frame = *frame;
    echoes_confirm(&prediction->echoes, &session->zone.events, &prediction->heard);
}

static int own_seat(const Session *session, int member)
{
    return lobby_seat_of(&session->status.lobby, session->status.machine, member);
}

static uint8_t own_seats(const Session *session)
{
    unsigned seats = 0;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = own_seat(session, member);
        seats |= seat == NO_SEAT ? 0 : 1U << seat;
    }
    return (uint8_t)seats;
}

/* A frame that the clock jumped over has no input of its own, and the host repeats the last. */
static void guess(Prediction *prediction, const Session *session, int index)
{
    Input *own = prediction->own[index % MAX_PREDICTION];
    if (index >= prediction->recorded) {
        memcpy(own, prediction->held, sizeof prediction->held);
        prediction->recorded = index + 1;
    }
    Frame frame = prediction->last_frame;
    frame.tentative = true;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = own_seat(session, member);
        if (seat != NO_SEAT) {
            frame.inputs[seat] = own[member];
        }
    }
    zone_step(&prediction->zone, &session->level, &frame);
    echoes_predict(&prediction->echoes, &prediction->zone.events, &prediction->heard);
}

static void hand_over_events(Prediction *prediction, Scene *scene)
{
    scene->events = prediction->heard;
    prediction->heard.count = 0;
}

static void take_inputs(Prediction *prediction, Session *session,
                        const Input inputs[MAX_LOCAL_PLAYERS])
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = own_seat(session, member);
        const bool plays = seat != NO_SEAT && prediction->zone.players[seat].seated &&
                           !prediction->last_frame.paused;
        prediction->held[member] =
            plays ? session_own_input(session, &prediction->zone, seat, inputs[member])
                  : (Input){0};
    }
}

int prediction_advance(Prediction *prediction, Session *session,
                       const Input inputs[MAX_LOCAL_PLAYERS])
{
    const int frame = prediction->pacing.frame++;
    NetStats *net = &session->status.net;
    net->max_rollback = maxi(net->max_rollback, frame + 1 - prediction->confirmed);
    prediction->echoes.own_seats = own_seats(session);

    prediction->zone = session->zone;
    for (int index = prediction->confirmed; index < frame; index++) {
        guess(prediction, session, index);
    }
    const bool was_shown = session->status.scene != NULL;
    zone_capture(&prediction->zone, &session->level, &prediction->revised);

    take_inputs(prediction, session, inputs);
    guess(prediction, session, frame);
    echoes_end_prediction(&prediction->echoes);

    Scene *scene = session_show(session, &prediction->zone);
    session_confirm_scores(session, scene);
    hand_over_events(prediction, scene);
    if (was_shown) {
        smooth_corrections(scene, session_previous_scene(session), &prediction->revised);
    }
    return frame;
}

void prediction_finish(Prediction *prediction, Session *session)
{
    session_finish(session);
    /* What was on show had run past the end, and should not be seen to go back. */
    const int ahead = maxi(prediction->pacing.frame + 1 - prediction->confirmed, 0);
    hand_over_events(prediction, session_show_aftermath(session, ahead));
}
