/* cmocka, with the headers that it needs first, and assertions that it lacks. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A failed assertion does not return, which cmocka's header does not tell the analyser. */
#ifdef __clang_analyzer__
#include <stdlib.h>
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true(pointer)
#endif

/* Declares a test that needs no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(value, wanted, tolerance)                                                      \
    check_near(value, wanted, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_contains(const char *text, const char *part, const char *file, int line);
void check_near(float value, float wanted, float tolerance, const char *file, int line);
