#include "plain/plain_hunt.h"

#include <stdlib.h>
#include <string.h>

static void *checked(void *memory) {
    if (!memory)
        abort();
    return memory;
}

static unsigned lowest(places set) {
    return (uint64_t)set ? (unsigned)__builtin_ctzll((uint64_t)set)
                         : 64 + (unsigned)__builtin_ctzll((uint64_t)(set >> 32 >> 32));
}

struct plain_hunt plain_hunt_of(const pursuit_moves *moves, unsigned vertices,
                                const pursuit_vertices *start) {
    struct plain_hunt hunt = {.vertices = vertices};
    for (unsigned v = 0; v < vertices; v++) {
        size_t count;
        const uint32_t *ends = pursuit_moves_from(moves, v, &count);
        for (size_t i = 0; i < count; i++)
            hunt.moves[v] |= PLACE(ends[i]);
        hunt.start |= start ? 0 : PLACE(v);
    }
    for (size_t i = 0; start && i < start->count; i++)
        hunt.start |= PLACE(start->items[i]);
    return hunt;
}

places plain_night(const struct plain_hunt *hunt, places survivors) {
    places reached = 0;
    for (; survivors; survivors &= survivors - 1)
        reached |= hunt->moves[lowest(survivors)];
    return reached;
}

/* Every choice of some of a set's members, in board order. */
struct picks {
    unsigned members[PLAIN_VERTICES], size, wanted, at[PLAIN_VERTICES];
    places picked;
};

static void first_pick(struct picks *picks, places set, unsigned wanted) {
    picks->size = 0;
    picks->picked = 0;
    for (; set; set &= set - 1)
        picks->members[picks->size++] = lowest(set);
    picks->wanted = wanted < picks->size ? wanted : picks->size;
    for (unsigned i = 0; i < picks->wanted; i++) {
        picks->at[i] = i;
        picks->picked |= PLACE(picks->members[i]);
    }
}

static bool next_pick(struct picks *picks) {
    unsigned i = picks->wanted;
    while (i && picks->at[i - 1] == picks->size - picks->wanted + i - 1)
        i--;
    if (!i--)
        return false;
    picks->picked &= PLACE(picks->members[picks->at[i]]) - 1;
    for (unsigned next = picks->at[i] + 1; i < picks->wanted; i++, next++) {
        picks->at[i] = next;
        picks->picked |= PLACE(picks->members[next]);
    }
    return true;
}

/* Sets in order of arrival. */
struct table {
    places *sets;
    uint32_t *slots;
    size_t count, slot_count;
};

static uint32_t *slot_of(const struct table *table, places set) {
    uint64_t hash = ((uint64_t)set ^ (uint64_t)(set >> 32 >> 32) * 31) * 0x9e3779b97f4a7c15;
    for (size_t at = (size_t)(hash >> __builtin_clzll(table->slot_count - 1));; at++) {
        uint32_t *slot = &table->slots[at & (table->slot_count - 1)];
        if (!*slot || table->sets[*slot - 1] == set)
            return slot;
    }
}

static size_t number_of(struct table *table, places set) {
    if (2 * table->count >= table->slot_count) {
        table->slot_count = table->slot_count ? 2 * table->slot_count : 64;
        free(table->slots);
        table->slots = checked(calloc(table->slot_count, sizeof(uint32_t)));
        table->sets = checked(realloc(table->sets, table->slot_count / 2 * sizeof(places)));
        for (uint32_t i = 0; i < table->count; i++)
            *slot_of(table, table->sets[i]) = i + 1;
    }
    uint32_t *slot = slot_of(table, set);
    if (!*slot) {
        table->sets[table->count] = set;
        *slot = (uint32_t)++table->count;
    }
    return *slot - 1;
}

static void free_table(struct table *table) {
    free(table->sets);
    free(table->slots);
}

unsigned plain_shortest(const struct plain_hunt *hunt, unsigned hunters) {
    struct table seen = {0};
    number_of(&seen, hunt->start);
    unsigned day = 0;
    bool won = false;
    for (size_t at = 0, day_ends = 0; !won && at < seen.count; at++) {
        if (at == day_ends) {
            day++;
            day_ends = seen.count;
        }
        places set = seen.sets[at];
        struct picks picks;
        first_pick(&picks, set, hunters);
        won = picks.picked == set;
        do
            number_of(&seen, plain_night(hunt, set & ~picks.picked));
        while (next_pick(&picks));
    }
    free_table(&seen);
    return won ? day : 0;
}

