/* Linked into the program in sanitized builds, so that LeakSanitizer reports only our own leaks. */

int dlclose(void *library);
const char *__lsan_default_suppressions(void); /* NOLINT(bugprone-reserved-identifier) */
const char *__lsan_default_options(void);      /* NOLINT(bugprone-reserved-identifier) */

/* What the GL driver keeps in its globals would look lost once it was unloaded. */
int dlclose(void *library) {
    (void)library;
    return 0;
}

/* SDL starts D-Bus, which keeps a block for good. */
const char *__lsan_default_suppressions(void) { /* NOLINT(bugprone-reserved-identifier) */
    return "leak:libdbus-1\n";
}

const char *__lsan_default_options(void) { /* NOLINT(bugprone-reserved-identifier) */
    return "print_suppressions=0";
}
