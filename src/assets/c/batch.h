/* Runs a program on many inputs, for steady.c and checked.c; languages/batch.cpp is the other side.

   Starting a program takes thirty times as long as a run, and a fork ten times. So a forked worker makes one
   run after another, and in between it is rewound: all its variables, the libraries' too, its heap and its
   arguments are put back as they were before main. A worker that cannot be rewound ends, and the next one
   goes on.

   Students name their own functions read, open and the like, so we call the system by number. Our own state
   is thread-local or mapped, which keeps it away from the program's stray writes. */

#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

int real_fork(void) __asm__("__fork"); /* A sanitizer's own takes ten times as long. */
extern char is_single_threaded __asm__("__libc_single_threaded") __attribute__((weak));
void set_for_sanitizer(void* bytes, size_t count) __asm__("__msan_unpoison") __attribute__((weak));

/* What main is given. */
struct Start {
    int count;
    char **words, **environment;
};

/* The file that includes this one defines these. */
static void copy_bytes(char* restrict to, const char* restrict from, size_t count);
/* Whether the variables of this executable or library are put back. */
static int is_rewound(const struct dl_phdr_info* module);
static void before_run(void);
/* It does not return. */
static void run_main(const struct Start* start);
/* It gets a status as from wait. False ends the batch. */
static int after_run(int status);

enum {
    most_regions = 32,
    most_rewound = 1 << 20, /* A fork is quicker than copying more. */
    most_leaked_kib = 32 << 10,
    fits_any_pipe = 4096,
    first_own_file = 100,
    own_input = 120 /* The program may put another file in place of standard input. */
};

/* It outlives each worker. */
struct Batch {
    const char *input, *end; /* Each input follows its length, as an int. */
    const char* file_name;   /* If it is set, the input is in this file too. */
    int output, errors;      /* Each run's standard output and error are copies of these. */
    int worker, rewinds, ignored_input;
};

struct Snapshot {
    struct Region {
        char *start, *end;
    } regions[most_regions];
    int region_count, is_whole;
    size_t size;
    char* heap_end;
    long peak_kib;
    jmp_buf before_main;
    char bytes[most_rewound];
};

static __thread struct Batch* batch;
static __thread struct Snapshot* snapshot;

static void* mapped(size_t size, int sharing) {
    const long start = syscall(SYS_mmap, NULL, size, PROT_READ | PROT_WRITE,
                               sharing | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0L);
    if (start == -1) _Exit(0);
    return (void*)start;
}

static size_t transfer(long call, int file, const void* bytes, size_t count) {
    size_t done = 0;
    long more;
    while (done < count && (more = syscall(call, file, (const char*)bytes + done, count - done)) > 0)
        done += more;
    return done;
}

/* Where the program's own files will not get in its way. */
static int own_copy_of(int file) {
    return syscall(SYS_fcntl, file, F_DUPFD, first_own_file);
}

static void move_file(int file, int to) {
    if (file == to) return;
    syscall(SYS_dup3, file, to, 0);
    syscall(SYS_close, file);
}

