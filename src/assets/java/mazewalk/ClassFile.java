package mazewalk;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Two small changes to a compiled class, whose layout is in chapter 4 of the JVM's specification. */
final class ClassFile {
    /** The name of a restartable class's initialiser. It is as long as the real one. */
    static final String INITIALISER = "$restart";

    private static final int COUNT_AT = 8;
    private static final int TEXT = 1;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    private static final int SYNTHETIC = 0x1000;
    /** The bytes that follow each tag of the constant pool. */
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final ByteBuffer bytes;
    private final int[] constants;
    private int endOfConstants = COUNT_AT + 2;

    ClassFile(byte[] content) {
        bytes = ByteBuffer.wrap(content);
        constants = new int[bytes.getChar(COUNT_AT)];
        for (int i = 1; i < constants.length; i++) {
            constants[i] = endOfConstants;
            int tag = content[endOfConstants];
            endOfConstants += 1 + LENGTHS[tag] + (tag == TEXT ? bytes.getChar(endOfConstants + 1) : 0);
            i += LENGTHS[tag] == Long.BYTES ? 1 : 0;
        }
    }

    byte[] changed(FreshClasses.Change change) {
        if (change == FreshClasses.Change.RESTARTABLE
            && (bytes.getChar(endOfConstants) & (Modifier.INTERFACE | SYNTHETIC)) == 0) {
            makeRestartable();
        }
        return withExitCaught();
    }

    /** The initialiser becomes a method that can be called again, and each static final field transient. */
    private void makeRestartable() {
        for (int i = 1; i < constants.length; i++) {
            if (tagOf(i) == TEXT && textOf(i).equals("<clinit>")) {
                bytes.position(constants[i] + 3).put(INITIALISER.getBytes(StandardCharsets.UTF_8));
            }
        }
        int at = endOfConstants + 8 + 2 * bytes.getChar(endOfConstants + 6);
        int fields = bytes.getChar(at);
        for (at += 2; fields > 0; fields--) {
            int flags = bytes.getChar(at);
            if (Modifier.isStatic(flags) && Modifier.isFinal(flags)) {
                bytes.putChar(at, (char) (flags & ~Modifier.FINAL | Modifier.TRANSIENT));
            }
            int attributes = bytes.getChar(at + 6);
            for (at += 8; attributes > 0; attributes--) {
                at += 6 + bytes.getInt(at + 2);
            }
        }
    }

    /** System.exit becomes Exit.exit. */
    private byte[] withExitCaught() {
        for (int i = 1; i < constants.length; i++) {
            if (tagOf(i) == METHOD && textOf(partOf(partOf(i, 0), 0)).equals("java/lang/System")
                && textOf(partOf(partOf(i, 1), 0)).equals("exit")) {
                bytes.putChar(constants[i] + 1, (char) (constants.length + 1));
            }
        }
        byte[] name = "mazewalk/Exit".getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(bytes.capacity() + name.length + 6)
            .put(bytes.array(), 0, endOfConstants)
            .put((byte) TEXT)
            .putChar((char) name.length)
            .put(name)
            .put((byte) CLASS)
            .putChar((char) constants.length)
            .put(bytes.array(), endOfConstants, bytes.capacity() - endOfConstants)
            .putChar(COUNT_AT, (char) (constants.length + 2))
            .array();
    }

    /** A long or a double takes two numbers, and the second has no tag. */
    private int tagOf(int constant) { return constants[constant] == 0 ? 0 : bytes.get(constants[constant]); }

    private int partOf(int constant, int part) { return bytes.getChar(constants[constant] + 1 + 2 * part); }

    private String textOf(int constant) {
        return new String(
            bytes.array(), constants[constant] + 3, partOf(constant, 0), StandardCharsets.UTF_8);
    }
}
