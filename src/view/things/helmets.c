#include "view/things/helmets.h"

#include "base/trig.h"
#include "view/gfx/palette.h"

static const Colour VISOR = HEX(0x161b33);
static const Colour BONE = HEX(0xffeec2);
static const Colour FELT = HEX(0x363c66);
static const Colour GLASS = HEX(0xbfe9ff);

typedef struct {
    Canvas *canvas;
    Pose neck;
    const Helmet *helmet;
} Head;

static void piece(const Head *head, Polygon polygon, Colour colour)
{
    fill_outlined(head->canvas, polygon_posed(head->neck, polygon), colour);
}

static void mark(const Head *head, Polygon polygon, Colour colour)
{
    fill(head->canvas, polygon_posed(head->neck, polygon), colour);
}

static void shell(const Head *head, Colour colour)
{
    piece(head,
          POLYGON({-9, -15}, {-4, -20}, {6, -20}, {11, -15}, {11, -3}, {7, 0}, {-6, 0}, {-9, -4}),
          colour);
}

static void visor(const Head *head)
{
    mark(head, POLYGON({0, -14}, {11.5f, -14}, {11.5f, -6}, {3, -6}), head->helmet->visor);
}

static void plain_head(const Head *head)
{
    shell(head, head->helmet->shell);
    visor(head);
}

static void classic(const Head *head)
{
    plain_head(head);
    mark(head, POLYGON({-4, -20}, {1, -20}, {-5, -9}, {-9, -9}, {-9, -15}), head->helmet->trim);
}

static void viking(const Head *head)
{
    piece(head, POLYGON({-7, -11}, {-16, -17}, {-16, -31}, {-11, -21}, {-5, -18}), BONE);
    piece(head, POLYGON({9, -11}, {18, -17}, {18, -31}, {13, -21}, {7, -18}), BONE);
    plain_head(head);
    mark(head, POLYGON({-9, -14}, {-9, -15}, {-4, -20}, {6, -20}, {11, -15}, {11, -14}),
         head->helmet->trim);
}

static void cat(const Head *head)
{
    piece(head, POLYGON({-9, -14}, {-9, -29}, {0, -19}), head->helmet->trim);
    piece(head, POLYGON({2, -19}, {11, -29}, {11, -14}), head->helmet->trim);
    shell(head, head->helmet->shell);
    mark(head, POLYGON({-4, -14}, {12, -14}, {12, -7}, {-2, -7}), head->helmet->visor);
    mark(head, POLYGON({-1, -12.5f}, {3, -11}, {3, -8.5f}, {0, -9}), OBJECTIVE);
    mark(head, POLYGON({10, -12.5f}, {6, -11}, {6, -8.5f}, {9, -9}), OBJECTIVE);
}

static void legion(const Head *head)
{
    piece(head,
          POLYGON({-16, -10}, {-17, -21}, {-10, -29}, {1, -32}, {11, -29}, {6, -18}, {-6, -12}),
          head->helmet->trim);
    shell(head, colour_mix(head->helmet->shell, STEEL, 0.35f));
    mark(head, POLYGON({0, -14}, {11.5f, -14}, {11.5f, -10}, {1, -10}), head->helmet->visor);
    mark(head, POLYGON({5, -11}, {9, -11}, {8, 0}, {5, 0}), head->helmet->visor);
}

static void robot(const Head *head)
{
    piece(head, polygon_bar(vec2(-1, -19), vec2(-4, -29), 2), STEEL);
    piece(head, polygon_regular(vec2(-4.5f, -31), 3.8f, 6, 0), head->helmet->trim);
    piece(head, POLYGON({-10, -20}, {12, -20}, {12, 0}, {-10, 0}),
          colour_mix(head->helmet->shell, STEEL, 0.6f));
    mark(head, POLYGON({-4, -16}, {12, -16}, {12, -7}, {-4, -7}), head->helmet->visor);
    mark(head, POLYGON({-1, -14}, {3, -14}, {3, -9}, {-1, -9}), head->helmet->trim);
    mark(head, POLYGON({6, -14}, {10, -14}, {10, -9}, {6, -9}), head->helmet->trim);
    mark(head, polygon_bar(vec2(0, -3.5f), vec2(10, -3.5f), 1.6f), head->helmet->visor);
}

static void shark(const Head *head)
{
    const Colour skin = head->helmet->trim;
    piece(head, POLYGON({-7, -18}, {-9, -33}, {0, -28}, {6, -19}), skin);
    piece(head,
          POLYGON({-10, -14}, {-4, -20}, {8, -20}, {20, -14}, {13, -2}, {7, 0}, {-6, 0}, {-10, -4}),
          skin);
    mark(head, POLYGON({-1, -8}, {17.5f, -11}, {13, -3}, {3, -3}), head->helmet->visor);
    for (int tooth = 0; tooth < 3; tooth++) {
        const Vec2 root = {2 + 4.6f * (float)tooth, -8.6f - 0.75f * (float)tooth};
        mark(head, POLYGON(root, {root.x + 4.6f, root.y - 0.75f}, {root.x + 2.5f, root.y + 4}),
             head->helmet->shell);
    }
    mark(head, polygon_regular(vec2(6, -15), 2, 5, 0), head->helmet->visor);
}

