#include "session/campaign.h"

#include <string.h>

/* Bots that keep beside a person go further than the person does, but not this many times. */
static const float FURTHEST_BOT_LEAD = 5;

/* clang-format off */
const CampaignMission CAMPAIGN[CAMPAIGN_LENGTH] = {
    {"raid-1-first-light", 210},
    {"raid-2-long-lift", 210},
    {"raid-night-freight", 210},
    {"raid-high-anchor", 240},

    {"raid-3-cinder-run", 210},
    {"raid-4-quiet-vault", 240},
    {"raid-deep-deposit", 270},
    {"raid-sand-king", 240},

    {"raid-cold-harbour", 270},
    {"raid-last-pad", 240},
    {"raid-meltdown", 240},
    {"raid-5-iron-crown", 270},
};
/* clang-format on */

const char *const ACT_TITLES[CAMPAIGN_ACTS] = {"Grounded", "Airborne", "The Crown"};

int medals_count(MedalSet medals)
{
    int count = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        count += medals_have(medals, medal);
    }
    return count;
}

static int place_of_file(const Path *file)
{
    const Path stem = path_stem(file->text);
    const Mission mission = mission_shipped(stem.text);
    return campaign_place_of(&mission);
}

void campaign_sort(Catalogue *catalogue)
{
    Path *paths = catalogue->paths;
    for (int i = 0; i < catalogue->count; i++) {
        for (int later = i + 1; later < catalogue->count; later++) {
            const int place = place_of_file(&paths[later]);
            if (place != NOT_IN_CAMPAIGN && place < place_of_file(&paths[i])) {
                const Path moved = paths[i];
                paths[i] = paths[later];
                paths[later] = moved;
            }
        }
    }
}

int campaign_level(const LevelLibrary *library, int place)
{
    for (int index = 0; index < library->shipped_count; index++) {
        const Path stem = path_stem(library->catalogue.paths[index].text);
        if (strcmp(stem.text, CAMPAIGN[place].stem) == 0) {
            return index;
        }
    }
    return NO_LEVEL;
}

int campaign_place_of(const Mission *mission)
{
    for (int place = 0; place < CAMPAIGN_LENGTH; place++) {
        const Mission listed = mission_shipped(CAMPAIGN[place].stem);
        if (strcmp(listed.key.text, mission->key.text) == 0) {
            return place;
        }
    }
    return NOT_IN_CAMPAIGN;
}

int campaign_next(const LevelLibrary *library, int place, int step)
{
    for (place += step; place >= 0 && place < CAMPAIGN_LENGTH; place += step) {
        if (campaign_level(library, place) != NO_LEVEL) {
            return place;
        }
    }
    return NOT_IN_CAMPAIGN;
}

int campaign_first_unfinished(const LevelLibrary *library, const Progress *progress,
                              Difficulty difficulty)
{
    const int first = campaign_next(library, NOT_IN_CAMPAIGN, 1);
    int first_here = NOT_IN_CAMPAIGN;
    for (int place = first; place != NOT_IN_CAMPAIGN; place = campaign_next(library, place, 1)) {
        const Mission mission = mission_shipped(CAMPAIGN[place].stem);
        if (progress_best_ticks(progress, &mission) == NOT_FINISHED) {
            return place;
        }
        if (first_here == NOT_IN_CAMPAIGN &&
            progress_best(progress, record_of_time(difficulty), &mission) == NOT_FINISHED) {
            first_here = place;
        }
    }
    return first_here == NOT_IN_CAMPAIGN ? first : first_here;
}

int run_ticks(const Scene *scene)
{
    return maxi(scene->phase_tick - rules_countdown(&scene->rules), 1);
}

bool run_is_earned(const Scene *scene, const Lobby *lobby, int machine)
{
    float furthest_bot = 0;
    float furthest_here = -1;
    bool any_person_in = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Seat *taken = &lobby->seats[seat];
        const SceneSeat *player = &scene->seats[seat];
        if (taken->kind != SEAT_PERSON) {
            furthest_bot = maxf(furthest_bot, player->tally.distance);
        } else if (player->status != STATUS_ABSENT) {
            any_person_in |= player->status != STATUS_OUT;
            furthest_here =
                maxf(furthest_here, taken->machine == machine ? player->tally.distance : -1);
        }
    }
    return any_person_in && furthest_here * FURTHEST_BOT_LEAD >= furthest_bot;
}

MedalSet run_medals(const Scene *scene, const Lobby *lobby, int place)
{
    int deaths = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        deaths += lobby->seats[seat].kind == SEAT_BOT ? 0 : scene->seats[seat].tally.deaths;
    }
    /* In whole seconds, as the time is shown. */
    const bool in_time = run_ticks(scene) / TICKS_PER_SECOND <= CAMPAIGN[place].par_seconds;
    return in_time << MEDAL_TIME | (deaths == 0) << MEDAL_NO_DEATHS |
           scene->relic_found << MEDAL_FIND;
}