static long peak_kib(void) {
    struct rusage usage;
    syscall(SYS_getrusage, RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void keep_region(char* start, char* end) {
    if (start >= end) return;
    const size_t size = end - start;
    if (start == NULL || snapshot->region_count == most_regions || size > most_rewound - snapshot->size) {
        snapshot->is_whole = 0;
        return;
    }
    copy_bytes(snapshot->bytes + snapshot->size, start, size);
    snapshot->regions[snapshot->region_count++] = (struct Region){start, end};
    snapshot->size += size;
}

static int keep_variables_of(struct dl_phdr_info* module, size_t size, void* unused) {
    (void)size, (void)unused;
    if (!is_rewound(module)) return 0;
    const ElfW(Phdr)* const parts_end = module->dlpi_phdr + module->dlpi_phnum;
    char* constants_end = NULL;
    for (const ElfW(Phdr)* part = module->dlpi_phdr; part != parts_end; part++)
        if (part->p_type == PT_GNU_RELRO)
            constants_end = (char*)(module->dlpi_addr + part->p_vaddr + part->p_memsz);
    for (const ElfW(Phdr)* part = module->dlpi_phdr; part != parts_end; part++) {
        char* const start =
            part->p_type == PT_TLS ? module->dlpi_tls_data : (char*)(module->dlpi_addr + part->p_vaddr);
        if (part->p_type == PT_TLS) keep_region(start, (char*)((size_t)start + part->p_memsz));
        if (part->p_type == PT_LOAD && (part->p_flags & PF_W))
            keep_region(start < constants_end ? constants_end : start, start + part->p_memsz);
    }
    return 0;
}

static void take_snapshot(const struct Start* start) {
    char* words_end = start->words[start->count - 1];
    while (*words_end != '\0') words_end++;
    /* A large block that a constructor has allocated lies outside the heap. */
    snapshot->is_whole = mallinfo().hblks == 0;
    snapshot->heap_end = (char*)syscall(SYS_brk, NULL);
    keep_region(snapshot->heap_end - mallinfo().arena, snapshot->heap_end);
    keep_region((char*)start->words, words_end + 1);
    dl_iterate_phdr(keep_variables_of, NULL);
    snapshot->peak_kib = peak_kib();
}

static void put_back(const struct Snapshot* kept) {
    const char* bytes = kept->bytes;
    syscall(SYS_brk, kept->heap_end);
    for (const struct Region* one = kept->regions; one != kept->regions + kept->region_count; one++) {
        copy_bytes(one->start, bytes, one->end - one->start);
        if (set_for_sanitizer) set_for_sanitizer(one->start, one->end - one->start);
        bytes += one->end - one->start;
    }
}

static int length_of(const char* input) {
    int length;
    copy_bytes((char*)&length, input, sizeof length);
    return length;
}

static const char* following(const char* input) {
    return input + sizeof(int) + length_of(input);
}

/* Whether the run has to be under way before all its input can be sent. */
static int is_streamed(const char* input) {
    return batch->file_name == NULL && length_of(input) > fits_any_pipe;
}

/* Makes the input standard input. For one that is streamed, it gives the pipe to send it into. */
static int open_input(void) {
    int ends[2] = {-1, -1};
    if (batch->file_name)
        ends[1] = syscall(SYS_openat, AT_FDCWD, batch->file_name, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    else
        syscall(SYS_pipe2, ends, 0);
    if (batch->file_name) ends[0] = syscall(SYS_openat, AT_FDCWD, batch->file_name, O_RDONLY);
    if (ends[0] < 0 || ends[1] < 0) _Exit(0);
    const int stream = is_streamed(batch->input) ? own_copy_of(ends[1]) : -1;
    if (stream < 0) transfer(SYS_write, ends[1], batch->input + sizeof(int), length_of(batch->input));
    syscall(SYS_close, ends[1]);
    syscall(SYS_dup3, ends[0], own_input, 0);
    move_file(ends[0], STDIN_FILENO);
    batch->ignored_input = 0;
    return stream;
}

static int can_be_rewound(void) {
    const char* const next = following(batch->input);
    return snapshot->is_whole && &is_single_threaded != NULL && is_single_threaded &&
           !is_streamed(batch->input) && next < batch->end && !is_streamed(next) &&
           peak_kib() - snapshot->peak_kib < most_leaked_kib;
}

/* For on_exit. If it returns, the worker ends, and the batch's first process deals with the run. */
static void end_run(int status, void* unused) {
    (void)unused;
    if (batch == NULL || syscall(SYS_getpid) != batch->worker) return;
    int unread = 0;
    syscall(SYS_ioctl, own_input, FIONREAD, &unread);
    batch->ignored_input = !is_streamed(batch->input) && unread > 0 && unread == length_of(batch->input);
    fflush(NULL);
    if (!can_be_rewound() || syscall(SYS_close_range, STDERR_FILENO + 1, first_own_file - 1, 0) != 0) return;
    if (after_run((status & 0xFF) << 8)) _longjmp(snapshot->before_main, 1);
    batch->end = batch->input;
}

static void start_work(const struct Start* start, int may_rewind) {
    batch->worker = syscall(SYS_getpid);
    batch->rewinds = 0;
    snapshot = mapped(sizeof *snapshot, MAP_PRIVATE);
    if (may_rewind) take_snapshot(start);
}

static void read_batch(void) {
    const size_t room = (size_t)1 << 30;
    batch = mapped(sizeof *batch, MAP_SHARED);
    batch->input = mapped(room, MAP_PRIVATE);
    batch->end = batch->input + transfer(SYS_read, STDIN_FILENO, batch->input, room);
    batch->file_name = getenv("MAZEWALK_READS");
}

/* Waits for the worker, and gives its status. */
static int attend(int worker, int stream) {
    int status = 0;
    syscall(SYS_close, STDIN_FILENO);
    syscall(SYS_close, own_input);
    if (stream >= 0) {
        const sighandler_t usual = sysv_signal(SIGPIPE, SIG_IGN);
        transfer(SYS_write, stream, batch->input + sizeof(int), length_of(batch->input));
        syscall(SYS_close, stream);
        sysv_signal(SIGPIPE, usual);
    }
    if (worker < 0 || syscall(SYS_wait4, worker, &status, 0, NULL) < 0) _Exit(0);
    return status;
}

/* For many short processes in turn: waking another core for each would take as long as it runs. */
static void stay_on_this_core(void) {
    cpu_set_t cores = {0};
    CPU_SET(sched_getcpu(), &cores);
    syscall(SYS_sched_setaffinity, 0, sizeof cores, &cores);
}

/* If a worker that has been rewound ends with the status `again`, a new one repeats that run. */
__attribute__((noreturn)) static void run_batch(const struct Start* start, int may_rewind, int again) {
    while (batch->input < batch->end) {
        const int stream = open_input();
        const int worker = real_fork();
        if (worker == 0) {
            syscall(SYS_close, stream);
            start_work(start, may_rewind);
            if (_setjmp(snapshot->before_main) != 0) {
                put_back(snapshot);
                batch->rewinds++;
                batch->input = following(batch->input);
                open_input();
            }
            syscall(SYS_dup3, batch->output, STDOUT_FILENO, 0);
            syscall(SYS_dup3, batch->errors, STDERR_FILENO, 0);
            before_run();
            run_main(start);
        }
        const int status = attend(worker, stream);
        if (status == again && batch->rewinds > 0) continue;
        if (batch->input == batch->end || !after_run(status)) break;
        batch->input = following(batch->input);
        if (batch->rewinds == 0) stay_on_this_core();
    }
    _Exit(0);
}
