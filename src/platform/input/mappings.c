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

/* The comma before the first field, which follows the GUID and the name; or NULL. */
static char *first_field(char *line)
{
    char *comma = strchr(line, ',');
    return comma ? strchr(comma + 1, ',') : NULL;
}

static bool is_control(const char *field)
{
    const Word word = word_at(field, ":,");
    const char *name = word.text + strspn(word.text, "+-");
    return SDL_GameControllerGetButtonFromString(name) != SDL_CONTROLLER_BUTTON_INVALID ||
           SDL_GameControllerGetAxisFromString(name) != SDL_CONTROLLER_AXIS_INVALID;
}

/* SDL reads fields only in small letters. The values of others, such as hints, keep their case. */
static void lower_fields(char *line)
{
    for (char *comma = first_field(line); comma; comma = strchr(comma + 1, ',')) {
        const size_t length = strcspn(comma + 1, is_control(comma + 1) ? "," : ":,");
        for (size_t i = 1; i <= length; i++) {
            comma[i] = (char)SDL_tolower((unsigned char)comma[i]);
        }
    }
}

/* A button, axis or hat, such as b0, -a1 or h0.4; or nothing, for a control that the pad lacks. */
static bool has_source(const char *field)
{
    const char *colon = field + strcspn(field, ":,");
    const Word word = word_at(colon + (*colon == ':'), ",");
    const char *source = word.text + strspn(word.text, "+-");
    return *colon == ':' && (!source[0] || (strchr("abh", source[0]) && SDL_isdigit(source[1])));
}

static bool check_controls(char *line, Error *why)
{
    int controls = 0;
    for (const char *comma = first_field(line); comma; comma = strchr(comma + 1, ',')) {
        if (is_control(comma + 1)) {
            controls++;
            if (!has_source(comma + 1)) {
                return FAIL(why,
                            "\"%s\" must end in a button, axis or hat, such as :b0, :a1 or :h0.4",
                            word_at(comma + 1, ",").text);
            }
        }
    }
    return controls > 0 ||
           FAIL(why, "the GUID must be followed by a name, then by controls such as a:b0");
}

static bool add_mapping(char *line, Error *why)
{
    if (!starts_with_guid(line)) {
        return FAIL(why, "it must start with a GUID of %d hex digits, and a comma", GUID_DIGITS);
    }
    return check_controls(line, why) &&
           (SDL_GameControllerAddMapping(line) >= 0 || FAIL(why, "%s", SDL_GetError()));
}

static void load_line(Loading *loading, char *line, Origin origin)
{
    lower_fields(line);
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