static void top_hat(const Head *head)
{
    plain_head(head);
    piece(head, POLYGON({-7, -18}, {-9, -36}, {10, -36}, {8, -18}), FELT);
    mark(head, POLYGON({-7, -19}, {-7.7f, -25}, {8.7f, -25}, {8, -19}), head->helmet->trim);
    piece(head, polygon_bar(vec2(-14, -18), vec2(16, -18), 3), FELT);
}

static void diver(const Head *head)
{
    piece(head, polygon_bar(vec2(0, -24), vec2(0, -29), 7), head->helmet->trim);
    piece(head, polygon_regular(vec2(1, -12), 13.5f, 10, 0), head->helmet->shell);
    mark(head, polygon_regular(vec2(5, -12), 9, 8, PI / 8), head->helmet->trim);
    mark(head, polygon_regular(vec2(5, -12), 6.5f, 8, PI / 8), head->helmet->visor);
    mark(head, polygon_bar(vec2(2.5f, -12), vec2(6, -16), 2), GLASS);
}

static void wizard(const Head *head)
{
    plain_head(head);
    piece(head, POLYGON({2, -5}, {12, -5}, {8, 7}), PAPER);
    piece(head, POLYGON({-8, -18}, {-9, -38}, {10, -18}), head->helmet->trim);
    piece(head, polygon_bar(vec2(-15, -15), vec2(16, -19), 3), head->helmet->trim);
    mark(head, polygon_regular(vec2(-2, -24), 3, 4, 0), OBJECTIVE);
}

static void rabbit(const Head *head)
{
    for (int ear = 0; ear < 2; ear++) {
        const Head bent = {head->canvas,
                           pose_within(head->neck, vec2(ear ? 5 : -3, -18), ear ? 0.12f : -0.35f),
                           head->helmet};
        piece(&bent, POLYGON({-2, 0}, {-4, -12}, {0, -20}, {4, -12}, {2, 0}), head->helmet->shell);
        mark(&bent, POLYGON({0, -2}, {-2.2f, -11}, {0, -16}, {2.2f, -11}), head->helmet->trim);
    }
    plain_head(head);
}

static void crown(const Head *head)
{
    plain_head(head);
    piece(head, POLYGON({-8, -16}, {-11, -30}, {-4, -24}, {1, -33}, {6, -24}, {13, -30}, {10, -16}),
          OBJECTIVE);
    mark(head, polygon_regular(vec2(1, -21), 4, 4, 0), head->helmet->trim);
}

static void pirate(const Head *head)
{
    shell(head, head->helmet->shell);
    mark(head, polygon_regular(vec2(1, -10), 3.2f, 6, 0), head->helmet->visor);
    mark(head, polygon_regular(vec2(8, -10), 2.8f, 6, 0), head->helmet->visor);
    for (int gap = 0; gap < 3; gap++) {
        const float x = 1.5f + 3 * (float)gap;
        mark(head, polygon_bar(vec2(x, -4), vec2(x, 0), 1.2f), head->helmet->visor);
    }
    piece(head, POLYGON({-18, -15}, {-10, -22}, {-5, -29}, {7, -29}, {12, -22}, {20, -15}), FELT);
    mark(head, POLYGON({-18, -15}, {-14, -18.5f}, {16, -18.5f}, {20, -15}), head->helmet->trim);
    mark(head, polygon_regular(vec2(1, -23.5f), 2.8f, 4, 0), PAPER);
}

/* Their numbers are sent over the LAN and stored in replays and settings. */
static const struct {
    const char *name;
    void (*draw)(const Head *head);
} HELMETS[HELMET_COUNT] = {
    {"Classic", classic}, {"Viking", viking}, {"Cat", cat},         {"Legion", legion},
    {"Robot", robot},     {"Shark", shark},   {"Top hat", top_hat}, {"Diver", diver},
    {"Wizard", wizard},   {"Rabbit", rabbit}, {"Crown", crown},     {"Pirate", pirate},
};

const char *helmet_name(int style)
{
    return HELMETS[style].name;
}

Helmet helmet_of(const Rules *rules, int seat)
{
    const Colour suit = side_colour(rules, seat);
    /* The first colours are the teams'. Nobody in a team wears a scrap of the other's. */
    const bool own = rules->colours[seat] > TEAM_COUNT;
    return (Helmet){rules->helmets[seat], PAPER, VISOR, own ? own_colour(rules, seat) : suit};
}

void draw_helmet(Canvas *canvas, Pose neck, const Helmet *helmet)
{
    HELMETS[helmet->style].draw(&(Head){canvas, neck, helmet});
}

bool seat_shows_head(const Rules *rules, int seat)
{
    return rules->colours[seat] > 0;
}

void draw_seat_head(Canvas *canvas, const Rules *rules, int seat, Pose middle)
{
    const Helmet helmet = helmet_of(rules, seat);
    draw_helmet(canvas, pose_within(middle, vec2(-1, 14), 0), &helmet);
}
