/* Which music plays, and when it lifts. */
#include "screens/flow/music.h"

#include <stdio.h>

#include "app/played_game.h"
#include "base/rng.h"
#include "game/modes/modes.h"
#include "platform/storage/folders.h"
#include "screens/screens.h"

/* The match or replay that is on screen. */
typedef struct {
    const Level *level; /* NULL in the menus */
    const Scene *scene; /* NULL there too, and while catching up with a host */
} Shown;

static Shown shown_in(App *app)
{
    const Playback *playback = viewer_playback(app);
    const Level *level = playback ? playback->frame.level : played_game_level(app);
    if (!level) {
        return (Shown){0};
    }
    return (Shown){level,
                   playback ? &playback->frame.scene : game_status(&app->played.game)->scene};
}

static Path file_of(const char *name, const char *layer)
{
    Path file;
    snprintf(file.text, sizeof file.text, "sound/music/%s%s.ogg", name, layer);
    return folders_asset(file.text);
}

MusicFiles flow_music_for(Theme theme, uint64_t seed)
{
    Theme piece = theme;
    if (theme == THEME_NONE) {
        Rng rng = rng_seeded(seed);
        piece = (Theme)(THEME_DUSK + rng_below(&rng, THEME_COUNT - THEME_DUSK));
        theme = THEME_DUSK; /* which is how it is drawn */
    }
    return (MusicFiles){file_of(theme_name(piece), ""), file_of(theme_name(piece), "_lift"),
                        file_of(theme_name(theme), "_ambience")};
}

MusicFiles flow_music_of_match(Theme theme, const Scene *scene)
{
    static const char *const BOSS_PIECES[ENTITY_KIND_COUNT] = {
        [ENTITY_BOSS] = "crown", [ENTITY_CRAB] = "crab", [ENTITY_WORM] = "worm"};
    const Thing *boss = scene_find_thing(scene, scene->boss.thing_id);
    MusicFiles files = flow_music_for(theme, scene->rules.seed);
    if (boss && BOSS_PIECES[boss->kind]) {
        files.piece = file_of(BOSS_PIECES[boss->kind], "");
        files.lift = file_of(BOSS_PIECES[boss->kind], "_lift");
    }
    return files;
}

void flow_choose_music(App *app)
{
    const Shown shown = shown_in(app);
    if (shown.level && !shown.scene) {
        return;
    }
    const MusicFiles files = shown.level ? flow_music_of_match(shown.level->info.theme, shown.scene)
                                         : (MusicFiles){.piece = file_of("title", "")};
    /* Rounds are so short that a cup would otherwise be all openings. */
    const bool resumes = shown.scene && MODES[shown.scene->rules.mode].in_rounds;
    Error error;
    const bool failed =
        !audio_play_music(app->audio, &files, resumes ? MUSIC_RESUME : MUSIC_FROM_START, &error);
    if (failed && !app->music_failed) {
        app_warn(app, &error);
    }
    app->music_failed = failed;
}

bool flow_music_is_lifted(App *app)
{
    const Scene *scene = shown_in(app).scene;
    return scene && (scene->match_point || scene->phase == PHASE_SUDDEN_DEATH ||
                     scene->boss.stage == BOSS_STAGES - 1);
}
