#include "app/ui/page.h"

#include "app/demo.h"

static const float ARRIVAL_TICKS = 10;
static const float FADE_TICKS = 14;
static const float ARRIVAL_SLIDE = 28;

void page_begin(Canvas *canvas)
{
    canvas->transform =
        transform_fit((Rect){{0, 0}, {PAGE_WIDTH, PAGE_HEIGHT}}, (Rect){{0, 0}, canvas->size});
    canvas->opacity = 1;
}

Rect page_whole_window(const Canvas *canvas)
{
    return transform_rect(transform_inverse(canvas->transform), (Rect){{0, 0}, canvas->size});
}

void page_draw_backdrop(App *app)
{
    if (app->place <= PLACE_LOBBY || !game_view_draw(app, &app->played, false)) {
        demo_draw(app);
    }
}

void page_open(App *app, float shade, const char *heading)
{
    Canvas *canvas = app->canvas;
    page_draw_backdrop(app);
    canvas->transform = PIXELS;
    if (shade > 0) {
        canvas_rect(canvas, (Rect){{0, 0}, canvas->size}, colour_fade(INK, shade));
    }
    page_begin(canvas);
    const float to_go = maxf(1 - ((float)app->screen_ticks + app->blend) / ARRIVAL_TICKS, 0);
    canvas->opacity = 1 - to_go * to_go;
    canvas->transform.offset.x -= ARRIVAL_SLIDE * to_go * to_go * canvas->transform.scale;
    if (heading) {
        text_draw(canvas, vec2(PAGE_MARGIN, 48),
                  (TextStyle){38, PAPER, .face = FACE_DISPLAY, .shadowed = true}, heading);
    }
}

void page_fade_in(App *app, int ticks)
{
    const float darkness = 1 - ((float)ticks + app->blend) / FADE_TICKS;
    if (darkness > 0) {
        app->canvas->transform = PIXELS;
        canvas_rect(app->canvas, (Rect){{0, 0}, app->canvas->size}, colour_fade(INK, darkness));
    }
}

MenuKeys page_keys(const App *app)
{
    if (app->last_device < FIRST_PAD_DEVICE) {
        return (MenuKeys){"Enter", "Esc"};
    }
    const bool unmapped = input_table_of(app->devices, app->last_device) == TABLE_JOYSTICK;
    return unmapped ? (MenuKeys){"Button 1", "Button 2"} : (MenuKeys){"A", "B"};
}

Error page_sentence(const Error *message)
{
    Error sentence = *message;
    const char *text = message->text;
    const size_t origin = strcspn(text, ":");
    const bool has_file = text[origin] && strcspn(text, "/.") < origin;
    if (text[strcspn(text, " :/.")] == ' ' && !has_file) {
        sentence.text[0] = (char)SDL_toupper((unsigned char)text[0]);
    }
    return sentence;
}

void page_key(Canvas *canvas, Vec2 at, Vec2 most, const char *label)
{
    const float height = most.y * minf(1, most.x / key_width(canvas, most.y, label));
    draw_key(canvas, at, height, label, strcmp(label, UNBOUND) == 0 ? HOSTILE : PAPER);
}

void page_prompt_row(App *app, const Prompt *prompts, int count)
{
    const MenuKeys keys = page_keys(app);
    const Rect row = draw_prompts(app->canvas, vec2(PAGE_WIDTH / 2, PAGE_HEIGHT - 24), 22,
                                  PAGE_WIDTH, prompts, count);
    for (int i = 0; i < count; i++) {
        const char *key = prompts[i].key ? prompts[i].key : "";
        const bool back = strcmp(key, keys.back) == 0;
        if (back || strcmp(key, keys.confirm) == 0) {
            pointer_area(app, prompt_box(app->canvas, row, prompts, i), KEEP_CURSOR,
                         back ? MENU_BACK : MENU_CONFIRM);
        }
    }
}

void page_prompts(App *app, const char *back)
{
    const bool pad = app->last_device >= FIRST_PAD_DEVICE;
    const MenuKeys keys = page_keys(app);
    const Prompt prompts[] = {
        {pad ? "D-pad" : "Arrows", NULL, "Move"},
        {keys.confirm, pad ? NULL : "Fire", "Choose"},
        {keys.back, NULL, back},
    };
    page_prompt_row(app, prompts, back ? 3 : 2);
}

void page_notice(Canvas *canvas, const char *words)
{
    const Vec2 centre = {PAGE_WIDTH / 2, PAGE_HEIGHT / 2};
    page_begin(canvas);
    draw_plate(canvas, rect_around(centre, vec2(500, 64)), OBJECTIVE);
    text_draw(canvas, centre, (TextStyle){28, PAPER, ALIGN_CENTRE, .room = 470, .shadowed = true},
              words);
}
