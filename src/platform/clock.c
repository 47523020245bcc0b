#include "platform/clock.h"

#include <SDL.h>

static const double LONGEST_HITCH = 0.25;

double clock_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void clock_sleep_until(double time)
{
    const double left = time - clock_now();
    if (left > 0) {
        SDL_Delay((Uint32)SDL_ceil(left * 1000));
    }
}

int pacer_advance(Pacer *pacer, double now, double rate)
{
    pacer->owed += pacer->last_time > 0 ? SDL_min(now - pacer->last_time, LONGEST_HITCH) * rate : 1;
    pacer->last_time = now;
    const int ticks = (int)pacer->owed;
    pacer->owed -= ticks;
    return ticks;
}

float pacer_blend(const Pacer *pacer)
{
    return (float)pacer->owed;
}

double pacer_next_frame(Pacer *pacer, double frame_time)
{
    pacer->frame_due = SDL_max(pacer->frame_due, pacer->last_time - frame_time / 2) + frame_time;
    return pacer->frame_due;
}

double pacer_next_tick(const Pacer *pacer, double rate)
{
    return pacer->last_time + (1 - pacer->owed) / rate;
}
