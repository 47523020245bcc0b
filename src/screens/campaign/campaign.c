/* The way into the campaign, and on from one mission to the next. */
#include "screens/campaign/campaign.h"

#include "app/players.h"
#include "app/records.h"
#include "base/letter_case.h"
#include "base/utf8.h"
#include "formats/zone_file.h"
#include "screens/screens.h"

Campaign *campaign_of(App *app)
{
    return screen_state(app, CAMPAIGN_SCREEN);
}

void campaign_release(App *app)
{
    Campaign *campaign = campaign_of(app);
    thumbnail_clear(&campaign->thumbnail);
    campaign->open = false;
}

bool campaign_is_open(App *app)
{
    return campaign_of(app)->open;
}

Difficulty campaign_difficulty(const App *app)
{
    return game_status(&app->played.game)->lobby.rules.difficulty;
}

void campaign_set_difficulty(App *app, Difficulty difficulty)
{
    Game *game = &app->played.game;
    Rules rules = game_status(game)->lobby.rules;
    rules_set_difficulty(&rules, difficulty);
    match_set_rules(game->match, &rules);
}

static Difficulty opening_difficulty(const App *app)
{
    for (Difficulty last = 0; last < DIFFICULTY_COUNT && !app->options->difficulty_given; last++) {
        if (equal_ignoring_case(app->settings.last_difficulty, DIFFICULTIES[last].name)) {
            return last;
        }
    }
    return app->options->rules.difficulty;
}

/* Building each level as well would take many times as long. */
static void read_info(LevelInfo *info, const char *path)
{
    Draft draft = {0};
    Reading reading = {0};
    Source source;
    if (reading_open(&reading, &source, path) && zone_file_parse(&draft, &source, &reading)) {
        *info = draft.info;
        utf8_copy_printable(info->name, sizeof info->name, draft.info.name);
        utf8_copy_printable(info->description, sizeof info->description, draft.info.description);
    }
    source_free(&source);
    draft_free(&draft);
    reading_free(&reading);
}

static void read_infos(Campaign *campaign, const LevelLibrary *library)
{
    for (int place = 0; place < CAMPAIGN_LENGTH; place++) {
        const int index = campaign_level(library, place);
        if (index != NO_LEVEL) {
            read_info(&campaign->infos[place], level_library_path(library, index));
        }
    }
}

void campaign_open(App *app, DeviceId device)
{
    Campaign *campaign = campaign_of(app);
    Game *game = &app->played.game;
    Rules rules = rules_default(MODE_RAID);
    rules.seed = fresh_seed();
    rules_set_difficulty(&rules, opening_difficulty(app));
    progress_refresh(&app->progress);
    campaign->place = campaign_first_unfinished(app->library, &app->progress, rules.difficulty);
    if (campaign->place == NOT_IN_CAMPAIGN) {
        Error error;
        error_set(&error, (Origin){0}, "data/zones has none of the campaign's missions");
        message_push(app, &error);
        return;
    }
    read_infos(campaign, app->library);
    campaign->open = true;
    campaign->briefing = false;
    campaign->flown = (float)campaign->place;
    lobby_seat_first_player(app, device);
    const Party party = players_party(app, true);
    game_host(game, app->library, &party);
    match_set_rules(game->match, &rules);
}

void campaign_show(App *app)
{
    Campaign *campaign = campaign_of(app);
    screen_open(app, campaign->briefing ? BRIEFING_SCREEN : CAMPAIGN_SCREEN);
    app->cursor = campaign->briefing ? 0 : campaign->place;
}

void campaign_brief(App *app, int place)
{
    Campaign *campaign = campaign_of(app);
    Error error;
    if (!game_load_level(&app->played.game, campaign_level(app->library, place), &error)) {
        message_push(app, &error);
        return;
    }
    campaign->place = place;
    campaign->briefing = true;
    match_return_to_lobby(app->played.game.match);
    campaign_show(app);
}

void campaign_suggest_mission(App *app)
{
    const int place =
        campaign_first_unfinished(app->library, &app->progress, campaign_difficulty(app));
    Error error;
    if (place != NOT_IN_CAMPAIGN &&
        !game_load_level(&app->played.game, campaign_level(app->library, place), &error)) {
        app_warn(app, &error);
    }
}

bool campaign_is_at_end(App *app)
{
    return campaign_place_of(app_mission(app)) == CAMPAIGN_LENGTH - 1;
}

void campaign_go_on(App *app)
{
    Game *game = &app->played.game;
    if (campaign_is_at_end(app)) {
        screen_open(app, ENDING_SCREEN);
    } else if (campaign_is_open(app)) {
        const int next = campaign_next(app->library, campaign_of(app)->place, 1);
        campaign_brief(app, next == NOT_IN_CAMPAIGN ? campaign_of(app)->place : next);
    } else {
        /* The library lists the missions in the campaign's order. */
        game_rotate_level(game, game_status(game)->lobby.rules.mode);
        game_start(game);
    }
}

bool campaign_note_win(App *app)
{
    Campaign *campaign = campaign_of(app);
    const MatchStatus *status = game_status(&app->played.game);
    const Scene *scene = status->scene;
    campaign->won = campaign->newly_won = 0;
    if (!scene->mission_won || rules_resume(&scene->rules) || variants_any(scene->rules.variants) ||
        !scene_history_has_play(&app->history) ||
        !run_is_earned(scene, &status->lobby, status->machine)) {
        return false;
    }
    const int place = campaign_place_of(app_mission(app));
    if (place != NOT_IN_CAMPAIGN) {
        const Record medals = record_of_medals(scene->rules.difficulty);
        campaign->won = run_medals(scene, &status->lobby, place);
        campaign->newly_won =
            campaign->won & ~progress_best(&app->progress, medals, app_mission(app));
        app_keep_record(app, medals, campaign->won);
    }
    return app_keep_record(app, record_of_time(scene->rules.difficulty), run_ticks(scene));
}

MedalSet campaign_medals(const App *app, int place)
{
    const Mission mission = mission_shipped(CAMPAIGN[place].stem);
    return progress_best(&app->progress, record_of_medals(campaign_difficulty(app)), &mission);
}

int campaign_best_ticks(const App *app, int place)
{
    const Mission mission = mission_shipped(CAMPAIGN[place].stem);
    return progress_best(&app->progress, record_of_time(campaign_difficulty(app)), &mission);
}

bool campaign_has_finished(const App *app, int place)
{
    const Mission mission = mission_shipped(CAMPAIGN[place].stem);
    return progress_best_ticks(&app->progress, &mission) != NOT_FINISHED;
}

int campaign_count_finished(const App *app)
{
    int count = 0;
    for (int place = 0; place < CAMPAIGN_LENGTH; place++) {
        count += campaign_has_finished(app, place);
    }
    return count;
}

int campaign_medal_total(const App *app)
{
    int total = 0;
    for (int place = 0; place < CAMPAIGN_LENGTH; place++) {
        total += medals_count(campaign_medals(app, place));
    }
    return total;
}
