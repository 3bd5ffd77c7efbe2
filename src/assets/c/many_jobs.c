/* Is loaded into clang, which takes longer to start than to compile a student's file. Started without
   arguments, clang then forks for each job on standard input, and answers as a batch does (batch.h). A job is
   its folder and its words, each of which ends in a NUL, and then one more NUL. It stops at the first that
   fails. */

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef int (*Main)(int count, char** words, char** environment);
typedef int (*StartMain)(Main main, int count, char** words, void* init, void* fini, void* loader_fini,
                         void* stack_end);
int start_main(Main main, int count, char** words, void* init, void* fini, void* loader_fini,
               void* stack_end) __asm__("__libc_start_main");

enum { room = 1 << 20 };

static Main compilers_main;
static char jobs[room];
static char* job_words[room / 2];

static void say(const void* bytes, size_t count) {
    if (write(STDOUT_FILENO, bytes, count) < 0) _exit(1);
}

static int run_jobs(int count, char** words, char** environment) {
    static const char errors_mark[] = "=mazewalk:errors=", separator[] = "=mazewalk:end-of-run=";
    if (count > 1) return compilers_main(count, words, environment);
    unsetenv("LD_PRELOAD");
    dup2(STDOUT_FILENO, STDERR_FILENO);
    char* end = jobs;
    for (ssize_t more; (more = read(STDIN_FILENO, end, jobs + room - 2 - end)) > 0;) end += more;

    int status = 0;
    for (char* next = jobs; next < end && status == 0; next++) {
        for (count = 0; *next != '\0'; next += strlen(next) + 1) job_words[count++] = next;
        if (count < 2) break;
        job_words[count] = NULL;
        say(errors_mark, sizeof errors_mark - 1);
        const pid_t job = fork();
        if (job == 0) exit(chdir(job_words[0]) != 0 || compilers_main(count - 1, job_words + 1, environ));
        if (job < 0 || waitpid(job, &status, 0) < 0) break;
        say(separator, sizeof separator - 1);
        say(&status, sizeof status);
    }
    _exit(0);
}

int start_main(Main main, int count, char** words, void* init, void* fini, void* loader_fini,
               void* stack_end) {
    StartMain usual;
    *(void**)&usual = dlsym(RTLD_NEXT, "__libc_start_main");
    compilers_main = main;
    return usual(run_jobs, count, words, init, fini, loader_fini, stack_end);
}
