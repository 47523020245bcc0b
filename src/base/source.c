#include "base/source.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include "base/memory.h"

static const char UTF8_MARK[] = "\xef\xbb\xbf";

bool source_read(Source *source, const char *path, Error *error)
{
    const Origin origin = {path, 0};
    *source = (Source){.path = path};
    struct stat status;
    if (stat(path, &status) != 0) {
        return FAIL_AT(error, origin, "%s", strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return FAIL_AT(error, origin, "this is not a regular file");
    }
    if (status.st_size > MAX_FILE_SIZE) {
        return FAIL_AT(error, origin, "the file is past the limit of %d MB", MAX_FILE_SIZE >> 20);
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return FAIL_AT(error, origin, "%s", strerror(errno));
    }
    source->text = NEW_ARRAY(char, status.st_size + 1);
    source->size = fread(source->text, 1, (size_t)status.st_size, file);
    const bool whole = !ferror(file) || FAIL_AT(error, origin, "%s", strerror(errno));
    fclose(file);
    if (!whole) {
        source_free(source);
    }
    return whole;
}

Source source_from_bytes(const char *path, const void *bytes, size_t size)
{
    const Source source = {path, NEW_ARRAY(char, size + 1), size};
    memcpy(source.text, bytes, size);
    return source;
}

static bool starts_with(const Source *source, const char *mark)
{
    return strncmp(source->text, mark, strlen(mark)) == 0;
}

#ifdef _WIN32
/* The text starts with its byte-order mark. Damage leaves it empty. */
static bool convert_from_utf16(Source *source)
{
    const int units = (int)(source->size / 2);
    const bool is_whole = source->size % 2 == 0;
    if (source->text[0] == '\xfe') {
        _swab(source->text, source->text, 2 * units);
    }
    char *converted = NEW_ARRAY(char, 2 * source->size + 1);
    const int size =
        WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, (const wchar_t *)source->text, units,
                            converted, 4 * units, NULL, NULL);
    free(source->text);
    source->text = converted;
    source->size = (size_t)size;
    return is_whole && size > 0;
}
#else
static bool convert_from_utf16(Source *source)
{
    size_t room = source->size * 2;
    char *converted = NEW_ARRAY(char, room + 1);
    char *from = source->text;
    char *to = converted;
    size_t left = source->size;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    free(source->text);
    source->text = converted;
    source->size = (size_t)(to - converted);
    return left == 0;
}
#endif

bool source_decode(Source *source, Error *error)
{
    if ((starts_with(source, "\xff\xfe") || starts_with(source, "\xfe\xff")) &&
        !convert_from_utf16(source)) {
        return FAIL_AT(error, ((Origin){source->path, source_line_at(source, source->size)}),
                       "the file is binary, or damaged UTF-16");
    }
    if (starts_with(source, UTF8_MARK)) {
        source->size -= strlen(UTF8_MARK);
        memmove(source->text, source->text + strlen(UTF8_MARK), source->size + 1);
    }
    for (size_t i = 0; i < source->size; i++) {
        const unsigned char byte = (unsigned char)source->text[i];
        if (byte < ' ' && (byte < '\t' || byte > '\r')) {
            return FAIL_AT(error, ((Origin){source->path, source_line_at(source, i)}),
                           "the file is binary, not text");
        }
    }
    return true;
}

char source_first_letter(const Source *source)
{
    return source->text[strspn(source->text, " \t\r\n")];
}

int source_line_at(const Source *source, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset && i < source->size; i++) {
        line += source->text[i] == '\n' || (source->text[i] == '\r' && source->text[i + 1] != '\n');
    }
    return line;
}

void source_free(Source *source)
{
    free(source->text);
    source->text = NULL;
    source->size = 0;
}
