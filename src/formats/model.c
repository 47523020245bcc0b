#include "formats/model.h"

#include "formats/lines.h"

enum {
    VERTEX_FIELDS = 5,
    LARGEST_MODEL = 1024
};

static bool read_channel(const Lines *lines, int index, uint8_t *channel)
{
    long long value = 0;
    if (!lines_integer(lines, index, &value)) {
        return false;
    }
    *channel = (uint8_t)value;
    return value == *channel || LINES_FAIL(lines, "a colour is from 0 to 255, not %lld", value);
}

static bool read_vertex(const Lines *lines, int first, ModelVertex *vertex)
{
    return lines_point(lines, first, &vertex->position) &&
           (vec2_length(vertex->position) <= LARGEST_MODEL ||
            LINES_FAIL(lines, "a vertex must be within %d of the centre", LARGEST_MODEL)) &&
           read_channel(lines, first + 2, &vertex->red) &&
           read_channel(lines, first + 3, &vertex->green) &&
           read_channel(lines, first + 4, &vertex->blue);
}

static bool read_vertices(Model *model, const Lines *lines, int wanted)
{
    if (lines->count % VERTEX_FIELDS != 0 || lines->count > MAX_FIELDS) {
        return LINES_FAIL(lines, "a vertex needs 5 numbers (x y r g b), and this line has %d",
                          lines->count);
    }
    for (int first = 0; first < lines->count; first += VERTEX_FIELDS) {
        if (model->vertex_count == wanted) {
            return LINES_FAIL(lines, "the count says %d triangles, but there are more", wanted / 3);
        }
        if (!read_vertex(lines, first, &model->vertices[model->vertex_count++])) {
            return false;
        }
    }
    return true;
}

bool model_read(Model *model, Source *source, Diagnostics *diagnostics)
{
    Lines lines;
    long long count = 0;
    if (!lines_open(&lines, source, diagnostics) || !lines_integer(&lines, 0, &count)) {
        return false;
    }
    if (lines.count != 1 || count < 1 || count > MAX_MODEL_TRIANGLES) {
        return LINES_FAIL(&lines, "a model starts with a count of 1 to %d triangles",
                          MAX_MODEL_TRIANGLES);
    }
    model->vertex_count = 0;
    while (lines_next(&lines)) {
        if (!read_vertices(model, &lines, (int)count * 3)) {
            return false;
        }
    }
    return model->vertex_count == count * 3 ||
           LINES_FAIL(&lines, "the count says %lld triangles, but the file ends after %d vertices",
                      count, model->vertex_count);
}
