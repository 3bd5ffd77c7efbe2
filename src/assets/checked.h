/* Follows batch.h in a sanitizer's build, which runs on one input after another until the sanitizer objects.
 */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#endif

void mazewalk_enter(void* function, void* caller) __asm__("__cyg_profile_func_enter");
void mazewalk_leave(void* function, void* caller) __asm__("__cyg_profile_func_exit");
int mazewalk_printf(const char* format, ...) __asm__("__wrap_printf");
int mazewalk_putchar(int character) __asm__("__wrap_putchar");
int mazewalk_vprintf(const char* format, __builtin_va_list values) __asm__("vprintf");
int mazewalk_fputc(int character, void* stream) __asm__("fputc");
unsigned long mazewalk_types_in(const char* format, unsigned long most,
                                int* types) __asm__("parse_printf_format");
void* mazewalk_fopen(const char* path, const char* mode) __asm__("fopen");
int mazewalk_fileno(void* stream) __asm__("fileno");
extern void* mazewalk_stderr __asm__("stderr");

enum { mazewalk_deepest = 256 };
static void* mazewalk_calls[mazewalk_deepest];
static int mazewalk_depth;
static int mazewalk_has_recursed;

MAZEWALK_OWN MAZEWALK_UNCHECKED void mazewalk_enter(void* function, void* caller) {
    int i;
    (void)caller;
    if (mazewalk_has_recursed || mazewalk_depth == mazewalk_deepest) return;
    for (i = 0; i < mazewalk_depth; i++) mazewalk_has_recursed |= mazewalk_calls[i] == function;
    mazewalk_calls[mazewalk_depth++] = function;
    if (mazewalk_has_recursed) mazewalk_write(2, MAZEWALK_RECURSED "\n", sizeof MAZEWALK_RECURSED);
}

MAZEWALK_OWN MAZEWALK_UNCHECKED void mazewalk_leave(void* function, void* caller) {
    (void)caller;
    if (mazewalk_depth > 0 && mazewalk_calls[mazewalk_depth - 1] == function) mazewalk_depth--;
}

/* An unset value is reported only where it decides something, and the C library is not watched. */
MAZEWALK_OWN MAZEWALK_UNCHECKED void mazewalk_decide_by(long value) {
    static volatile int ones;
    if (value & 1) ones = ones + 1;
}

MAZEWALK_OWN MAZEWALK_UNCHECKED int mazewalk_printf(const char* format, ...) {
    enum { an_int = 0, a_char = 1, a_string = 3, without_flags = 0xFF, most = 32 }; /* As in <printf.h>. */
    int types[most] = {0};
    const unsigned long count = mazewalk_types_in(format, most, types);
    unsigned long i;
    int length;
    __builtin_va_list values;
    __builtin_va_start(values, format);
    for (i = 0; i < count && i < most; i++) {
        const int type = types[i] & without_flags;
        if (type == an_int || type == a_char)
            mazewalk_decide_by(__builtin_va_arg(values, int));
        else if (type == a_string)
            mazewalk_decide_by((long)__builtin_va_arg(values, char*));
        else
            break;
    }
    __builtin_va_end(values);
    __builtin_va_start(values, format);
    length = mazewalk_vprintf(format, values);
    __builtin_va_end(values);
    return length;
}

MAZEWALK_OWN MAZEWALK_UNCHECKED int mazewalk_putchar(int character) {
    mazewalk_decide_by(character);
    return mazewalk_fputc(character, mazewalk_stdout);
}

MAZEWALK_OWN MAZEWALK_UNCHECKED int mazewalk_is_unopposed(int status) {
    return status != MAZEWALK_OBJECTION << 8;
}

MAZEWALK_OWN MAZEWALK_UNCHECKED int mazewalk_main(int count, char** words, char** environment) {
    mazewalk_write(2, MAZEWALK_STARTED "\n", sizeof MAZEWALK_STARTED);
    /* The program's own words must not crowd out the sanitizer's. */
    mazewalk_stderr = mazewalk_fopen("/dev/null", "w");
    mazewalk_dup2(mazewalk_fileno(mazewalk_stderr), 1);
    mazewalk_fork_for_each_input(mazewalk_is_unopposed);
    mazewalk_exit(mazewalk_students_main(count, words, environment));
}

#ifdef __cplusplus
}
#endif
