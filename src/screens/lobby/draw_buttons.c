/* The buttons under the cards, as they are drawn. */
#include "app/players.h"
#include "base/trig.h"
#include "game/modes/modes.h"
#include "screens/lobby/lobby.h"
#include "view/sports/draw_race.h"

static const float PADDING = 14;
static const Vec2 PICTURE = {208, 124};

const char *level_kind_words(LevelKind kind)
{
    static const char *const KINDS[] = {
        [LEVEL_AIR] = "In ships", [LEVEL_FOOT] = "On foot", [LEVEL_MIXED] = "In ships and on foot"};
    return KINDS[kind];
}

static bool is_on(App *app, int player, LobbyButton button)
{
    const LobbyCursor *cursor = &lobby_screen(app)->cursors[player];
    return lobby_has_cursor(app, player) && cursor->place == ON_BUTTON && cursor->button == button;
}

/* The first player whose cursor is on it, or NO_PLAYER. */
static int holder_of(App *app, LobbyButton button)
{
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        if (is_on(app, player, button)) {
            return player;
        }
    }
    return NO_PLAYER;
}

/* With several players, each one's shape marks where their cursor is. */
static void draw_cursors(App *app, const Rules *rules, LobbyButton button, Rect box)
{
    Vec2 at = {box.min.x + 12, box.min.y + 1};
    for (int player = 0; player < MAX_LOCAL_PLAYERS && players_count(app) > 1; player++) {
        const int seat = players_seat(app, player);
        if (is_on(app, player, button) && seat != NO_SEAT) {
            fill_disc(app->canvas, at, 11, INK);
            fill(app->canvas, seat_shape(seat, at, 6.5f), side_colour(rules, seat));
            at.x += 24;
        }
    }
}

static Words zone_note(App *app, const MatchStatus *status)
{
    const Game *game = &app->played.game;
    const int best = MODES[status->lobby.rules.mode].keeps_best_times
                         ? progress_best_ticks(&app->progress, app_mission(app))
                         : NOT_FINISHED;
    const int wave = MODES[status->lobby.rules.mode].in_waves
                         ? progress_best(&app->progress, RECORD_WAVE, app_mission(app))
                         : 0;
    const int race = MODES[status->lobby.rules.mode].is_race
                         ? progress_best(&app->progress, RECORD_RACE, app_mission(app))
                         : NOT_FINISHED;
    Words note = capitalised(level_kind_words(status->level->kind));
    if (game->playlist.any) {
        note = capitalised("Another zone each match");
    } else if (game->playlist.count > 1) {
        snprintf(note.text, sizeof note.text, "%d of %d in the rotation",
                 game->playlist.position + 1, game->playlist.count);
    } else if (level_is_random(game->level_index)) {
        note = capitalised(random_level_label(game->level_index));
    } else if (race != NOT_FINISHED) {
        const char *medal = metal_name((int)medal_earned(status->level, race));
        snprintf(note.text, sizeof note.text, "Best: %s  %s", race_time(race).text,
                 medal ? medal : "");
    } else if (wave > 0) {
        snprintf(note.text, sizeof note.text, "Best: wave %d", wave);
    } else if (best != NOT_FINISHED) {
        snprintf(note.text, sizeof note.text, "Finished; best time %s",
                 clock_text(best / TICKS_PER_SECOND).text);
    }
    return note;
}

static void draw_zone(App *app, Rect box, Colour colour, bool lit)
{
    LobbyScreen *screen = lobby_screen(app);
    const MatchStatus *status = game_status(&app->played.game);
    Canvas *canvas = app->canvas;
    const Rect picture = rect_at(vec2(box.min.x + 10, box.min.y + 8), PICTURE);
    const float x = picture.max.x + 10;
    const float room = box.max.x - x - 8;
    draw_plate(canvas, box, lit ? colour : SLATE);
    if (lit) {
        stroke_around(canvas, plate_outline(box), 3, colour);
    }
    if (!status->level) {
        return;
    }
    if (screen->level_serial != status->level_serial) {
        screen->level_serial = status->level_serial;
        thumbnail_clear(&screen->thumbnail);
    }
    thumbnail_draw(&screen->thumbnail, canvas, status->level, status->lobby.rules.seed, picture);
    text_draw(canvas, vec2(x, box.min.y + 21), (TextStyle){21, PAPER, .room = room - 8},
              status->level->info.name);
    text_draw(canvas, vec2(x, box.min.y + 44), (TextStyle){14, ACCENT, .room = room},
              zone_note(app, status).text);
    text_wrap(canvas, vec2(x, box.min.y + 66), (TextStyle){13, STEEL, .room = room}, 4,
              status->level->info.description);
}

