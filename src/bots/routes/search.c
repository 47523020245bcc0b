#include "bots/routes/search.h"

#include "base/memory.h"
#include "base/scalar.h"

void search_create(Search *search, int node_count)
{
    *search = (Search){.nodes = NEW_ARRAY(SearchNode, node_count)};
}

void search_destroy(Search *search)
{
    free(search->nodes);
    free(search->heap);
}

static void push(Search *search, SearchEntry entry)
{
    RESERVE(search->heap, search->heap_capacity, search->heap_count + 1);
    int at = search->heap_count++;
    while (at > 0 && search->heap[(at - 1) / 2].priority > entry.priority) {
        search->heap[at] = search->heap[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    search->heap[at] = entry;
}

static int pop(Search *search)
{
    SearchEntry *heap = search->heap;
    const int top = heap[0].node;
    const SearchEntry last = heap[--search->heap_count];
    int at = 0;
    for (int child = 1; child < search->heap_count; child = 2 * at + 1) {
        child += child + 1 < search->heap_count && heap[child + 1].priority < heap[child].priority;
        if (heap[child].priority >= last.priority) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return top;
}

void search_begin(Search *search)
{
    search->heap_count = 0;
    search->round++;
}

void search_start_at(Search *search, int node, float cost)
{
    search->nodes[node] = (SearchNode){search->round, false, NO_NODE, cost};
    push(search, (SearchEntry){cost, node});
}

int search_origin(const Search *search, int node)
{
    while (search->nodes[node].parent != NO_NODE) {
        node = search->nodes[node].parent;
    }
    return node;
}

int search_next(Search *search)
{
    while (search->heap_count > 0) {
        const int node = pop(search);
        if (!search->nodes[node].settled) {
            search->nodes[node].settled = true;
            return node;
        }
    }
    return NO_NODE;
}

void search_offer(Search *search, int node, int parent, float step_cost, float estimate)
{
    SearchNode *known = &search->nodes[node];
    const float cost = search->nodes[parent].cost + step_cost;
    if (known->round != search->round || (!known->settled && cost < known->cost)) {
        *known = (SearchNode){search->round, false, parent, cost};
        push(search, (SearchEntry){cost + estimate, node});
    }
}

int search_path(const Search *search, int end, int *path, int capacity)
{
    int length = 0;
    for (int node = end; node != NO_NODE; node = search->nodes[node].parent) {
        length++;
    }
    int at = length;
    for (int node = end; node != NO_NODE; node = search->nodes[node].parent) {
        if (--at < capacity) {
            path[at] = node;
        }
    }
    return mini(length, capacity);
}
