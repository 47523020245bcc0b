#include "game/modes/race/gates.h"
#include "tools/tables.h"

enum {
    BALL_MATCHES = 3,
    BALL_SECONDS = 180,
    RACES = 3,
    LONGEST_RACE_SECONDS = 240
};

static const double FEWEST_GOALS_A_MINUTE = 1;
static const double MOST_GOALS_A_MINUTE = 5;

typedef struct {
    double goals_a_minute;
    int goals[TEAM_COUNT], tackles, kills;
} BallFigures;

/* The even seats are blue. */
static BallFigures play_ball(const Tournament *tournament, const Venue *venue, int seats,
                             Skill blue, Skill orange)
{
    const int matches = matches_or(tournament, BALL_MATCHES);
    BallFigures figures = {0};
    for (int match = 0; match < matches; match++) {
        Bout bout = bout_timed(seats, blue, BALL_SECONDS, tournament->seed + (uint64_t)match);
        bout.rules.mode = MODE_BALL;
        bout.rules.teams = true;
        bout.rules.tick_limit = COUNTDOWN_TICKS + SECONDS(BALL_SECONDS);
        for (int seat = 1; seat < seats; seat += TEAM_COUNT) {
            bout.skills[seat] = orange;
        }
        const BoutResult result = play(venue, bout);
        for (int seat = 0; seat < seats; seat++) {
            figures.goals[seat % TEAM_COUNT] += result.tallies[seat].score;
        }
        figures.tackles += result.events[EVENT_LINE_CUT];
        figures.kills += result.kills;
    }
    figures.goals_a_minute = (figures.goals[0] + figures.goals[1]) * 60.0 / BALL_SECONDS / matches;
    return figures;
}

static bool ball_row(const Tournament *tournament, const Venue *venue)
{
    const BallFigures pairs = play_ball(tournament, venue, SEATS, SKILL_NORMAL, SKILL_NORMAL);
    printf("%-20s %6.1f %4d:%-4d %7d %6d", venue->name.text, pairs.goals_a_minute, pairs.goals[0],
           pairs.goals[1], pairs.tackles, pairs.kills);
    if (tournament->matches != 1) {
        const BallFigures uneven = play_ball(tournament, venue, SEATS, SKILL_HARD, SKILL_EASY);
        printf(" %6.1f %6.1f %6d:%-4d",
               play_ball(tournament, venue, 2, SKILL_NORMAL, SKILL_NORMAL).goals_a_minute,
               play_ball(tournament, venue, MAX_SEATS, SKILL_NORMAL, SKILL_NORMAL).goals_a_minute,
               uneven.goals[0], uneven.goals[1]);
    }
    return end_row(pairs.goals_a_minute >= FEWEST_GOALS_A_MINUTE &&
                   pairs.goals_a_minute <= MOST_GOALS_A_MINUTE && venue->warnings == 0);
}

bool table_ball(const Tournament *tournament)
{
    printf("Ball, two normal bots a side for three minutes: %.0f to %.0f goals a minute\n",
           FEWEST_GOALS_A_MINUTE, MOST_GOALS_A_MINUTE);
    printf("%-20s %6s %9s %7s %6s %6s %6s  %s\n", "zone", "a min", "goals  ", "tackles", "kills",
           "1 v 1", "4 v 4", "hard:easy");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        const Venue *venue = &tournament->venues[i];
        met &= !level_offers(&venue->level, MODE_BALL) || ball_row(tournament, venue);
    }
    return met;
}

typedef struct {
    int finishes, deaths;
    int64_t ticks; /* of those who finished, together */
} RaceFigures;

static RaceFigures play_races(const Tournament *tournament, const Venue *venue, int seats,
                              Skill skill)
{
    RaceFigures figures = {0};
    for (int race = 0; race < matches_or(tournament, RACES); race++) {
        Bout bout =
            bout_timed(seats, skill, LONGEST_RACE_SECONDS, tournament->seed + (uint64_t)race);
        bout.rules.mode = MODE_RACE;
        const BoutResult result = play(venue, bout);
        for (int seat = 0; seat < seats; seat++) {
            const bool finished =
                result.tallies[seat].score == level_count(&venue->level, ENTITY_GATE);
            figures.finishes += finished;
            figures.ticks += finished ? result.split_ticks[seat] : 0;
            figures.deaths += result.tallies[seat].deaths;
        }
    }
    return figures;
}

static double mean_seconds(RaceFigures figures)
{
    return (double)figures.ticks / TICKS_PER_SECOND / maxi(figures.finishes, 1);
}

/* With one race a row, only a normal bot runs. */
static bool race_row(const Tournament *tournament, const Venue *venue)
{
    const int races = matches_or(tournament, RACES);
    bool met = venue->warnings == 0;
    printf("%-20s", venue->name.text);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (races > 1 || skill == SKILL_NORMAL) {
            const RaceFigures alone = play_races(tournament, venue, 1, skill);
            printf(" %6.1f s", mean_seconds(alone));
            met &= alone.finishes == races;
        } else {
            printf(" %8s", "");
        }
    }
    for (Metal metal = 0; metal < METAL_COUNT; metal++) {
        printf(" %6.0f", in_seconds(medal_ticks(&venue->level, metal)));
    }
    if (races > 1) {
        const RaceFigures field = play_races(tournament, venue, SEATS, SKILL_NORMAL);
        printf("  %2d of %d in %5.1f s, %.1f deaths a race", field.finishes, races * SEATS,
               mean_seconds(field), (double)field.deaths / races);
    }
    return end_row(met);
}

bool table_race(const Tournament *tournament)
{
    puts("Race, mean times alone: every bot finishes every time");
    printf("%-20s %8s %8s %8s %6s %6s %6s  %s\n", "course", "easy", "normal", "hard", "gold",
           "silver", "bronze", "four normal bots");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        const Venue *venue = &tournament->venues[i];
        met &= !level_offers(&venue->level, MODE_RACE) || race_row(tournament, venue);
    }
    return met;
}
