/* How medals look, on the map, in a briefing and beside a mission's results. */
#include "base/trig.h"
#include "screens/campaign/campaign.h"
#include "screens/screens.h"

static const float LISTED_RADIUS = 17;

Colour medal_metal(Difficulty difficulty)
{
    static const Colour METALS[DIFFICULTY_COUNT] = {[DIFFICULTY_EASY] = HEX(0xe89a5c),
                                                    [DIFFICULTY_NORMAL] = HEX(0xd9e6ff),
                                                    [DIFFICULTY_HARD] = HEX(0xffd84a)};
    return METALS[difficulty];
}

static void draw_emblem(Canvas *canvas, Pose pose, Medal medal, Colour colour)
{
    if (medal == MEDAL_TIME) {
        fill(canvas, polygon_posed(pose, POLYGON({-0.42f, -0.55f}, {0.42f, -0.55f}, {0, 0.06f})),
             colour);
        fill(canvas, polygon_posed(pose, POLYGON({-0.42f, 0.55f}, {0.42f, 0.55f}, {0, -0.06f})),
             colour);
    } else if (medal == MEDAL_NO_DEATHS) {
        fill(canvas,
             polygon_posed(pose,
                           POLYGON({0, -0.22f}, {0.28f, -0.48f}, {0.56f, -0.3f}, {0.54f, 0.02f},
                                   {0, 0.58f}, {-0.54f, 0.02f}, {-0.56f, -0.3f}, {-0.28f, -0.48f})),
             colour);
    } else {
        fill(
            canvas,
            polygon_posed(pose, POLYGON({0, -0.66f}, {0.17f, -0.17f}, {0.6f, 0}, {0.17f, 0.17f},
                                        {0, 0.66f}, {-0.17f, 0.17f}, {-0.6f, 0}, {-0.17f, -0.17f})),
            colour);
    }
}

void draw_medal(Canvas *canvas, Vec2 centre, float radius, Medal medal, Colour metal, bool held)
{
    const Polygon rim = polygon_regular(centre, radius, 6, PI / 6);
    fill_grown(canvas, rim, radius / 8, held ? INK : SLATE);
    fill(canvas, rim, held ? metal : INK);
    draw_emblem(canvas, pose_at(centre, 0, radius), medal,
                held ? colour_mix(metal, INK, 0.8f) : colour_mix(SLATE, MUTED, 0.35f));
}

void draw_medal_list(App *app, Vec2 at, Vec2 step, int place, MedalSet held, Difficulty difficulty)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++, at = vec2_add(at, step)) {
        const bool has = medals_have(held, medal);
        const Vec2 beside = {at.x + LISTED_RADIUS + 10, at.y};
        const TextStyle style = {17, .colour = has ? PAPER : MUTED};
        draw_medal(app->canvas, at, LISTED_RADIUS, medal, medal_metal(difficulty), has);
        if (medal == MEDAL_TIME) {
            text_printf(app->canvas, beside, style, "Within %s",
                        clock_text(CAMPAIGN[place].par_seconds).text);
        } else {
            text_draw(app->canvas, beside, style,
                      medal == MEDAL_NO_DEATHS ? "No deaths" : "Hidden relic");
        }
    }
}

void campaign_draw_winnings(App *app, Rect box)
{
    const Campaign *campaign = campaign_of(app);
    const Scene *scene = game_status(&app->played.game)->scene;
    const int place =
        scene && scene->mission_won ? campaign_place_of(app_mission(app)) : NOT_IN_CAMPAIGN;
    if (place == NOT_IN_CAMPAIGN) {
        return;
    }
    const Vec2 step = {0, rect_size(box).y / (MEDAL_COUNT + 0.4f)};
    const Vec2 first = {box.min.x + 36, box.min.y + 0.7f * step.y};
    const Colour metal = medal_metal(scene->rules.difficulty);
    draw_plate(app->canvas, box, metal);
    draw_medal_list(app, first, step, place, campaign->won, scene->rules.difficulty);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (medals_have(campaign->newly_won, medal)) {
            const float beat = 0.75f + 0.25f * sinf((float)app->screen_ticks * 0.15f);
            text_draw(app->canvas, vec2(box.max.x - 18, first.y + step.y * (float)medal),
                      (TextStyle){17, colour_fade(OBJECTIVE, beat), .align = ALIGN_RIGHT}, "NEW");
        }
    }
}
