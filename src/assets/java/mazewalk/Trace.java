package mazewalk;

/** What the source of a traced build calls. languages/instrument.cpp writes those calls. */
public final class Trace {
    /** Ends a run that has taken too many steps. */
    private static final class Hung extends Error {
        private static final long serialVersionUID = 1;

        Hung() { super(null, null, false, false); }
    }

    /** For each site, the edit that is switched on there, or 0. */
    public static final int[] ON = new int[1 << 15];

    static final int[] EVENTS = new int[1 << 14];
    static int events;
    static int steps;
    static int mostSteps;
    static boolean keepsEvents;

    private static final int REACHED = 0;
    private static final int WAS_FALSE = 1;
    private static final int WAS_TRUE = 2;
    private static final int PRINTED = 3;
    private static final int STORED = 4;
    private static final int KINDS = 8;
    private static int printed;
    private static int cell;

    private Trace() {}

    static void start() {
        events = 0;
        steps = 0;
        printed = 0;
    }

    /** Always false, so that it can stand before a loop's own test. */
    public static boolean turn() {
        if (++steps > mostSteps) {
            throw new Hung();
        }
        return false;
    }

    public static void reach(int point) { step(point, REACHED); }

    public static boolean decide(int point, boolean outcome) {
        step(point, outcome ? WAS_TRUE : WAS_FALSE);
        return outcome;
    }

    /** This and the next two stand around the parts of `row[column] = symbol`. */
    public static char[] row(char[] row) {
        cell = keepsEvents ? System.identityHashCode(row) : 0;
        return row;
    }

    public static int column(int column) {
        cell += column;
        return column;
    }

    public static char store(char symbol) {
        keep(Math.floorMod(cell, 1 << 20) * 256 + symbol % 256, STORED);
        return symbol;
    }

    static void noteOutput() {
        if (keepsEvents && Console.current.output.size() > printed) {
            printed = Console.current.output.size();
            keep(printed, PRINTED);
        }
    }

    private static void step(int point, int kind) {
        noteOutput();
        keep(point, kind);
        turn();
    }

    private static void keep(int number, int kind) {
        if (keepsEvents && events < EVENTS.length) {
            EVENTS[events++] = number * KINDS + kind;
        }
    }
}
