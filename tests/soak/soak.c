/* Plays zones in every mode that they support, with bots and with random input, and fails on a
 * fault that watch.h sees, on growth in memory, or if some pool is never filled. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "formats/zone_file.h"
#include "game/modes/cup.h"
#include "game/modes/modes.h"
#include "nav/auto_place.h"
#include "soak/drivers.h"
#include "soak/watch.h"
#include "support/random_rules.h"

enum {
    EXIT_USAGE = 2,
    LARGEST_NUMBER = 1000000,
    CROWD_COLUMNS = 16,
    LONGEST_MATCH = 60, /* in seconds, so that most are played to their ends */
    CROWD_SHARE = 500,  /* the crowd is slow, and gets one tick in this many */
    /* In bytes, while one zone is played. Bots keep each foothold's paths once they have found
     * them. */
    MOST_GROWTH = 1 << 20,
};

typedef struct {
    Stage stage;
    Scene scene;
    Bots *bots;
    Rng rng;
    Peaks peaks;
    long ticks;
    int matches_ended, faults;
} Soak;

/* ASan's count of the bytes in use. It is NULL in a build without ASan. */
size_t asan_heap_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

static long heap_bytes(void)
{
    return asan_heap_bytes ? (long)asan_heap_bytes() : 0;
}

static Rules random_rules(Mode mode, Rng *rng)
{
    Rules rules = rules_default(mode);
    rules.seed = rng_next(rng);
    rules.teams = rng_chance(rng, 0.3f);
    rules.lives = rng_chance(rng, 0.3f) ? 1 + rng_below(rng, 3) : rules.lives;
    rules.seconds = 1 + rng_below(rng, LONGEST_MATCH);
    rules_deal_at_random(&rules, rng);
    return rules;
}

/* Plays until a match or a cup's round is over, or until soak->ticks reaches `until`. */
static void play_round(Soak *soak, const Rules *rules, const Driver *driver, long until)
{
    Stage *stage = &soak->stage;
    zone_start(&stage->zone, &stage->level, rules);
    bots_restart(soak->bots, rules->seed);
    /* Nothing happens in a countdown, which would use up a short soak. */
    stage_play(stage, 0, rules_countdown(rules));
    const char *fault = NULL;
    do {
        driver->step(stage, soak->bots, &soak->rng);
        soak->ticks += !stage->frame.paused;
        fault = watch_tick(stage, &soak->scene, &soak->peaks);
    } while (!fault && stage->zone.phase != PHASE_OVER && soak->ticks < until);
    soak->matches_ended += stage->zone.phase == PHASE_OVER;
    if (fault) {
        printf("%s, %s, %s, tick %d: %s\n", stage->level.info.name, mode_name(rules->mode),
               driver->name, stage->zone.tick, fault);
        soak->faults++;
    }
}

static void play_mode(Soak *soak, Mode mode, const Driver *driver, long ticks)
{
    const long until = soak->ticks + ticks;
    Rules rules = random_rules(mode, &soak->rng);
    do {
        const bool full = rng_chance(&soak->rng, 0.5f);
        const int seats = full ? MAX_SEATS : 1 + rng_below(&soak->rng, MAX_SEATS);
        soak->stage.frame = (Frame){.seated = (uint8_t)((1 << seats) - 1)};
        play_round(soak, &rules, driver, until);
        if (!cup_next_round(&soak->scene, &rules)) {
            rules = random_rules(mode, &soak->rng);
        }
    } while (soak->ticks < until);
}

/* Shares the ticks between the modes of the stage's level, and then frees it. */
static void play_level(Soak *soak, long ticks)
{
    Level *level = &soak->stage.level;
    int modes = 0;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        modes += level_supports(level, mode);
    }
    soak->bots = bots_create(level, 0);
    const long heap = heap_bytes();
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (int i = 0; i < DRIVER_COUNT && level_supports(level, mode); i++) {
            play_mode(soak, mode, &DRIVERS[i],
                      ticks * DRIVERS[i].percent / 100 / maxi(modes, 1) + 1);
        }
    }
    const long growth = heap_bytes() - heap;
    printf("%-24s %d modes; the heap began at %ld KiB and grew by %ld%s\n", level->info.name, modes,
           heap / 1024, growth / 1024, growth > MOST_GROWTH ? ": TOO MUCH" : "");
    fflush(stdout);
    soak->faults += growth > MOST_GROWTH;
    bots_destroy(soak->bots);
    level_free(level);
}

static bool load_file(Level *level, const char *path)
{
    Reading reading = {0};
    const bool loaded = zone_file_load(level, path, &reading);
    if (!loaded) {
        fprintf(stderr, "%s\n", reading.diagnostics.error.text);
    }
    reading_free(&reading);
    return loaded;
}

/* A mixed zone with as many entities as a zone may have, which no shipped one comes near. */
static bool build_crowd(Level *level)
{
    static const EntityKind KINDS[] = {ENTITY_GENERATOR, ENTITY_HEALTH, ENTITY_SHIELD,
                                       ENTITY_BREAKABLE};
    Draft draft = {.info.name = "A crowd"};
    draft_from_picture(&draft, "        \n@ @ P   \n########\n");
    draft_put_triangle(&draft, vec2(0, 4400), vec2(2000, 4400), vec2(2000, 4500));
    for (int i = 0; draft.placement_count < MAX_PLACED; i++) {
        const Vec2 place = tile_box(i % CROWD_COLUMNS, 4 + i / CROWD_COLUMNS).min;
        const EntityKind kind = i < 2 * MAX_CONES ? ENTITY_TURRET : KINDS[i % COUNT_OF(KINDS)];
        draft_put(&draft, (Placement){kind, .position = place});
    }
    Diagnostics diagnostics = {0};
    const bool built = level_build_playable(level, &draft, "the crowd", &diagnostics);
    draft_free(&draft);
    return built;
}

static bool run(Soak *soak, long ticks, char **zones, int zone_count)
{
    for (int i = 0; i < zone_count; i++) {
        if (!load_file(&soak->stage.level, zones[i])) {
            return false;
        }
        play_level(soak, ticks / zone_count);
    }
    if (!build_crowd(&soak->stage.level)) {
        return false;
    }
    play_level(soak, ticks / CROWD_SHARE);
    const bool filled = peaks_report(&soak->peaks);
    printf("%ld ticks, %d matches and rounds played to their ends, %d faults\n", soak->ticks,
           soak->matches_ended, soak->faults);
    return filled && soak->faults == 0;
}

static int parse_count(const char *text)
{
    double number = 0;
    const bool valid = number_parse(text, strlen(text), &number) && number <= LARGEST_NUMBER;
    return valid && number >= 1 ? (int)number : 0;
}

int main(int argc, char **argv)
{
    const int minutes = argc > 3 ? parse_count(argv[1]) : 0;
    const int seed = argc > 3 ? parse_count(argv[2]) : 0;
    if (minutes == 0 || seed == 0) {
        fputs("usage: soak MINUTES SEED ZONE-PATH...\n", stderr);
        return EXIT_USAGE;
    }
    printf("%d minutes of play from seed %d%s\n", minutes, seed,
           asan_heap_bytes ? "" : ", without ASan: memory is not measured");
    Soak *soak = NEW_ARRAY(Soak, 1);
    soak->rng = rng_seeded((uint64_t)seed);
    const bool passed = run(soak, (long)minutes * SECONDS(60), argv + 3, argc - 3);
    free(soak);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
