package mazewalk;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** One world while a student's code runs in it. Cells are numbered in reading order, and sides from north. */
public final class Stage {
    private static final int BAGEL_BIT = 16;
    private static volatile Stage current;

    final Log log;
    final boolean[] bagels;
    final Color[] paint;
    final List<Object> buggles = new ArrayList<>();
    /** Until it is set, the student's world is still setting itself up. */
    boolean isRunning;
    /** The first buggle that was given a move. */
    Object mover;

    private final int rows;
    private final int columns;
    private final int start;
    private final int heading;
    private final byte[] cells;
    private final List<Body> bodies = new ArrayList<>();
    private long movesLeft;
    private Body acting;

    /** From a line that buggles/jvm.cpp wrote. */
    Stage(String order, boolean withSites) {
        String[] words = order.split(" ");
        movesLeft = Long.parseLong(words[0]);
        rows = Integer.parseInt(words[1]);
        columns = Integer.parseInt(words[2]);
        start = Integer.parseInt(words[3]);
        heading = Integer.parseInt(words[4]);
        cells = words[5].getBytes();
        bagels = new boolean[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            bagels[cell] = (cells[cell] & BAGEL_BIT) != 0;
        }
        paint = new Color[cells.length];
        log = new Log(withSites, cells.length);
        current = this;
    }

    public static Stage current() { return current; }

    public int rows() { return rows; }

    public int columns() { return columns; }

    public Body add(Object buggle) {
        Body body = new Body(this, start, heading);
        log.add('n');
        buggles.add(buggle);
        bodies.add(body);
        acting = body;
        return body;
    }

    /** False once the moves are spent. */
    public boolean startMove(Object buggle) {
        if (movesLeft == 0) {
            return false;
        }
        for (int i = 0; i < bodies.size(); i++) {
            if (buggles.get(i) == buggle) {
                logOf(bodies.get(i)).addMove();
                mover = mover == null ? buggle : mover;
                movesLeft--;
                return true;
            }
        }
        return false;
    }

    public boolean peekAtBagel(int x, int y) {
        meddle();
        return isRunning && cellAt(x, y) >= 0 && bagels[cellAt(x, y)];
    }

    /** Notes a call of one of the world's own methods. */
    public void meddle() {
        if (isRunning) {
            log.add('s');
        } else {
            log.count();
        }
    }

    /** The log, in which the next action is that body's. */
    Log logOf(Body body) {
        if (body != acting) {
            log.add('c', bodies.indexOf(body));
            acting = body;
        }
        return log;
    }

    /** Negative outside the grid. */
    int cellAt(int x, int y) {
        return x < 1 || x > columns || y < 1 || y > rows ? -1 : (rows - y) * columns + x - 1;
    }

    boolean isClosed(int cell, int side) { return (cells[cell] >> side & 1) != 0; }

    int neighbour(int cell, int side) { return cell + (side % 2 == 0 ? (side - 1) * columns : 2 - side); }
}
