/* The place that a zone is drawn as. It has no effect on play. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    THEME_NONE, /* dusk, with rock of a hue drawn from the match's seed */
    THEME_DUSK,
    THEME_GLACIER,
    THEME_EMBER,
    THEME_MOSS,
    THEME_DUNES,
    THEME_ORBIT,
    THEME_CITY,
    THEME_COUNT,
} Theme;

/* The ways in which two zones of one theme differ. */
typedef enum {
    ASPECT_LANDMARK,
    ASPECT_LIGHT,
    ASPECT_COUNT,
} Aspect;

enum {
    ASPECT_CHOICES = 3 /* of each aspect in each theme, numbered from 1 */
};

/* As in zone files: "dusk". */
const char *theme_name(Theme theme);

/* Reads a name in any letter case; false if there is no such theme. */
bool theme_named(const char *name, Theme *theme);

/* As in zone files: "volcano". */
const char *aspect_choice_name(Theme theme, Aspect aspect, int choice);

/* Reads one of the theme's names in any letter case, or its number; false if it is neither. */
bool aspect_choice_named(Theme theme, Aspect aspect, const char *name, uint8_t *choice);

/* `choice` if it is one, and otherwise one that follows from the level's name. */
int aspect_choice_for(Aspect aspect, int choice, const char *level_name);
