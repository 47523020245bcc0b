/* The time, the best time and the medals of a race that is over. */
#include "screens/match/results.h"
#include "view/sports/draw_race.h"

static const float MEDAL_STEP = 150;

static int best_ticks(App *app)
{
    return progress_best(&app->progress, RECORD_RACE, app_mission(app));
}

void race_results_draw_summary(App *app, const Moment *moment, Vec2 at, TextStyle style)
{
    const TimeTrial *trial = &app->time_trial;
    const char *name = moment->level->info.name;
    const int best = best_ticks(app);
    if (trial->new_best) {
        text_printf(app->canvas, at, style, "%s in %s, a new best", name, race_time(best).text);
    } else if (trial->ticks > 0) {
        text_printf(app->canvas, at, style, "%s in %s, %s on your best", name,
                    race_time(trial->ticks).text, race_gap(trial->ticks - best).text);
    } else if (variants_any(moment->scene->rules.variants)) {
        text_printf(app->canvas, at, style, "%s. With variants, no time is kept", name);
    } else {
        text_draw(app->canvas, at, style, name);
    }
}

void race_results_draw_medals(App *app, const Moment *moment, Vec2 right)
{
    const Metal held = medal_earned(moment->level, best_ticks(app));
    for (Metal metal = 0; metal < METAL_COUNT; metal++) {
        const int ticks = medal_ticks(moment->level, metal);
        const Vec2 at = {right.x - MEDAL_STEP * (float)(metal + 1) + 40, right.y};
        if (ticks > 0) {
            draw_race_medal(app->canvas, at, 15, metal, held <= metal);
            text_draw(
                app->canvas, vec2(at.x + 25, at.y),
                (TextStyle){20, held <= metal ? metal_colour(metal) : MUTED, .shadowed = true},
                race_time(ticks).text);
        }
    }
}
