#include "view/hud/scoreboard.h"

#include <stdio.h>

#include "game/modes/modes.h"
#include "view/hud/line_quality.h"
#include "view/sports/draw_race.h"
#include "view/sports/hud_ball.h"

enum {
    HURRY_SECONDS = 10,
    MAX_ROUND_PIPS = 10 /* a longer cup has only its numbers */
};

static const float HEIGHT = 40;
static const float CLOCK_WIDTH = 104;
static const float SCORE_WIDTH = 56;
static const float TABLE_TOP = 136;
static const float TABLE_NAME_ROOM = 150;
static const float TABLE_STEP = 30;

typedef struct {
    int seat, score;
} Standing;

/* A team is shown by the first seat that is on it. */
static int list_teams(const Scene *scene, Standing standings[MAX_SEATS])
{
    int count = 0;
    for (int team = 0; team < TEAM_COUNT; team++) {
        int seat = 0;
        while (seat < MAX_SEATS && rules_team(&scene->rules, seat) != team) {
            seat++;
        }
        if (seat < MAX_SEATS) {
            standings[count++] = (Standing){seat, scene->team_scores[team]};
        }
    }
    return count;
}

static int list_standings(const Scene *scene, Standing standings[MAX_SEATS])
{
    const Rules *rules = &scene->rules;
    int count = 0;
    const bool scored = !MODES[rules->mode].cooperative && !MODES[rules->mode].is_course;
    if (scored && rules->teams) {
        return list_teams(scene, standings);
    }
    for (int seat = 0; seat < MAX_SEATS && scored; seat++) {
        const Tally *tally = &scene->seats[seat].tally;
        const bool by_lives =
            rules->score == 0 && rules->lives > 0 && !MODES[rules->mode].in_rounds;
        if (scene->seats[seat].status != STATUS_ABSENT) {
            standings[count++] = (Standing){seat, by_lives ? tally->lives : tally->score};
        }
    }
    return count;
}

static void draw_clock(const Hud *hud, float middle)
{
    const Scene *scene = hud->scene;
    const bool timed = scene->rules.seconds > 0;
    const int seconds =
        scene->phase == PHASE_COUNTDOWN
            ? scene->rules.seconds
            : (scene->clock + (timed ? TICKS_PER_SECOND - 1 : 0)) / TICKS_PER_SECOND;
    const TextStyle style = {25, timed && seconds <= HURRY_SECONDS ? HOSTILE : PAPER, ALIGN_CENTRE,
                             CLOCK_WIDTH - 10, .face = FACE_DISPLAY};
    if (MODES[scene->rules.mode].is_race && !timed) {
        text_draw(hud->canvas, vec2(middle - CLOCK_WIDTH / 2 + 6, HEIGHT / 2),
                  (TextStyle){20, PAPER, .room = CLOCK_WIDTH, .face = FACE_DISPLAY},
                  race_time(scene->phase == PHASE_COUNTDOWN ? 0 : scene->clock).text);
        return;
    }
    text_draw(hud->canvas, vec2(middle, HEIGHT / 2), style, clock_text(maxi(seconds, 0)).text);
}

static void draw_notice(const Hud *hud, float middle, const char *text, Colour colour)
{
    const TextStyle style = {15, INK, ALIGN_CENTRE, .face = FACE_DISPLAY};
    const Rect box =
        rect_around(vec2(middle, HEIGHT + 14), vec2(text_width(hud->canvas, style, text) + 28, 22));
    hud_reserve(hud, box);
    fill(hud->canvas, polygon_chamfered(box, 6),
         colour_mix(colour, WHITE, 0.35f * hud_pulse(hud, 0.15f)));
    text_draw(hud->canvas, rect_centre(box), style, text);
}

static const char *side_name(const Rules *rules, const Roster *roster, int seat)
{
    return rules->teams ? team_name(rules_side(rules, seat)) : roster->seats[seat].name;
}

static bool ran_alone(const Scene *scene)
{
    return MODES[scene->rules.mode].is_race && scene->winner != NO_SEAT &&
           scene_seats_taken(scene) == 1;
}

Verdict verdict_of(const Scene *scene, const Roster *roster)
{
    Verdict verdict = {.colour = PAPER};
    if (MODES[scene->rules.mode].in_waves) {
        verdict.colour = OBJECTIVE;
        snprintf(verdict.text, sizeof verdict.text, "Held out to wave %d",
                 scene_wave_reached(scene));
    } else if (MODES[scene->rules.mode].cooperative) {
        verdict.colour = scene->mission_won ? HEALING : HOSTILE;
        snprintf(verdict.text, sizeof verdict.text, "Mission %s",
                 scene->mission_won ? "complete" : "failed");
    } else if (MODES[scene->rules.mode].is_course) {
        verdict.colour = scene->mission_won ? HEALING : PAPER;
        snprintf(verdict.text, sizeof verdict.text, "%s",
                 scene->mission_won ? "It's yours!" : "Training over");
    } else if (ran_alone(scene)) {
        verdict.colour = side_colour(&scene->rules, scene->winner);
        snprintf(verdict.text, sizeof verdict.text, "%s",
                 scene->seats[scene->winner].finished
                     ? race_time(scene->seats[scene->winner].split_ticks).text
                     : "Not finished");
    } else if (scene->winner == NO_SEAT) {
        snprintf(verdict.text, sizeof verdict.text, "Draw");
    } else {
        verdict.colour = side_colour(&scene->rules, scene->winner);
        snprintf(verdict.text, sizeof verdict.text, "%s %s",
                 side_name(&scene->rules, roster, scene->winner),
                 scene->more_rounds ? "takes the round" : "wins");
    }
    return verdict;
}

