#include "base/path.h"

#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"

static Path joined(const char *start, size_t start_length, const char *middle, const char *end)
{
    Path path;
    if (snprintf(path.text, sizeof path.text, "%.*s%s%s", (int)start_length, start, middle, end) >=
        PATH_SIZE) {
        path.text[0] = '\0';
    }
    return path;
}

Path path_from(const char *text)
{
    return joined("", 0, "", text);
}

Path path_join(const char *folder, const char *name)
{
    const char *slash = path_ends_with(folder, "/") ? "" : "/";
    return folder[0] ? joined(folder, strlen(folder), slash, name) : path_from("");
}

Path path_beside(const char *file, const char *name)
{
    const char *slash = strrchr(file, '/');
    return joined(file, slash && name[0] != '/' ? (size_t)(slash + 1 - file) : 0, "", name);
}

Path path_stem(const char *path)
{
    size_t end = strlen(path);
    while (end > 0 && path[end - 1] == '/') {
        end--;
    }
    size_t start = end;
    while (start > 0 && path[start - 1] != '/') {
        start--;
    }
    Path stem = joined(path + start, end - start, "", "");
    char *dot = strrchr(stem.text, '.');
    if (dot && dot != stem.text) {
        *dot = '\0';
    }
    return stem;
}

bool path_ends_with(const char *path, const char *ending)
{
    const size_t length = strlen(path);
    return length >= strlen(ending) && equal_ignoring_case(path + length - strlen(ending), ending);
}
