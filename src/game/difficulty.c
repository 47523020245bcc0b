#include "game/difficulty.h"

#include "base/scalar.h"

const DifficultyInfo DIFFICULTIES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_NORMAL] = {"normal",
                           "Guards warn before they fire, and a pilot takes four hits.",
                           0,
                           {100, 100}},
    [DIFFICULTY_EASY] = {"easy", "Half the damage, longer warnings, and more lives.", 4, {50, 160}},
    [DIFFICULTY_HARD] = {"hard",
                         "Twice the damage, half the warning, and fewer lives.",
                         -2,
                         {200, 50}},
};

const Difficulty DIFFICULTY_ORDER[DIFFICULTY_COUNT] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL,
                                                       DIFFICULTY_HARD};

Difficulty difficulty_step(Difficulty difficulty, int step)
{
    int place = 0;
    while (place < DIFFICULTY_COUNT - 1 && DIFFICULTY_ORDER[place] != difficulty) {
        place++;
    }
    return DIFFICULTY_ORDER[(place + step + DIFFICULTY_COUNT) % DIFFICULTY_COUNT];
}

static int percent_rounded_up(int usual, int percent)
{
    return (usual * percent + 99) / 100;
}

int foe_damage(const Tuning *tuning, int usual)
{
    return percent_rounded_up(usual, tuning->foes.damage_percent);
}

int foe_warning(const Tuning *tuning, int usual_ticks)
{
    return maxi(percent_rounded_up(usual_ticks, tuning->foes.warning_percent), 1);
}
