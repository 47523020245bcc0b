#include "net/host/input_queue.h"

#include <string.h>

static void hold(InputQueue *queue, const Input members[MAX_LOCAL_PLAYERS])
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        MemberInput *member_input = &queue->members[member];
        member_input->owed |=
            members[member].buttons & ~member_input->held.buttons & ~(BUTTON_STICK | BUTTON_AIM);
        member_input->held = members[member];
    }
    queue->starved_ticks = 0;
}

static void measure(Margins *margins, int frame, int margin)
{
    if (!margins->measured) {
        *margins = (Margins){true, margin, margin, frame};
    }
    margins->least = mini(margins->least, margin);
    margins->most = maxi(margins->most, margin);
}

bool input_queue_add(InputQueue *queue, int frame, int sealed,
                     const Input members[MAX_LOCAL_PLAYERS])
{
    if (frame < queue->least_frame || frame - sealed > MAX_PREDICTION) {
        return false;
    }
    queue->least_frame = frame + 1;
    measure(&queue->margins, frame, maxi(frame - sealed, -MAX_MARGIN));
    if (frame < sealed) {
        hold(queue, members);
    } else {
        QueuedInput *slot = &queue->early[frame % COUNT_OF(queue->early)];
        slot->waiting = true;
        memcpy(slot->members, members, sizeof slot->members);
    }
    return true;
}

/* A press counts only after a frame with its button up, so until then it stays owed. */
static Input play(MemberInput *member_input, bool neutral)
{
    const uint16_t blocked = member_input->owed & member_input->given;
    member_input->given =
        neutral ? 0 : (uint16_t)((member_input->held.buttons | member_input->owed) & ~blocked);
    member_input->owed = blocked;
    return (Input){member_input->given, member_input->held.heading, member_input->held.aim};
}

void input_queue_take(InputQueue *queue, int frame, Input members[MAX_LOCAL_PLAYERS])
{
    QueuedInput *slot = &queue->early[frame % COUNT_OF(queue->early)];
    if (slot->waiting) {
        slot->waiting = false;
        hold(queue, slot->members);
    }
    const bool neutral = queue->starved_ticks > NEUTRAL_AFTER_TICKS;
    queue->starved_ticks += !neutral;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        members[member] = play(&queue->members[member], neutral);
    }
}

Margins input_queue_take_margins(InputQueue *queue)
{
    const Margins margins = queue->margins;
    queue->margins = (Margins){0};
    return margins;
}