size_t plain_caught_on(const struct plain_hunt *hunt, const pursuit_plan *plan) {
    places set = hunt->start;
    for (size_t day = 0; day < plan->days; day++) {
        for (size_t i = plan->first[day]; i < plan->first[day + 1]; i++)
            set &= ~PLACE(plan->boxes[i]);
        if (!set)
            return day + 1;
        set = plain_night(hunt, set);
    }
    return 0;
}

/* Every set that can come about, with the set that each choice among all the boxes leads to. */
struct game {
    struct table sets;
    size_t choices;
    places *boxes;
    uint32_t *next;
    mpz_t *ways; /* by days and set: the plans that end on just that day */
    size_t way_count;
};

static struct game map_game(const struct plain_hunt *hunt, unsigned hunters, unsigned most_days) {
    struct game game = {0};
    struct picks picks;
    first_pick(&picks, PLACE(hunt->vertices - 1) * 2 - 1, hunters);
    do {
        game.boxes = checked(realloc(game.boxes, (game.choices + 1) * sizeof(places)));
        game.boxes[game.choices++] = picks.picked;
    } while (next_pick(&picks));
    number_of(&game.sets, 0);
    number_of(&game.sets, hunt->start);
    game.next = checked(calloc(game.choices, sizeof(uint32_t)));
    for (size_t at = 0; at < game.sets.count; at++) {
        if (at && (at & (at - 1)) == 0)
            game.next = checked(realloc(game.next, (2 * at + 1) * game.choices * sizeof(uint32_t)));
        for (size_t i = 0; i < game.choices; i++)
            game.next[at * game.choices + i] = (uint32_t)number_of(
                &game.sets, plain_night(hunt, game.sets.sets[at] & ~game.boxes[i]));
    }
    size_t count = game.sets.count;
    game.way_count = (most_days + 1) * count;
    game.ways = checked(game.way_count ? malloc(game.way_count * sizeof(mpz_t)) : NULL);
    for (size_t at = 0; at < game.way_count; at++) {
        mpz_init_set_ui(game.ways[at], at == 0);
        for (size_t i = 0; at >= count && at % count && i < game.choices; i++)
            mpz_add(game.ways[at], game.ways[at],
                    game.ways[(at / count - 1) * count + game.next[at % count * game.choices + i]]);
    }
    return game;
}

static void free_game(struct game *game) {
    for (size_t at = 0; at < game->way_count; at++)
        mpz_clear(game->ways[at]);
    free(game->ways);
    free(game->boxes);
    free(game->next);
    free_table(&game->sets);
}

void plain_count(const struct plain_hunt *hunt, unsigned hunters, unsigned most_days, mpz_t count) {
    struct game game = map_game(hunt, hunters, most_days);
    mpz_set_ui(count, 0);
    for (unsigned days = 1; days <= most_days; days++)
        mpz_add(count, count, game.ways[days * game.sets.count + 1]);
    free_game(&game);
}

size_t plain_list(const struct plain_hunt *hunt, unsigned hunters, unsigned most_days,
                  places *plans, size_t most) {
    struct game game = map_game(hunt, hunters, most_days);
    size_t listed = 0;
    memset(plans, 0, most * most_days * sizeof(places));
    for (unsigned days = 1; days <= most_days; days++)
        for (size_t rank = 0;
             listed < most && mpz_cmp_ui(game.ways[days * game.sets.count + 1], rank) > 0;
             rank++, listed++)
            for (size_t day = 0, set = 1, skipped = rank, i = 0; day < days;) {

                size_t next = game.next[set * game.choices + i];
                mpz_ptr ways = game.ways[(days - day - 1) * game.sets.count + next];
                if (mpz_cmp_ui(ways, skipped) <= 0) {
                    skipped -= mpz_get_ui(ways);
                    i++;
                } else {
                    plans[listed * most_days + day++] = game.boxes[i];
                    set = next;
                    i = 0;
                }
            }
    free_game(&game);
    return listed;
}
