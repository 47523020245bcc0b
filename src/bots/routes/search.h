/* The bookkeeping of an A* search over numbered nodes. The caller supplies the graph, by offering
 * the neighbours of each node that search_next() hands it. */
#pragma once

#include <stdbool.h>

enum {
    NO_NODE = -1
};

typedef struct {
    unsigned round; /* the search in which the rest was written */
    bool settled;
    int parent;
    float cost;
} SearchNode;

typedef struct {
    float priority;
    int node;
} SearchEntry;

typedef struct {
    SearchNode *nodes;
    unsigned round;
    SearchEntry *heap;
    int heap_count, heap_capacity;
} Search;

void search_create(Search *search, int node_count);
void search_destroy(Search *search);

/* Forgets the last search, at no cost. */
void search_begin(Search *search);

/* A search may start at several nodes. */
void search_start_at(Search *search, int node, float cost);

static inline bool search_is_settled(const Search *search, int node)
{
    return search->nodes[node].round == search->round && search->nodes[node].settled;
}

/* The start from which a node was reached. */
int search_origin(const Search *search, int node);

/* The most promising node that is not yet settled, or NO_NODE. */
int search_next(Search *search);

/* `estimate` is the cost that is likely to remain from `node`. */
void search_offer(Search *search, int node, int parent, float step_cost, float estimate);

/* Writes the path from the start toward `end`, as much as fits, and returns how much that is. */
int search_path(const Search *search, int end, int *path, int capacity);
