package mazewalk;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Presses the Run button in one world, and then gives the buggle the moves that are left. */
final class Play extends Thread {
    private static final long STACK_BYTES = 1 << 20;

    /** What ended it early, if anything did. */
    volatile Throwable thrown;

    private final Stage stage;
    private final String worldClass;
    private final String buggleClass;
    private final ClassLoader classes;

    /** An empty name stands for a class that the student does not have. */
    Play(ThreadGroup group, Stage stage, ClassLoader classes, String worldClass, String buggleClass) {
        super(group, null, "buggle", STACK_BYTES);
        this.stage = stage;
        this.classes = classes;
        this.worldClass = worldClass;
        this.buggleClass = buggleClass;
    }

    @Override
    public void run() {
        try {
            play();
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            thrown = wrapper.getCause();
        } catch (ReflectiveOperationException | RuntimeException | Error other) {
            thrown = other;
        }
    }

    void play() throws ReflectiveOperationException {
        if (!worldClass.isEmpty()) {
            runWorld();
        }
        if (stage.buggles.isEmpty() && !buggleClass.isEmpty()) {
            make(buggleClass);
        }
        giveMoves();
    }

    private void runWorld() throws ReflectiveOperationException {
        Object world = make(worldClass);
        call(world, "setup");
        call(world, "reset");
        stage.isRunning = true;
        call(world, "run");
    }

    private void giveMoves() throws ReflectiveOperationException {
        for (Object buggle : stage.mover == null ? stage.buggles.toArray() : new Object[] {stage.mover}) {
            Method move = moveOf(buggle);
            if (move != null) {
                while (stage.startMove(buggle)) {
                    move.invoke(buggle);
                }
                return;
            }
        }
    }

    private Object make(String name) throws ReflectiveOperationException {
        Constructor<?> constructor = classes.loadClass(name).getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static void call(Object world, String name) throws ReflectiveOperationException {
        Method method = methodOf(world.getClass(), name);
        if (method != null) {
            method.invoke(world);
        }
    }

    /** Null for a buggle that has no rules. In a TickBuggle, move() is only a helper. */
    private static Method moveOf(Object buggle) {
        for (Class<?> type = buggle.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().equals("TickBuggle")) {
                return methodOf(buggle.getClass(), "tick");
            }
        }
        Method move = methodOf(buggle.getClass(), "move");
        return move != null ? move : methodOf(buggle.getClass(), "tick");
    }

    /** Null if there is none without parameters. */
    private static Method methodOf(Class<?> start, String name) {
        for (Class<?> type = start; type != Object.class; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == 0) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return null;
    }
}
