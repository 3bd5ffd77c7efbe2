package mazewalk;

/** Ends one run where System.exit would end all the runs of a JVM. */
public final class Exit extends Error {
    private static final long serialVersionUID = 1;

    private Exit() { super(null, null, false, false); }

    public static void exit(int status) {
        Console.current.end(status);
        throw new Exit();
    }
}
