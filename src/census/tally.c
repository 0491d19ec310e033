#include "census/tally.h"

#include "base/document.h"

static bool comes_before(struct tally_row a, struct tally_row b) {
    return ((uint64_t)a.vertices << 32 | a.number) < ((uint64_t)b.vertices << 32 | b.number);
}

bool tally_add(pursuit_context *context, struct tally *tally, struct tally_row row) {
    if (row.graphs > INT64_MAX - tally->graphs)
        return refuse(context, "there are more graphs than can be counted");
    /* A census has few rows, and which is next cannot be guessed; so count, with no branch. */
    size_t at = 0;
    for (size_t i = 0; tally->count <= 16 && i < tally->count; i++)
        at += comes_before(tally->rows[i], row);
    at = tally->count <= 16 ? at : tally->latest;
    while (tally->count > 16 && at && !comes_before(tally->rows[at - 1], row))
        at--;
    while (tally->count > 16 && at < tally->count && comes_before(tally->rows[at], row))
        at++;
    if (row.number && (at == tally->count || comes_before(row, tally->rows[at]))) {
        if (!RESERVE(context, tally->rows, tally->count + 1))
            return false;
        memmove(tally->rows + at + 1, tally->rows + at, (tally->count++ - at) * sizeof row);
        tally->rows[at] = (struct tally_row){row.vertices, row.number, 0};
    }
    *(row.number ? &tally->rows[at].graphs : &tally->unknown) += row.graphs;
    tally->graphs += row.graphs;
    tally->latest = at;
    return true;
}

bool same_rules(const struct census_rules *a, const struct census_rules *b) {
    return a->puzzle == b->puzzle && a->lazy == b->lazy && a->moves.step == b->moves.step &&
           a->moves.stay == b->moves.stay && a->robber_moves.step == b->robber_moves.step &&
           a->robber_moves.stay == b->robber_moves.stay;
}

static bool read_field(pursuit_context *context, const json_t *object, const char *key,
                       uint64_t least, uint64_t most, uint64_t *value) {
    return json_whole(json_object_get(object, key), least, most, value) ||
           refuse(context, "the tally's \"%s\" is missing or out of range", key);
}

static bool read_rules(pursuit_context *context, const json_t *root, struct census_rules *rules) {
    const json_t *given = json_object_get(root, "rules"), *lazy = json_object_get(given, "lazy");
    bool cops = json_is_text(json_object_get(root, "game"), "cops");
    pursuit_census_options options = {
        .puzzle = cops ? PURSUIT_COPS : PURSUIT_HUNT,
        .moves = json_string_value(json_object_get(given, cops ? "cop_moves" : "moves")),
        .robber_moves = json_string_value(json_object_get(given, "robber_moves")),
        .lazy = json_is_true(lazy)};
    if (!options.moves || (cops ? !options.robber_moves || !json_is_boolean(lazy)
                                : !json_is_text(json_object_get(root, "game"), "hunt")))
        return refuse(context, "the tally's \"game\" or \"rules\" is missing or damaged");
    return census_rules_read(context, &options, rules);
}

static bool read_tally(pursuit_context *context, const json_t *root, struct tally *tally) {
    const json_t *rows = json_object_get(root, "tally");
    uint64_t part = 0, parts = 0, graphs, unknown, vertices, number, count;
    bool is_part = json_object_get(root, "part") || json_object_get(root, "of");
    if (!read_rules(context, root, &tally->rules) ||
        (is_part && (!read_field(context, root, "of", 1, MOST_PARTS, &parts) ||
                     !read_field(context, root, "part", 0, parts - 1, &part))) ||
        !read_field(context, root, "graphs", 0, INT64_MAX, &graphs) ||
        !read_field(context, root, "unknown", 0, graphs, &unknown))
        return false;
    if (json_is_true(json_object_get(root, "cut_short")))
        return refuse(context, "its census was cut short; run it again");
    tally->part = (uint32_t)part;
    tally->parts = (uint32_t)parts;
    tally->graphs = tally->unknown = unknown;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (!read_field(context, row, "vertices", 1, UINT32_MAX, &vertices) ||
            !read_field(context, row, "number", 1, vertices, &number) ||
            !read_field(context, row, "graphs", 0, graphs, &count) ||
            !tally_add(context, tally,
                       (struct tally_row){(uint32_t)vertices, (uint32_t)number, count}) ||
            !keep_going(context))
            return false;
    }
    return (json_is_array(rows) && tally->graphs == graphs) ||
           refuse(context, "the tally's rows do not add up to its \"graphs\"");
}

bool tally_read(pursuit_context *context, struct span text, struct tally *tally) {
    struct document document;
    bool ok = document_open(context, &document, text, "census", TALLY_VERSION) &&
              read_tally(context, document.root, tally);
    document_close(context, &document);
    return ok;
}
