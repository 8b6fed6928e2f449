#include "support/os/terminal.h"

#include <uv.h>

#include <signal.h>
#include <stdlib.h>

bool terminal_is_on(FILE *stream) {
    return uv_guess_handle(fileno(stream)) == UV_TTY;
}

#ifdef _WIN32
#include <io.h>

/* No shell there expands *.png, so MinGW's start-up code is asked to. */
int _dowildcard = -1; /* NOLINT(bugprone-reserved-identifier) */

/* The console is the shell's, and gets back what it had. */
static UINT old_code_page;
static DWORD old_mode;

static void restore_console(void) {
    SetConsoleOutputCP(old_code_page);
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), old_mode);
}

static BOOL WINAPI restore_on_interrupt(DWORD event) {
    (void)event;
    restore_console();
    return FALSE;
}

void terminal_prepare(void) {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (GetConsoleMode(errors, &old_mode)) {
        SetConsoleMode(errors, old_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    SetConsoleCtrlHandler(restore_on_interrupt, TRUE);
    atexit(restore_console);
}

bool terminal_close_if_own(void) {
    DWORD users[2];
    if (!terminal_is_on(stderr) || GetConsoleProcessList(users, 2) != 1) {
        return false;
    }
    /* The streams' handles close with the console, and a file could then get their numbers. */
    return freopen("NUL", "w", stdout) && freopen("NUL", "w", stderr) && FreeConsole();
}
#else
void terminal_prepare(void) {
    signal(SIGXFSZ, SIG_IGN);
}

bool terminal_close_if_own(void) {
    return false;
}
#endif
