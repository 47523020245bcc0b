/* How each seat did in a match that is over. */
#include <stdio.h>

#include "base/trig.h"
#include "game/modes/modes.h"
#include "screens/match/results.h"
#include "view/gfx/widgets.h"
#include "view/sports/draw_race.h"
#include "view/things/helmets.h"

enum {
    MOST_CARDS = 4,
    FIGURE_COUNT = 5,
    TABLE_FIGURES = 4
};

static const float GAP = 8;
static const float WIDEST_CARD = 446;
static const float ROW_HEIGHT = 54;
static const float ROW_STEP = 58;
static const float COLUMNS[TABLE_FIGURES] = {400, 480, 564, 660};
static const float AWARD_COLUMN = 722;

typedef struct {
    const char *heading;
    char text[sizeof(RaceTime)];
} Figure;

typedef struct {
    int seat, rank;
    const char *name;
    Colour colour;
    int ship_class;
    const Rules *rules;
    Award award;
    Figure figures[FIGURE_COUNT]; /* the one that decides the rank comes first */
} Standing;

/* They take a pilot with a hook and a rival in a ship. A cup may have had those in an earlier
 * round. */
static bool counts_hijacks(const Moment *moment)
{
    const Rules *rules = &moment->scene->rules;
    bool counts = moment->level->kind == LEVEL_MIXED && !MODES[rules->mode].cooperative &&
                  rules->tuning.hookless_seats != EVERY_SEAT;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        counts |= moment->scene->seats[seat].tally.hijacks > 0;
    }
    return counts;
}

static Figure figure(const char *heading, int value, const char *unit)
{
    Figure made = {.heading = heading};
    snprintf(made.text, sizeof made.text, "%d%s", value, unit);
    return made;
}

/* A racer who did not finish has the gates that it passed instead of a time. */
static Figure deciding_figure(const Moment *moment, const SceneSeat *seat)
{
    const ModeInfo *mode = &MODES[moment->scene->rules.mode];
    Figure time = {.heading = "TIME"};
    if (!mode->is_race) {
        return figure(mode->points, seat->tally.score, "");
    }
    if (seat->finished) {
        snprintf(time.text, sizeof time.text, "%s", race_time(seat->split_ticks).text);
    } else {
        snprintf(time.text, sizeof time.text, "%d/%d", seat->tally.score,
                 level_count(moment->level, ENTITY_GATE));
    }
    return time;
}

static Standing standing_of(const Moment *moment, int seat, Award award)
{
    const Scene *scene = moment->scene;
    const Tally *tally = &scene->seats[seat].tally;
    const bool revives = MODES[scene->rules.mode].cooperative;
    const bool hijacks = counts_hijacks(moment);
    const Figure accuracy = figure("ACCURACY", tally_accuracy(tally), "%");
    return (Standing){
        seat,
        scene->seats[seat].rank,
        moment->roster.seats[seat].name,
        side_colour(&scene->rules, seat),
        scene->rules.ships[seat],
        &scene->rules,
        award,
        {deciding_figure(moment, &scene->seats[seat]),
         revives ? figure("REVIVALS", tally->revives, "") : figure("KILLS", tally->kills, ""),
         figure("DEATHS", tally->deaths, ""),
         hijacks ? figure("HIJACKS", tally->hijacks, "") : accuracy,
         hijacks ? accuracy : figure("PICKUPS", tally->pickups, "")}};
}

/* Best first. Returns how many there are. */
static int rank_seats(const Moment *moment, Standing standings[MAX_SEATS])
{
    Award awards[MAX_SEATS];
    awards_give(moment->scene, awards);
    int count = 0;
    for (int rank = 0; rank <= MAX_SEATS; rank++) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            if (moment->scene->seats[seat].status != STATUS_ABSENT &&
                moment->scene->seats[seat].rank == rank) {
                standings[count++] = standing_of(moment, seat, awards[seat]);
            }
        }
    }
    return count;
}

static void draw_rank(Canvas *canvas, Vec2 at, float size, const Standing *standing)
{
    const int rank = standing->rank;
    if (MODES[standing->rules->mode].cooperative) {
        return;
    }
    text_printf(
        canvas, at,
        (TextStyle){size, rank == 1 ? OBJECTIVE : MUTED, ALIGN_CENTRE, .face = FACE_DISPLAY}, "%d",
        rank);
}

static void draw_award(Canvas *canvas, Vec2 at, Align align, float size, Award award)
{
    if (award.title) {
        text_draw(canvas, vec2(at.x, at.y - 0.6f * size),
                  (TextStyle){size, OBJECTIVE, .align = align}, award.title);
        text_draw(canvas, vec2(at.x, at.y + 0.65f * size),
                  (TextStyle){0.76f * size, MUTED, .align = align}, award.reason);
    }
}

