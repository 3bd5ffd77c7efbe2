#!/usr/bin/env bash
# Java programs that have a main of their own.
# shellcheck source=tests/helpers/small_exercise.sh
source "$(dirname "$0")/../../helpers/small_exercise.sh"

write_sums() {
    cat >Main.java <<'END'
import java.util.Scanner;

public class Main {
    static Scanner in = new Scanner(System.in);
    static int sum;

    public static void main(String[] args) {
        int[] numbers = new int[in.nextInt()];
        String largest = "0";
        for (int i = 0; i < numbers.length; i++) {
            String word = in.next();
            numbers[i] = Integer.parseInt(word);
            sum += numbers[i];
            if (!word.equals("0") && numbers[i] > Integer.parseInt(largest)) largest = word;
        }
        if (largest.trim().equals("" + largest)) System.out.println("Sum: " + sum);
        System.out.println("Largest: " + largest);
        System.exit(0);
    }
}
END
}

test_a_project_with_packages_is_marked() {
    sums_exercise
    write_sums
    mkdir -p student/src/app student/src/app/io
    printf 'package app.io;\npublic class Out { public static void line(String text) { System.out.println(text); } }\n' \
        >student/src/app/io/Out.java
    sed '1i package app; import app.io.Out;' Main.java | sed 's/System.out.println/Out.line/' >student/src/app/Main.java
    printf '#!/bin/sh\n' >student/gradlew
    expect 0 grade student
}

slow_test_an_exception_in_java_is_a_crash_at_the_students_line() {
    sums_exercise
    printf '%s\n' 'public class Main {' '    public static void main(String[] args) {' '        System.out.print("Sum: ");' \
        '        System.out.println(java.util.List.of(0).get(7));' '    }' '}' >Main.java
    expect 1 grade Main.java --hints line
    has out "Your program stopped with IndexOutOfBoundsException: Index: 7"
    equal "$(mistakes 0) $(first_line)" "crash Main.java:4"
}

slow_test_strings_are_compared_by_their_contents() {
    sums_exercise
    write_sums
    is_mended_to Main.java 'largest.trim().equals("" + largest)' 'largest.trim() == "" + largest'
}

run_selected_test
