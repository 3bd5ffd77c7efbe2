package mazewalk;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** Runs a student's program as java would, or once for each input of a batch. See languages/launcher.hpp. */
public final class Launcher extends ThreadGroup implements Runnable {
    static final long STACK_BYTES = 8 << 20;
    private static final int IGNORED_INPUT = 1 << 16;
    /** Java's library sets itself up in the first run. */
    private static final long WARMING_MS = 300;

    private final ClassLoader classes;
    private final String[] words;
    private final PrintStream errors = System.err;
    private volatile boolean hasThrown;

    private Launcher(ClassLoader classes, String[] words) {
        super("student");
        this.classes = classes;
        this.words = words;
    }

    /** The words are the main class and its arguments. */
    public static void main(String[] words) throws IOException, InterruptedException {
        if (System.getenv("MAZEWALK_BATCH") != null) {
            runBatch(words, Long.parseLong(System.getenv("MAZEWALK_RUN_MS")));
            Runtime.getRuntime().halt(0);
        }
        Launcher launcher = new Launcher(ClassLoader.getSystemClassLoader(), words);
        launcher.runsWithin(Integer.MAX_VALUE);
        System.out.flush();
        System.exit(launcher.hasThrown ? 1 : 0);
    }

    /** Ends early at a run that is slow or says much, which then gets a start of its own. */
    private static void runBatch(String[] words, long runMs) throws IOException, InterruptedException {
        ByteBuffer inputs = ByteBuffer.wrap(System.in.readAllBytes()).order(ByteOrder.nativeOrder());
        OutputStream answers = new FileOutputStream(FileDescriptor.out);
        long deadline = System.currentTimeMillis() + 5 * runMs;
        for (int said = 0;
             inputs.hasRemaining() && said < Console.MOST_BYTES && System.currentTimeMillis() < deadline;) {
            byte[] input = new byte[inputs.getInt()];
            inputs.get(input);
            writeFile(System.getenv("MAZEWALK_READS"), input);
            Console console = new Console(input);
            Launcher launcher = new Launcher(new FreshClasses(FreshClasses.Change.CATCH_EXIT), words);
            if (!launcher.runsWithin(runMs + (said == 0 ? WARMING_MS : 0)) || console.hasOverflowed) {
                return;
            }
            int status = (launcher.hasThrown ? 1 : console.status & 0xFF) << Byte.SIZE
                | (input.length > 0 && console.input.available() == input.length ? IGNORED_INPUT : 0);
            ByteBuffer answer = ByteBuffer.allocate(console.output.size() + console.errors.size() + 100);
            answer.put(console.output.toByteArray())
                .put("=mazewalk:errors=".getBytes(StandardCharsets.UTF_8));
            answer.put(console.errors.toByteArray())
                .put("=mazewalk:end-of-run=".getBytes(StandardCharsets.UTF_8));
            answers.write(answer.array(), 0, answer.order(ByteOrder.nativeOrder()).putInt(status).position());
            said += answer.position();
        }
    }

    static void writeFile(String name, byte[] content) throws IOException {
        if (name != null && !name.isEmpty()) {
            try (OutputStream file = new FileOutputStream(name)) {
                file.write(content);
            }
        }
    }

    /** Waits for the threads that the program starts too, as a JVM does. */
    private boolean runsWithin(long ms) throws InterruptedException {
        long deadline = System.currentTimeMillis() + ms;
        new Thread(this, this, "main", STACK_BYTES).start();
        for (Thread thread = firstAtWork(); thread != null; thread = firstAtWork()) {
            thread.join(Math.max(1, deadline - System.currentTimeMillis()));
            if (thread.isAlive()) {
                return false;
            }
        }
        return true;
    }

    private Thread firstAtWork() {
        Thread[] threads = new Thread[activeCount() + 1];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }

    @Override
    public void run() {
        try {
            callMain(classes.loadClass(words[0]), Arrays.copyOfRange(words, 1, words.length));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            uncaughtException(null, wrapper.getCause());
        } catch (ReflectiveOperationException other) {
            uncaughtException(null, other);
        }
    }

    static void callMain(Class<?> type, String[] arguments) throws ReflectiveOperationException {
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException missing) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Constructor<?> maker = Modifier.isStatic(main.getModifiers()) ? null : type.getDeclaredConstructor();
        if (maker != null) {
            maker.setAccessible(true);
        }
        main.invoke(maker == null ? null : maker.newInstance(),
            main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (hasThrown || Console.current != null && Console.current.hasEnded) {
            return;
        }
        hasThrown = true;
        Set<String> calls = new LinkedHashSet<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("mazewalk.")) {
                calls.add(frame.getFileName() + ":" + frame.getLineNumber());
            }
        }
        String message = thrown.getMessage() == null ? "" : thrown.getMessage().replace('\n', ' ');
        errors.print(String.join("\n", "", "=mazewalk:thrown=", thrown.getClass().getSimpleName(),
            message.substring(0, Math.min(message.length(), 400)), String.join("\n", calls), ""));
        errors.flush();
    }
}
