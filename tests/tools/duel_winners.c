/* duel_winners N: the engine's winner of step against step from every start on an N x N grid, in
 * the words and order of `judge baby-game`. */
#include "pursuit.h"

#include <stdio.h>

int main(int count, char **words) {
    static uint32_t starts[2 * 144 * 144], plies[144 * 144];
    char name[32];
    snprintf(name, sizeof name, "grid:%s", words[count - 1]);
    pursuit_context *context = pursuit_context_new();
    pursuit_board *board = pursuit_board_new(context, name);
    pursuit_moves *step = pursuit_moves_new(context, board, "step");
    pursuit_vertices pairs = {0, starts};
    for (uint32_t n = pursuit_board_vertices(board), at = 0; n <= 144 && at < n * n; at++)
        if (at / n != at % n) {
            starts[pairs.count++] = at / n;
            starts[pairs.count++] = at % n;
        }
    pursuit_status status = pursuit_duel_plies(context, step, step, &pairs, plies);
    for (size_t i = 0; i < pairs.count / 2; i++)
        puts(plies[i] % 2 ? "Caring Koala" : plies[i] ? "Red Panda" : "a draw");
    pursuit_free(step);
    pursuit_free(board);
    pursuit_free(context);
    return (int)status;
}
