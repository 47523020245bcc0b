/* Colours, with each channel from 0 to 1. */
#pragma once

#include "base/scalar.h"

typedef struct {
    float r, g, b, a;
} Colour;

/* An initialiser for 0xRRGGBB. */
#define HEX(code)                                                                                  \
    {                                                                                              \
        ((code) >> 16) / 255.0f, ((code) >> 8 & 255) / 255.0f, ((code)&255) / 255.0f, 1            \
    }
#define RGB(code) ((Colour)HEX(code))

#define WHITE RGB(0xffffff)
#define INK RGB(0x0a0c18) /* outlines and panels */
#define PAPER RGB(0xeef1ff)
#define MUTED RGB(0x8f9bc4)
#define SLATE RGB(0x2a3154)
#define STEEL RGB(0xa7b1d2)
#define HOSTILE RGB(0xff4d5e)
#define OBJECTIVE RGB(0xffe37a)
#define HEALING RGB(0x5dffb0)
#define SHIELDING RGB(0x8fb4ff)
#define FLAME RGB(0xffb35c)
#define ACCENT RGB(0x35d0ff)

static inline Colour colour_mix(Colour from, Colour to, float t)
{
    return (Colour){lerpf(from.r, to.r, t), lerpf(from.g, to.g, t), lerpf(from.b, to.b, t),
                    lerpf(from.a, to.a, t)};
}

static inline Colour colour_shade(Colour colour, float brightness)
{
    return (Colour){colour.r * brightness, colour.g * brightness, colour.b * brightness, colour.a};
}

static inline Colour colour_fade(Colour colour, float opacity)
{
    return (Colour){colour.r, colour.g, colour.b, colour.a * opacity};
}
