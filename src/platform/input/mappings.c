/* SDL's own reader of these files skips bad lines without a word, so each is checked here. */
#include "platform/input/mappings.h"

#include <SDL.h>

#include "base/filesystem.h"
#include "base/letter_case.h"
#include "base/scalar.h"
#include "base/source.h"

enum {
    GUID_DIGITS = 32,
    WORD_SIZE = 48,
};

static const char PLATFORM_FIELD[] = "platform:";
static const char *const PLATFORMS[] = {"Linux",   "Windows", "Mac OS X", "macOS",  "iOS",  "tvOS",
                                        "Android", "FreeBSD", "OpenBSD",  "NetBSD", "WinRT"};
static const char *const GUID_WORDS[] = {"default", "hidapi", "xinput"};

typedef struct {
    char text[WORD_SIZE];
} Word;

typedef struct {
    Diagnostics *diagnostics;
    int used;
    Origin first_foreign; /* of the lines for other systems */
    Word foreign_platform;
} Loading;

/* Up to any of the `ends`, without the blanks around it. */
static Word word_at(const char *text, const char *ends)
{
    text += strspn(text, " \t");
    size_t length = strcspn(text, ends);
    while (length > 0 && SDL_isblank(text[length - 1])) {
        length--;
    }
    Word word;
    SDL_strlcpy(word.text, text, SDL_min(length + 1, sizeof word.text));
    return word;
}

static bool is_among(Word word, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        if (equal_ignoring_case(word.text, words[i])) {
            return true;
        }
    }
    return false;
}

static bool starts_with_guid(const char *line)
{
    return (strspn(line, "0123456789abcdefABCDEF") == GUID_DIGITS &&
            strlen(word_at(line, ",").text) == GUID_DIGITS) ||
           is_among(word_at(line, ","), GUID_WORDS, COUNT_OF(GUID_WORDS));
}

/* The controls come after the GUID and the name. */
static bool maps_a_control(const char *line)
{
    const char *comma = strchr(line, ',');
    while (comma && (comma = strchr(comma + 1, ','))) {
        const Word word = word_at(comma + 1, ":,");
        const char *name = word.text + strspn(word.text, "+-");
        if (SDL_GameControllerGetButtonFromString(name) != SDL_CONTROLLER_BUTTON_INVALID ||
            SDL_GameControllerGetAxisFromString(name) != SDL_CONTROLLER_AXIS_INVALID) {
            return true;
        }
    }
    return false;
}

static bool add_mapping(const char *line, Error *why)
{
    if (!starts_with_guid(line)) {
        return FAIL(why, "it must start with a GUID of %d hex digits, and a comma", GUID_DIGITS);
    }
    if (!maps_a_control(line)) {
        return FAIL(why, "the GUID must be followed by a name, then by controls such as a:b0");
    }
    return SDL_GameControllerAddMapping(line) >= 0 || FAIL(why, "%s", SDL_GetError());
}

static void load_line(Loading *loading, const char *line, Origin origin)
{
    const char *field = strstr(line, PLATFORM_FIELD);
    const Word platform = word_at(field ? field + strlen(PLATFORM_FIELD) : SDL_GetPlatform(), ",");
    Error why;
    if (equal_ignoring_case(platform.text, SDL_GetPlatform())) {
        if (add_mapping(line, &why)) {
            loading->used++;
        } else {
            diagnostics_warn(loading->diagnostics, origin, "this is not a mapping: %s", why.text);
        }
    } else if (!is_among(platform, PLATFORMS, COUNT_OF(PLATFORMS))) {
        diagnostics_warn(loading->diagnostics, origin,
                         "this mapping is skipped: \"%s\" is not a platform; this one is %s",
                         platform.text, SDL_GetPlatform());
    } else if (loading->first_foreign.line == 0) {
        loading->first_foreign = origin;
        loading->foreign_platform = platform;
    }
}

static void load_lines(Source *source, Diagnostics *diagnostics)
{
    Loading loading = {.diagnostics = diagnostics};
    Origin origin = {source->path, 1};
    for (char *line = source->text; *line; origin.line++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        line += strspn(line, " \t");
        if (line[0] != '\0' && line[0] != '#') {
            load_line(&loading, line, origin);
        }
        line = next;
    }
    if (loading.used == 0 && loading.first_foreign.line > 0) {
        diagnostics_warn(diagnostics, loading.first_foreign,
                         "this mapping is skipped: it is for %s, and the file has none for %s",
                         loading.foreign_platform.text, SDL_GetPlatform());
    }
}

void mappings_load(const char *path, Diagnostics *diagnostics)
{
    if (!file_exists(path)) {
        return;
    }
    Source source;
    Error error;
    if (source_read(&source, path, &error) && source_decode(&source, &error)) {
        load_lines(&source, diagnostics);
    } else {
        diagnostics_warn(diagnostics, (Origin){0}, "%s", error.text);
    }
    source_free(&source);
}
