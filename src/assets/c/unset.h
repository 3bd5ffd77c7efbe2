/* Stands before each file of a build that looks for unset values. The sanitizer reports one only where it
   decides something, and does not watch the C library, so printing has to count as deciding. Nothing here
   includes a header or takes a name that a student could want. */
#pragma GCC system_header

int mazewalk_printf(const char* format, ...) __asm__("__wrap_printf");
int mazewalk_putchar(int character) __asm__("__wrap_putchar");
int mazewalk_vprintf(const char* format, __builtin_va_list values) __asm__("vprintf");
int mazewalk_fputc(int character, void* stream) __asm__("fputc");
extern void* mazewalk_stdout __asm__("stdout");
unsigned long mazewalk_types_in(const char* format, unsigned long most,
                                int* types) __asm__("parse_printf_format");

__attribute__((weak)) void mazewalk_decide_by(long value) {
    static volatile int ones;
    if (value & 1) ones = ones + 1;
}

__attribute__((weak)) int mazewalk_printf(const char* format, ...) {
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

__attribute__((weak)) int mazewalk_putchar(int character) {
    mazewalk_decide_by(character);
    return mazewalk_fputc(character, mazewalk_stdout);
}
