#include "formats/text_zone.h"

enum {
    TRIANGLE_FIELDS = 6
};

static bool read_triangle(Draft *draft, const Lines *lines)
{
    if (lines->count != TRIANGLE_FIELDS) {
        return LINES_FAIL(lines, "a triangle needs 6 numbers (x1 y1 x2 y2 x3 y3), and this has %d",
                          lines->count);
    }
    Triangle triangle;
    for (int corner = 0; corner < 3; corner++) {
        if (!lines_point(lines, 2 * corner, &triangle.corners[corner])) {
            return false;
        }
    }
    return draft_add_triangle(draft, triangle, lines->origin, lines->diagnostics);
}

bool triangle_list_read(Draft *draft, Lines *lines)
{
    const Origin count_line = lines->origin;
    long long count = 0;
    if (!lines_integer(lines, 0, &count)) {
        return false;
    }
    if (count < 0 || count > MAX_TRIANGLES) {
        return LINES_FAIL(lines, "a count of %lld is outside the limits of 0 to %d triangles",
                          count, MAX_TRIANGLES);
    }
    for (int read = 0; read < count; read++) {
        if (!lines_next(lines)) {
            return FAIL_AT(&lines->diagnostics->error, count_line,
                           "the count says %lld triangles, but the file ends after %d, on line %d",
                           count, read, lines->origin.line);
        }
        if (!read_triangle(draft, lines)) {
            return false;
        }
    }
    return !lines_next(lines) ||
           LINES_FAIL(lines, "the count on line %d says %lld triangles, but there are more",
                      count_line.line, count);
}
