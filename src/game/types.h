/* The types that headers name by pointer, without needing what is in them. */
#pragma once

typedef struct Blow Blow;
typedef struct Bullet Bullet;
typedef struct Entity Entity;
typedef struct Firing Firing;
typedef struct Solids Solids;
typedef struct Step Step;
typedef struct Thing Thing;
typedef struct Zone Zone;
