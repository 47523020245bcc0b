/* The plate in a view's corner: name, class of ship, health, lives, dash, weapon and what is
 * carried. */
#include "base/trig.h"
#include "game/entities/doors.h"
#include "game/modes/modes.h"
#include "view/hud/hud.h"
#include "view/things/draw_objectives.h"
#include "view/things/draw_pickups.h"
#include "view/things/helmets.h"
#include "view/things/weapon_looks.h"

enum {
    MOST_LIVES_DRAWN = 5,
    CLASS_NAME_SIZE = 16,
    MOST_PIPS = 20,
    WIDE_PIPS = 7 /* any more are narrower */
};

static const float PIP_STEP = 18;
static const float PADDING = 14;
static const float CLASS_GAP = 9;
static const float SOCKET_STEP = 31;

static void draw_pips(const Hud *hud, const SceneSeat *seat, Vec2 at)
{
    const Colour lit = seat_is_failing(seat)
                           ? colour_mix(HOSTILE, WHITE, 0.4f * hud_pulse(hud, 0.25f))
                           : hud_colour(hud, hud->seat);
    const int count = mini((seat->full_health + HEALTH_PER_PIP - 1) / HEALTH_PER_PIP, MOST_PIPS);
    const float step = PIP_STEP * WIDE_PIPS / (float)maxi(count, WIDE_PIPS);
    for (int pip = 0; pip < count; pip++) {
        const float x = at.x + step * (float)pip;
        const float share = clampf((float)seat->health / HEALTH_PER_PIP - (float)pip, 0, 1);
        fill(hud->canvas,
             POLYGON({x + 4, at.y - 6}, {x + step + 1, at.y - 6}, {x + step - 3, at.y + 6},
                     {x, at.y + 6}),
             colour_mix(SLATE, lit, share > 0 ? 0.4f + 0.6f * share : 0));
    }
    draw_meter(hud->canvas, rect_at(vec2(at.x, at.y + 10), vec2(PIP_STEP * 4 - 3, 3)),
               seat->dash_charge, seat->dash_charge < 1 ? MUTED : PAPER);
}

/* Returns the width that it took. */
static float draw_lives(const Hud *hud, const SceneSeat *seat, Vec2 right)
{
    const int lives = hud->scene->rules.lives;
    if (lives == 0 || MODES[hud->scene->rules.mode].in_rounds) {
        return text_printf(hud->canvas, right,
                           (TextStyle){17, PAPER, ALIGN_RIGHT, .face = FACE_DISPLAY}, "%d",
                           seat->tally.score);
    }
    const int drawn = lives > MOST_LIVES_DRAWN ? 1 : lives;
    const float number =
        drawn == lives
            ? 0
            : 4 + text_printf(hud->canvas, right, (TextStyle){15, PAPER, .align = ALIGN_RIGHT},
                              "%d", seat->tally.lives);
    for (int life = 0; life < drawn; life++) {
        draw_pointer(hud->canvas,
                     vec2(right.x - number - 6 - 15 * (float)(drawn - 1 - life), right.y), -PI / 2,
                     6.5f, life < seat->tally.lives ? PAPER : SLATE);
    }
    return number + 15 * (float)drawn;
}

/* With the class of the ship after it, if there is one. */
static void draw_name(const Hud *hud, const SceneSeat *seat, Vec2 left, float room)
{
    const Thing *ship = scene_find_thing(hud->scene, seat->thing_id);
    const TextStyle class_style = {13, .colour = STEEL};
    char class_name[CLASS_NAME_SIZE] = "";
    if (ship && ship->kind == ENTITY_SHIP && ship->ship_class < SHIP_CLASS_COUNT) {
        SDL_strlcpy(class_name, SHIP_CLASSES[ship->ship_class].name, sizeof class_name);
        room -= CLASS_GAP + text_width(hud->canvas, class_style, SDL_strupr(class_name));
    }
    const float width =
        text_draw(hud->canvas, left, (TextStyle){17, hud_colour(hud, hud->seat), .room = room},
                  hud->roster->seats[hud->seat].name);
    if (class_name[0]) {
        text_draw(hud->canvas, vec2(left.x + width + CLASS_GAP, left.y + 1), class_style,
                  class_name);
    }
}

