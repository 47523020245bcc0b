#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "app/ui/pointer.h"
#include "base/trig.h"
#include "screens/campaign/campaign.h"
#include "screens/screens.h"
#include "view/effects/sound.h"
#include "view/gfx/palette.h"

enum {
    ROW_PLAY,
    ROW_HOST,
    ROW_JOIN,
    ROW_REPLAYS,
    ROW_OPTIONS,
    ROW_QUIT,
    ROW_TRAINING,
    ROW_FIRST_CARD
};

/* What there is to do with no rival, in a second column. */
static const struct {
    Mode mode;
    const char *label, *pitch;
    Theme theme;
} CARDS[] = {
    {MODE_RAID, "CAMPAIGN", "Twelve missions, for one to four", THEME_EMBER},
    {MODE_SURVIVAL, "SURVIVAL", "How many waves can you last?", THEME_GLACIER},
    {MODE_RACE, "RACE", "Beat the medals, and your ghost", THEME_DUNES},
};

static const float LEFT = 90;
static const Rect FIRST_CARD = {{446, 372}, {856, 464}};
static const float CARD_STEP = 96;

static bool is_on_cards(const App *app)
{
    return app->cursor >= ROW_FIRST_CARD;
}

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    /* Above PLAY, where the cursor starts, so that it is in nobody's way. */
    menu_add(menu, ROW_TRAINING, "TRAINING");
    menu_add(menu, ROW_PLAY, "PLAY");
    menu_add(menu, ROW_HOST, "HOST A LAN GAME");
    menu_add(menu, ROW_JOIN, "JOIN A LAN GAME");
    menu_add(menu, ROW_REPLAYS, "REPLAYS");
    menu_add(menu, ROW_OPTIONS, "OPTIONS");
    menu_add(menu, ROW_QUIT, "QUIT");
    menu->unfocused = is_on_cards(app);
    return menu;
}

static const Menu *card_rows(App *app)
{
    Menu *menu = menu_begin(app);
    for (int card = 0; card < COUNT_OF(CARDS); card++) {
        menu_add(menu, ROW_FIRST_CARD + card, CARDS[card].label);
    }
    return menu;
}

static void open_card(App *app, Mode mode)
{
    if (mode == MODE_RAID) {
        campaign_open(app, app->press.device);
    } else {
        lobby_host_mode(app, app->press.device, mode);
    }
}

static void logic(App *app)
{
    if (menu_back(app)) {
        app->cursor = ROW_QUIT;
    } else if (app->press.action == MENU_LEFT || app->press.action == MENU_RIGHT) {
        app->cursor = is_on_cards(app) ? ROW_PLAY : ROW_FIRST_CARD;
        sound_play(app->audio, SOUND_MENU_MOVE);
    }
    const int row = menu_handle(app, is_on_cards(app) ? card_rows(app) : rows(app)).row;
    if (row >= ROW_FIRST_CARD) {
        open_card(app, CARDS[row - ROW_FIRST_CARD].mode);
    } else if (row == ROW_PLAY || row == ROW_HOST) {
        lobby_host(app, app->press.device, row == ROW_HOST);
    } else if (row == ROW_TRAINING) {
        training_start(app, app->press.device);
    } else if (row == ROW_JOIN) {
        join_open(app, app->press.device);
    } else if (row == ROW_REPLAYS) {
        replays_open(app);
    } else if (row == ROW_OPTIONS) {
        screen_push(app, OPTIONS_SCREEN);
    } else if (row == ROW_QUIT) {
        app->quit = true;
    }
}

