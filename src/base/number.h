/* Numbers in text, read the same in every locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The whole of the text must be one finite decimal number, such as "-50", "50.0" or "5e1". */
bool number_parse(const char *text, size_t length, double *value);
