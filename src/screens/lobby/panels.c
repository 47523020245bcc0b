#include "app/variant_labels.h"
#include "game/modes/modes.h"
#include "screens/lobby/fleet.h"
#include "screens/lobby/lobby.h"

static const Rect LEVEL_PANEL = {{432, 92}, {888, 528}};
static const Rect THUMBNAIL = {{447, 108}, {873, 336}};
static const Rect FIRST_SEAT = {{900, 92}, {1240, 143}};
static const float SEAT_STEP = 55;

/* Tags across the top of the thumbnail. */
static void draw_variants(Canvas *canvas, const Rules *rules)
{
    const float gap = 6;
    const float padding = 10;
    const TextStyle style = {15, INK, .align = ALIGN_CENTRE};
    const VariantLabels labels = variant_labels(rules);
    Vec2 corner = vec2(THUMBNAIL.min.x + gap, THUMBNAIL.min.y + gap);
    for (int i = 0; i < labels.count; i++) {
        const Vec2 size = {text_width(canvas, style, labels.items[i]) + 2 * padding, 24};
        if (corner.x + size.x > THUMBNAIL.max.x) {
            corner = vec2(THUMBNAIL.min.x + gap, corner.y + size.y + gap);
        }
        const Rect tag = rect_at(corner, size);
        if (tag.max.y > THUMBNAIL.max.y) {
            return;
        }
        fill(canvas, plate_outline(tag), OBJECTIVE);
        text_draw(canvas, rect_centre(tag), style, labels.items[i]);
        corner.x += size.x + gap;
    }
}

static void draw_level(App *app, const MatchStatus *status)
{
    LobbyScreen *screen = lobby_screen(app);
    static const char *const KINDS[] = {
        [LEVEL_AIR] = "In ships", [LEVEL_FOOT] = "On foot", [LEVEL_MIXED] = "In ships and on foot"};
    Canvas *canvas = app->canvas;
    const Level *level = status->level;
    const float room = rect_size(THUMBNAIL).x;
    const float x = THUMBNAIL.min.x;
    if (screen->level_serial != status->level_serial) {
        screen->level_serial = status->level_serial;
        thumbnail_clear(&screen->thumbnail);
    }
    thumbnail_draw(&screen->thumbnail, canvas, level, status->lobby.rules.seed, THUMBNAIL);
    draw_variants(canvas, &status->lobby.rules);
    text_draw(canvas, vec2(x, 362), (TextStyle){28, PAPER, .room = room}, level->info.name);
    text_draw(canvas, vec2(x, 392), (TextStyle){16, .colour = ACCENT}, KINDS[level->kind]);
    const int best = MODES[status->lobby.rules.mode].keeps_best_times
                         ? progress_best_ticks(&app->progress, app_mission(app))
                         : NOT_FINISHED;
    const Vec2 right = {THUMBNAIL.max.x, 392};
    if (best != NOT_FINISHED) {
        text_printf(canvas, right, (TextStyle){16, HEALING, .align = ALIGN_RIGHT},
                    "Finished; best time %s", clock_text(best / TICKS_PER_SECOND).text);
    } else if (level->info.author[0]) {
        text_printf(canvas, right, (TextStyle){16, MUTED, ALIGN_RIGHT, .room = room / 2}, "by %s",
                    level->info.author);
    }
    text_wrap(canvas, vec2(x, 418), (TextStyle){15, PAPER, .room = room}, 2,
              level->info.description);
    if (app->played.game.level_broken) {
        text_wrap(canvas, vec2(x, 468), (TextStyle){15, HOSTILE, .room = room}, 3,
                  app->played.game.reading.diagnostics.error.text);
    } else {
        text_wrap(canvas, vec2(x, 474), (TextStyle){18, STEEL, .room = room}, 2,
                  lobby_row_summary(app));
    }
}

static void draw_seat_state(App *app, const Seat *seat, Vec2 right)
{
    const TextStyle style = {15, MUTED, .align = ALIGN_RIGHT};
    if (seat->kind != SEAT_PERSON) {
        text_printf(app->canvas, right, style, "%s bot", skill_name(seat->skill));
    } else if (seat->machine != HOST_MACHINE) {
        text_draw(app->canvas, vec2(right.x, right.y - 9),
                  (TextStyle){15, seat->ready ? HEALING : OBJECTIVE, .align = ALIGN_RIGHT},
                  seat->ready ? "ready" : "not ready");
        text_printf(app->canvas, vec2(right.x, right.y + 10), style, "%d ms", seat->ping_ms);
    } else if (game_is_on_lan(&app->played.game)) {
        text_draw(app->canvas, right, style, "host");
    }
}

static const char *vacancy(const Game *game, int seat)
{
    const Lobby *lobby = &game_status(game)->lobby;
    int first_empty = 0;
    while (lobby->seats[first_empty].kind != SEAT_EMPTY) {
        first_empty++;
    }
    if (seat >= MODES[lobby->rules.mode].most_seats) {
        return "Not used in this mode";
    }
    return seat == first_empty && lobby_lacks_players(game) ? "An easy bot, if nobody joins"
                                                            : "Open seat";
}

static void draw_seat(App *app, const Lobby *lobby, int seat)
{
    Canvas *canvas = app->canvas;
    const Rect box = rect_move(FIRST_SEAT, vec2(0, SEAT_STEP * (float)seat));
    const float y = rect_centre(box).y;
    const bool taken = lobby->seats[seat].kind != SEAT_EMPTY;
    const Colour colour = taken ? side_colour(&lobby->rules, seat) : SLATE;
    draw_plate(canvas, box, colour);
    fill(canvas, seat_shape(seat, vec2(box.min.x + 22, y), 8), colour);
    if (taken) {
        const bool has_state =
            lobby->seats[seat].kind != SEAT_PERSON || game_is_on_lan(&app->played.game);
        draw_hull(canvas, &app->models.ships[lobby->rules.ships[seat]],
                  pose_at(vec2(box.min.x + 60, y), 0, 0.48f), colour, 0);
        const bool classes_differ = fleet_of(&lobby->rules) >= FLEET_ONE_OF_EACH;
        text_draw(canvas, vec2(box.min.x + 94, classes_differ ? y - 8 : y),
                  (TextStyle){19, colour, .room = has_state ? 146 : 226}, lobby->seats[seat].name);
        if (classes_differ) {
            text_draw(canvas, vec2(box.min.x + 94, y + 13), (TextStyle){14, .colour = STEEL},
                      SHIP_CLASSES[lobby->rules.ships[seat]].name);
        }
        draw_seat_state(app, &lobby->seats[seat], vec2(box.max.x - 16, y));
    } else {
        text_draw(canvas, vec2(box.min.x + 44, y),
                  (TextStyle){16, .colour = colour_mix(SLATE, MUTED, 0.6f)},
                  vacancy(&app->played.game, seat));
    }
}

void lobby_draw_panels(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    draw_plate(app->canvas, LEVEL_PANEL, SLATE);
    if (status->level) {
        draw_level(app, status);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        draw_seat(app, &status->lobby, seat);
    }
}
