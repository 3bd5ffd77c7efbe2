package mazewalk;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the student's classes and the course's anew, so that no static field outlives a run. */
final class FreshClasses extends ClassLoader {
    /** How the classes are changed as they are loaded. All loaders of one JVM make the same change. */
    enum Change { NONE, CATCH_EXIT, RESTARTABLE }

    static final String FOLDER = System.getProperty("java.class.path") + "/";
    private static final Map<String, byte[]> FILES = new ConcurrentHashMap<>();

    private final Change change;

    FreshClasses(Change change) {
        super(null);
        this.change = change;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("mazewalk.")) {
            return Class.forName(name);
        }
        if (!FILES.containsKey(name)) {
            try (InputStream file = new FileInputStream(FOLDER + name.replace('.', '/') + ".class")) {
                byte[] bytes = file.readAllBytes();
                FILES.put(name, change == Change.NONE ? bytes : new ClassFile(bytes).changed(change));
            } catch (IOException missing) {
                return getPlatformClassLoader().loadClass(name);
            }
        }
        byte[] bytes = FILES.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