static void draw_weapon(const Hud *hud, const SceneSeat *seat, Vec2 right)
{
    if (seat->weapon == WEAPON_PULSE &&
        rules_have(&hud->scene->rules, VARIANT_NO_PULSE, hud->seat)) {
        text_draw(hud->canvas, right, (TextStyle){14, MUTED, ALIGN_RIGHT, .room = 100}, "UNARMED");
        return;
    }
    const WeaponLook *look = &WEAPON_LOOKS[seat->weapon];
    const TextStyle style = {14, seat->ammo > 0 ? look->colour : PAPER, ALIGN_RIGHT, .room = 100};
    const float width = seat->ammo > 0
                            ? text_printf(hud->canvas, right, style, "%s %d",
                                          WEAPONS[seat->weapon].name, seat->ammo)
                            : text_draw(hud->canvas, right, style, WEAPONS[seat->weapon].name);
    look->draw_icon(hud->canvas, pose_at(vec2(right.x - width - 15, right.y), 0, 9), look->colour);
}

/* They stand two high, right of the panel. In one picture there is room for only one such column,
 * so the rest go up from it. */
static Pose draw_socket(const Hud *hud, int *count, float share, Colour colour)
{
    const int column = hud->shared ? 0 : *count / 2;
    const int row = hud->shared && *count >= 2 ? 1 - *count : *count % 2;
    const Vec2 at = {hud->panel.max.x + 20 + SOCKET_STEP * (float)column,
                     hud->panel.min.y + 14 + SOCKET_STEP * (float)row};
    ++*count;
    hud_reserve(hud, rect_around(at, vec2(SOCKET_STEP, SOCKET_STEP)));
    fill_disc(hud->canvas, at, 14, colour_fade(INK, 0.86f));
    stroke_arc(hud->canvas, at, 13, -PI / 2, share, 2.5f, colour);
    return pose_at(at, 0, 8);
}

static void draw_belongings(const Hud *hud, const SceneSeat *seat)
{
    int count = 0;
    if (seat->shield > 0) {
        draw_shield_icon(
            hud->canvas,
            draw_socket(hud, &count, (float)seat->shield_ticks / SHIELD_TICKS, SHIELDING),
            SHIELDING);
    }
    if (seat->speed_ticks > 0) {
        draw_speed_icon(hud->canvas,
                        draw_socket(hud, &count, (float)seat->speed_ticks / SPEED_TICKS, FLAME),
                        FLAME);
    }
    if (seat->recharge > 0 && seat->weapon != WEAPON_PULSE) {
        const WeaponLook *look = &WEAPON_LOOKS[seat->weapon];
        look->draw_icon(hud->canvas, draw_socket(hud, &count, 1 - seat->recharge, look->colour),
                        MUTED);
    }
    if (seat->has_core) {
        draw_gem(hud->canvas, draw_socket(hud, &count, 1, OBJECTIVE).origin, 9, hud->time * 0.04f);
    }
    for (int key = 0; key < KEY_COLOUR_COUNT; key++) {
        if (hud->scene->keycards >> key & 1) {
            draw_keycard_icon(hud->canvas, draw_socket(hud, &count, 0, INK), key);
        }
    }
}

void draw_hud_panel(const Hud *hud)
{
    const SceneSeat *seat = &hud->scene->seats[hud->seat];
    const Colour colour = hud_colour(hud, hud->seat);
    const Rect box = hud->panel;
    const float left = box.min.x + PADDING;
    const float right = box.max.x - PADDING;
    const float upper = box.min.y + 17;
    const float lower = box.min.y + 39;
    hud_reserve(hud, box);
    draw_plate(hud->canvas, box, colour);
    fill(hud->canvas, seat_shape(hud->seat, vec2(left + 7, upper), 7.5f), colour);
    const float lives = draw_lives(hud, seat, vec2(right - 4, upper));
    const float head = seat_shows_head(&hud->scene->rules, hud->seat) ? 24 : 0;
    if (head > 0) {
        draw_seat_head(hud->canvas, &hud->scene->rules, hud->seat,
                       pose_at(vec2(left + 30, upper), 0, 0.62f));
    }
    draw_name(hud, seat, vec2(left + 21 + head, upper), right - left - lives - 36 - head);
    draw_pips(hud, seat, vec2(left, lower));
    draw_weapon(hud, seat, vec2(right, lower + 2));
    draw_belongings(hud, seat);
}
