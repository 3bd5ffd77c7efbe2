package mazewalk;

import java.awt.Color;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/**
 * Runs a student's classes in one world after another, and prints a log of each. buggles/log.hpp describes
 * both streams. A thread cannot be stopped, so after a world that leaves one behind this JVM halts, and
 * mazewalk starts another for the worlds that remain.
 */
public final class Runner extends Thread {
    private static final int TICK_MS = 20;
    private static final StackTraceElement[] NOWHERE = {};

    private final PrintStream logs =
        new PrintStream(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
    private final OutputStream prints;
    private final Properties properties = System.getProperties();
    private final ThreadGroup threads = new ThreadGroup("student");
    private final String key;
    private final long limitMs;
    private final boolean withSites;
    /** Given up when memory has run out, to make room for the log. */
    private byte[] reserve = new byte[8 << 20];
    private Stage stage;
    private Play play;

    private Runner(String[] settings) {
        key = settings[0];
        limitMs = Long.parseLong(settings[1]);
        withSites = settings[2].equals("true");
        prints = settings[3].equals("true") ? System.err : OutputStream.nullOutputStream();
    }

    /** The words are the names of the student's world and buggle. */
    public static void main(String[] words) throws IOException, InterruptedException {
        BufferedReader orders = new BufferedReader(
            new StringReader(new String(System.in.readAllBytes(), StandardCharsets.UTF_8)));
        Runner runner = new Runner(orders.readLine().split(" "));
        // Colours need a native library. If that is missing, the fault is the machine's and must show now.
        Color.red.getRGB();
        Runtime.getRuntime().addShutdownHook(runner);
        runner.print("ready");
        for (String order = orders.readLine(); order != null; order = orders.readLine()) {
            runner.runIn(order, words[0], words[1]);
        }
        Runtime.getRuntime().halt(0);
    }

    /** The shutdown hook: the student's code has called System.exit. */
    @Override
    public void run() {
        haltAfter("exit", play.getStackTrace());
    }

    private void runIn(String order, String worldClass, String buggleClass) throws InterruptedException {
        PrintStream printer = new PrintStream(prints, true, StandardCharsets.UTF_8);
        System.setOut(printer);
        System.setErr(printer);
        System.setIn(InputStream.nullInputStream());
        System.setProperties((Properties) properties.clone());
        stage = new Stage(order, withSites);
        play = new Play(threads, stage, new FreshClasses(FreshClasses.Change.NONE), worldClass, buggleClass);
        play.start();
        watch();

        Throwable thrown = play.thrown;
        StackTraceElement[] stack = thrown == null ? NOWHERE : thrown.getStackTrace();
        if (threads.activeCount() > 0) {
            haltAfter("threads", stack);
        } else if (thrown instanceof OutOfMemoryError) {
            haltAfter("memory", stack);
        } else if (thrown instanceof Log.Endless) {
            report("endless", stack, "");
        } else if (thrown instanceof StackOverflowError) {
            report("recursion", stack, "");
        } else {
            report(thrown == null ? "done" : "exception", stack, thrown == null ? "" : thrown.toString());
        }
    }

    /** Waiting for a busy core counts as neither work nor sleep. */
    private void watch() throws InterruptedException {
        long asleepMs = 0;
        for (play.join(TICK_MS); play.isAlive(); play.join(TICK_MS)) {
            asleepMs += play.getState() == State.RUNNABLE ? 0 : TICK_MS;
            if (asleepMs >= limitMs) {
                haltAfter("sleep", play.getStackTrace());
            }
            if (isOutOfTime()) {
                Runtime jvm = Runtime.getRuntime();
                // On a slow machine, taking memory without end can use up the time first.
                boolean isFull = jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 2;
                haltAfter(isFull ? "memory" : "hang", play.getStackTrace());
            }
        }
        reserve = play.thrown instanceof OutOfMemoryError ? null : reserve;
    }

    @SuppressWarnings("deprecation") // Thread.getId, whose successor Java 11 lacks
    private boolean isOutOfTime() {
        long nanoseconds = ManagementFactory.getThreadMXBean().getThreadCpuTime(play.getId());
        return nanoseconds - stage.log.ownNanoseconds() > limitMs * 1_000_000;
    }

    private synchronized void haltAfter(String ending, StackTraceElement[] stack) {
        reserve = null;
        report(ending, stack, "");
        Runtime.getRuntime().halt(0);
    }

    private void report(String ending, StackTraceElement[] stack, String message) {
        print(stage.log.close(ending, stack, message));
    }

    private synchronized void print(String line) {
        byte[] bytes = ("\n" + key + line + "\n").getBytes(StandardCharsets.UTF_8);
        logs.write(bytes, 0, bytes.length);
    }
}
