#include "formats/tmx/spelling.h"

#include <string.h>

enum {
    WORD_SIZE = 32,
    SHORTEST_WORD = 4, /* any slip in a shorter one makes another word */
    TELLING_START = 5
};

typedef struct {
    char letters[WORD_SIZE];
} Word;

static char small_letter(char letter)
{
    if (letter >= 'A' && letter <= 'Z') {
        return (char)(letter - 'A' + 'a');
    }
    return (char)(letter >= 'a' && letter <= 'z' ? letter : '\0');
}

static Word word_of(const char *text)
{
    Word word = {""};
    int length = 0;
    for (int i = 0; i < WORD_SIZE - 1 && text[i]; i++) {
        word.letters[length] = small_letter(text[i]);
        length += word.letters[length] != '\0';
    }
    return word;
}

static bool differ_by_a_slip(const char *a, const char *b)
{
    while (*a && *a == *b) {
        a++, b++;
    }
    if (!*a || !*b) {
        return strlen(a) + strlen(b) <= 1;
    }
    return strcmp(a + 1, b + 1) == 0 || strcmp(a + 1, b) == 0 || strcmp(a, b + 1) == 0 ||
           (a[0] == b[1] && a[1] == b[0] && strcmp(a + 2, b + 2) == 0);
}

bool is_misspelling(const char *given, const char *known)
{
    if (small_letter(given[given[0] == ' ']) != small_letter(known[0])) {
        return false;
    }
    const Word a = word_of(given);
    const Word b = word_of(known);
    return strlen(known) < SHORTEST_WORD ? strcmp(a.letters, b.letters) == 0
                                         : differ_by_a_slip(a.letters, b.letters);
}

bool is_reminiscent(const char *given, const char *known)
{
    const Word a = word_of(given);
    const Word b = word_of(known);
    return is_misspelling(given, known) ||
           (strlen(known) >= SHORTEST_WORD &&
            (strstr(a.letters, b.letters) || strncmp(a.letters, b.letters, TELLING_START) == 0));
}
