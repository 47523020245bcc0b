#include "support/driver.h"

static struct {
    Bots *bots;
    int seats;
    Skill skill;
} driver;

void driver_seat(Stage *stage, int seats, Skill skill)
{
    bots_destroy(driver.bots);
    driver.bots = bots_create(&stage->level, stage->zone.rules.seed);
    driver.seats = seats;
    driver.skill = skill;
}

void driver_step(Stage *stage)
{
    for (int seat = 0; seat < driver.seats; seat++) {
        stage->frame.inputs[seat] = bots_input(driver.bots, &stage->zone, seat, driver.skill);
    }
    zone_step(&stage->zone, &stage->level, &stage->frame);
}

const Event *driver_await(Stage *stage, EventKind kind, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        driver_step(stage);
        for (int i = 0; i < stage->zone.events.count; i++) {
            if (stage->zone.events.items[i].kind == kind) {
                return &stage->zone.events.items[i];
            }
        }
    }
    return NULL;
}

int driver_count(Stage *stage, EventKind kind, int ticks)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        driver_step(stage);
        count += stage_count_events(stage, kind);
    }
    return count;
}

bool driver_wins_raid(Stage *stage, int seconds)
{
    driver_seat(stage, 1, SKILL_HARD);
    driver_await(stage, EVENT_MATCH_OVER, SECONDS(seconds));
    return stage->zone.mission_won && stage->zone.players[0].tally.deaths == 0;
}
