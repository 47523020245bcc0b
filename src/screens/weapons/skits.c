#include "screens/weapons/skits.h"

#include "game/frame.h"

/* clang-format off */
#define PILOT(x, facing) {false, {x, 484}, facing}
#define SHIP(x, y, facing) {true, {x, y}, facing}
#define HOLD(seat, button, from, until) {seat, from, until, BUTTON_##button, 0}
#define SHOOT(seat, tick) HOLD(seat, FIRE, tick, (tick) + 1)
#define TURN(seat, tick, degrees) {seat, tick, tick, 0, degrees}

const Skit SKITS[PLAYER_WEAPON_COUNT] = {
    [WEAPON_PULSE] = {
        "Yours whenever you have nothing else. It chips soft rock, and a dash sends it back.", 150,
        {PILOT(200, 0), PILOT(780, 180)}, .moves = {HOLD(0, FIRE, 20, 60)}},
    [WEAPON_SPREAD] = {
        "A fan of five pellets. The nearer you are, the more of them land.", 170,
        {SHIP(200, 290, 0), SHIP(620, 290, 180)},
        .moves = {SHOOT(0, 20), HOLD(0, THRUST, 30, 66), SHOOT(0, 66), SHOOT(0, 95)}},
    [WEAPON_RAIL] = {
        "Hold fire for half a second, and the beam pierces everyone up to the first wall.", 150,
        {PILOT(130, 0), PILOT(560, 180), PILOT(840, 180)}, .moves = {HOLD(0, FIRE, 20, 52)}},
    [WEAPON_ROCKETS] = {
        "They home on the nearest foe ahead, who can shoot them down or out-turn them.", 200,
        {SHIP(190, 400, 5), SHIP(780, 170, 180)}, .moves = {SHOOT(0, 20), SHOOT(0, 55)}},
    [WEAPON_GRENADES] = {
        "Lob them over cover. They bounce, and one at your own feet is a higher jump.", 180,
        {PILOT(100, -30), PILOT(900, 180)}, {SHOOT(0, 20)}, .wall = {7, 2, 2, MATERIAL_HARD}},
    [WEAPON_MINES] = {
        "They hang where they stop, and wait half a minute for a foe. A shot sets one off.", 210,
        {SHIP(130, 280, 0), SHIP(920, 280, 180)},
        .moves = {SHOOT(0, 20), SHOOT(0, 52), HOLD(1, THRUST, 70, 150)}},
    [WEAPON_RICOCHET] = {
        "It bounces four times, and hits harder after each.", 180,
        {PILOT(200, -56), PILOT(830, 180)}, {HOLD(0, FIRE, 20, 45)},
        .wall = {7, 2, 4, MATERIAL_HARD}},
    [WEAPON_VORTEX] = {
        "A well that drags foes in and swallows their shots, and then bursts.", 210,
        {SHIP(150, 290, 14), SHIP(790, 250, 150), PILOT(680, 180)},
        .moves = {SHOOT(0, 20), HOLD(1, FIRE, 70, 110)}},
    [WEAPON_FOAM] = {
        "It sets into rock for ten seconds: cover, a step, or a hold for your hook in open air.",
        230, {PILOT(150, 0), SHIP(930, 440, 178)},
        .moves = {HOLD(0, FIRE, 10, 50), TURN(0, 20, -8), TURN(0, 40, -7), HOLD(1, FIRE, 90, 130)}},
    [WEAPON_DRILL] = {
        "No wall stops it. It grinds whoever is behind, and leaves a tunnel in soft rock.", 250,
        {SHIP(170, 290, 0), SHIP(760, 290, 180)},
        {SHOOT(0, 15), SHOOT(0, 70), HOLD(0, THRUST, 110, 150)},
        .wall = {6, 3, 8, MATERIAL_SOFT}},
    [WEAPON_EMP] = {
        "Guns jam, and ships drop and are quickly stolen. Shields, cloaks, mines and sentries die.",
        220, {PILOT(250, -47), SHIP(540, 150, 180)},
        .moves = {SHOOT(0, 20), TURN(0, 50, 20), HOLD(0, HOOK, 62, 70), HOLD(0, THRUST, 100, 125)}},
    [WEAPON_BLADE] = {
        "It sends shots back where you aim, cuts rivals' lines, and kills a pilot at a stroke.", 210,
        {PILOT(260, 0), PILOT(760, 180)},
        .moves = {SHOOT(1, 20), SHOOT(0, 34), HOLD(0, RIGHT, 65, 130), SHOOT(0, 128)}},
    [WEAPON_GUIDED] = {
        "The missile goes the way that you aim, so keep steering: over walls and round corners.",
        200, {SHIP(150, 430, -50), SHIP(850, 420, 180)},
        {SHOOT(0, 20), TURN(0, 48, 50), TURN(0, 73, 70)}, .wall = {7, 2, 5, MATERIAL_HARD}},
    [WEAPON_SENTRY] = {
        "It hangs for fifteen seconds and shoots at foes in sight. Three hits destroy it.", 280,
        {PILOT(260, -50), PILOT(960, 180)},
        .moves = {SHOOT(0, 15), HOLD(0, LEFT, 30, 55), HOLD(1, LEFT, 50, 90)}},
    [WEAPON_CLOAK] = {
        "Fire once to vanish, from guards and rockets too. The next shot is heavy, and shows you.",
        250, {PILOT(150, 0), PILOT(560, 180)},
        .moves = {SHOOT(0, 20), HOLD(0, RIGHT, 40, 150), TURN(0, 155, 180), SHOOT(0, 170)}},
    [WEAPON_SWAP] = {
        "Change places with whatever it hits. A foe's shots in the air become yours.", 170,
        {SHIP(250, 250, 21), PILOT(850, 180)}, {SHOOT(0, 40)}, {7, 1, 1, MATERIAL_HARD},
        .prop = {ENTITY_LAVA, {0, 464}, .width = 448, .height = 48}},
    [WEAPON_FLAME] = {
        "Fire creeps along rock, and passes to whatever the burning touch. Dash or dive to put it "
        "out.", 270, {PILOT(150, 8), PILOT(560, 180), PILOT(800, 180)},
        {HOLD(0, FIRE, 15, 40), HOLD(1, RIGHT, 100, 128)}, .prop = {ENTITY_BARREL, .position = {720, 448}}},
    [WEAPON_FROST] = {
        "It freezes a foe, and the next hit shatters the ice. On water or lava it leaves a floe.",
        190, {PILOT(150, 0), PILOT(900, 180)},
        .moves = {HOLD(1, LEFT, 10, 120), SHOOT(0, 20), SHOOT(0, 72)}},
    [WEAPON_LIGHTNING] = {
        "It leaps from body to body, down ropes and across water, and hits harder each time.", 190,
        {PILOT(150, 0), PILOT(480, 180), SHIP(620, 330, 180)},
        {HOLD(0, FIRE, 20, 100)}, .prop = {ENTITY_BARREL, .position = {760, 448}}},
    [WEAPON_LIMPET] = {
        "A bomb that sticks for two seconds. Touch a foe to pass it on, or leave it on your ship.",
        290, {PILOT(150, 0), PILOT(600, 180), PILOT(880, 180)},
        .moves = {SHOOT(0, 15), HOLD(1, RIGHT, 55, 95), HOLD(1, LEFT, 98, 150)}},
};
/* clang-format on */
