#include "base/set_table.h"

static uint32_t *slot_for(const struct set_table *table, const word *set) {
    for (size_t at = (size_t)set_hash(set, table->words);; at++) {
        uint32_t *slot = &table->slots[at & (table->slot_count - 1)];
        if (!*slot || set_equal(set_table_get(table, *slot - 1), set, table->words))
            return slot;
    }
}

bool set_table_has(const struct set_table *table, const word *set) {
    return table->count && *slot_for(table, set);
}

static bool double_slots(pursuit_context *context, struct set_table *table) {
    if (table->count > UINT32_MAX / 4)
        return halt(context, PURSUIT_OUT_OF_MEMORY,
                    "there are more positions than a table can hold");
    size_t count = MAX(16, 2 * table->slot_count), meter = 0;
    uint32_t *slots = NEW(context, uint32_t, count);
    if (!slots)
        return false;
    pursuit_free(table->slots);
    table->slots = slots;
    table->slot_count = count;
    for (uint32_t number = 0; number < table->count; number++) {
        *slot_for(table, set_table_get(table, number)) = number + 1;
        if (!keep_working(context, &meter, table->words))
            return false;
    }
    return true;
}

bool set_table_add(pursuit_context *context, struct set_table *table, const word *set,
                   size_t *number) {
    if (2 * table->count >= table->slot_count && !double_slots(context, table))
        return false;
    uint32_t *slot = slot_for(table, set);
    if (!*slot) {
        if (!RESERVE(context, table->sets, (table->count + 1) * table->words))
            return false;
        set_copy(table->sets + table->count * table->words, set, table->words);
        *slot = (uint32_t)++table->count;
    }
    *number = *slot - 1;
    return true;
}

void set_table_empty(struct set_table *table) {
    if (table->count)
        memset(table->slots, 0, table->slot_count * sizeof *table->slots);
    table->count = 0;
}

void set_table_free(struct set_table *table) {
    pursuit_free(table->sets);
    pursuit_free(table->slots);
    *table = (struct set_table){.words = table->words};
}