/* What would press START now, or nothing. `player` is whoever's cursor is on it, or NO_PLAYER. */
static InputLabel start_key(App *app, int player)
{
    const LobbyScreen *screen = lobby_screen(app);
    if (player != NO_PLAYER && input_pad_of(app->devices, player) != NO_DEVICE) {
        const DeviceId pad = input_pad_of(app->devices, player);
        return input_table_of(app->devices, pad) == TABLE_GAMEPAD ? (InputLabel){"A"}
                                                                  : (InputLabel){"Button 1"};
    }
    if (screen->cursors[screen->typist].place == AT_REST ||
        is_on(app, screen->typist, LOBBY_START)) {
        return (InputLabel){"Enter"};
    }
    return player != NO_PLAYER ? players_key(app, player, ACTION_FIRE) : (InputLabel){""};
}

static void draw_barred_start(App *app, const ButtonFace *face, Colour rim)
{
    const float time = (float)app->ticks + app->blend;
    const float shake = maxf((float)lobby_screen(app)->refused_until - time, 0) / REFUSAL_TICKS;
    const Rect box = rect_move(face->box, vec2(6 * shake * sinf(time), 0));
    const Vec2 middle = rect_centre(box);
    fill(app->canvas, plate_outline(box), INK);
    stroke_around(app->canvas, plate_outline(box), 2, rim);
    text_draw(app->canvas, vec2(middle.x, middle.y - 16),
              (TextStyle){36, MUTED, ALIGN_CENTRE, .face = FACE_DISPLAY}, face->label);
    text_draw(app->canvas, vec2(middle.x, middle.y + 32),
              (TextStyle){16, OBJECTIVE, .align = ALIGN_CENTRE}, "A team is empty");
}

static void draw_start(App *app, const ButtonFace *face, Colour colour, int player)
{
    Canvas *canvas = app->canvas;
    const Vec2 middle = rect_centre(face->box);
    const InputLabel key = start_key(app, player);
    const bool lit = player != NO_PLAYER;
    const float gleam = 0.12f + 0.12f * sinf(((float)app->ticks + app->blend) * 0.08f);
    fill(canvas, plate_outline(face->box),
         lit ? colour_mix(colour, WHITE, gleam) : colour_mix(INK, HEALING, 0.16f));
    stroke_around(canvas, plate_outline(face->box), 2, lit ? colour : HEALING);
    text_draw(canvas, vec2(middle.x, middle.y - (key.text[0] ? 16.0f : 0)),
              (TextStyle){36, lit ? INK : HEALING, ALIGN_CENTRE, rect_size(face->box).x - 24,
                          .face = FACE_DISPLAY},
              face->label);
    if (key.text[0]) {
        draw_key(canvas, vec2(middle.x - key_width(canvas, 30, key.text) / 2, middle.y + 32), 30,
                 key.text, PAPER);
    }
}

static void draw_plain(Canvas *canvas, const ButtonFace *face, Colour colour, bool lit)
{
    const Rect box = face->box;
    const Vec2 middle = rect_centre(box);
    const Colour ink = face->enabled ? PAPER : colour_mix(SLATE, MUTED, 0.55f);
    TextStyle style = {18, lit ? INK : ink, .room = rect_size(box).x - 2 * PADDING};
    if (lit) {
        fill(canvas, plate_outline(box), face->enabled ? colour : colour_mix(colour, SLATE, 0.6f));
    } else {
        draw_plate(canvas, box, SLATE);
    }
    if (!face->value[0]) {
        style.align = ALIGN_CENTRE;
        text_draw(canvas, middle, style, face->label);
        return;
    }
    style.room -= 10 + text_draw(canvas, vec2(box.min.x + PADDING, middle.y), style, face->label);
    style.colour = lit ? INK : face->enabled ? ACCENT : STEEL;
    style.align = ALIGN_RIGHT;
    text_draw(canvas, vec2(box.max.x - PADDING, middle.y), style, face->value);
}

void lobby_draw_buttons(App *app, const Rules *rules)
{
    for (LobbyButton button = 0; button < LOBBY_BUTTON_COUNT; button++) {
        const ButtonFace face = button_face(app, button);
        const int player = holder_of(app, button);
        const bool lit = player != NO_PLAYER;
        const Colour colour = lit ? lobby_cursor_colour(app, rules, player) : SLATE;
        if (button == LOBBY_ZONE) {
            draw_zone(app, face.box, colour, lit);
        } else if (button == LOBBY_START && setup_obstacle(&app->played.game)) {
            draw_barred_start(app, &face, colour);
        } else if (button == LOBBY_START) {
            draw_start(app, &face, colour, player);
        } else if (face.enabled || button < LOBBY_CHAT) {
            draw_plain(app->canvas, &face, colour, lit);
        }
        draw_cursors(app, rules, button, face.box);
        if (face.enabled) {
            pointer_part_area(app, face.box, KEEP_CURSOR, (int)button, MENU_CONFIRM);
        }
    }
}
