/* Turns real time into ticks, whatever the display's rate. */
#pragma once

/* Start it zeroed. */
typedef struct {
    double last_time; /* in seconds */
    double owed;      /* ticks that are due, with their fraction */
    double frame_due;
} Pacer;

/* Seconds since some moment; it never goes back. */
double clock_now(void);

/* Returns at once if that time has passed. */
void clock_sleep_until(double time);

/* How many ticks to run now, at `rate` a second. After a long hitch it drops the lost time, instead
 * of racing to catch up. */
int pacer_advance(Pacer *pacer, double now, double rate);

/* How far it is to the next tick, from 0 to 1. */
float pacer_blend(const Pacer *pacer);

double pacer_next_tick(const Pacer *pacer, double rate);

/* When to start the frame after this one. Oversleeping one is made up in the next. */
double pacer_next_frame(Pacer *pacer, double frame_time);
