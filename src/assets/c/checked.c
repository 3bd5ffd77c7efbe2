/* Is linked with a sanitizer once, and then loads the checked build of any student's program as a library. It
   runs that on one input after another until the sanitizer objects. languages/c/inspection.cpp is the other
   side. */

#include <dlfcn.h>

#include "batch.h"

void enter_function(void* function, void* caller) __asm__("__cyg_profile_func_enter");
void leave_function(void* function, void* caller) __asm__("__cyg_profile_func_exit");
void before_any_report(const char* text) __asm__("__sanitizer_on_print");
/* The sanitizer has to know as it starts, before the program is loaded. */
const int tracks_unset_values __asm__("__msan_track_origins") = 1;

/* The first is the status that the sanitizers are told to end a run with. */
enum { objection = 86, doubtful_objection = 87, deepest = 256 };

static int (*students_main)(int count, char** words, char** environment);
static const void* in_c_library;
static void* calls[deepest];
static int depth, has_recursed;

void enter_function(void* function, void* caller) {
    static const char note[] = "mazewalk: a function has recursed\n";
    (void)caller;
    if (has_recursed || depth == deepest) return;
    for (int i = 0; i < depth; i++) has_recursed |= calls[i] == function;
    calls[depth++] = function;
    if (has_recursed) transfer(SYS_write, STDERR_FILENO, note, sizeof note - 1);
}

void leave_function(void* function, void* caller) {
    (void)caller;
    if (depth > 0 && calls[depth - 1] == function) depth--;
}

/* The sanitizer's own memory is not rewound, so it is believed only in a worker's first run. */
void before_any_report(const char* text) {
    (void)text;
    if (batch != NULL && batch->rewinds > 0) syscall(SYS_exit_group, doubtful_objection);
}

/* The sanitizer would object to memcpy, which crosses the gaps between variables. */
static void copy_bytes(char* restrict to, const char* restrict from, size_t count) {
    for (size_t i = 0; i < count; i++) to[i] = from[i];
}

static int holds(const struct dl_phdr_info* module, size_t address) {
    for (const ElfW(Phdr)* part = module->dlpi_phdr; part != module->dlpi_phdr + module->dlpi_phnum; part++)
        if (part->p_type == PT_LOAD && address - module->dlpi_addr - part->p_vaddr < part->p_memsz) return 1;
    return 0;
}

static int is_rewound(const struct dl_phdr_info* module) {
    return holds(module, (size_t)students_main) || holds(module, (size_t)in_c_library);
}

static void before_run(void) {
    depth = 0;
    /* The program's own words must not crowd out the sanitizer's. */
    stderr = fopen("/dev/null", "w");
}

static int after_run(int status) {
    return status != objection << 8;
}

static void run_main(const struct Start* start) {
    exit(students_main(start->count, start->words, start->environment));
}

int main(int count, char** words, char** environment) {
    static const char note[] = "mazewalk: the checks have started\n";
    struct Start start = {count, words, environment};
    void* const program = dlopen(getenv("MAZEWALK_PROGRAM"), RTLD_NOW);
    if (program == NULL || (*(void**)& students_main = dlsym(program, "main")) == NULL) return 1;
    transfer(SYS_write, STDERR_FILENO, note, sizeof note - 1);
    in_c_library = stdout;
    read_batch();
    const int nowhere = syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY);
    batch->output = own_copy_of(nowhere);
    batch->errors = own_copy_of(STDERR_FILENO);
    syscall(SYS_close, nowhere);
    /* It comes before the sanitizer's own handlers, which would forget the program's variables. */
    on_exit(end_run, NULL);
    run_batch(&start, getenv("MAZEWALK_REWINDS") != NULL, doubtful_objection << 8);
}
