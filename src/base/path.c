#include "base/path.h"

#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"

#ifdef _WIN32
static const bool HAS_DRIVES = true;
#else
static const bool HAS_DRIVES = false;
#endif

static Path joined(const char *start, size_t start_length, const char *middle, const char *end)
{
    Path path;
    if (snprintf(path.text, sizeof path.text, "%.*s%s%s", (int)start_length, start, middle, end) >=
        PATH_SIZE) {
        path.text[0] = '\0';
    }
    for (size_t i = 0; HAS_DRIVES && path.text[i]; i++) {
        if (path.text[i] == '\\') {
            path.text[i] = '/';
        }
    }
    return path;
}

Path path_from(const char *text)
{
    return joined("", 0, "", text);
}

Path path_join(const char *folder, const char *name)
{
    const char *slash = path_ends_with(path_from(folder).text, "/") ? "" : "/";
    return folder[0] ? joined(folder, strlen(folder), slash, name) : path_from("");
}

Path path_beside(const char *file, const char *name)
{
    const Path whole = path_from(file);
    const Path other = path_from(name);
    const char *slash = strrchr(whole.text, '/');
    const bool is_absolute = other.text[0] == '/' || (HAS_DRIVES && name[0] && name[1] == ':');
    return joined(whole.text, slash && !is_absolute ? (size_t)(slash + 1 - whole.text) : 0, "",
                  name);
}

Path path_stem(const char *given)
{
    const Path whole = path_from(given);
    const char *path = whole.text;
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
