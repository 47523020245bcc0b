/* The few things worth saying about how each seat played. */
#include "screens/match/results.h"

enum {
    FEWEST_SHOTS_JUDGED = 10
};

int tally_accuracy(const Tally *tally)
{
    return tally->shots > 0 ? mini((int)(100 * (int64_t)tally->hits / tally->shots), 100) : 0;
}

static int streak(const Tally *tally)
{
    return tally->best_streak > 2 ? tally->best_streak : 0;
}

static int thefts(const Tally *tally)
{
    return tally->ships_stolen;
}

static int revives(const Tally *tally)
{
    return tally->revives;
}

static int deflections(const Tally *tally)
{
    return tally->deflections;
}

static int guards(const Tally *tally)
{
    return tally->guards;
}

static int pickups(const Tally *tally)
{
    return tally->pickups;
}

static int shots(const Tally *tally)
{
    return tally->shots;
}

static int distance(const Tally *tally)
{
    return (int)minf(tally->distance, MAX_CARRIED);
}

/* The rarer deeds come first. */
static const struct {
    Award award;
    int (*measure)(const Tally *tally);
    int fewest_shots;
} AWARDS[] = {
    {{"Unstoppable", "longest streak"}, streak, 0},
    {{"Joyrider", "most ships stolen"}, thefts, 0},
    {{"Medic", "most revivals"}, revives, 0},
    {{"Return to sender", "most shots deflected"}, deflections, 0},
    {{"Sharpshooter", "best accuracy"}, tally_accuracy, FEWEST_SHOTS_JUDGED},
    {{"Demolisher", "most guards destroyed"}, guards, 0},
    {{"Magpie", "most pickups"}, pickups, 0},
    {{"Trigger happy", "most shots fired"}, shots, 0},
    {{"Sightseer", "furthest travelled"}, distance, 0},
};

static int leader(const Scene *scene, int (*measure)(const Tally *tally))
{
    int best = NO_SEAT;
    int most = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int value =
            scene->seats[seat].status == STATUS_ABSENT ? 0 : measure(&scene->seats[seat].tally);
        best = value > most ? seat : value == most ? NO_SEAT : best;
        most = maxi(most, value);
    }
    return best;
}

void awards_give(const Scene *scene, Award awards[MAX_SEATS])
{
    int present = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        awards[seat] = (Award){0};
        present += scene->seats[seat].status != STATUS_ABSENT;
    }
    for (int i = 0; i < COUNT_OF(AWARDS) && present > 1; i++) {
        const int seat = leader(scene, AWARDS[i].measure);
        if (seat != NO_SEAT && !awards[seat].title &&
            scene->seats[seat].tally.shots >= AWARDS[i].fewest_shots) {
            awards[seat] = AWARDS[i].award;
        }
    }
}
