#include "formats/attribute_text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/number.h"
#include "base/utf8.h"
#include "game/units.h"

enum {
    LONGEST_VALUE = 1024 /* a template's value is read once for each of its objects */
};

_Static_assert(NAMES_SIZE == 64 && MAX_NAMES == 8 && ENTITY_TEXT_SIZE == 120 &&
                   MOST_COUNT == 1000 && MOST_BROOD == 8 && LONGEST_DELAY_SECONDS == 3600,
               "the messages here state these limits");

static bool read_number(const char *value, float least, float most, double *number)
{
    double read = 0;
    const bool valid = number_parse(value, strlen(value), &read) &&
                       fabs(read) <= 2 * (double)most && (float)read >= least &&
                       (float)read <= most;
    *number = valid ? read : 0;
    return valid;
}

static bool read_whole(const char *value, int most, uint16_t *whole)
{
    double number = 0;
    const bool valid = read_number(value, 0, (float)most, &number) && number == floor(number);
    *whole = (uint16_t)(valid ? number : 0);
    return valid;
}

static bool read_flag(const char *value, bool *flag)
{
    static const char *const WORDS[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
        if (equal_ignoring_case(value, WORDS[i])) {
            *flag = i % 2;
            return true;
        }
    }
    return false;
}

static bool read_start(const char *value, uint8_t *start)
{
    bool on = false;
    const bool valid = read_flag(value, &on);
    if (valid) {
        *start = on ? BEGINS_ON : BEGINS_OFF;
    }
    return valid;
}

/* Tiled lets text have several lines, and the game breaks it where it has to. */
static bool read_words(const char *value, char text[ENTITY_TEXT_SIZE])
{
    char line[LONGEST_VALUE];
    snprintf(line, sizeof line, "%s", value);
    utf8_join_lines(line);
    utf8_copy_printable(text, ENTITY_TEXT_SIZE, line);
    return strlen(line) < ENTITY_TEXT_SIZE;
}

static const char *unless(bool valid, const char *wanted)
{
    return valid ? NULL : wanted;
}

const char *attribute_read(Attributes *attributes, Attribute attribute, const char *value)
{
    if (!memchr(value, '\0', LONGEST_VALUE)) {
        return "far shorter";
    }
    double number = 0;
    uint16_t whole = 0;
    bool valid = false;
    switch (attribute) {
    case ATTRIBUTE_START:
        return unless(read_start(value, &attributes->start), "on or off");
    case ATTRIBUTE_TIMES:
    case ATTRIBUTE_ORDER:
        valid = read_whole(value, MOST_COUNT,
                           attribute == ATTRIBUTE_ORDER ? &attributes->order : &attributes->count);
        return unless(valid, "a whole number from 0 to 1000");
    case ATTRIBUTE_DELAY:
        valid = read_number(value, 0, LONGEST_DELAY_SECONDS, &number);
        attributes->delay_ticks = (int)lround(number * TICKS_PER_SECOND);
        return unless(valid, "from 0 to 3600 seconds");
    case ATTRIBUTE_REPEAT:
    case ATTRIBUTE_ONCE:
        valid =
            read_flag(value, attribute == ATTRIBUTE_ONCE ? &attributes->once : &attributes->repeat);
        return unless(valid, "true or false");
    case ATTRIBUTE_LIMIT:
        valid = read_whole(value, MOST_BROOD, &whole);
        attributes->limit = (uint8_t)whole;
        return unless(valid, "a whole number from 1 to 8");
    case ATTRIBUTE_SPEED:
        valid = read_number(value, SLOWEST_SPEED, FASTEST_SPEED, &number);
        attributes->speed = (float)number;
        return unless(valid, "from 0.1 to 15 tiles a second");
    case ATTRIBUTE_TEXT:
        return unless(read_words(value, attributes->text), "at most 119 bytes");
    default:
        return unless(names_add(attributes->lists[attribute], value),
                      "at most 8 names, of 63 bytes in all");
    }
}

static double number_of(const Attributes *attributes, Attribute attribute)
{
    const double numbers[ATTRIBUTE_COUNT] = {[ATTRIBUTE_TIMES] = attributes->count,
                                             [ATTRIBUTE_DELAY] =
                                                 (double)attributes->delay_ticks / TICKS_PER_SECOND,
                                             [ATTRIBUTE_LIMIT] = attributes->limit,
                                             [ATTRIBUTE_SPEED] = attributes->speed,
                                             [ATTRIBUTE_ORDER] = attributes->order};
    return numbers[attribute];
}

AttributeText attribute_written(const Attributes *attributes, Attribute attribute)
{
    static const char *const STARTS[BEGINNING_COUNT] = {"", "on", "off"};
    const char *words[ATTRIBUTE_COUNT] = {[ATTRIBUTE_START] = STARTS[attributes->start],
                                          [ATTRIBUTE_REPEAT] = attributes->repeat ? "true" : "",
                                          [ATTRIBUTE_ONCE] = attributes->once ? "true" : "",
                                          [ATTRIBUTE_TEXT] = attributes->text};
    const char *word =
        (int)attribute < NAME_LISTS ? attributes->lists[attribute] : words[attribute];
    AttributeText written = {""};
    if (word) {
        snprintf(written.text, sizeof written.text, "%s", word);
    } else if (number_of(attributes, attribute) != 0) {
        snprintf(written.text, sizeof written.text, "%.9g", number_of(attributes, attribute));
    }
    return written;
}
