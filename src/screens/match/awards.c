/* The few things worth saying about how each seat played. */
#include "screens/match/results.h"

#include <stddef.h>

enum {
    FEWEST_SHOTS_JUDGED = 10
};

int tally_accuracy(const Tally *tally)
{
    return tally->shots > 0 ? mini((int)(100 * (int64_t)tally->hits / tally->shots), 100) : 0;
}

static int distance(const Tally *tally)
{
    return (int)minf(tally->distance, MAX_CARRIED);
}

typedef struct {
    Award award;
    size_t offset;                      /* of its count in a Tally */
    int (*measure)(const Tally *tally); /* if set, it is used instead */
    int worth;                          /* of each one counted */
    int fewest;                         /* that are worth a mention */
    int fewest_shots;
} Contest;

#define COUNT(name) .offset = offsetof(Tally, name)

/* A seat that leads several gets the one whose deeds are worth most in all, and between equals the
 * earlier. Habits are worth nothing, so that no number of swings outdoes one stomp. */
/* clang-format off */
static const Contest CONTESTS[] = {
    {{"Sky pirate", "most hijacks"}, COUNT(hijacks), .worth = 100},
    {{"Special delivery", "most kills by ditching"}, COUNT(ditch_kills), .worth = 90},
    {{"Bucking bronco", "most hijackers thrown"}, COUNT(shake_offs), .worth = 50},
    {{"Boots first", "most stomps"}, COUNT(stomps), .worth = 40},
    {{"Medic", "most revivals"}, COUNT(revives), .worth = 30},
    {{"Unstoppable", "longest streak"}, COUNT(best_streak), .worth = 25, .fewest = 3},
    {{"Joyrider", "most ships stolen"}, COUNT(ships_stolen), .worth = 20},
    {{"Battering ram", "most rams"}, COUNT(rams), .worth = 15},
    {{"Return to sender", "most shots deflected"}, COUNT(deflections), .worth = 5},
    {{"Tugboat", "most loads towed"}, COUNT(tows), .fewest = 2},
    {{"Trapeze artist", "most swings"}, COUNT(swings), .fewest = 5},
    {{"Off the wall", "most wall jumps"}, COUNT(wall_jumps), .fewest = 5},
    {{"Sharpshooter", "best accuracy"}, .measure = tally_accuracy,
     .fewest_shots = FEWEST_SHOTS_JUDGED},
    {{"Demolisher", "most guards destroyed"}, COUNT(guards)},
    {{"Magpie", "most pickups"}, COUNT(pickups)},
    {{"Trigger happy", "most shots fired"}, COUNT(shots)},
    {{"Sightseer", "furthest travelled"}, .measure = distance},
};
/* clang-format on */

static int result_in(const Contest *contest, const SceneSeat *seat)
{
    if (seat->status == STATUS_ABSENT) {
        return 0;
    }
    return contest->measure ? contest->measure(&seat->tally)
                            : *(const int *)((const char *)&seat->tally + contest->offset);
}

/* NO_SEAT after a tie, or if the leader has done too little. */
static int winner_of(const Contest *contest, const Scene *scene)
{
    int best = NO_SEAT;
    int most = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int value = result_in(contest, &scene->seats[seat]);
        best = value > most ? seat : value == most ? NO_SEAT : best;
        most = maxi(most, value);
    }
    const bool earned = best != NO_SEAT && most >= contest->fewest &&
                        scene->seats[best].tally.shots >= contest->fewest_shots;
    return earned ? best : NO_SEAT;
}

void awards_give(const Scene *scene, Award awards[MAX_SEATS])
{
    int64_t worths[MAX_SEATS] = {0};
    int present = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        awards[seat] = (Award){0};
        present += scene->seats[seat].status != STATUS_ABSENT;
    }
    for (int i = 0; i < COUNT_OF(CONTESTS) && present > 1; i++) {
        const Contest *contest = &CONTESTS[i];
        const int seat = winner_of(contest, scene);
        if (seat == NO_SEAT) {
            continue;
        }
        const int64_t worth = (int64_t)contest->worth * result_in(contest, &scene->seats[seat]);
        if (!awards[seat].title || worth > worths[seat]) {
            awards[seat] = contest->award;
            worths[seat] = worth;
        }
    }
}
