/* Which music plays. */
#include "app/played_game.h"
#include "game/modes/modes.h"
#include "screens/flow/flow.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

void flow_choose_music(App *app)
{
    const Level *level = played_game_level(app);
    const bool between_rounds = level &&
                                MODES[game_status(&app->played.game)->lobby.rules.mode].in_rounds &&
                                app->plays_level_music;
    const Playback *playback = viewer_playback(app);
    level = playback ? playback->frame.level : level;
    Error error;
    const bool failed = !between_rounds && !sound_play_music(app->audio, level, &error);
    if (failed && !app->music_failed) {
        app_warn(app, &error);
    }
    app->music_failed = failed;
    app->plays_level_music = level != NULL;
}
