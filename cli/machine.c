#include "machine.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Reads up to two numbers; one that is missing, or "max", stays 0. */
static void read_numbers(const char *folder, const char *name, uint64_t numbers[2]) {
    char path[PATH_MAX + 64], line[64] = "";
    snprintf(path, sizeof path, "%s/%s", folder, name);
    numbers[0] = numbers[1] = 0;
    FILE *file = fopen(path, "r");
    if (!file)
        return;
    struct span rest = {line, fgets(line, sizeof line, file) ? strcspn(line, "\n") : 0}, first;
    span_cut(&rest, ' ', &first);
    if (read_number(first, &numbers[0]))
        read_number(rest, &numbers[1]);
    fclose(file);
}

/* The least that a file says in our control group and those above it; a pair is a ratio. */
static uint64_t cgroup_limit(const char *root, const char *controller, const char *name,
                             uint64_t least) {
    char line[PATH_MAX / 2], folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", root);
    FILE *groups = fopen("/proc/self/cgroup", "r");
    while (groups && fgets(line, sizeof line, groups)) {
        const char *found = strstr(line, controller);
        if (found && strchr(line, '/')) {
            found = strchr(line, '/');
            snprintf(folder, sizeof folder, "%s%.*s", root, (int)strcspn(found, "\n"), found);
        }
    }
    if (groups)
        fclose(groups);
    for (; strlen(folder) >= strlen(root); *strrchr(folder, '/') = '\0') {
        uint64_t numbers[2];
        read_numbers(folder, name, numbers);
        if (numbers[0])
            least = MIN(least, numbers[1] ? (numbers[0] - 1) / numbers[1] + 1 : numbers[0]);
    }
    return least;
}

size_t machine_memory(void) {
    uint64_t bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    bytes = cgroup_limit("/sys/fs/cgroup", "0::", "memory.max", MIN(bytes, SIZE_MAX));
    return (size_t)cgroup_limit("/sys/fs/cgroup/memory", ":memory:", "memory.limit_in_bytes",
                                bytes);
}

unsigned machine_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return (unsigned)cgroup_limit("/sys/fs/cgroup", "0::", "cpu.max", (uint64_t)MAX(1, cores));
}

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

static bool locale_is_utf8(void) {
    const char *locale = setting("LC_ALL")     ? setting("LC_ALL")
                         : setting("LC_CTYPE") ? setting("LC_CTYPE")
                                               : setting("LANG");
    const char *dot = locale ? strchr(locale, '.') : NULL;
    return dot && (span_starts(span_of(dot), ".utf-8") || span_starts(span_of(dot), ".utf8"));
}

struct screen screen_of(int descriptor) {
    struct screen screen = PLAIN_SCREEN;
    screen.terminal = isatty(descriptor);
    if (!screen.terminal)
        return screen;
    const char *terminal = setting("TERM");
    screen.colour = !setting("NO_COLOR") && terminal && strcmp(terminal, "dumb") != 0;
    screen.unicode = locale_is_utf8();
    struct winsize size;
    screen.columns = ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
    return screen;
}
