/* Linked into a sanitizer's build, as C or as C++. Such a build is slow to start, so one run forks the
   student's main for many inputs, which NULs separate, until the sanitizer objects. It calls nothing by a
   name that students give to functions of their own, such as read or open. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#include <printf.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

#define UNTRACED __attribute__((no_instrument_function))

int mazewalk_students_main(int count, char** words, char** environment) __asm__("__real_main");
UNTRACED int mazewalk_main(int count, char** words, char** environment) __asm__("__wrap_main");
UNTRACED void mazewalk_enter(void* function, void* caller) __asm__("__cyg_profile_func_enter");
UNTRACED void mazewalk_leave(void* function, void* caller) __asm__("__cyg_profile_func_exit");
UNTRACED int mazewalk_printf(const char* format, ...) __asm__("__wrap_printf");
UNTRACED int mazewalk_putchar(int character) __asm__("__wrap_putchar");

enum { deepest = 256, most_printed = 32 };
static void* calls[deepest];
static int depth;
static int has_recursed;
static FILE* reports;

void mazewalk_enter(void* function, void* caller) {
    int i;
    (void)caller;
    if (has_recursed || reports == NULL || depth == deepest) return;
    for (i = 0; i < depth; i++) has_recursed = has_recursed || calls[i] == function;
    calls[depth++] = function;
    if (has_recursed) fputs(RECURSED "\n", reports);
}

void mazewalk_leave(void* function, void* caller) {
    (void)caller;
    if (depth > 0 && calls[depth - 1] == function) depth--;
}

/* An unset value is reported only where it decides something, and the C library is not watched. */
UNTRACED static void decide_by(long value) {
    static volatile int ones;
    if (value & 1) ones = ones + 1;
}

int mazewalk_printf(const char* format, ...) {
    int types[most_printed] = {0};
    const size_t count = parse_printf_format(format, most_printed, types);
    size_t i;
    int length;
    va_list values;
    va_start(values, format);
    for (i = 0; i < count && i < most_printed; i++) {
        const int type = types[i] & ~PA_FLAG_MASK;
        if (type == PA_INT || type == PA_CHAR)
            decide_by(va_arg(values, int));
        else if (type == PA_STRING)
            decide_by((long)va_arg(values, char*));
        else
            break;
    }
    va_end(values);
    va_start(values, format);
    length = vprintf(format, values);
    va_end(values);
    return length;
}

int mazewalk_putchar(int character) {
    decide_by(character);
    return fputc(character, stdout);
}

int mazewalk_main(int count, char** words, char** environment) {
    char* input = NULL;
    size_t room = 0;
    int status = 0;
    reports = stderr;
    fputs(STARTED "\n", reports);
    while (!(WIFEXITED(status) && WEXITSTATUS(status) == OBJECTION) &&
           getdelim(&input, &room, 0, stdin) > 0) {
        FILE* saved = fopen("input", "w");
        if (saved == NULL) break;
        fputs(input, saved);
        fclose(saved);
        /* A sanitizer's own fork takes ten times as long as the run. */
        if (syscall(SYS_clone, SIGCHLD, 0L, 0L, 0L, 0L) == 0) {
            stderr = fopen("/dev/null", "w");
            if (freopen("input", "r", stdin) == NULL || freopen("/dev/null", "w", stdout) == NULL) _exit(1);
            exit(mazewalk_students_main(count, words, environment));
        }
        waitpid(-1, &status, 0);
    }
    _exit(0);
}

#ifdef __cplusplus
}
#endif
