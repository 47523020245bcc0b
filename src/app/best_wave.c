#include "app/best_wave.h"

#include "app/records.h"

/* NULL if a match under these rules counts. */
static const char *why_not_counted(const Rules *rules)
{
    Rules usual = rules_default(rules->mode);
    rules_set_difficulty(&usual, rules->difficulty);
    if (variants_any(rules->variants)) {
        return "with variants";
    }
    if (rules->difficulty == DIFFICULTY_EASY) {
        return "on easy";
    }
    return rules->lives == 0 || rules->lives > usual.lives ? "with extra lives" : NULL;
}

void best_wave_tick(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    const int wave = status && status->scene ? scene_wave_reached(status->scene) : 0;
    BestWave *best = &app->best_wave;
    if (wave < best->noted) {
        *best = (BestWave){0};
    }
    if (wave == best->noted || !status || !status->scene) {
        return;
    }
    best->noted = wave;
    if (status->scene->phase == PHASE_OVER || why_not_counted(&status->scene->rules) ||
        lobby_first_seat(&status->lobby, status->machine) == NO_SEAT) {
        return;
    }
    const bool had_one = progress_best(&app->progress, RECORD_WAVE, app_mission(app)) > 0;
    if (app_keep_record(app, RECORD_WAVE, wave) && !best->beaten) {
        best->beaten = true;
        if (had_one) {
            toasts_add(&app->toasts, "Wave %d is your best yet", wave);
        }
    }
}

Error best_wave_line(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    const char *arena = status->level->info.name;
    const char *excuse = why_not_counted(&status->scene->rules);
    const int best = progress_best(&app->progress, RECORD_WAVE, app_mission(app));
    Error line;
    if (excuse) {
        error_set(&line, (Origin){0}, "%s; no best is kept %s", arena, excuse);
    } else if (app->best_wave.beaten || best == 0) {
        error_set(&line, (Origin){0}, "%s%s", arena, best > 0 ? ", a new best" : "");
    } else {
        error_set(&line, (Origin){0}, "%s; your best is wave %d", arena, best);
    }
    return line;
}
