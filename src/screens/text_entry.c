/* The screen on which a line of text is typed, or picked letter by letter with a pad or a mouse. */
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "app/ui/text_field.h"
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

static const Rect FIELD = {{240, 240}, {1040, 310}};

typedef struct {
    const char *heading, *help;
    TextField field;
    void (*done)(App *app, const char *text);
    int letter; /* that a pad would add */
} TextEntry;

static TextEntry *entry_of(App *app)
{
    return screen_state(app, TEXT_ENTRY_SCREEN);
}

static void handle_event(App *app, const SDL_Event *event)
{
    text_field_handle(&entry_of(app)->field, event);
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
    for (size_t length = strlen(entry->field.text);
         length > 0 && entry->field.text[length - 1] == ' '; length--) {
        text_field_erase(&entry->field);
    }
    sound_play(app->audio, SOUND_MENU_SELECT);
    screen_close(app);
    entry->done(app, entry->field.text + strspn(entry->field.text, " "));
}

static void logic(App *app)
{
    TextEntry *entry = entry_of(app);
    const MenuAction action = app->press.action;
    const bool pointed = pointer_part(app) != NO_PART;
    const bool by_pad = app->press.device >= FIRST_PAD_DEVICE || pointed;
    entry->letter = pointed ? pointer_part(app) : entry->letter;
    if (entry->field.composed[0] && !by_pad) {
        /* The keys are the input method's. */
        if (action == MENU_BACK) {
            entry->field.composed[0] = '\0';
        }
    } else if (menu_back(app)) {
        screen_close(app);
    } else if (action == MENU_PAUSE ||
               (action == MENU_CONFIRM && (!by_pad || entry->letter == FINISH))) {
        finish(app);
    } else if (action == MENU_CONFIRM && entry->letter == ERASE) {
        text_field_erase(&entry->field);
    } else if (action == MENU_CONFIRM) {
        text_field_append(&entry->field, (char[]){LETTERS[entry->letter], '\0'});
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

static void draw(App *app)
{
    TextEntry *entry = entry_of(app);
    Canvas *canvas = app->canvas;
    page_open(app, 0.7f, entry->heading);
    draw_plate(canvas, FIELD, ACCENT);
    text_field_draw(&entry->field, app, FIELD, (TextStyle){34, PAPER, ALIGN_CENTRE, .room = 740});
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
    *entry_of(app) = (TextEntry){heading, help, text_field_of(text, size), .done = done};
    text_field_start_typing(app);
}
