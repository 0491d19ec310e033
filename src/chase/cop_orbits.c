/* Keeps one row for all the teams that the board's symmetry maps onto each other. */
#include "chase/cop_table.h"

struct cop_cost listed_cost(const struct cop_rules *rules, uint32_t cops, size_t symmetries) {
    uint32_t n = rules->cops->vertices;
    double teams = teams_estimate(n, cops), rows = teams / (double)symmetries,
           each = (double)arc_count(&rules->cops->out) / n, moves = rules->lazy ? each * cops : 1;
    for (uint32_t i = 0; i < cops && !rules->lazy; i++)
        moves *= each;
    /* With few symmetries, few moves leave the first teams, and only those are turned bit by bit.
     */
    double turned = symmetries == 1 ? 0 : MIN(1, (double)symmetries / n);
    double bytes = 6 * teams + table_bytes(2 * rows, n) + rows * (24 + 6 * moves);
    return (struct cop_cost){rows * moves < UINT32_MAX / 4 ? bytes : 1e30,
                             rows * moves * (8 + (double)row_words(n) + turned * n) + 3 * teams};
}

static bool find_orbits(pursuit_context *context, struct cop_table *table) {
    size_t count = teams_count(&table->teams, table->cops), meter = 0;
    table->row_of_team = NEW(context, uint32_t, count);
    table->twist_of_team = NEW(context, uint16_t, count);
    word *met = NEW(context, word, words_for(count));
    for (size_t number = 0; !halted(context) && number < count; number++) {
        if (bit_has(met, number))
            continue;
        uint32_t team[MOST_COPS], image[MOST_COPS];
        team_numbered(&table->teams, number, team, table->cops);
        for (size_t twist = 0; twist < table->symmetry.count; twist++) {
            for (uint32_t i = 0; i < table->cops; i++)
                team_insert(image, i, permutation_at(&table->symmetry, twist)[team[i]]);
            size_t other = team_number(&table->teams, image, table->cops);
            if (bit_has(met, other))
                continue;
            bit_add(met, other);
            table->row_of_team[other] = (uint32_t)table->first_teams.count;
            table->twist_of_team[other] = (uint16_t)twist;
        }
        if (vertices_add(context, &table->first_teams, (uint32_t)number))
            keep_working(context, &meter, 16 * table->symmetry.count + table->teams.vertices);
    }
    pursuit_free(met);
    return !halted(context);
}

static bool list_moves(pursuit_context *context, struct cop_table *table, uint32_t row,
                       pursuit_vertices *ends, size_t *meter) {
    struct digraph *listed = &table->row_moves;
    uint32_t team[MOST_COPS];
    team_numbered(&table->teams, table->first_teams.items[row], team, table->cops);
    struct team_moves moves = {
        .moves = table->rules.cops, .from = team, .cops = table->cops, .lazy = table->rules.lazy};
    for (ends->count = 0; team_moves_next(&moves);)
        if (!vertices_add(context, ends,
                          (uint32_t)team_number(&table->teams, moves.to, table->cops)) ||
            !keep_working(context, meter, 32))
            return false;
    /* Repeats are common only where cops stand close, so they are not worth a sort. */
    size_t used = listed->first[row];
    if (used + ends->count > UINT32_MAX)
        return halt(context, PURSUIT_OUT_OF_MEMORY,
                    "there are more positions than a table can hold");
    if (!RESERVE(context, listed->to, used + ends->count) ||
        !RESERVE(context, table->twists, used + ends->count))
        return false;
    for (size_t i = 0; i < ends->count; i++, used++) {
        listed->to[used] = table->row_of_team[ends->items[i]];
        table->twists[used] = table->twist_of_team[ends->items[i]];
    }
    listed->first[row + 1] = (uint32_t)used;
    return true;
}

bool listed_open(pursuit_context *context, struct cop_table *table) {
    if (!find_orbits(context, table))
        return false;
    table->row_moves.vertices = (uint32_t)table->first_teams.count;
    table->row_moves.first = NEW(context, uint32_t, table->first_teams.count + 1);
    pursuit_vertices ends = {0};
    size_t meter = 0;
    bool ok = table->row_moves.first != NULL;
    for (uint32_t row = 0; ok && row < table->row_moves.vertices; row++)
        ok = list_moves(context, table, row, &ends, &meter);
    pursuit_free(ends.items);
    return ok;
}
