#include "tools/tables.h"

enum {
    BALL_MATCHES = 5,
    BALL_SECONDS = 180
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