static void draw_portrait(App *app, const Standing *standing, Vec2 at)
{
    const bool first = standing->rank == 1;
    const float time = (float)app->ticks + app->blend;
    const Vec2 hover = {at.x, at.y + (first ? 4 * sinf(time * 0.05f) : 0)};
    canvas_flush(app->canvas);
    canvas_glow(app->canvas, at, 105, colour_fade(standing->colour, first ? 0.6f : 0.2f));
    draw_hull(app->canvas, &app->models.ships[standing->ship_class],
              pose_at(hover, -PI / 2, first ? 1.45f : 1.1f), standing->colour, 0);
}

static void draw_card(App *app, const Standing *standing, Rect card)
{
    Canvas *canvas = app->canvas;
    const float middle = rect_centre(card).x;
    const float room = rect_size(card).x - 36;
    const float reach = minf(room / 2, 130);
    draw_plate(canvas, card, standing->colour);
    draw_portrait(app, standing, vec2(middle, card.min.y + 88));
    draw_seat_head(canvas, standing->rules, standing->seat,
                   pose_at(vec2(middle + 62, card.min.y + 130), 0, 1.3f));
    draw_rank(canvas, vec2_add(card.min, vec2(30, 32)), 32, standing);
    fill(canvas, seat_shape(standing->seat, vec2(card.max.x - 32, card.min.y + 32), 10),
         standing->colour);
    text_draw(canvas, vec2(middle, card.min.y + 176),
              (TextStyle){27, standing->colour, ALIGN_CENTRE, .room = room}, standing->name);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        const Figure *shown = &standing->figures[i];
        const float y = card.min.y + (i == 0 ? 228 : 238 + 32 * (float)i);
        text_draw(canvas, vec2(middle - reach, y),
                  (TextStyle){i == 0 ? 19 : 15, .colour = i == 0 ? PAPER : MUTED}, shown->heading);
        text_printf(canvas, vec2(middle + reach, y),
                    (TextStyle){i == 0 ? 36 : 20, i == 0 ? PAPER : STEEL, ALIGN_RIGHT,
                                .room = i == 0 ? reach + 20 : 84},
                    "%s", shown->text);
    }
    draw_award(canvas, vec2(middle, card.max.y - 48), ALIGN_CENTRE, 20, standing->award);
}

static void draw_row(App *app, const Standing *standing, Rect box)
{
    Canvas *canvas = app->canvas;
    const Colour colour = standing->colour;
    const float x = box.min.x;
    const float y = rect_centre(box).y;
    draw_plate(canvas, box, colour);
    draw_rank(canvas, vec2(x + 28, y), 22, standing);
    draw_hull(canvas, &app->models.ships[standing->ship_class], pose_at(vec2(x + 70, y), 0, 0.45f),
              colour, 0);
    draw_seat_head(canvas, standing->rules, standing->seat, pose_at(vec2(x + 114, y), 0, 0.9f));
    fill(canvas, seat_shape(standing->seat, vec2(x + 144, y), 7), colour);
    text_draw(canvas, vec2(x + 160, y), (TextStyle){22, colour, .room = 196}, standing->name);
    for (int i = 0; i < TABLE_FIGURES; i++) {
        text_printf(canvas, vec2(x + COLUMNS[i], y),
                    (TextStyle){i == 0 ? 24 : 20, i == 0 ? PAPER : STEEL, ALIGN_CENTRE, .room = 72},
                    "%s", standing->figures[i].text);
    }
    draw_award(canvas, vec2(x + AWARD_COLUMN, y), ALIGN_LEFT, 17, standing->award);
}

static void draw_table(App *app, const Standing *standings, int count, Rect area)
{
    for (int i = 0; i < TABLE_FIGURES; i++) {
        text_draw(app->canvas, vec2(area.min.x + COLUMNS[i], area.min.y - 15),
                  (TextStyle){14, STEEL, ALIGN_CENTRE, .shadowed = true},
                  standings->figures[i].heading);
    }
    for (int i = 0; i < count; i++) {
        draw_row(app, &standings[i],
                 rect_at(vec2(area.min.x, area.min.y + ROW_STEP * (float)i),
                         vec2(rect_size(area).x, ROW_HEIGHT)));
    }
}

void standings_draw(App *app, const Moment *moment, Rect area)
{
    Standing standings[MAX_SEATS];
    const int count = rank_seats(moment, standings);
    if (count > MOST_CARDS) {
        draw_table(app, standings, count, area);
        return;
    }
    for (int i = 0; i < count; i++) {
        const float width = minf((rect_size(area).x + GAP) / (float)count - GAP, WIDEST_CARD);
        const float left = area.max.x + GAP - (width + GAP) * (float)(count - i);
        draw_card(app, &standings[i],
                  rect_at(vec2(left, area.min.y), vec2(width, rect_size(area).y)));
    }
}
