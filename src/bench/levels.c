/* The simulation's cost in each shipped level. */
#include "base/memory.h"
#include "bench/bench.h"
#include "game/modes/modes.h"
#include "net/message.h"
#include "platform/process.h"

enum {
    PLAYED_TICKS = SECONDS(30),
    ROLLBACK = MAX_PREDICTION,
    ROLLBACKS = PLAYED_TICKS / ROLLBACK
};

/* Returns the time taken up to the end of the first tick. */
static double record_play(const Level *level, const Rules *rules, Zone *zone, Frame *frames)
{
    const double started = process_cpu_seconds();
    double first_tick = 0;
    Bots *bots = bots_create(level, BENCH_SEED);
    zone_start(zone, level, rules);
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        frames[tick].seated = EVERY_SEAT;
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            frames[tick].inputs[seat] = bots_input(bots, zone, seat, SKILL_HARD);
        }
        zone_step(zone, level, &frames[tick]);
        first_tick = tick == 0 ? process_cpu_seconds() - started : first_tick;
    }
    bots_destroy(bots);
    return first_tick;
}

Pace pace_of(const Level *level)
{
    const Rules rules = {level_fullest_mode(level), .seed = BENCH_SEED};
    Zone *zones = NEW_ARRAY(Zone, 2);
    Frame *frames = NEW_ARRAY(Frame, PLAYED_TICKS);
    Pace pace = {.start = record_play(level, &rules, zones, frames)};
    zone_start(&zones[0], level, &rules);
    double started = process_cpu_seconds();
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        zone_step(&zones[0], level, &frames[tick]);
    }
    pace.tick = (process_cpu_seconds() - started) / PLAYED_TICKS;
    zone_start(&zones[0], level, &rules);
    started = process_cpu_seconds();
    for (int rollback = 0; rollback < ROLLBACKS; rollback++) {
        Zone *predicted = &zones[(rollback + 1) % 2];
        *predicted = zones[rollback % 2];
        for (int tick = 0; tick < ROLLBACK; tick++) {
            zone_step(predicted, level, &frames[rollback * ROLLBACK + tick]);
        }
    }
    pace.resimulation = (process_cpu_seconds() - started) / ROLLBACKS;
    free(frames);
    free(zones);
    return pace;
}

bool bench_levels(cJSON *report, LevelLibrary *library, Error *error)
{
    Pace worst = {0};
    Error busiest = {0};
    for (int index = 0; index < library->shipped_count; index++) {
        Level level;
        Reading reading = {0};
        const double started = process_cpu_seconds();
        const bool loaded = level_library_load(library, index, &level, &reading);
        const double loading = process_cpu_seconds() - started;
        *error = reading.diagnostics.error;
        reading_free(&reading);
        if (!loaded) {
            return false;
        }
        const Pace pace = pace_of(&level);
        if (pace.tick > worst.tick) {
            error_set(&busiest, (Origin){0}, "A tick with eight seats in the busiest zone, %s",
                      level.info.name);
        }
        worst = (Pace){fmax(worst.start, loading + pace.start), fmax(worst.tick, pace.tick),
                       fmax(worst.resimulation, pace.resimulation)};
        level_free(&level);
    }
    figure(report, "zone_start_ms", "Starting the slowest shipped zone, with eight bots",
           worst.start * 1e3, "ms");
    figure(report, "tick_us", busiest.text, worst.tick * 1e6, "us");
    figure(report, "resimulation_ms", "Rewinding and simulating 15 again", worst.resimulation * 1e3,
           "ms");
    return true;
}
