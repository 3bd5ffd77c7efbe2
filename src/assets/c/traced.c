/* The main of a traced build, as C or as C++. It runs the student's main on each test with each set of edits
   that standard input lists, and prints a record of each run; repair/mutant_runner.cpp is the other side.

   A new process for each run would cost twenty times the run. So a worker makes one run after another, and
   puts the program's variables back in between. If it dies, the next worker goes on. Our own state is
   thread-local or mapped, which keeps it away from the program's stray writes. */

#include "traced.h"

#include <alloca.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

int students_main(int count, char** words, char** environment) __asm__("__real_main");
#ifdef __cplusplus
/* An edit may lie in the first value of a global variable, so each run constructs those for itself. gcc heeds
   the priority only in a first declaration. */
typedef int (*Constructor)(int count, char** words, char** environment);
extern Constructor first_constructor[] __asm__("__init_array_start");
extern Constructor end_of_constructors[] __asm__("__init_array_end");
__attribute__((constructor(101)))
#endif
int mazewalk_main(int count, char** words, char** environment) __asm__("__wrap_main");
__attribute__((noreturn)) void real_exit(int status) __asm__("__real_exit");
void mazewalk_exit(int status) __asm__("__wrap_exit");
void* real_realloc(void* old, size_t size) __asm__("__real_realloc");
void* mazewalk_malloc(size_t size) __asm__("__wrap_malloc");
void* mazewalk_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void* mazewalk_realloc(void* old, size_t size) __asm__("__wrap_realloc");
void mazewalk_free(void* old) __asm__("__wrap_free");
FILE* real_fopen(const char* name, const char* mode) __asm__("__real_fopen");
FILE* mazewalk_fopen(const char* name, const char* mode) __asm__("__wrap_fopen");
int real_fclose(FILE* file) __asm__("__real_fclose");
int mazewalk_fclose(FILE* file) __asm__("__wrap_fclose");
extern char first_variable[] __asm__("__data_start");
extern char end_of_variables[] __asm__("_end");

enum Ending { exited, crashed, hung };
enum Event { reached, was_false, was_true, printed, stored, event_kinds = 8 };
enum {
    room = 64 << 20,
    heap_room = 4 << 20,
    most_restored = 1 << 20,
    most_events = 1 << 14,
    most_files = 4,
    header = 16,
    fence = 0x7D
};

/* Its events follow it, and then its output, padded to whole words. */
struct Record {
    unsigned ending, steps, events, output_bytes;
};

/* The tests follow it, and then the sets of edits. A test is the most output to keep, its input, and its
   words, each of which ends in a NUL: the file that it reads, the file that it writes, and its arguments.
   Those two texts start with their lengths and are padded to whole words. A set is its size, then the site
   and the choice of each edit. */
struct Orders {
    unsigned most_steps, keeps_events, unset, sets_at, sets, tests;
};

/* It outlives each worker. */
struct Progress {
    const unsigned *test, *edits;
    unsigned tests_left, runs_left;
    struct Record* record;
};

static __thread const struct Orders* orders;
static __thread struct Progress* progress;
static __thread struct Record *records, *record;
static __thread int output_pipe[2], answers, first_free_descriptor, crashes_in_a_row;
static __thread FILE* open_files[most_files];
static __thread int is_worker_reused;
static __thread jmp_buf end_of_run;
static __thread char *heap, *free_heap, *aimed_at;

