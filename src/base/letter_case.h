/* Comparing names without regard to letter case. Only ASCII letters have a case here. */
#pragma once

#include <stdbool.h>

bool equal_ignoring_case(const char *a, const char *b);

bool starts_with_ignoring_case(const char *text, const char *start);
