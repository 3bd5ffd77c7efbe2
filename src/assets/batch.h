/* Stands before each C or C++ file that is marked, with steady.h or checked.h. Starting a program takes
   longer than running it, so one start can fork for many inputs. Nothing here includes a header or takes a
   name that a student could want, such as read or open. */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#endif

#define MAZEWALK_OWN __attribute__((weak, no_instrument_function))
#define MAZEWALK_UNCHECKED __attribute__((no_sanitize("address", "undefined")))

int mazewalk_students_main(int count, char** words, char** environment) __asm__("__real_main");
int mazewalk_main(int count, char** words, char** environment) __asm__("__wrap_main");
__attribute__((noreturn)) void mazewalk_exit(int status) __asm__("exit");
__attribute__((noreturn)) void mazewalk_exit_at_once(int status) __asm__("_Exit");
extern void* mazewalk_stdout __asm__("stdout");
/* A sanitizer does not see these, and its own fork takes ten times as long as a run. */
long mazewalk_read(int file, void* bytes, unsigned long count) __asm__("__read");
long mazewalk_write(int file, const void* bytes, unsigned long count) __asm__("__write");
int mazewalk_open(const char* name, int flags, ...) __asm__("__open");
char* mazewalk_getenv(const char* name) __asm__("getenv");
int mazewalk_pipe(int* ends) __asm__("__pipe");
int mazewalk_dup2(int file, int copy) __asm__("__dup2");
int mazewalk_close(int file) __asm__("__close");
int mazewalk_fork(void) __asm__("__fork");
int mazewalk_waitpid(int process, int* status, int options) __asm__("__waitpid");
void* mazewalk_signal(int number, void* handler) __asm__("__sysv_signal");

/* Reads that many bytes of standard input, and passes them on to `copy` unless that is negative. */
MAZEWALK_OWN MAZEWALK_UNCHECKED int mazewalk_take(char* bytes, long room, long count, int copy) {
    while (count > 0) {
        const long taken = mazewalk_read(0, bytes, count < room ? count : room);
        if (taken <= 0) return 0;
        if (copy < 0)
            bytes += taken;
        else
            mazewalk_write(copy, bytes, taken);
        count -= taken;
    }
    return 1;
}

/* Puts the next input into the file of that name, and has `reading` read from there. */
MAZEWALK_OWN MAZEWALK_UNCHECKED void mazewalk_file_input(const char* name, long length, int reading) {
    const int write_anew = 01101, read_only = 0;
    char bytes[4096];
    int file = mazewalk_open(name, write_anew, 0600);
    if (file < 0) mazewalk_exit_at_once(0);
    mazewalk_take(bytes, sizeof bytes, length, file);
    mazewalk_close(file);
    file = mazewalk_open(name, read_only);
    mazewalk_dup2(file, reading);
    mazewalk_close(file);
}

/* Each input follows its length, as an int. This returns in a new process for each one, which has that input
   alone. After a run it prints MAZEWALK_SEPARATOR and the run's status, and asks `goes_on`. */
MAZEWALK_OWN MAZEWALK_UNCHECKED void mazewalk_fork_for_each_input(int (*goes_on)(int status)) {
    const int broken_pipe = 13;
    char bytes[4096];
    int length = 0, status = 0, ends[2] = {0, 0};
    const char* const file_name = mazewalk_getenv("MAZEWALK_READS");
    void* const usual = mazewalk_signal(broken_pipe, (void*)1);
    while (mazewalk_take((char*)&length, sizeof length, sizeof length, -1) && mazewalk_pipe(ends) == 0) {
        int early, run;
        if (file_name) {
            mazewalk_file_input(file_name, length, ends[0]);
            length = 0;
        }
        /* What fits into any pipe is there before the run starts, which then need not wait. */
        early = length < (int)sizeof bytes ? length : (int)sizeof bytes;
        mazewalk_take(bytes, sizeof bytes, early, ends[1]);
        if ((run = mazewalk_fork()) == 0) {
            mazewalk_dup2(ends[0], 0);
            mazewalk_close(ends[0]);
            mazewalk_close(ends[1]);
            mazewalk_signal(broken_pipe, usual);
            return;
        }
        mazewalk_close(ends[0]);
        mazewalk_take(bytes, sizeof bytes, length - early, ends[1]);
        mazewalk_close(ends[1]);
        if (run < 0 || mazewalk_waitpid(run, &status, 0) < 0) break;
        mazewalk_write(1, MAZEWALK_SEPARATOR, sizeof MAZEWALK_SEPARATOR - 1);
        mazewalk_write(1, &status, sizeof status);
        if (!goes_on(status)) break;
    }
    mazewalk_exit_at_once(0);
}

#ifdef __cplusplus
}
#endif
