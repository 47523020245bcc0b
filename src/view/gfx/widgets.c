#include "view/gfx/widgets.h"

#include <stdio.h>

static const float PLATE_CUT = 16;
static const float PLATE_OPACITY = 0.86f;

Polygon plate_outline(Rect box)
{
    const float cut = minf(PLATE_CUT, rect_size(box).y / 3);
    return POLYGON(box.min, {box.max.x - cut, box.min.y}, {box.max.x, box.min.y + cut}, box.max,
                   {box.min.x, box.max.y});
}

void draw_plate(Canvas *canvas, Rect box, Colour accent)
{
    fill(canvas, plate_outline(box), colour_fade(INK, PLATE_OPACITY));
    canvas_rect(canvas, (Rect){box.min, {box.min.x + 3, box.max.y}}, accent);
}

void draw_meter(Canvas *canvas, Rect box, float share, Colour colour)
{
    canvas_rect(canvas, box, SLATE);
    box.max.x = lerpf(box.min.x, box.max.x, clampf(share, 0, 1));
    canvas_rect(canvas, box, colour);
}

/* Punctuation on a key would otherwise be a speck. */
static TextStyle key_style(float height, const char *label, Colour colour)
{
    const bool mark = label[0] && !label[1] && SDL_ispunct((unsigned char)label[0]);
    return (TextStyle){height * (mark ? 0.8f : 0.58f), colour, ALIGN_CENTRE, .room = 4 * height};
}

float key_width(Canvas *canvas, float height, const char *label)
{
    return maxf(height, text_width(canvas, key_style(height, label, PAPER), label) + height / 2);
}

float draw_key(Canvas *canvas, Vec2 at, float height, const char *label, Colour colour)
{
    const float width = key_width(canvas, height, label);
    const Rect cap = rect_at(vec2(at.x, at.y - height / 2), vec2(width, height));
    const bool low_mark = strcmp(label, ",") == 0 || strcmp(label, ".") == 0;
    fill(canvas, polygon_chamfered(cap, height / 7), colour_mix(SLATE, colour, 0.35f));
    fill(canvas,
         polygon_chamfered((Rect){{cap.min.x + 1, cap.min.y + 1}, {cap.max.x - 1, cap.max.y - 3}},
                           height / 7),
         colour_mix(INK, SLATE, 0.75f));
    text_draw(canvas, vec2(at.x + width / 2, at.y - 1 - (low_mark ? height / 5 : 0)),
              key_style(height, label, colour), label);
    return width;
}

/* Returns the width, and draws only if asked. */
static float lay_out(Canvas *canvas, Vec2 at, float height, const Prompt *prompts, int count,
                     bool drawn)
{
    const TextStyle words = {height * 0.62f, .colour = colour_mix(MUTED, PAPER, 0.4f)};
    const float start = at.x;
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++) {
        const bool twice =
            prompt->key && prompt->second_key && strcmp(prompt->key, prompt->second_key) == 0;
        const char *keys[] = {prompt->key, twice ? NULL : prompt->second_key};
        for (int i = 0; i < COUNT_OF(keys); i++) {
            if (keys[i]) {
                at.x += height / 6 + (drawn ? draw_key(canvas, at, height, keys[i], PAPER)
                                            : key_width(canvas, height, keys[i]));
            }
        }
        at.x += height / 6;
        at.x += height * 0.8f + (drawn ? text_draw(canvas, at, words, prompt->meaning)
                                       : text_width(canvas, words, prompt->meaning));
    }
    return at.x - start - height * 0.8f;
}

Rect draw_prompts(Canvas *canvas, Vec2 at, float height, float room, const Prompt *prompts,
                  int count)
{
    height *= minf(1, room / lay_out(canvas, at, height, prompts, count, false));
    const Vec2 size = {lay_out(canvas, at, height, prompts, count, false), height};
    const Rect box = rect_grow(rect_around(at, size), height / 4);
    fill(canvas, polygon_chamfered(box, height / 4), colour_fade(INK, 0.7f));
    lay_out(canvas, vec2(at.x - size.x / 2, at.y), height, prompts, count, true);
    return box;
}

Rect prompt_box(Canvas *canvas, Rect row, const Prompt *prompts, int index)
{
    const float height = rect_size(row).y / 1.5f;
    const float left =
        row.min.x + lay_out(canvas, row.min, height, prompts, index, false) + height * 0.8f;
    const float width = lay_out(canvas, row.min, height, prompts + index, 1, false) + height / 2;
    return rect_at(vec2(left, row.min.y), vec2(width, rect_size(row).y));
}

void draw_pointer(Canvas *canvas, Vec2 at, float angle, float size, Colour colour)
{
    fill_outlined(canvas,
                  polygon_posed(pose_at(at, angle, size),
                                POLYGON({1, 0}, {-0.8f, 0.9f}, {-0.3f, 0}, {-0.8f, -0.9f})),
                  colour);
}

ClockText clock_text(int seconds)
{
    ClockText clock;
    snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}
