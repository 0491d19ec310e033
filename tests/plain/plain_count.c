#include "plain/plain_count.h"
#include "plain/plain_sets.h"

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
