/* The fewest hunters for a board, and their shortest plan: fewest BOARD [MOVES] */
#include <pursuit.h>
#include <stdio.h>

int main(int count, char **words) {
    pursuit_context *context = pursuit_context_new();
    pursuit_set_time_limit(context, 10);
    pursuit_board *board = pursuit_board_new(context, count > 1 ? words[1] : "5");
    pursuit_moves *moves = pursuit_moves_new(context, board, count > 2 ? words[2] : "step");
    pursuit_hunt_result *hunt = pursuit_hunt(context, moves, NULL);

    /* After a limit there is still a result, but it is not proved best. */
    bool proved = pursuit_last_status(context) == PURSUIT_OK;
    if (proved)
        printf("hunters: %u, days: %zu\n", hunt->hunters, hunt->plan.days);
    else
        fprintf(stderr, "fewest: %s\n", pursuit_last_error(context));
    for (size_t day = 0; proved && day < hunt->plan.days; day++) {
        char name[PURSUIT_NAME_SIZE];
        printf("day %zu:", day + 1);
        for (size_t i = hunt->plan.first[day]; i < hunt->plan.first[day + 1]; i++)
            printf(" %s", pursuit_board_name(board, hunt->plan.boxes[i], name));
        printf("\n");
    }
    pursuit_free(hunt);
    pursuit_free(moves);
    pursuit_free(board);
    pursuit_free(context);
    return proved ? 0 : 1;
}
