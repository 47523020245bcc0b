#include "game/modes/modes.h"

#include "game/modes/ball/ball_game.h"
#include "game/modes/cup.h"
#include "game/modes/deathmatch.h"
#include "game/modes/heist.h"
#include "game/modes/race/race.h"
#include "game/modes/raid.h"
#include "game/modes/referee.h"
#include "game/modes/training.h"
#include "game/survival/survival.h"

/* clang-format off */
const ModeInfo MODES[MODE_COUNT] = {
    [MODE_DEATHMATCH] = {"deathmatch", "Make the most kills, alone or in teams.", "SCORE",
                         .score = 10, .seconds = 5 * 60, .fewest_seats = 1, .most_seats = MAX_SEATS,
                         .kills_score = true,
                         .judge = referee_judge_goals, .guide = deathmatch_guide},
    [MODE_HEIST] = {"heist", "Take the core on foot, get it to a ship, and fly it home.", "CORES",
                    .score = 3, .seconds = 8 * 60, .fewest_seats = 2, .most_seats = MAX_SEATS,
                    .lacks = heist_lacks, .judge = referee_judge_goals, .guide = heist_guide},
    [MODE_RAID] = {"raid", "Fight through the guards together, and finish the mission.", "GUARDS",
                   .lives = 5, .fewest_seats = 1, .most_seats = 4, .cooperative = true,
                   .owns_levels = true, .keeps_best_times = true,
                   .lacks = raid_lacks, .judge = raid_judge, .guide = raid_guide},
    [MODE_CUP] = {"cup", "One life a round, and a new zone each time.", "ROUNDS",
                  .score = 5, .seconds = 45, .fewest_seats = 2, .most_seats = MAX_SEATS,
                  .in_rounds = true, .judge = cup_judge, .guide = cup_guide},
    [MODE_TRAINING] = {"training", "Learn every move, and end with a hijack.", "HIJACKS",
                       .fewest_seats = 2, .most_seats = 2, .owns_levels = true, .is_course = true,
                       .lacks = training_lacks, .judge = training_judge, .guide = training_guide},
    [MODE_BALL] = {"ball", "Tow, shoot and ram the ball into the other team's goal.", "GOALS",
                   .score = 5, .seconds = 5 * 60, .fewest_seats = 2, .most_seats = MAX_SEATS,
                   .always_teams = true, .owns_levels = true,
                   .lacks = ball_game_lacks, .judge = ball_game_judge, .guide = ball_game_guide},
    [MODE_SURVIVAL] = {"survival", "Hold out together against wave after wave.", "GUARDS",
                       .lives = 3, .fewest_seats = 1, .most_seats = 4, .cooperative = true,
                       .owns_levels = true, .in_waves = true, .made_for = survival_is_made_for,
                       .judge = survival_judge, .guide = survival_guide},
    [MODE_RACE] = {"race", "Pass every gate in order: beat your ghost, or each other.", "GATES",
                   .fewest_seats = 1, .most_seats = MAX_SEATS, .owns_levels = true, .is_race = true,
                   .lacks = race_lacks, .judge = race_judge, .guide = race_guide},
};
/* clang-format on */

const char *level_lacks(const Level *level, Mode mode)
{
    return MODES[mode].lacks ? MODES[mode].lacks(level) : NULL;
}

bool level_supports(const Level *level, Mode mode)
{
    return !level_lacks(level, mode);
}

bool level_suits(const Level *level, Mode mode)
{
    return level_supports(level, mode) && (!MODES[mode].made_for || MODES[mode].made_for(level));
}

Mode level_usual_mode(const Level *level)
{
    Mode usual = DEFAULT_MODE;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (MODES[mode].owns_levels && level_suits(level, mode)) {
            usual = mode;
        }
    }
    return usual;
}

bool level_offers(const Level *level, Mode mode)
{
    const Mode usual = level_usual_mode(level);
    return MODES[usual].owns_levels ? mode == usual : level_suits(level, mode);
}

Mode level_fullest_mode(const Level *level)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if ((MODES[mode].lacks || MODES[mode].made_for) && level_offers(level, mode)) {
            return mode;
        }
    }
    return DEFAULT_MODE;
}
