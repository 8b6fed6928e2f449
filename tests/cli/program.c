#include "program.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* No processor comes near this. */
#define MOST_INSTRUCTIONS_A_SECOND 50e9

static rlim_t memory_cap;
static double instruction_cap;
static const char *next_output;

void cap_runs(size_t mebibytes, unsigned billion_instructions) {
    memory_cap = (rlim_t)mebibytes << 20;
    instruction_cap = getenv("HITMASK_COUNT_INSTRUCTIONS") ? billion_instructions * 1e9 : 0;
}

void redirect_next_run(const char *path) {
    next_output = path;
}

static void become(const char *const *words, rlim_t most_memory) {
    dup2(open(next_output ? next_output : ".out", O_WRONLY | O_CREAT | O_TRUNC, 0600),
         STDOUT_FILENO);
    dup2(open(".errors", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    if (most_memory) {
        setrlimit(RLIMIT_AS, &(struct rlimit){most_memory, most_memory});
    }
    execvp(words[0], (char *const *)words);
    _exit(127);
}

/* Returns the status, as waitpid gives it. */
static int run_child(const char *const *words, rlim_t most_memory) {
    pid_t child = fork();
    if (child == 0) {
        become(words, most_memory);
    }
    next_output = NULL;
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static double seconds_used_by_children(void) {
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Runs the command again under Valgrind, which needs more address space than the caps allow. */
static void assert_within_instruction_cap(const char *const *words, int expected_status) {
    const char *counted[48] = {"valgrind", "--tool=cachegrind", "--cache-sim=no",
                               "--cachegrind-out-file=.counts"};
    for (size_t i = 0; words[i]; i++) {
        counted[4 + i] = words[i];
    }
    assert_int_equal(run_child(counted, 0), expected_status);
    Buffer counts = read_file(".counts");
    const char *summary = strstr(counts.bytes, "\nsummary:");
    assert_non_null(summary);
    const double instructions = strtod(summary + strlen("\nsummary:"), NULL);
    buffer_free(&counts);
    print_message("%s %s: %.2f billion instructions\n", words[1], words[2], instructions / 1e9);
    assert_in_range((uint64_t)instructions, 1, (uint64_t)instruction_cap);
}

Run run_words(const char *const *words) {
    static Buffer out;
    static Buffer errors;
    write_text(".out", "");
    const double seconds_before = seconds_used_by_children();
    const int status = run_child(words, memory_cap);
    const double seconds = seconds_used_by_children() - seconds_before;
    buffer_free(&out);
    buffer_free(&errors);
    out = read_file(".out");
    errors = read_file(".errors");
    /* Counting is slow, so a run that was too short to have reached the cap is spared it. */
    if (instruction_cap > 0 && seconds * MOST_INSTRUCTIONS_A_SECOND > instruction_cap) {
        assert_within_instruction_cap(words, status);
    }
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : -1, out.bytes, errors.bytes};
}

Run run_line(const char *line) {
    char copy[512];
    snprintf(copy, sizeof copy, "%s", line);
    const char *words[40] = {PROGRAM};
    size_t count = 1;
    for (char *word = strtok(copy, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    return run_words(words);
}

void assert_prints(const char *line, const char *words) {
    Run run = run_line(line);
    if (run.status != 0) {
        fail_msg("'%s' gave status %d: %s%s", line, run.status, run.out, run.errors);
    }
    char quoted[1024];
    snprintf(quoted, sizeof quoted, "%s", words);
    double_the_quotes(quoted);
    assert_says(run.out, quoted);
}

void assert_refusal(Run run, const char *words) {
    assert_says(run.errors, words);
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    assert_string_equal(strchr(run.errors, '\n'), "\n");
}

void assert_info_refuses(const char *file, const char *words) {
    Run run = HITMASK("info", file);
    assert_refusal(run, words);
    assert_says(run.errors, file);
}
