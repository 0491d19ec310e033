/* measure CUT_OFF OUTPUT COMMAND...: runs a command with its stdout in a file, and prints its
 * seconds, its peak megabytes and its exit status, which is 124 if it was cut off. A quick command
 * is run three to nine times, and the median time is given; with ONCE set, only once. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int count, char **words) {
    if (count < 4)
        return 2;
    double times[9], total = 0;
    size_t runs = 0;
    int status = 0;
    struct rusage usage = {0};
    for (size_t most = getenv("ONCE") ? 1 : 9;
         runs < most && (total < 1.5 || (runs < 3 && total < 3.0 * (double)runs)); runs++) {
        int output = open(words[2], O_WRONLY | O_CREAT | O_TRUNC, 0644);
        double started = now();
        pid_t child = fork();
        if (child == 0) {
            alarm((unsigned)strtoul(words[1], NULL, 10));
            dup2(output, STDOUT_FILENO);
            execvp(words[3], words + 3);
            _exit(127);
        }
        if (child < 0 || wait4(child, &status, 0, &usage) < 0)
            return 2;
        total += times[runs] = now() - started;
        close(output);
    }
    qsort(times, runs, sizeof *times, by_value);
    int ending = WIFEXITED(status)             ? WEXITSTATUS(status)
                 : WTERMSIG(status) == SIGALRM ? 124
                                               : 128 + WTERMSIG(status);
    printf("%.6f %.1f %d\n", times[runs / 2], (double)usage.ru_maxrss / 1024, ending);
    return 0;
}