static void draw_verdict(const Hud *hud)
{
    const Verdict verdict = verdict_of(hud->scene, hud->roster);
    const TextStyle style = {38, verdict.colour, ALIGN_CENTRE, .room = hud->size.x - 140};
    const Rect box = rect_around(vec2(hud->size.x / 2, HEIGHT + 56),
                                 vec2(text_width(hud->canvas, style, verdict.text) + 110, 64));
    const Polygon plate = POLYGON({box.min.x + 20, box.min.y}, {box.max.x, box.min.y},
                                  {box.max.x - 20, box.max.y}, {box.min.x, box.max.y});
    hud_reserve(hud, box);
    fill(hud->canvas, plate, colour_fade(INK, 0.9f));
    stroke_around(hud->canvas, plate, 2.5f, verdict.colour);
    text_draw(hud->canvas, rect_centre(box), style, verdict.text);
}

/* A row for each side: its shape for each round that it has won, and a dot for each it needs. */
static void draw_cup_table(const Hud *hud, const Standing *standings, int count)
{
    const Rules *rules = &hud->scene->rules;
    const float step = minf(TABLE_STEP, (hud->size.y - TABLE_TOP - HUD_MARGIN) / (float)count);
    const Vec2 size = {TABLE_NAME_ROOM + step * (float)(rules->score + 1), step * (float)count};
    const Rect rows = rect_at(vec2((hud->size.x - size.x) / 2, TABLE_TOP + 6), size);
    hud_reserve(hud, rect_grow(rows, 6));
    fill(hud->canvas, polygon_chamfered(rect_grow(rows, 6), 8), colour_fade(INK, 0.9f));
    for (int i = 0; i < count; i++) {
        const int seat = standings[i].seat;
        const Colour colour = hud_colour(hud, seat);
        const Vec2 at = {rows.min.x + step / 2, rows.min.y + step * ((float)i + 0.5f)};
        text_draw(hud->canvas, at, (TextStyle){19, colour, .room = TABLE_NAME_ROOM},
                  side_name(rules, hud->roster, seat));
        for (int pip = 0; pip < rules->score; pip++) {
            const Vec2 centre = {at.x + TABLE_NAME_ROOM + step * ((float)pip + 0.5f), at.y};
            if (pip < standings[i].score) {
                fill(hud->canvas, seat_shape(seat, centre, step * 0.3f), colour);
            } else {
                fill(hud->canvas, polygon_chamfered(rect_around(centre, vec2(7, 7)), 2), MUTED);
            }
        }
    }
}

static void draw_round_notice(const Hud *hud, float middle)
{
    const Rules *rules = &hud->scene->rules;
    char text[MESSAGE_SIZE];
    snprintf(text, sizeof text, "ROUND %d, FIRST TO %d", rules->carried.rounds + 1, rules->score);
    draw_notice(hud, middle, text, STEEL);
}

void draw_scoreboard(const Hud *hud)
{
    const Scene *scene = hud->scene;
    Standing standings[MAX_SEATS];
    const int count = list_standings(scene, standings);
    const bool is_cup = MODES[scene->rules.mode].in_rounds && scene->rules.score > 0;
    const int on_left = (count + 1) / 2;
    const float middle = hud->size.x / 2;
    const float step = minf(SCORE_WIDTH, (middle - CLOCK_WIDTH) / (float)maxi(on_left, 1));
    const float left = middle - CLOCK_WIDTH / 2 - step * (float)on_left;
    const float right = middle + CLOCK_WIDTH / 2 + step * (float)(count - on_left);
    fill(hud->canvas,
         POLYGON({left - 26, -2}, {right + 26, -2}, {right + 6, HEIGHT}, {left - 6, HEIGHT}),
         colour_fade(INK, 0.92f));
    hud_reserve(hud, (Rect){{left - 26, 0}, {right + 26, HEIGHT}});
    draw_clock(hud, middle);
    for (int i = 0; i < count; i++) {
        const float x = left + step * (float)i + (i < on_left ? 0 : CLOCK_WIDTH);
        const Colour colour = hud_colour(hud, standings[i].seat);
        fill(hud->canvas, seat_shape(standings[i].seat, vec2(x + 13, HEIGHT / 2), 5.5f), colour);
        text_printf(hud->canvas, vec2(x + 23, HEIGHT / 2),
                    (TextStyle){19, colour, .room = step - 22, .face = FACE_DISPLAY}, "%d",
                    standings[i].score);
    }
    if (hud_is_decided(hud)) {
        draw_verdict(hud);
        if (is_cup && scene->rules.score <= MAX_ROUND_PIPS && count > 0) {
            draw_cup_table(hud, standings, count);
        }
    } else if (draw_goal_banner(hud)) {
        return;
    } else if (scene->boss.thing_id != 0) {
        draw_hud_boss(hud, vec2(middle, HEIGHT));
    } else if (scene->phase == PHASE_SUDDEN_DEATH) {
        draw_notice(hud, middle, "SUDDEN DEATH", HOSTILE);
    } else if (scene->match_point) {
        draw_notice(hud, middle, "MATCH POINT", OBJECTIVE);
    } else if (is_cup && scene->phase == PHASE_COUNTDOWN) {
        draw_round_notice(hud, middle);
    }
    draw_line_table(hud);
}
