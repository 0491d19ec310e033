/* What the benchmark holds the command against.
 *   baseline hunt BOARD MOVES K                    the plain solver
 *   baseline methods BOARD MOVES K MASK THREADS    the library, with only some methods (means.h)
 *   baseline cnf BOARD MOVES K DAYS                "is there such a plan?" for a SAT solver
 *   baseline duel BOARD MOVES MOVES                plain backward analysis
 *   baseline cops BOARD MOVES K                    the same, over sorted teams and every joint move
 *   baseline zigzag N MODULUS                      FLINT's power series for sec + tan */
#include "hunt/hunt.h"
#include "plain/plain_chase.h"
#include "plain/plain_hunt.h"

#include <flint/nmod_poly.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned number(const char *text) {
    return (unsigned)strtoul(text, NULL, 10);
}

static pursuit_board *load(pursuit_context *context, const char *name) {
    static char content[1 << 20];
    FILE *file = fopen(name, "r");
    if (!file)
        return pursuit_board_new(context, name);
    size_t length = fread(content, 1, sizeof content, file);
    fclose(file);
    return pursuit_board_read(context, content, length, NULL, false);
}

/* For each day and box: may the cat be there, is it opened, and a sequential counter of the boxes
 * opened so far that day. */
static void write_cnf(const pursuit_moves *moves, unsigned n, unsigned hunters, unsigned days) {
    unsigned each = hunters + 2;
    printf("p cnf %u %zu\n", days * n * each,
           n + (size_t)(days - 1) * arc_count(&moves->out) + n +
               (size_t)days * (n + (n - 1) * 2 * hunters));
    for (unsigned day = 0; day < days; day++)
        for (unsigned v = 0; v < n; v++) {
            unsigned cat = (day * n + v) * each + 1, opened = cat + 1, count = cat + 2,
                     before = count - each;
            if (day == 0)
                printf("%u 0\n", cat);
            if (day + 1 == days)
                printf("-%u %u 0\n", cat, opened);
            else
                EACH_ARC (end, &moves->out, v)
                    printf("-%u %u %u 0\n", cat, opened, ((day + 1) * n + *end) * each + 1);
            printf("-%u %u 0\n", opened, count);
            for (unsigned j = 0; v && j < hunters; j++) {
                printf("-%u %u 0\n", before + j, count + j);
                if (j + 1 < hunters)
                    printf("-%u -%u %u 0\n", opened, before + j, count + j + 1);
                else
                    printf("-%u -%u 0\n", opened, before + j);
            }
        }
}

/* sec x + tan x is (1 + sin x) / cos x: one division of series. */
static void count_by_series(ulong n, ulong modulus) {
    nmod_poly_t above, below, quotient;
    nmod_poly_init(above, modulus);
    nmod_poly_init(below, modulus);
    nmod_poly_init(quotient, modulus);
    ulong factorial = 1;
    for (ulong i = 2; i <= n; i++)
        factorial = nmod_mul(factorial, i, above->mod);
    for (ulong i = n + 1, inverse = nmod_inv(factorial, above->mod); i-- > 0;
         inverse = nmod_mul(inverse, i, above->mod))
        nmod_poly_set_coeff_ui(i % 2 ? above : below, (slong)i,
                               i % 4 < 2 ? inverse : nmod_neg(inverse, above->mod));
    nmod_poly_set_coeff_ui(above, 0, 1);
    nmod_poly_div_series(quotient, above, below, (slong)n + 1);
    printf("%lu\n", nmod_mul(nmod_poly_get_coeff_ui(quotient, (slong)n), factorial, above->mod));
}

static void survey_plainly(const pursuit_moves *first, const pursuit_moves *second) {
    uint16_t *plies = plain_duel(first, second), longest = 0;
    for (size_t at = 0; at < (size_t)first->vertices * first->vertices; at++)
        longest = MAX(longest, plies[at]);
    printf("{\"longest\":%u}\n", longest);
    free(plies);
}

int main(int count, char **words) {
    if (count == 4 && strcmp(words[1], "zigzag") == 0) {
        count_by_series(number(words[2]), number(words[3]));
        return 0;
    }
    pursuit_context *context = pursuit_context_new();
    pursuit_board *board = count >= 5 ? load(context, words[2]) : NULL;
    pursuit_moves *moves = board ? pursuit_moves_new(context, board, words[3]) : NULL;
    if (!moves)
        return 2;
    unsigned vertices = pursuit_board_vertices(board), hunters = number(words[4]);
    if (strcmp(words[1], "hunt") == 0 && vertices <= PLAIN_VERTICES) {
        struct plain_hunt hunt = plain_hunt_of(moves, vertices, NULL);
        printf("{\"days\":%u}\n", plain_shortest(&hunt, hunters));
    } else if (strcmp(words[1], "methods") == 0 && count == 7) {
        pursuit_set_threads(context, number(words[6]));
        pursuit_hunt_options asked = {.size = sizeof asked, .hunters = hunters};
        pursuit_hunt_result *result = hunt_with(context, moves, &asked, number(words[5]));
        printf("{\"hunters\":%u,\"days\":%zu}\n", result->hunters, result->plan.days);
    } else if (strcmp(words[1], "duel") == 0) {
        survey_plainly(moves, pursuit_moves_new(context, board, words[4]));
    } else if (strcmp(words[1], "cops") == 0) {
        printf("{\"rounds\":%d}\n", plain_cops(moves, moves, hunters, false, NULL));
    } else if (strcmp(words[1], "cnf") == 0 && count == 6) {
        write_cnf(moves, vertices, hunters, number(words[5]));
    } else {
        return 2;
    }
    return 0;
}