/* The word, with two rivals streaking along it in opposite directions. */
static void draw_logo(App *app, Vec2 at)
{
    Canvas *canvas = app->canvas;
    const TextStyle word = {112, PAPER, .face = FACE_DISPLAY, .shadowed = true};
    const float width = text_width(canvas, word, "VERSUS");
    const float time = (float)app->ticks + app->blend;
    for (int seat = 0; seat < 2; seat++) {
        const float way = seat == 0 ? 1 : -1;
        const Vec2 tail = {at.x + width / 2 - way * width / 2, at.y - way * 66};
        const Vec2 ship = {tail.x + way * (width - 40 + 5 * sinf(time * 0.03f)), tail.y};
        const Colour colour = seat_colour(seat);
        canvas_glow(canvas, ship, 110, colour_fade(colour, 0.55f));
        stroke_fading(canvas, (Vertex){tail, colour_fade(colour, 0)}, (Vertex){ship, colour}, 8);
        Pose pose = pose_at(ship, 0, 0.72f);
        pose.x.x *= way;
        draw_hull(canvas, &app->models.ships[seat], pose, colour, 0);
    }
    text_draw(canvas, at, word, "VERSUS");
    text_draw(canvas, vec2(at.x + 2, at.y + 122), (TextStyle){23, STEEL, .shadowed = true},
              "Fly it. Ditch it. Steal theirs.");
}

/* Points at the training course's row. */
static void draw_invitation(App *app, Rect row)
{
    const float nudge = 4 * sinf(((float)app->ticks + app->blend) * 0.1f);
    const Vec2 at = {row.max.x + 34, rect_centre(row).y};
    draw_pointer(app->canvas, vec2(at.x + nudge, at.y), PI, 10, OBJECTIVE);
    text_draw(app->canvas, vec2(at.x + 22, at.y), (TextStyle){21, OBJECTIVE, .shadowed = true},
              "New here? Steal your first ship in a minute");
}

static void draw_card(App *app, int card)
{
    Canvas *canvas = app->canvas;
    const Rect box = rect_move(FIRST_CARD, vec2(0, CARD_STEP * (float)card));
    const bool selected = app->cursor == ROW_FIRST_CARD + card;
    const int finished = CARDS[card].mode == MODE_RAID ? campaign_count_finished(app) : 0;
    const Vec2 at = {box.min.x + 108, box.min.y + 33};
    const TextStyle small = {18, selected ? INK : STEEL, .room = box.max.x - at.x - 16};
    draw_plate(canvas, box, SLATE);
    if (selected) {
        fill(canvas, plate_outline(box), ACCENT);
    }
    draw_island(canvas, pose_at(vec2(box.min.x + 54, box.min.y + 54), 0, 0.66f), CARDS[card].theme,
                card, (float)app->ticks);
    text_draw(canvas, at, (TextStyle){28, selected ? INK : PAPER, .face = FACE_DISPLAY},
              CARDS[card].label);
    if (finished > 0) {
        text_printf(canvas, vec2(at.x, at.y + 33), small, "%d of %d missions finished", finished,
                    CAMPAIGN_LENGTH);
    } else {
        text_draw(canvas, vec2(at.x, at.y + 33), small, CARDS[card].pitch);
    }
    pointer_area(app, box, ROW_FIRST_CARD + card, MENU_CONFIRM);
}

static void draw(App *app)
{
    Canvas *canvas = app->canvas;
    const Menu *menu = rows(app);
    page_open(app, 0, NULL);
    const Rect screen = page_whole_window(canvas);
    const float middle = rect_centre(screen).y;
    stroke_fading(canvas, (Vertex){{screen.min.x, middle}, colour_fade(INK, 0.95f)},
                  (Vertex){{940, middle}, colour_fade(INK, 0)}, rect_size(screen).y + 4);
    canvas_flush(canvas);
    draw_logo(app, vec2(LEFT, 160));
    const Rect first_row = rect_at(vec2(LEFT, 324), vec2(340, 44));
    menu_draw(app, menu, first_row);
    for (int card = 0; card < COUNT_OF(CARDS); card++) {
        draw_card(app, card);
    }
    if (!training_is_finished(app)) {
        draw_invitation(app, first_row);
    }
    text_draw(canvas, vec2(PAGE_WIDTH - 20, PAGE_HEIGHT - 24),
              (TextStyle){14, MUTED, ALIGN_RIGHT, .shadowed = true}, VERSUS_VERSION);
    page_prompts(app, NULL);
}

const Delegate TITLE_SCREEN = {.logic = logic, .draw = draw};
