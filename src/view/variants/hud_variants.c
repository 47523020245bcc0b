#include "view/variants/draw_variants.h"

#include <stdio.h>

#include "game/variants/surprise.h"
#include "game/variants/timings.h"

enum {
    LINGER_TICKS = SECONDS(3), /* into play */
    SWAP_WARNING_SECONDS = 3,
    MOST_TAGS = 6
};

static const float TOP = 82; /* under the scoreboard's notice */
static const float LINE_HEIGHT = 27;

static void draw_surprise(const Hud *hud, float y, Variant variant)
{
    const VariantTitle title = variant_title(variant);
    const TextStyle name = {17, OBJECTIVE, .face = FACE_DISPLAY};
    const float name_width = text_width(hud->canvas, name, title.text) + 12;
    const TextStyle words = {16, PAPER, .room = hud->size.x - name_width - 4 * HUD_MARGIN};
    const float width = name_width + text_width(hud->canvas, words, VARIANTS[variant].description);
    const Rect box = rect_around(vec2(hud->size.x / 2, y), vec2(width + 24, LINE_HEIGHT - 2));
    hud_reserve(hud, box);
    fill(hud->canvas, polygon_chamfered(box, 6), colour_fade(INK, 0.9f));
    text_draw(hud->canvas, vec2(box.min.x + 12, y), name, title.text);
    text_draw(hud->canvas, vec2(box.min.x + 12 + name_width, y), words,
              VARIANTS[variant].description);
}

static void draw_chosen(const Hud *hud, float y)
{
    char text[MESSAGE_SIZE] = "";
    int count = 0;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const size_t used = strlen(text);
        if (hud->scene->rules.variants[variant] == EVERY_SEAT && variant != VARIANT_SURPRISE &&
            count++ < MOST_TAGS) {
            snprintf(text + used, sizeof text - used, "%s%s", used > 0 ? "  /  " : "",
                     variant_title(variant).text);
        }
    }
    if (count > MOST_TAGS) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "  AND %d MORE",
                 count - MOST_TAGS);
    }
    if (count > 0) {
        hud_label(hud, vec2(hud->size.x / 2, y),
                  (TextStyle){14, OBJECTIVE, ALIGN_CENTRE, hud->size.x - 4 * HUD_MARGIN,
                              .face = FACE_DISPLAY},
                  text);
    }
}

static void draw_swap_warning(const Hud *hud, int played)
{
    const int seconds = (SWAP_TICKS - played % SWAP_TICKS - 1) / TICKS_PER_SECOND + 1;
    char text[32];
    if (seconds <= SWAP_WARNING_SECONDS) {
        snprintf(text, sizeof text, "SWAP IN %d", seconds);
        hud_label(hud, vec2(hud->size.x / 2, TOP + 4),
                  (TextStyle){24, OBJECTIVE, ALIGN_CENTRE, .face = FACE_DISPLAY}, text);
    }
}

void draw_hud_variants(const Hud *hud)
{
    const Rules *rules = &hud->scene->rules;
    const int played = hud->scene->tick - rules_countdown(rules);
    if (hud_is_decided(hud)) {
        return;
    }
    if (played >= LINGER_TICKS) {
        if (rules_seats_under(rules, VARIANT_BODY_SWAP)) {
            draw_swap_warning(hud, played);
        }
        return;
    }
    float y = TOP;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (rules->surprises & VARIANT_BIT(variant)) {
            draw_surprise(hud, y, variant);
            y += LINE_HEIGHT;
        }
    }
    draw_chosen(hud, y);
}

float hud_variants_depth(const Rules *rules)
{
    const int lines = rules->surprises != 0 ? SURPRISES : 0;
    return variants_any(rules->variants) ? TOP + LINE_HEIGHT * ((float)lines + 0.5f) : 0;
}

void draw_hud_perks(const Hud *hud, Vec2 left)
{
    char text[MESSAGE_SIZE] = "";
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const size_t used = strlen(text);
        if (rules_have(&hud->scene->rules, variant, hud->seat) &&
            rules_seats_under(&hud->scene->rules, variant) != EVERY_SEAT) {
            snprintf(text + used, sizeof text - used, "%s%s", used > 0 ? ", " : "",
                     VARIANTS[variant].name);
        }
    }
    if (text[0]) {
        hud_label(hud, left, (TextStyle){12, STEEL, .room = HUD_PANEL_SIZE.x - HUD_MARGIN}, text);
    }
}
