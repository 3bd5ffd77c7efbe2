/* Is linked into the build that is marked, so that a run depends on its input alone. */

#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>

#include "batch.h"

int students_main(int count, char** words, char** environment) __asm__("__real_main");
int mazewalk_main(int count, char** words, char** environment) __asm__("__wrap_main");
void* usual_realloc(void* old, size_t size) __asm__("__libc_realloc");
void any_sanitizer(void) __asm__("__sanitizer_print_stack_trace") __attribute__((weak));
extern void (*first_destructor[])(void) __asm__("__fini_array_start");
extern void (*end_of_destructors[])(void) __asm__("__fini_array_end");

enum { round_address = 0x10000, stack_room = 8 << 20, most_errors = 1 << 16, ignored_input_bit = 1 << 16 };

static __thread int errors_to_read;
static __thread char *errors, *top_of_stack;
static __thread long deadline_ms;

/* New memory holds UNSET_BYTE, as an unset variable does. Only its start is filled, since a huge block counts
   towards the memory limit once it is touched. */
__attribute__((weak)) void* realloc(void* old, size_t size) {
    const size_t kept = malloc_usable_size(old), most = 0x40000;
    char* const block = usual_realloc(old, size);
    if (block != NULL && size > kept)
        __builtin_memset(block + kept, UNSET_BYTE, size - kept < most ? size - kept : most);
    return block;
}

__attribute__((weak)) void* malloc(size_t size) {
    return realloc(NULL, size);
}

/* The C library's own insists on /tmp, and the fallback sandbox lets a run write only in its own folder. */
__attribute__((weak)) FILE* tmpfile(void) {
    char name[] = "tmpfileXXXXXX";
    return fdopen(mkstemp(name), "w+");
}

static long now_ms(void) {
    struct timespec now;
    syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void copy_bytes(char* restrict to, const char* restrict from, size_t count) {
    __builtin_memcpy(to, from, count);
}

static int is_rewound(const struct dl_phdr_info* module) {
    (void)module;
    return 1;
}

static void before_run(void) {
    /* A slow run is made again alone, under the real limits. */
    const struct itimerval patience = {{0, 0}, {0, 40000}};
    syscall(SYS_setitimer, ITIMER_REAL, &patience, NULL);
    /* A stray write may have gone up into the gap. */
    const size_t used = stack_room + round_address / 2;
    if (batch->rewinds > 0) syscall(SYS_madvise, top_of_stack - stack_room, used, MADV_DONTNEED);
}

static int after_run(int status) {
    static const char errors_mark[] = "=mazewalk:errors=", separator[] = "=mazewalk:end-of-run=";
    if (!WIFEXITED(status)) return 0;
    status |= batch->ignored_input ? ignored_input_bit : 0;
    const struct iovec record[] = {{(void*)errors_mark, sizeof errors_mark - 1},
                                   {errors, transfer(SYS_read, errors_to_read, errors, most_errors)},
                                   {(void*)separator, sizeof separator - 1},
                                   {&status, sizeof status}};
    syscall(SYS_writev, batch->output, record, sizeof record / sizeof *record);
    return now_ms() < deadline_ms;
}

/* Start-up leaves random bytes on the stack, where a stray read would find them. So main runs below a gap,
   on untouched memory at a round address, and the stack guard, which calls leave behind, is a constant. */
__attribute__((noinline, noreturn)) static void run_main(const struct Start* start) {
    void* volatile gap = __builtin_alloca((char*)__builtin_frame_address(0) - top_of_stack);
    (void)gap;
#ifdef __x86_64__
    __asm__ volatile("movq %0, %%fs:0x28" : : "r"(0x8F9E8D9C8B9A8900UL));
#endif
    exit(students_main(start->count, start->words, start->environment));
}

/* What is registered first is called last, after all that the program itself does as it exits. */
static void watch_exit(void) {
    on_exit(end_run, NULL);
}
__attribute__((used, section(".preinit_array"))) static void (*const at_start)(void) = watch_exit;

int mazewalk_main(int count, char** words, char** environment) {
    struct Start start = {count, words, environment};
    top_of_stack = (char*)((size_t)&start / round_address * round_address - round_address);
    /* The first use of a stream would leave the time of day on the stack. */
    setvbuf(stdin, NULL, _IOFBF, 0);
    setvbuf(stdout, NULL, _IOFBF, 0);
    if (getenv("MAZEWALK_BATCH") == NULL) run_main(&start);

    int ends[2];
    read_batch();
    if (syscall(SYS_pipe2, ends, 0) != 0) _Exit(0);
    syscall(SYS_fcntl, ends[0], F_SETFL, O_NONBLOCK);
    errors_to_read = own_copy_of(ends[0]);
    batch->errors = own_copy_of(ends[1]);
    batch->output = own_copy_of(STDOUT_FILENO);
    syscall(SYS_close, ends[0]);
    syscall(SYS_close, ends[1]);
    errors = mapped(most_errors, MAP_PRIVATE);
    deadline_ms = now_ms() + (int)strtod(getenv("MAZEWALK_RUN_MS"), NULL) / 2;
    /* The exercise's flags may ask for a sanitizer, and the loader calls destructor functions only once. */
    run_batch(&start, !any_sanitizer && end_of_destructors - first_destructor <= 1, -1);
}
