#include "program.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static rlim_t memory_cap, time_cap;
static const char *next_output;

void cap_runs(size_t mebibytes, unsigned processor_seconds) {
    memory_cap = (rlim_t)mebibytes << 20;
    time_cap = processor_seconds;
}

void redirect_next_run(const char *path) {
    next_output = path;
}

static void become(const char *const *words) {
    dup2(open(next_output ? next_output : ".out", O_WRONLY | O_CREAT | O_TRUNC, 0600),
         STDOUT_FILENO);
    dup2(open(".errors", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    if (memory_cap) {
        setrlimit(RLIMIT_AS, &(struct rlimit){memory_cap, memory_cap});
    }
    if (time_cap) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){time_cap, time_cap});
    }
    execvp(words[0], (char *const *)words);
    _exit(127);
}

Run run_words(const char *const *words) {
    static Buffer out;
    static Buffer errors;
    write_text(".out", "");
    pid_t child = fork();
    if (child == 0) {
        become(words);
    }
    next_output = NULL;
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    buffer_free(&out);
    buffer_free(&errors);
    out = read_file(".out");
    errors = read_file(".errors");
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
