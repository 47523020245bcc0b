/* What a mission is for, and who goes on it. */
#include "app/players.h"
#include "app/ui/cards.h"
#include "base/utf8.h"
#include "game/modes/modes.h"
#include "screens/campaign/campaign.h"
#include "screens/screens.h"

enum {
    ROW_LAUNCH,
    ROW_DIFFICULTY,
    ROW_COMPANIONS,
    ROW_MAP
};

enum {
    MOST_LINES = 5,
    BANNER_TICKS = SECONDS(10),
    BANNER_FADE_TICKS = 30
};

static const Skill COMPANION_SKILL = SKILL_NORMAL;
static const Rect PANEL = {{PAGE_MARGIN, 92}, {888, 528}};
static const Rect THUMBNAIL = {{55, 107}, {873, 352}};
static const Rect FIRST_ROW = {{900, 92}, {1240, 142}};
static const Rect NOTE = {{900, 308}, {1240, 528}};

static const Lobby *lobby_of(const App *app)
{
    return &game_status(&app->played.game)->lobby;
}

static const Menu *rows(App *app)
{
    const char *difficulty = DIFFICULTIES[campaign_difficulty(app)].name;
    const int bots = lobby_count(lobby_of(app), SEAT_BOT);
    Menu *menu = menu_begin(app);
    menu_add(menu, ROW_LAUNCH, "LAUNCH");
    menu_add_value(menu, ROW_DIFFICULTY, "DIFFICULTY", "%c%s",
                   SDL_toupper((unsigned char)difficulty[0]), difficulty + 1);
    menu_add_value(menu, ROW_COMPANIONS, "BOT COMPANIONS", bots > 0 ? "%d" : "None", bots);
    menu_add(menu, ROW_MAP, "BACK TO THE MAP");
    return menu;
}

static int room_for_companions(const App *app)
{
    return MODES[MODE_RAID].most_seats - lobby_count(lobby_of(app), SEAT_PERSON);
}

static void seat_companions(App *app, int wanted)
{
    Match *match = app->played.game.match;
    const Lobby *lobby = lobby_of(app);
    wanted = mini(wanted, room_for_companions(app));
    for (int seat = MAX_SEATS - 1; seat >= 0; seat--) {
        if (lobby->seats[seat].kind == SEAT_BOT && lobby_count(lobby, SEAT_BOT) > wanted) {
            match_kick(match, seat);
        }
    }
    for (int bots = lobby_count(lobby, SEAT_BOT); bots < wanted; bots++) {
        match_add_bot(match, COMPANION_SKILL);
    }
}

static void launch(App *app)
{
    Settings *settings = &app->settings;
    utf8_copy_printable(settings->last_difficulty, sizeof settings->last_difficulty,
                        DIFFICULTIES[campaign_difficulty(app)].name);
    app_save_settings(app);
    campaign_of(app)->briefing = false;
    game_start(&app->played.game);
}

static void logic(App *app)
{
    const int bots = lobby_count(lobby_of(app), SEAT_BOT);
    const bool handled = players_join_or_leave(app);
    const Party party = players_party(app, true);
    if (!party_equal(&party, &app->played.game.party)) {
        /* People take the first seats, whatever the order in which they and the bots came. */
        seat_companions(app, 0);
        game_set_party(&app->played.game, &party);
        seat_companions(app, bots);
    }
    if (handled) {
        return;
    }
    const MenuChoice choice = menu_handle(app, rows(app));
    if (menu_back(app) || choice.row == ROW_MAP) {
        campaign_of(app)->briefing = false;
        campaign_show(app);
    } else if (choice.row == ROW_LAUNCH || app->press.action == MENU_PAUSE) {
        launch(app);
    } else if (choice.row == ROW_DIFFICULTY) {
        campaign_set_difficulty(app, difficulty_step(campaign_difficulty(app), choice.step));
    } else if (choice.row == ROW_COMPANIONS) {
        seat_companions(app, menu_cycle(bots, choice.step, room_for_companions(app) + 1));
    }
}

static void draw_orders(App *app, const MatchStatus *status)
{
    Campaign *campaign = campaign_of(app);
    const Level *level = status->level;
    if (campaign->level_serial != status->level_serial) {
        campaign->level_serial = status->level_serial;
        thumbnail_clear(&campaign->thumbnail);
    }
    draw_plate(app->canvas, PANEL, ACCENT);
    thumbnail_draw(&campaign->thumbnail, app->canvas, level, 0, THUMBNAIL);
    text_wrap(app->canvas, vec2(THUMBNAIL.min.x + 4, THUMBNAIL.max.y + 32),
              (TextStyle){21, PAPER, .room = rect_size(THUMBNAIL).x - 8}, MOST_LINES,
              level->info.briefing);
}

static void draw_note(App *app, int place)
{
    const Difficulty difficulty = campaign_difficulty(app);
    draw_plate(app->canvas, NOTE, SLATE);
    text_wrap(app->canvas, vec2(NOTE.min.x + 18, NOTE.min.y + 24),
              (TextStyle){16, STEEL, .room = rect_size(NOTE).x - 36}, 3,
              app->cursor == ROW_COMPANIONS ? "They stay near you, cover you and revive you."
                                            : DIFFICULTIES[difficulty].summary);
    draw_medal_list(app, vec2(NOTE.min.x + 36, NOTE.min.y + 100), vec2(0, 43), place,
                    campaign_medals(app, place), difficulty);
}

static void draw(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    const int place = campaign_of(app)->place;
    campaign_open_page(app, &status->level->info, 0.45f);
    text_draw(app->canvas, vec2(PAGE_MARGIN, 48),
              (TextStyle){38, PAPER, .room = 800, .face = FACE_DISPLAY, .shadowed = true},
              status->level->info.name);
    text_printf(app->canvas, vec2(PAGE_WIDTH - PAGE_MARGIN, 48),
                (TextStyle){20, PAPER, ALIGN_RIGHT, .shadowed = true}, "%s: mission %d of %d",
                ACT_TITLES[place / MISSIONS_PER_ACT], place + 1, CAMPAIGN_LENGTH);
    draw_orders(app, status);
    draw_note(app, place);
    menu_draw(app, rows(app), FIRST_ROW);
    cards_draw(app, true);
    page_prompts(app, "Map");
}

const Delegate BRIEFING_SCREEN = {.logic = logic, .draw = draw};

void campaign_draw_banner(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    const Scene *scene = status->scene;
    if (!scene || campaign_is_open(app) || !MODES[scene->rules.mode].cooperative ||
        scene->tick >= BANNER_TICKS || rules_resume(&scene->rules) ||
        !status->level->info.briefing[0]) {
        return;
    }
    Canvas *canvas = app->canvas;
    const Rect plate = {{130, 44}, {1150, 136}};
    page_begin(canvas);
    canvas->opacity = minf(share(BANNER_TICKS - scene->tick, BANNER_FADE_TICKS), 1);
    draw_plate(canvas, plate, ACCENT);
    text_wrap(canvas, vec2(plate.min.x + 20, plate.min.y + 15),
              (TextStyle){16, PAPER, .room = rect_size(plate).x - 40}, MOST_LINES - 1,
              status->level->info.briefing);
    canvas->opacity = 1;
}
