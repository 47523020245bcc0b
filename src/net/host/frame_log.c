#include "net/host/frame_log.h"

enum {
    IS_PAUSED = 1 << 0,
    HAS_SEATED = 1 << 1,
    HAS_INPUTS = 1 << 2,
    ALL_FLAGS = (1 << 3) - 1,
};

void wire_input(Wire *wire, Input *input)
{
    wire_u16(wire, &input->buttons);
    wire_u8(wire, &input->heading);
    if (input->buttons & BUTTON_AIM) {
        wire_u8(wire, &input->aim);
    } else if (!wire->output) {
        input->aim = 0;
    }
}

static uint8_t changed_seats(const Frame *frame, const Frame *before)
{
    unsigned changed = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Input now = frame->inputs[seat];
        const Input was = before->inputs[seat];
        changed |= (unsigned)(now.buttons != was.buttons || now.heading != was.heading ||
                              now.aim != was.aim)
                   << seat;
    }
    return (uint8_t)changed;
}

void wire_frame(Wire *wire, Frame *frame, const Frame *before)
{
    if (!wire->output) {
        *frame = *before;
    }
    uint8_t changed = changed_seats(frame, before);
    int flags = (frame->paused ? IS_PAUSED : 0) | (changed ? HAS_INPUTS : 0) |
                (frame->seated != before->seated ? HAS_SEATED : 0);
    wire_int(wire, &flags, 0, ALL_FLAGS);
    frame->paused = flags & IS_PAUSED;
    if (flags & HAS_SEATED) {
        wire_u8(wire, &frame->seated);
    }
    if (flags & HAS_INPUTS) {
        wire_u8(wire, &changed);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (changed >> seat & 1) {
            wire_input(wire, &frame->inputs[seat]);
        }
    }
}

void frame_log_add(FrameLog *log, const Frame *frame)
{
    if (log->bytes.size >= MAX_FRAME_LOG) {
        bytes_drop_front(&log->bytes, MAX_FRAME_LOG / 2);
        log->forgotten += MAX_FRAME_LOG / 2;
    }
    const Frame before = log->last;
    Wire wire = wire_writer(&log->bytes);
    log->last = *frame;
    wire_frame(&wire, &log->last, &before);
    log->count++;
}

bool frame_log_reaches(const FrameLog *log, const FrameCursor *cursor)
{
    return cursor->offset >= log->forgotten;
}

Frame frame_log_read(const FrameLog *log, FrameCursor *cursor)
{
    const int start = (int)(cursor->offset - log->forgotten);
    const Frame before = cursor->last;
    Wire wire = wire_reader(log->bytes.data + start, log->bytes.size - start);
    wire_frame(&wire, &cursor->last, &before);
    cursor->offset += wire.at;
    cursor->count++;
    return cursor->last;
}

void frame_log_free(FrameLog *log)
{
    bytes_free(&log->bytes);
    *log = (FrameLog){0};
}
