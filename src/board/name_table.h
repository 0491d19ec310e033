/* The names that a user gave to vertices, numbered in order of first use. */
#ifndef PURSUIT_BOARD_NAME_TABLE_H
#define PURSUIT_BOARD_NAME_TABLE_H

#include "base/text.h"

enum { LONGEST_NAME = PURSUIT_NAME_SIZE - 1 };

struct name_slot {
    uint64_t key;
    uint32_t vertex_after; /* the vertex + 1, or 0 in a free slot */
};

struct name_table {
    uint32_t count;
    char *letters;
    size_t *end; /* of each name in `letters` */
    struct name_slot *slots;
    size_t slot_count; /* a power of two */
};

struct span name_table_get(const struct name_table *table, uint32_t vertex);
uint32_t name_table_find(const struct name_table *table, struct span name);

/* A hint that the name will soon be looked for. */
void name_table_expect(const struct name_table *table, struct span name);

/* Finds the name or adds it. `line` is for the message on a name that cannot be one. */
bool name_table_add(pursuit_context *context, struct name_table *table, struct span name,
                    size_t line, uint32_t *vertex);

/* If every name is an integer, puts them in numeric order and renumbers `uses` to match. */
bool name_table_sort_integers(pursuit_context *context, struct name_table *table,
                              pursuit_vertices *uses);

void name_table_free(struct name_table *table);

/* Digits, with or without a sign. */
bool is_integer(struct span text);

#endif
