/* The variants that a match is played under, as they are typed after --variant. */
#pragma once

#include "game/rules.h"

enum {
    VARIANT_LABEL_SIZE = 48
};

typedef struct {
    int count;
    char items[VARIANT_COUNT * MAX_SEATS][VARIANT_LABEL_SIZE];
} VariantLabels;

/* In the table's order: "no-hook" for one that every seat has, and otherwise "no-hook@2" for each
 * seat that has it. */
VariantLabels variant_labels(const Rules *rules);

typedef struct {
    char text[VARIANT_LABEL_SIZE];
} VariantSummary;

/* Of those that every seat has, for a menu's row: "None", "Showdown", "gale" or "3 chosen". */
VariantSummary variant_summary(const Rules *rules);
