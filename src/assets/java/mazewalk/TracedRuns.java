package mazewalk;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs a traced build on each test with each set of edits, by the orders and with the records that
 * assets/c/traced.c describes. Loading the classes anew would cost ten runs, so their static fields are
 * reset.
 */
public class TracedRuns extends Thread {
    private static final int EXITED = 0;
    private static final int CRASHED = 1;
    private static final int HUNG = 2;

    final ClassLoader classes = new FreshClasses(FreshClasses.Change.RESTARTABLE);
    final String[] words;
    private final List<Field> fields = new ArrayList<>();
    private final List<Method> initialisers = new ArrayList<>();
    private final OutputStream answers = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));

    TracedRuns(String[] words) {
        super(null, null, "main", Launcher.STACK_BYTES);
        this.words = words;
    }

    /** The one word is the main class. */
    public static void main(String[] words) { new TracedRuns(words).start(); }

    void runProgram(String[] arguments) throws ReflectiveOperationException, IOException {
        Launcher.callMain(classes.loadClass(words[0]), arguments);
    }

    @Override
    public void run() {
        try {
            findStatics("");
            serve(ByteBuffer.wrap(System.in.readAllBytes()).order(ByteOrder.nativeOrder()));
            answers.close();
        } catch (IOException | ClassNotFoundException trouble) {
            throw new IllegalStateException(trouble);
        }
        Runtime.getRuntime().halt(0);
    }

    private void findStatics(String folder) throws ClassNotFoundException {
        String[] names = new File(FreshClasses.FOLDER + folder).list();
        Arrays.sort(names);
        for (String name : names) {
            if (name.endsWith(".class")) {
                addStatics(classes.loadClass((folder + name.replace(".class", "")).replace('/', '.')));
            } else if (!name.equals("mazewalk")) {
                findStatics(folder + name + "/");
            }
        }
    }

    private void addStatics(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if ((field.getModifiers() & (Modifier.STATIC | Modifier.FINAL | Modifier.TRANSIENT))
                == Modifier.STATIC) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(ClassFile.INITIALISER)) {
                method.setAccessible(true);
                initialisers.add(type.isEnum() ? 0 : initialisers.size(), method);
            }
        }
    }

    /** An initialiser that fails may need another class, and so is put behind the others. */
    private void restart() throws ReflectiveOperationException {
        for (Field field : fields) {
            field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
        }
        List<Method> waiting = new ArrayList<>(initialisers);
        for (int failures = 0; !waiting.isEmpty();) {
            Method next = waiting.remove(0);
            try {
                next.invoke(null);
            } catch (InvocationTargetException failure) {
                if (++failures > waiting.size() || Console.current.hasEnded) {
                    throw failure;
                }
                waiting.add(next);
            }
        }
    }

    private void serve(ByteBuffer orders) throws IOException {
        Trace.mostSteps = orders.getInt();
        Trace.keepsEvents = orders.getInt() != 0;
        orders.getInt();
        int setsAt = orders.getInt() * Integer.BYTES;
        int sets = orders.getInt();
        for (int tests = orders.getInt(); tests > 0; tests--) {
            int mostOutput = orders.getInt();
            byte[] input = takeText(orders);
            String[] names = new String(takeText(orders), StandardCharsets.UTF_8).split("\0", -1);
            Launcher.writeFile(names[0], input);
            ByteBuffer switches = orders.duplicate().order(orders.order()).position(setsAt);
            for (int set = 0; set < sets; set++) {
                int[] sites = new int[switches.getInt()];
                for (int i = 0; i < sites.length; i++) {
                    sites[i] = switches.getInt();
                    Trace.ON[sites[i]] = switches.getInt();
                }
                int ending = runOnce(input, Arrays.copyOfRange(names, 2, names.length - 1));
                for (int site : sites) {
                    Trace.ON[site] = 0;
                }
                record(ending, takeOutput(names[1]), mostOutput);
            }
        }
    }

    private static byte[] takeText(ByteBuffer orders) {
        byte[] text = new byte[orders.getInt()];
        orders.get(text).position(orders.position() + (-text.length & 3));
        return text;
    }

    private int runOnce(byte[] input, String[] arguments) throws IOException {
        Console console = new Console(input);
        Trace.start();
        boolean hasThrown = false;
        try {
            restart();
            runProgram(arguments);
            joinItsThreads();
        } catch (ReflectiveOperationException | LinkageError | InterruptedException thrown) {
            hasThrown = !console.hasEnded;
        }
        Trace.noteOutput();
        return Trace.steps > Trace.mostSteps ? HUNG : hasThrown ? CRASHED : EXITED;
    }

    private void joinItsThreads() throws InterruptedException {
        Thread[] threads = new Thread[activeCount()];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i].getContextClassLoader() != null && threads[i] != this && !threads[i].isDaemon()) {
                threads[i].join();
            }
        }
    }

    private static byte[] takeOutput(String written) throws IOException {
        File file = new File(written);
        if (!file.isFile()) {
            return written.isEmpty() ? Console.current.output.toByteArray() : new byte[0];
        }
        byte[] content = Files.readAllBytes(file.toPath());
        Files.delete(file.toPath());
        return content;
    }

    private void record(int ending, byte[] output, int mostOutput) throws IOException {
        int length = Math.min(output.length, mostOutput);
        ByteBuffer record = ByteBuffer.allocate(Integer.BYTES * (4 + Trace.events) + length + (-length & 3));
        record.order(ByteOrder.nativeOrder())
            .putInt(ending)
            .putInt(Trace.steps)
            .putInt(Trace.events)
            .putInt(length);
        for (int i = 0; i < Trace.events; i++) {
            record.putInt(Trace.EVENTS[i]);
        }
        answers.write(record.put(output, 0, length).array());
    }
}
