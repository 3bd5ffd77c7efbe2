package mazewalk;

import java.util.LinkedHashMap;
import java.util.Map;

/** What happened in one world, as the line that buggles/log.cpp reads. buggles/log.hpp has the letters. */
final class Log {
    /** Stops a student's code that would go on for ever. */
    static final class Endless extends Error { private static final long serialVersionUID = 1; }

    private final boolean withSites;
    private final int mostCalls;
    private final int mostCallsInAMove;
    private final StringBuilder actions = new StringBuilder();
    private final Map<String, Integer> sites = new LinkedHashMap<>();
    private int calls;
    private int callsBeforeThisMove;
    private boolean isClosed;

    Log(boolean withSites, int cells) {
        this.withSites = withSites;
        mostCalls = 1_000_000 + 1_000 * cells;
        mostCallsInAMove = 10_000 + 100 * cells;
    }

    void add(char action) { add(action, -1); }

    /** A negative number is left out. */
    synchronized void add(char action, int number) {
        count();
        if (!withSites && number < 0) {
            actions.append(action);
            return;
        }
        // One append, so that a stack overflow cannot leave half an entry.
        actions.append(action + (number < 0 ? "" : "" + number) + (withSites ? "#" + siteHere() : ""));
    }

    synchronized void addMove() {
        callsBeforeThisMove = calls;
        count();
        actions.append('m');
    }

    /** For a call that changes nothing and tells nothing about the world. */
    synchronized void count() {
        if (isClosed || ++calls > mostCalls || calls - callsBeforeThisMove > mostCallsInAMove) {
            isClosed = true;
            throw new Endless();
        }
    }

    /** The time that the logging may have taken, which is not the student's. */
    synchronized long ownNanoseconds() { return calls * (withSites ? 200_000L : 1_000L); }

    synchronized String close(String ending, StackTraceElement[] stack, String message) {
        isClosed = true;
        return String.join("\t", actions, String.join(";", sites.keySet()), ending, siteOf(stack),
            message.substring(0, Math.min(message.length(), 300)).replace('\n', ' ').replace('\t', ' '));
    }

    private int siteHere() {
        String site = siteOf(new Throwable().getStackTrace());
        sites.putIfAbsent(site, sites.size());
        return sites.get(site);
    }

    /** The calls outside Java's own library, the innermost first. */
    private static String siteOf(StackTraceElement[] stack) {
        StringBuilder site = new StringBuilder();
        for (StackTraceElement frame : stack) {
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("mazewalk.")) {
                site.append(frame.getFileName()).append(':').append(frame.getLineNumber());
                site.append(':').append(frame.getMethodName()).append(',');
            }
        }
        return site.toString();
    }
}
