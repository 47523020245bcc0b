/* The fonts that are installed, for characters that the game's own lack. */
#pragma once

#include <stdint.h>

#include "base/path.h"

typedef struct SystemFonts SystemFonts;

typedef struct {
    Path path; /* empty if there is no such font */
    int index; /* of the face in the file */
} FontFile;

typedef struct {
    char tag[5]; /* from ISO 15924, such as "Arab"; empty for what scripts share, such as digits */
    bool right_to_left;
} Script;

/* Never NULL. It reads the system's list of fonts, which can be slow, so open it only at need. */
SystemFonts *system_fonts_open(void);
void system_fonts_close(SystemFonts *fonts);

/* The outline font with that character which is most like a bold sans serif. */
FontFile system_fonts_find(const SystemFonts *fonts, uint32_t character);

Script script_of(uint32_t character);
