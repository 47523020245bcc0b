/* Waiting for the control that a player wants to bind. */
#include "platform/input/input_state.h"

void input_capture_begin(Devices *devices, BindingSlot slot)
{
    devices->capture = (Capture){CAPTURE_WAITING, slot, CAPTURE_TICKS};
    menu_input_flush(devices);
}

CaptureState input_capture_poll(Devices *devices)
{
    const CaptureState state = devices->capture.state;
    if (state != CAPTURE_WAITING) {
        devices->capture.state = CAPTURE_IDLE;
    }
    return state;
}

int input_capture_ticks_left(const Devices *devices)
{
    return devices->capture.state == CAPTURE_WAITING ? devices->capture.ticks_left : 0;
}

bool capture_press(Devices *devices, BindingTable table, Binding control)
{
    Capture *capture = &devices->capture;
    if (capture->state != CAPTURE_WAITING) {
        return false;
    }
    if (control.kind == BIND_KEY && control.index == SDL_SCANCODE_ESCAPE) {
        capture_cancel(devices);
    } else if (table == capture->slot.table && !binding_reserved(control)) {
        bindings_set(devices->bindings, capture->slot, control);
        capture->state = CAPTURE_BOUND;
    }
    return true;
}

void capture_cancel(Devices *devices)
{
    if (devices->capture.state == CAPTURE_WAITING) {
        devices->capture.state = CAPTURE_CANCELLED;
    }
}

void capture_tick(Devices *devices)
{
    if (devices->capture.state == CAPTURE_WAITING && --devices->capture.ticks_left == 0) {
        capture_cancel(devices);
    }
}
