/* The rail: a beam that crosses its whole length at once. */
#pragma once

#include "game/weapons/weapons.h"

/* It pierces every body and sets off rockets and mines, up to the first wall. The first dash that
 * it meets sends it back. */
void rail_fire(const Step *step, const Firing *firing);
