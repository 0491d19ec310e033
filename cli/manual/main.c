/* Run by the build: pursuit_describe man|bash|zsh|fish DATE */
#include "manual/manual.h"
#include "output.h"

#include <unistd.h>

int main(int count, char **words) {
    struct sink sink = {.write = write_all,
                        .user = &(struct destination){.descriptor = STDOUT_FILENO}};
    struct span kind = span_of(count == 3 ? words[1] : "");
    if (span_is(kind, "man"))
        put_man_page(&sink, words[2]);
    else if (span_is(kind, "bash"))
        put_bash_completion(&sink);
    else if (span_is(kind, "zsh"))
        put_zsh_completion(&sink);
    else if (span_is(kind, "fish"))
        put_fish_completion(&sink);
    else
        return EXIT_BAD_INPUT;
    return sink_flush(&sink) ? EXIT_ANSWERED : EXIT_BAD_INPUT;
}
