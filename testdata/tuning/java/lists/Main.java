import java.awt.Point;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A right solution with collections, which draws the map only at the end. */
public class Main {
    private static final int SIDE = 5;
    private static final int[][] STEPS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    private final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    private final Set<Point> blocks = new HashSet<>();
    private final Set<Point> visited = new HashSet<>();
    private final List<Point> path = new ArrayList<>();
    private Point start;
    private Point goal;

    private Point readPoint() throws IOException {
        String[] parts = reader.readLine().trim().split(" ");
        return new Point(Integer.parseInt(parts[1]), Integer.parseInt(parts[0]));
    }

    private boolean isOpen(Point p) {
        boolean inside = p.x >= 0 && p.y >= 0 && p.x < SIDE && p.y < SIDE;
        return inside && !blocks.contains(p) && !visited.contains(p);
    }

    private Point last() {
        return path.get(path.size() - 1);
    }

    private boolean tryStep(int dx, int dy) {
        Point next = new Point(last().x + dx, last().y + dy);
        if (!isOpen(next)) {
            return false;
        }
        visited.add(next);
        path.add(next);
        return true;
    }

    private void goStraight() {
        boolean moving = true;
        while (moving) {
            moving = tryStep(0, Integer.compare(goal.y, last().y)) || tryStep(Integer.compare(goal.x, last().x), 0);
        }
        String outcome = last().equals(goal) ? "to find the goal" : "and got stuck";
        System.out.println(String.format("SimpleDirections took %d steps %s.", path.size() - 1, outcome));
        System.out.println();
    }

    private void explore(boolean retreats) {
        while (!path.isEmpty() && !last().equals(goal)) {
            boolean moved = false;
            for (int[] step : STEPS) {
                if (tryStep(step[0], step[1])) {
                    moved = true;
                    break;
                }
            }
            if (!moved && !retreats) {
                return;
            }
            if (!moved) {
                path.remove(path.size() - 1);
            }
        }
        if (path.isEmpty()) {
            System.out.println("No path found");
        }
    }

    private char symbolAt(Point p) {
        if (p.equals(start)) return 'S';
        if (p.equals(goal)) return 'E';
        if (blocks.contains(p)) return 'X';
        if (path.contains(p)) return '+';
        return visited.contains(p) ? '*' : ' ';
    }

    private void run(int level) throws IOException {
        start = readPoint();
        goal = readPoint();
        int count = Integer.parseInt(reader.readLine().trim());
        for (int i = 1; i <= count; i++) {
            blocks.add(readPoint());
        }
        path.add(start);
        visited.add(start);
        System.out.println("=".repeat(33) + "\nLevel " + level + ":\n" + "=".repeat(33));
        if (level == 2) goStraight();
        if (level >= 3) explore(level == 4);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                System.out.print("[" + symbolAt(new Point(x, y)) + "]");
            }
            System.out.println();
        }
        if (level == 1) {
            System.out.println("The starting position is at MAP[" + start.y + "][" + start.x + "]");
            System.out.println("The ending position is at MAP[" + goal.y + "][" + goal.x + "]");
        }
    }

    public static void main(String[] args) throws IOException {
        new Main().run(Integer.parseInt(args[1]));
    }
}
