#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "base/utf8.h"
#include "screens/screens.h"

/* The first rows are these, in order. */
static const struct {
    const char *label, *help;
    size_t offset;
    int least, most;
} PERCENTAGES[] = {
    {"EFFECTS VOLUME", "Shots, engines and menus.", offsetof(Settings, effects_volume), 0, 100},
    {"MUSIC VOLUME", "The music, apart from everything else.", offsetof(Settings, music_volume), 0,
     100},
    {"SCREEN SHAKE", "At 0% the camera never shakes or freezes.", offsetof(Settings, shake), 0,
     100},
    {"FLASHES", "At 0% nothing flashes or blinks.", offsetof(Settings, flashes), 0, 100},
    {"RUMBLE", "How hard gamepads shake.", offsetof(Settings, rumble), 0, 100},
    {"HUD SIZE", "Health, scores and arrows.", offsetof(Settings, hud_size), MIN_HUD_SIZE,
     MAX_HUD_SIZE},
};

enum {
    PERCENT_STEP = 10,
    ROW_SPLIT = COUNT_OF(PERCENTAGES),
    ROW_DETAIL,
    ROW_FULLSCREEN,
    ROW_VSYNC,
    ROW_NAMES,
    ROW_CONTROLS,
    ROW_KEY_TEST,
    ROW_BACK,
};

static const char *const DETAIL_LABELS[] = {[DETAIL_HIGH] = "High",
                                            [DETAIL_MEDIUM] = "Medium",
                                            [DETAIL_LOW] = "Low",
                                            [DETAIL_AUTO] = "Automatic"};

static int *percentage(App *app, int row)
{
    return (int *)((char *)&app->settings + PERCENTAGES[row].offset);
}

static const Menu *rows(App *app)
{
    const Settings *settings = &app->settings;
    Menu *menu = menu_begin(app);
    for (int row = 0; row < COUNT_OF(PERCENTAGES); row++) {
        menu_add_value(menu, row, PERCENTAGES[row].label, "%d%%", *percentage(app, row));
    }
    menu_add_value(menu, ROW_SPLIT, "CAMERA", "%s", game_view_split_name(app));
    menu_add_value(menu, ROW_DETAIL, "DETAIL", "%s", DETAIL_LABELS[settings->detail]);
    menu_add_value(menu, ROW_FULLSCREEN, "FULLSCREEN",
                   window_is_fullscreen(&app->window) ? "On" : "Off");
    menu_add_value(menu, ROW_VSYNC, "VSYNC", settings->vsync ? "On" : "Off");
    menu_add(menu, ROW_NAMES, "NAMES");
    menu_add(menu, ROW_CONTROLS, "CONTROLS");
    menu_add(menu, ROW_KEY_TEST, "KEY TEST");
    menu_add(menu, ROW_BACK, "BACK");
    return menu;
}

static void change(App *app, int row, int step)
{
    Settings *settings = &app->settings;
    if (row == ROW_SPLIT) {
        game_view_toggle_split(app);
    } else if (row == ROW_DETAIL) {
        const int count = COUNT_OF(DETAIL_LABELS);
        settings->detail = (Detail)(((int)settings->detail + count + step) % count);
        app->presenter.governor = (Governor){0};
    } else if (row == ROW_FULLSCREEN) {
        app_toggle_fullscreen(app);
    } else if (row == ROW_VSYNC) {
        settings->vsync = !settings->vsync;
        window_set_vsync(&app->window, settings->vsync);
    } else {
        *percentage(app, row) = clampi(*percentage(app, row) + step * PERCENT_STEP,
                                       PERCENTAGES[row].least, PERCENTAGES[row].most);
        audio_set_volumes(app->audio, settings->effects_volume, settings->music_volume);
    }
    app_save_settings(app);
}

static void logic(App *app)
{
    const Menu *menu = rows(app);
    const MenuChoice choice = menu_handle(app, menu);
    if (menu_back(app) || choice.row == ROW_BACK) {
        screen_close(app);
    } else if (choice.row == ROW_NAMES) {
        screen_push(app, NAMES_SCREEN);
    } else if (choice.row == ROW_CONTROLS) {
        screen_push(app, CONTROLS_SCREEN);
    } else if (choice.row == ROW_KEY_TEST) {
        screen_push(app, KEY_TEST_SCREEN);
    } else if (choice.row != NO_ROW) {
        change(app, choice.row, choice.step);
    }
}

static const char *help_for(int row)
{
    static const char *const HELP[] = {
        [ROW_SPLIT] = "One picture frames everyone, and splits only when you are too far apart.",
        [ROW_DETAIL] = "Automatic draws less scenery only while this machine cannot keep up.",
        [ROW_FULLSCREEN] = "F11 does the same on any screen.",
        [ROW_VSYNC] = "Waits for the display, so that the picture never tears.",
        [ROW_NAMES] = "What each player here is called.",
        [ROW_CONTROLS] = "Each player's keys and gamepad buttons.",
        [ROW_KEY_TEST] = "See which key combinations your keyboard drops.",
        [ROW_BACK] = "Changes are saved as you make them.",
    };
    return row < COUNT_OF(PERCENTAGES) ? PERCENTAGES[row].help : HELP[row];
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    page_open(app, 0.6f, "OPTIONS");
    menu_draw(app, menu, rect_at(vec2(380, 92), vec2(520, 34)));
    text_draw(app->canvas, vec2(PAGE_WIDTH / 2, 650),
              (TextStyle){18, PAPER, ALIGN_CENTRE, .shadowed = true}, help_for(app->cursor));
    page_prompts(app, "Back");
}

const Delegate OPTIONS_SCREEN = {.logic = logic, .draw = draw};
