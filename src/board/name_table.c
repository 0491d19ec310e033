#include "board/name_table.h"

#include "board/digraph.h"

#include <stdlib.h>

enum { LONGEST_PACKED = 7 };

/* A short name is its own key, so finding it reads nothing but its slot. */
static uint64_t key_of(struct span name) {
    uint64_t key = 0;
    for (size_t i = 0; i < name.length; i++)
        key = name.length <= LONGEST_PACKED
                  ? key << 8 | (unsigned char)name.at[i]
                  : (key + (unsigned char)name.at[i] + (key >> 29)) * 0x9e3779b97f4a7c15;
    return key << 4 | MIN(name.length, LONGEST_PACKED + 1);
}

/* The top bits of the product, so that doubling the table keeps the slots in order. */
static size_t home_of(uint64_t key, size_t slot_count) {
    return (size_t)(((key ^ key >> 31) * 0x9e3779b97f4a7c15 >> 32) * slot_count >> 32);
}

struct span name_table_get(const struct name_table *table, uint32_t vertex) {
    size_t begin = vertex ? table->end[vertex - 1] : 0;
    return (struct span){table->letters + begin, table->end[vertex] - begin};
}

/* The slot that holds the name, or the free one where it belongs. */
static struct name_slot *slot_for(const struct name_table *table, struct span name, uint64_t key) {
    for (size_t at = home_of(key, table->slot_count);; at++) {
        struct name_slot *slot = &table->slots[at & (table->slot_count - 1)];
        if (!slot->vertex_after || !table->end)
            return slot;
        if (slot->key != key)
            continue;
        if (name.length <= LONGEST_PACKED)
            return slot;
        struct span held = name_table_get(table, slot->vertex_after - 1);
        if (held.length == name.length && memcmp(held.at, name.at, name.length) == 0)
            return slot;
    }
}

uint32_t name_table_find(const struct name_table *table, struct span name) {
    return table->count ? slot_for(table, name, key_of(name))->vertex_after - 1 : PURSUIT_NO_VERTEX;
}

void name_table_expect(const struct name_table *table, struct span name) {
    if (table->slot_count)
        __builtin_prefetch(&table->slots[home_of(key_of(name), table->slot_count)]);
}

static bool double_slots(pursuit_context *context, struct name_table *table) {
    size_t count = MAX(64, table->slot_count * 2);
    struct name_slot *slots = NEW(context, struct name_slot, count);
    if (!slots)
        return false;
    for (size_t old = 0; old < table->slot_count; old++) {
        if (!table->slots[old].vertex_after)
            continue;
        size_t at = home_of(table->slots[old].key, count);
        while (slots[at].vertex_after)
            at = (at + 1) & (count - 1);
        slots[at] = table->slots[old];
    }
    pursuit_free(table->slots);
    table->slots = slots;
    table->slot_count = count;
    return true;
}

static bool is_utf8_without_nul(struct span name) {
    while (name.length) {
        uint32_t character;
        size_t length = utf8_read(name, &character);
        if (!length || !character)
            return false;
        name = span_after(name, length);
    }
    return true;
}

static bool name_allowed(pursuit_context *context, struct span name, size_t line) {
    const char *fault = name.length == 0             ? "is empty"
                        : name.length > LONGEST_NAME ? "is longer than the limit of 255 bytes"
                        : !is_utf8_without_nul(name) ? "is not text"
                                                     : NULL;
    if (fault && line)
        return refuse(context, "line %zu: the name %s %s", line, quoted(name).text, fault);
    return !fault || refuse(context, "the name %s %s", quoted(name).text, fault);
}

bool name_table_add(pursuit_context *context, struct name_table *table, struct span name,
                    size_t line, uint32_t *vertex) {
    if (table->count >= table->slot_count / 2 && !double_slots(context, table))
        return false;
    uint64_t key = key_of(name);
    struct name_slot *slot = slot_for(table, name, key);
    if (!slot->vertex_after) {
        size_t used = table->count ? table->end[table->count - 1] : 0;
        if (!name_allowed(context, name, line) || !vertices_fit(context, table->count + 1) ||
            !RESERVE(context, table->letters, used + name.length) ||
            !RESERVE(context, table->end, table->count + 1))
            return false;
        memcpy(table->letters + used, name.at, name.length);
        table->end[table->count++] = used + name.length;
        *slot = (struct name_slot){key, table->count};
    }
    *vertex = slot->vertex_after - 1;
    return true;
}

static struct span without_sign(struct span text) {
    return span_after(text, text.length && (text.at[0] == '-' || text.at[0] == '+'));
}

bool is_integer(struct span text) {
    uint64_t unused;
    return read_number(without_sign(text), &unused);
}

struct integer {
    const char *digits; /* with no leading zero */
    int32_t signed_length;
    uint32_t vertex;
};

static int by_value(const void *left, const void *right) {
    const struct integer *a = left, *b = right;
    if (a->signed_length != b->signed_length)
        return a->signed_length < b->signed_length ? -1 : 1;
    int order = memcmp(a->digits, b->digits, (size_t)abs(a->signed_length));
    if (order)
        return (order < 0) == (a->signed_length > 0) ? -1 : 1;
    return a->vertex < b->vertex ? -1 : 1;
}

bool name_table_sort_integers(pursuit_context *context, struct name_table *table,
                              pursuit_vertices *uses) {
    for (uint32_t v = 0; v < table->count; v++)
        if (!is_integer(name_table_get(table, v)))
            return true;
    struct integer *integers = NEW(context, struct integer, table->count);
    uint32_t *place = NEW(context, uint32_t, table->count);
    struct name_table sorted = {0};
    bool ok = integers && place;
    for (uint32_t v = 0; ok && v < table->count; v++) {
        struct span name = name_table_get(table, v), digits = without_sign(name);
        digits = span_after(digits, span_run(digits, "0"));
        integers[v] =
            (struct integer){digits.at, (int32_t)digits.length * (name.at[0] == '-' ? -1 : 1), v};
    }
    if (ok)
        qsort(integers, table->count, sizeof *integers, by_value);
    size_t meter = 0;
    for (uint32_t i = 0; ok && i < table->count; i++) {
        uint32_t v = integers[i].vertex;
        name_table_expect(&sorted,
                          name_table_get(table, integers[MIN(i + 8, table->count - 1)].vertex));
        ok = name_table_add(context, &sorted, name_table_get(table, v), 0, &place[v]) &&
             keep_working(context, &meter, 16);
    }
    for (size_t i = 0; ok && i < uses->count; i++)
        uses->items[i] = place[uses->items[i]];
    name_table_free(table);
    *table = sorted;
    pursuit_free(integers);
    pursuit_free(place);
    return ok;
}

void name_table_free(struct name_table *table) {
    pursuit_free(table->letters);
    pursuit_free(table->end);
    pursuit_free(table->slots);
    *table = (struct name_table){0};
}
