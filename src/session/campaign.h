/* The order of the game's own missions, and what a run of one earns. A mission is known here by
 * its place in that order, from 0. */
#pragma once

#include "session/progress.h"

enum {
    CAMPAIGN_ACTS = 3,
    MISSIONS_PER_ACT = 4,
    CAMPAIGN_LENGTH = CAMPAIGN_ACTS * MISSIONS_PER_ACT,
    NOT_IN_CAMPAIGN = -1,
};

typedef struct {
    const char *stem; /* of its file in data/zones */
    int par_seconds;  /* the longest that still earns MEDAL_TIME */
} CampaignMission;

extern const CampaignMission CAMPAIGN[CAMPAIGN_LENGTH];
extern const char *const ACT_TITLES[CAMPAIGN_ACTS];

/* progress.json holds sets of these, with a bit for each. */
typedef enum {
    MEDAL_TIME,
    MEDAL_NO_DEATHS,
    MEDAL_FIND,
    MEDAL_COUNT,
} Medal;

typedef int MedalSet;

static inline bool medals_have(MedalSet medals, Medal medal)
{
    return medals >> medal & 1;
}

int medals_count(MedalSet medals);

/* Puts the campaign's missions in their order, among the places that they already hold. */
void campaign_sort(Catalogue *catalogue);

/* Its index in the library, or NO_LEVEL if its file is missing. */
int campaign_level(const LevelLibrary *library, int place);

/* Or NOT_IN_CAMPAIGN. */
int campaign_place_of(const Mission *mission);

/* The next place, going by `step`, whose file is there; NOT_IN_CAMPAIGN past either end. Start from
 * NOT_IN_CAMPAIGN to get the first. */
int campaign_next(const LevelLibrary *library, int place, int step);

/* The first that is finished on no difficulty, or failing that not on this one, or else the first
 * of all. */
int campaign_first_unfinished(const LevelLibrary *library, const Progress *progress,
                              Difficulty difficulty);

/* From the end of the countdown to the end of a match that is over; at least 1. */
int run_ticks(const Scene *scene);

/* Whether a win is also that of someone at this machine: one who did not stay behind while
 * bots went on. It is nobody's if every person was out of lives. */
bool run_is_earned(const Scene *scene, const Lobby *lobby, int machine);

/* What a win of the mission at that place is worth. A bot's deaths do not count against it. */
MedalSet run_medals(const Scene *scene, const Lobby *lobby, int place);
