/* The screen on which a line of text is typed, or picked letter by letter with a pad or a mouse. */
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "base/utf8.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.:- ";
enum {
    LETTER_COUNT = sizeof LETTERS - 1,
    LETTERS_ACROSS = 10,
    SPACE = LETTER_COUNT - 1,
    ERASE,
    FINISH,
    KEYS
};

/* Of the caret. */
enum {
    BLINK_TICKS = 60,
    LIT_TICKS = 36
};

enum {
    ENTRY_SIZE = 272,
    LAST_LATIN_LETTER = 0x24f,
};

static const Rect FIELD = {{240, 240}, {1040, 310}};

typedef struct {
    const char *heading, *help;
    char text[ENTRY_SIZE];
    char composed[ENTRY_SIZE]; /* in an input method, and not yet typed */
    size_t size;               /* the most bytes to take, with the terminator */
    void (*done)(App *app, const char *text);
    SDL_Rect place;   /* of the field in the window, as the input method was last told */
    int letter;       /* that a pad would add */
    bool in_shortcut; /* the last key event was a letter going down with Ctrl */
    bool untouched;   /* the text is as it was given: typing replaces it, and erasing edits it */
} TextEntry;

static TextEntry *entry_of(App *app)
{
    return screen_state(app, TEXT_ENTRY_SCREEN);
}

static void append(TextEntry *entry, const char *text)
{
    const size_t length = entry->untouched ? 0 : strlen(entry->text);
    entry->untouched = false;
    utf8_copy_printable(entry->text + length, entry->size - length, text);
}

static void erase(TextEntry *entry)
{
    const char *last = entry->text;
    for (const char *at = entry->text; *at; utf8_next(&at)) {
        last = at;
    }
    entry->text[last - entry->text] = '\0';
    entry->untouched = false;
}

/* A layout with no Latin letters has no V, so there the key in its place serves. */
static bool is_paste(const SDL_Keysym *key)
{
    const bool is_latin = key->sym > 0 && key->sym <= LAST_LATIN_LETTER;
    return key->mod & (KMOD_CTRL | KMOD_GUI) &&
           (key->sym == SDLK_v || (key->scancode == SDL_SCANCODE_V && !is_latin));
}

/* Some systems send AltGr as Ctrl and Alt. */
static bool is_shortcut(const SDL_Keysym *key)
{
    return key->mod & (KMOD_CTRL | KMOD_GUI) && !(key->mod & KMOD_ALT) && key->sym > ' ' &&
           !(key->sym & SDLK_SCANCODE_MASK);
}

static void handle_event(App *app, const SDL_Event *event)
{
    TextEntry *entry = entry_of(app);
    const SDL_Keysym *key = event->type == SDL_KEYDOWN ? &event->key.keysym : NULL;
    if (key || event->type == SDL_KEYUP) {
        entry->in_shortcut = key && is_shortcut(key) && !entry->composed[0];
    }
    /* On X11, a shortcut also types its letter if that is not a Latin one. */
    if (event->type == SDL_TEXTINPUT && !entry->in_shortcut) {
        entry->composed[0] = '\0';
        append(entry, event->text.text);
    } else if (event->type == SDL_TEXTEDITING || event->type == SDL_TEXTEDITING_EXT) {
        utf8_copy_printable(entry->composed, sizeof entry->composed,
                            event->type == SDL_TEXTEDITING ? event->edit.text
                                                           : event->editExt.text);
    } else if (key && key->sym == SDLK_BACKSPACE && !entry->composed[0]) {
        erase(entry);
    } else if (key && is_paste(key)) {
        char *pasted = SDL_GetClipboardText();
        pasted[strcspn(pasted, "\r\n")] = '\0';
        append(entry, pasted);
        SDL_free(pasted);
    }
}

static void move_among_letters(App *app)
{
    static const int STEPS[] = {[MENU_LEFT] = -1,
                                [MENU_RIGHT] = 1,
                                [MENU_UP] = -LETTERS_ACROSS,
                                [MENU_DOWN] = LETTERS_ACROSS};
    const int from = entry_of(app)->letter;
    const int to = from + STEPS[app->press.action];
    if (app->press.action == MENU_DOWN && to >= LETTER_COUNT) {
        entry_of(app)->letter =
            from == FINISH || from % LETTERS_ACROSS >= LETTERS_ACROSS / 2 ? FINISH : ERASE;
    } else if (to >= 0 && to < KEYS) {
        entry_of(app)->letter = to;
    }
    sound_play(app->audio, SOUND_MENU_MOVE);
}

static void finish(App *app)
{
    TextEntry *entry = entry_of(app);
    for (size_t length = strlen(entry->text); length > 0 && entry->text[length - 1] == ' ';
         length--) {
        erase(entry);
    }
    sound_play(app->audio, SOUND_MENU_SELECT);
    screen_close(app);
    entry->done(app, entry->text + strspn(entry->text, " "));
}

