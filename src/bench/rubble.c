/* The simulation's cost at its worst: eight bots with nothing but rockets, in the softest level. */
#include "base/memory.h"
#include "bench/bench.h"
#include "platform/process.h"

enum {
    PLAYED_TICKS = SECONDS(60)
};

static void hand_out_rockets(Zone *zone)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        zone->players[seat].gear.weapon = WEAPON_ROCKETS;
        zone->players[seat].gear.ammo = zone->rules.tuning.weapons[WEAPON_ROCKETS].ammo;
    }
}

static bool load_softest(LevelLibrary *library, Level *softest, Error *error)
{
    for (int index = 0; index < library->shipped_count; index++) {
        Level level;
        Reading reading = {0};
        const bool loaded = level_library_load(library, index, &level, &reading);
        *error = reading.diagnostics.error;
        reading_free(&reading);
        if (!loaded) {
            return false;
        }
        if (index == 0 || level.shards.soft_count > softest->shards.soft_count) {
            level_free(softest);
            *softest = level;
        } else {
            level_free(&level);
        }
    }
    return true;
}

static void measure(cJSON *report, const Level *level)
{
    Zone *zone = NEW_ARRAY(Zone, 1);
    Bots *bots = bots_create(level, BENCH_SEED);
    Frame frame = {.seated = EVERY_SEAT};
    double stepping = 0;
    double worst = 0;
    zone_start(zone, level, &(Rules){.seed = BENCH_SEED});
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        hand_out_rockets(zone);
        const double started = process_cpu_seconds();
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            frame.inputs[seat] = bots_input(bots, zone, seat, SKILL_HARD);
        }
        const double decided = process_cpu_seconds();
        zone_step(zone, level, &frame);
        const double stepped = process_cpu_seconds();
        stepping += stepped - decided;
        worst = fmax(worst, stepped - started);
    }
    Error title = {0};
    error_set(&title, (Origin){0}, "A tick with only rockets in the softest zone, %s",
              level->info.name);
    figure(report, "rubble_tick_us", title.text, stepping / PLAYED_TICKS * 1e6, "us");
    figure(report, "rubble_worst_ms", "The worst of those ticks, with its eight bots", worst * 1e3,
           "ms");
    bots_destroy(bots);
    free(zone);
}

bool bench_rubble(cJSON *report, LevelLibrary *library, Error *error)
{
    Level level = {0};
    const bool loaded = load_softest(library, &level, error);
    if (loaded) {
        measure(report, &level);
    }
    level_free(&level);
    return loaded;
}