/* Students name their own functions read, open and the like, so we call the system by number. */
static void* mapped(size_t size, int sharing) {
    return mmap(NULL, size, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

static size_t transfer(long call, int file, const void* bytes, size_t count) {
    size_t done = 0;
    long more;
    while (done < count && (more = syscall(call, file, (const char*)bytes + done, count - done)) > 0)
        done += more;
    return done;
}

static void end_run(int status) {
    if (is_worker_reused) _longjmp(end_of_run, 1);
    real_exit(status);
}

static void keep(unsigned number, enum Event kind) {
    if (orders->keeps_events && record->events < most_events)
        ((unsigned*)(record + 1))[record->events++] = number * event_kinds + kind;
}

static void note_output(void) {
    int bytes = 0;
    if (!orders->keeps_events || __fpending(stdout) == 0) return;
    fflush(stdout);
    syscall(SYS_ioctl, output_pipe[0], FIONREAD, &bytes);
    keep(bytes, printed);
}

int mazewalk_turn(void) {
    if (record == NULL || ++record->steps <= orders->most_steps) return 0;
    record->ending = hung;
    end_run(0);
    return 0;
}

static void step(unsigned point, enum Event kind) {
    if (record == NULL) return;
    note_output();
    keep(point, kind);
    mazewalk_turn();
}

void mazewalk_reach(unsigned point) {
    step(point, reached);
}

int mazewalk_decide(unsigned point, int outcome) {
    step(point, outcome ? was_true : was_false);
    return outcome;
}

char* mazewalk_aim(char* cell) {
    return aimed_at = cell;
}

char mazewalk_store(char symbol) {
    if (record != NULL) keep((size_t)aimed_at % (1 << 20) * 256 + (unsigned char)symbol, stored);
    return symbol;
}

void mazewalk_exit(int status) {
    if (record != NULL) note_output();
    end_run(status);
}

/* A heap that is emptied for each run. Each block follows its size, and a fence follows the block. */
void* mazewalk_malloc(size_t size) {
    const size_t most_filled = 4096;
    char* const block = free_heap + header;
    if (heap == NULL) return real_realloc(NULL, size);
    if (size > heap_room || block + size >= heap + heap_room) return NULL;
    ((size_t*)block)[-1] = size;
    memset(block, mazewalk_unset, size < most_filled ? size : most_filled);
    block[size] = fence;
    free_heap = block + (size / header + 1) * header;
    return block;
}

static int is_a_fence_down(void) {
    const char* block;
    for (block = heap + header; block < free_heap;) {
        const size_t size = ((const size_t*)block)[-1];
        if (size >= (size_t)(free_heap - block) || block[size] != fence) return 1;
        block += (size / header + 2) * header;
    }
    return 0;
}

void* mazewalk_calloc(size_t count, size_t size) {
    void* const block = mazewalk_malloc(count * size);
    return block == NULL ? NULL : memset(block, 0, count * size);
}

void* mazewalk_realloc(void* old, size_t size) {
    void* block;
    if (old == NULL) return mazewalk_malloc(size);
    if ((char*)old < heap || (char*)old > free_heap) return real_realloc(old, size);
    block = mazewalk_malloc(size);
    return block == NULL ? NULL : memcpy(block, old, size < ((size_t*)old)[-1] ? size : ((size_t*)old)[-1]);
}

void mazewalk_free(void* old) {
    (void)old;
}

/* A run may leave its files open, and a worker makes thousands of runs. */
FILE* mazewalk_fopen(const char* name, const char* mode) {
    FILE* const file = real_fopen(name, mode);
    int i = 0;
    while (i < most_files - 1 && open_files[i] != NULL) i++;
    return open_files[i] = file;
}

int mazewalk_fclose(FILE* file) {
    int i;
    for (i = 0; i < most_files; i++) {
        if (open_files[i] != file) continue;
        open_files[i] = NULL;
        return real_fclose(file);
    }
    return fflush(file);
}

static void close_files(void) {
    int i;
    for (i = 0; i < most_files; i++)
        if (open_files[i] != NULL) mazewalk_fclose(open_files[i]);
    for (i = first_free_descriptor; syscall(SYS_close, i) == 0;) i++;
}

static void switch_edits(const unsigned* edits, int is_on) {
    unsigned i;
    for (i = 0; i < edits[0]; i++) mazewalk_on[edits[1 + 2 * i]] = is_on ? edits[2 + 2 * i] : 0;
}

static const unsigned* after_text(const unsigned* text) {
    return text + 1 + (text[0] + 3) / 4;
}

static const char* file_read_by(const unsigned* test) {
    return (const char*)(after_text(test + 1) + 1);
}

static void start_test(const unsigned* test) {
    if (*file_read_by(test)) {
        const int file =
            syscall(SYS_openat, AT_FDCWD, file_read_by(test), O_WRONLY | O_CREAT | O_TRUNC, 0600);
        transfer(SYS_write, file, test + 2, test[1]);
        syscall(SYS_close, file);
    }
    progress->test = test;
    progress->edits = (const unsigned*)orders + orders->sets_at;
    progress->runs_left = orders->sets;
    progress->record = (struct Record*)memset(records, 0, sizeof *records);
    syscall(SYS_pwrite64, STDIN_FILENO, test + 2, (size_t)test[1], (size_t)0);
    syscall(SYS_ftruncate, STDIN_FILENO, (size_t)test[1]);
}

static long take_output(const unsigned* test, char* output) {
    const size_t most = 1 << 16;
    const char* const written = file_read_by(test) + strlen(file_read_by(test)) + 1;
    long count = syscall(SYS_read, output_pipe[0], output, most);
    if (*written) {
        const int file = syscall(SYS_openat, AT_FDCWD, written, O_RDONLY);
        count = syscall(SYS_read, file, output, most);
        syscall(SYS_close, file);
        syscall(SYS_unlinkat, AT_FDCWD, written, 0);
    }
    return count;
}

static void finish_run(void) {
    struct Record* const done = progress->record;
    const unsigned* const test = progress->test;
    char* const output = (char*)(done + 1) + done->events * sizeof(unsigned);
    const long all = take_output(test, output);
    const int is_wanted = all > 0 && (done->ending == exited || orders->keeps_events);
    done->output_bytes = !is_wanted ? 0 : all < test[0] ? all : test[0];
    progress->record = (struct Record*)memset(output + (done->output_bytes + 3) / 4 * 4, 0, sizeof *done);
    progress->edits += 1 + 2 * progress->edits[0];
    if (--progress->runs_left > 0) return;
    transfer(SYS_write, answers, records, (char*)progress->record - (char*)records);
    if (--progress->tests_left > 0) start_test(after_text(after_text(test + 1)));
}

/* One crash after another may be the work of an earlier run's stray writes, which a new worker is rid of. */
static void survive(int number) {
    if (record != NULL && ++crashes_in_a_row < 8) {
        record->ending = crashed;
        end_run(0);
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void survive_crashes(void) {
    const stack_t stack = {mapped(1 << 16, MAP_PRIVATE), 0, 1 << 16};
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = survive;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    sigaltstack(&stack, NULL);
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
    sigaction(SIGFPE, &action, NULL);
}

static void run_once(const unsigned* arguments, char** environment) {
    /* For a loop whose turns are not counted. */
    const struct itimerval patience = {{0, 0}, {0, 200000}};
    char name[] = "program";
    char** const words = (char**)alloca((arguments[0] + 2) * sizeof(char*));
    char* const text = (char*)memcpy(alloca(arguments[0] + 1), arguments + 1, arguments[0]);
    int count = 0;
    unsigned at = strlen(text) + 1;
    char* volatile gap = (char*)alloca(1 << 14);
    (void)gap;
    words[count++] = name;
    for (at += strlen(text + at) + 1; at < arguments[0]; at += strlen(text + at) + 1)
        words[count++] = text + at;

    words[count] = NULL;
    setitimer(ITIMER_VIRTUAL, &patience, NULL);
#ifdef __cplusplus
    for (Constructor* next = first_constructor; next != end_of_constructors; next++)
        if (*next != mazewalk_main) (*next)(count, words, environment);
#endif
    if (_setjmp(end_of_run) == 0) mazewalk_exit(students_main(count, words, environment));
}

static void work(char** environment) {
    const size_t size = is_worker_reused ? end_of_variables - first_variable : 0;
    const void* const variables = memcpy(mapped(most_restored, MAP_PRIVATE), first_variable, size);
    if (is_worker_reused) survive_crashes();
    while (progress->tests_left > 0) {
        record = progress->record;
        switch_edits(progress->edits, 1);
        /* rewind would read from its buffer again, which may hold the last test's input. */
        fflush(stdin);
        clearerr(stdin);
        syscall(SYS_lseek, STDIN_FILENO, (size_t)0, SEEK_SET);
        run_once(after_text(progress->test + 1), environment);
        if (is_a_fence_down()) record->ending = crashed;
        if (record->ending != crashed) crashes_in_a_row = 0;
        record = NULL;
        close_files();
        switch_edits(progress->edits, 0);
        memcpy(first_variable, variables, size);
        memset(heap, 0, free_heap - heap);
        free_heap = heap;
        fflush(stdout);
        __fpurge(stdin);
        finish_run();
    }
    _Exit(0);
}

int mazewalk_main(int count, char** words, char** environment) {
    (void)count;
    (void)words;
    orders = (const struct Orders*)mapped(room, MAP_PRIVATE);
    transfer(SYS_read, STDIN_FILENO, orders, room);
    mmap(&mazewalk_unset, sizeof mazewalk_unset + mazewalk_most_sites * sizeof *mazewalk_on,
         PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
    mazewalk_unset = (int)orders->unset;
#ifndef __cplusplus
    is_worker_reused = end_of_variables - first_variable <= most_restored;
#endif
    heap = free_heap = (char*)mapped(heap_room, MAP_PRIVATE);
    records = (struct Record*)mapped(room, MAP_SHARED);
    progress = (struct Progress*)mapped(sizeof *progress, MAP_SHARED);
    answers = syscall(SYS_dup, STDOUT_FILENO);
    syscall(SYS_pipe2, output_pipe, O_NONBLOCK);
    syscall(SYS_dup3, syscall(SYS_openat, AT_FDCWD, "=input", O_RDWR | O_CREAT, 0600), STDIN_FILENO, 0);
    syscall(SYS_dup3, output_pipe[1], STDOUT_FILENO, 0);
    syscall(SYS_dup3, syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY), STDERR_FILENO, 0);
    first_free_descriptor = syscall(SYS_dup, STDIN_FILENO);
    syscall(SYS_close, first_free_descriptor);
    progress->tests_left = orders->tests;
    start_test((const unsigned*)(orders + 1));
    while (progress->tests_left > 0) {
        int status = 0;
        if (fork() == 0) work(environment);
        waitpid(-1, &status, 0);
        if (progress->tests_left == 0) break;
        if (WIFSIGNALED(status)) progress->record->ending = WTERMSIG(status) == SIGVTALRM ? hung : crashed;
        finish_run();
    }
    _Exit(0);
}

#ifdef __cplusplus
}
#endif