static void logic(App *app)
{
    TextEntry *entry = entry_of(app);
    const MenuAction action = app->press.action;
    const bool pointed = pointer_part(app) != NO_PART;
    const bool by_pad = app->press.device >= FIRST_PAD_DEVICE || pointed;
    entry->letter = pointed ? pointer_part(app) : entry->letter;
    if (entry->composed[0] && !by_pad) {
        /* The keys are the input method's. */
        if (action == MENU_BACK) {
            entry->composed[0] = '\0';
        }
    } else if (menu_back(app)) {
        screen_close(app);
    } else if (action == MENU_PAUSE ||
               (action == MENU_CONFIRM && (!by_pad || entry->letter == FINISH))) {
        finish(app);
    } else if (action == MENU_CONFIRM && entry->letter == ERASE) {
        erase(entry);
    } else if (action == MENU_CONFIRM) {
        append(entry, (char[]){LETTERS[entry->letter], '\0'});
    } else if (action != MENU_NONE && by_pad) {
        move_among_letters(app);
    }
}

static void draw_letters(App *app)
{
    for (int key = 0; key < KEYS; key++) {
        const int row = key / LETTERS_ACROSS;
        const float width = key < LETTER_COUNT ? 56 : 296;
        const Rect box =
            rect_at(vec2(342 + (width + 4) * (float)(key % LETTERS_ACROSS), 390 + 52 * (float)row),
                    vec2(width, 48));
        const bool selected = key == entry_of(app)->letter;
        const char letter[] = {LETTERS[mini(key, LETTER_COUNT)], '\0'};
        const char *words[] = {letter, "SPACE", "ERASE", "DONE"};
        pointer_part_area(app, box, KEEP_CURSOR, key, MENU_CONFIRM);
        fill(app->canvas, polygon_chamfered(box, 6), selected ? ACCENT : SLATE);
        text_draw(
            app->canvas, rect_centre(box),
            (TextStyle){key == SPACE ? 14 : 24, selected ? INK : PAPER, .align = ALIGN_CENTRE},
            words[maxi(key - SPACE + 1, 0)]);
    }
}

/* What is being composed follows the text, underlined. Returns the width of both. */
static float draw_text(Canvas *canvas, const TextEntry *entry)
{
    const bool replaced = entry->untouched && entry->composed[0];
    const char *typed = replaced ? "" : entry->text;
    const TextStyle style = {34, entry->untouched ? ACCENT : PAPER, ALIGN_CENTRE, .room = 740};
    const Vec2 centre = rect_centre(FIELD);
    const float width = text_printf(canvas, centre, style, "%s%s", typed, entry->composed);
    if (entry->composed[0]) {
        const float composed = text_width(canvas, style, entry->composed);
        const float share = composed / maxf(composed + text_width(canvas, style, typed), 1);
        const Vec2 end = {centre.x + width / 2, centre.y + 24};
        canvas_rect(canvas, (Rect){{end.x - width * share, end.y - 2}, end}, ACCENT);
    }
    return width;
}

/* Tells the input method where to put its list of candidates. */
static void place_candidates(App *app)
{
    const Canvas *canvas = app->canvas;
    int window_width = 0;
    SDL_GetWindowSize(SDL_RenderGetWindow(canvas->renderer), &window_width, NULL);
    const float scale = (float)window_width / canvas->size.x;
    const Vec2 from = vec2_scale(transform_point(canvas->transform, FIELD.min), scale);
    const Vec2 to = vec2_scale(transform_point(canvas->transform, FIELD.max), scale);
    SDL_Rect place = {(int)from.x, (int)from.y, (int)(to.x - from.x), (int)(to.y - from.y)};
    if (!SDL_RectEquals(&place, &entry_of(app)->place)) {
        entry_of(app)->place = place;
        SDL_SetTextInputRect(&place);
    }
}

static void draw(App *app)
{
    const TextEntry *entry = entry_of(app);
    Canvas *canvas = app->canvas;
    page_open(app, 0.7f, entry->heading);
    draw_plate(canvas, FIELD, ACCENT);
    place_candidates(app);
    const float width = draw_text(canvas, entry);
    if (app->ticks % BLINK_TICKS < LIT_TICKS) {
        canvas_rect(
            canvas,
            rect_around(vec2(PAGE_WIDTH / 2 + width / 2 + 6, rect_centre(FIELD).y), vec2(3, 36)),
            ACCENT);
    }
    text_draw(canvas, vec2(PAGE_WIDTH / 2, 342), (TextStyle){18, STEEL, ALIGN_CENTRE, .room = 1000},
              entry->help);
    if (app->last_device >= FIRST_PAD_DEVICE || app->pointer.in_use) {
        draw_letters(app);
    }
    if (app->last_device >= FIRST_PAD_DEVICE) {
        page_prompts(app, "Cancel");
    } else {
        const Prompt prompts[] = {{"Enter", NULL, "Done"}, {"Esc", NULL, "Cancel"}};
        page_prompt_row(app, prompts, COUNT_OF(prompts));
    }
}

static void leave(App *app)
{
    (void)app;
    SDL_StopTextInput();
}

const Delegate TEXT_ENTRY_SCREEN = {.logic = logic,
                                    .draw = draw,
                                    .handle_event = handle_event,
                                    .leave = leave,
                                    .state_size = sizeof(TextEntry)};

void text_entry_push(App *app, const char *heading, const char *help, const char *text, size_t size,
                     void (*done)(App *app, const char *text))
{
    screen_push(app, TEXT_ENTRY_SCREEN);
    *entry_of(app) = (TextEntry){heading, help, .size = SDL_min(size, ENTRY_SIZE), .done = done};
    append(entry_of(app), text);
    entry_of(app)->untouched = true;
    input_set_typing(app->devices, true);
    /* Otherwise a long composition comes in pieces. */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_StartTextInput();
}
