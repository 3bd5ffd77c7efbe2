package mazewalk;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The standard streams and the exit status of one run among many in a JVM. */
final class Console {
    /** Keeps what is written until the run ends, as far as there is room. */
    final class Kept extends ByteArrayOutputStream {
        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            hasOverflowed |= count + length > MOST_BYTES;
            if (!hasEnded && !hasOverflowed) {
                super.write(bytes, start, length);
            }
        }
    }

    static final int MOST_BYTES = 1 << 18;
    static volatile Console current;

    final ByteArrayInputStream input;
    final Kept output = new Kept();
    final Kept errors = new Kept();
    volatile int status;
    volatile boolean hasEnded;
    volatile boolean hasOverflowed;

    /** It takes the place of the JVM's own streams. */
    Console(byte[] given) {
        input = new ByteArrayInputStream(given);
        System.setIn(input);
        System.setOut(new PrintStream(output, false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(errors, false, StandardCharsets.UTF_8));
        current = this;
    }

    void end(int given) {
        status = hasEnded ? status : given;
        hasEnded = true;
    }
}
