/* Follows batch.h in the build that is marked, so that a run depends on its input alone. */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#endif

int mazewalk_setvbuf(void* stream, char* buffer, int mode, unsigned long size) __asm__("setvbuf");
extern void* mazewalk_stdin __asm__("stdin");
int mazewalk_mkstemp(char* name) __asm__("mkstemp");
void* mazewalk_fdopen(int file, const char* mode) __asm__("fdopen");
void* mazewalk_tmpfile(void) __asm__("tmpfile");
unsigned mazewalk_ualarm(unsigned microseconds, unsigned again) __asm__("ualarm");
void* mazewalk_malloc(unsigned long size) __asm__("malloc");
void* mazewalk_realloc(void* old, unsigned long size) __asm__("realloc");
void* mazewalk_usual_realloc(void* old, unsigned long size) __asm__("__libc_realloc");
unsigned long mazewalk_size_of(void* block) __asm__("malloc_usable_size");

/* New memory holds MAZEWALK_UNSET, as an unset variable does. Only its start is filled, since a huge block
   counts towards the memory limit once it is touched. */
MAZEWALK_OWN void* mazewalk_realloc(void* old, unsigned long size) {
    const unsigned long kept = mazewalk_size_of(old), most = 0x40000;
    char* const block = (char*)mazewalk_usual_realloc(old, size);
    if (block != 0 && size > kept)
        __builtin_memset(block + kept, MAZEWALK_UNSET, size - kept < most ? size - kept : most);
    return block;
}

MAZEWALK_OWN void* mazewalk_malloc(unsigned long size) {
    return mazewalk_realloc(0, size);
}

MAZEWALK_OWN int mazewalk_has_exited(int status) {
    return (status & 0x7F) == 0;
}

/* Start-up leaves random bytes on the stack, where a stray read would find them. So main runs below a gap,
   on untouched memory at a round address, and the stack guard, which calls leave behind, is a constant. */
MAZEWALK_OWN int mazewalk_main(int count, char** words, char** environment) {
    const unsigned long round = 0x10000;
    void* volatile gap;
    /* The first use of a stream would leave the time of day there. */
    mazewalk_setvbuf(mazewalk_stdin, 0, 0, 0);
    mazewalk_setvbuf(mazewalk_stdout, 0, 0, 0);
    if (mazewalk_getenv("MAZEWALK_BATCH") != 0) {
        mazewalk_fork_for_each_input(mazewalk_has_exited);
        mazewalk_ualarm(40000, 0); /* A slow run is made again alone, under the real limits. */
    }
    gap = __builtin_alloca(round + (unsigned long)__builtin_frame_address(0) % round);
    (void)gap;
#ifdef __x86_64__
    __asm__ volatile("movq %0, %%fs:0x28" : : "r"(0x8F9E8D9C8B9A8900UL));
#endif
    mazewalk_exit(mazewalk_students_main(count, words, environment));
}

/* The C library's own insists on /tmp, and the fallback sandbox lets a run write only in its own folder. */
MAZEWALK_OWN void* mazewalk_tmpfile(void) {
    char name[] = "tmpfileXXXXXX";
    return mazewalk_fdopen(mazewalk_mkstemp(name), "w+");
}

#ifdef __cplusplus
}
#endif
