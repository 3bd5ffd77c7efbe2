package course.spaces;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

/** A right solution in a package, with objects, a record and an enum. */
public class Spaces {
    private final Grid grid;

    Spaces(Grid grid) {
        this.grid = grid;
    }

    private String walkStraight() {
        Grid.Cell at = grid.start;
        int steps = 0;
        while (!at.equals(grid.end)) {
            Grid.Cell vertical = at.next(at.row() < grid.end.row() ? Grid.Way.DOWN : Grid.Way.UP);
            Grid.Cell sideways = at.next(at.column() < grid.end.column() ? Grid.Way.RIGHT : Grid.Way.LEFT);
            if (at.row() != grid.end.row() && !grid.get(vertical).equals("X")) {
                at = vertical;
            } else if (at.column() != grid.end.column() && !grid.get(sideways).equals("X")) {
                at = sideways;
            } else {
                return steps + " steps and got stuck.";
            }
            steps++;
            grid.mark(at, "+");
        }
        return steps + " steps to find the goal.";
    }

    private boolean explore(boolean goesBack) {
        Deque<Grid.Cell> path = new ArrayDeque<>();
        path.push(grid.start);
        while (!path.isEmpty() && !path.peek().equals(grid.end)) {
            Grid.Cell next = grid.freeNeighbour(path.peek());
            if (next != null) {
                grid.mark(next, "+");
                path.push(next);
            } else if (goesBack) {
                grid.mark(path.pop(), "*");
            } else {
                break;
            }
        }
        return !path.isEmpty();
    }

    public static void main(String[] args) {
        Grid grid = new Grid(new Scanner(System.in));
        Spaces spaces = new Spaces(grid);
        String rule = "=".repeat(33);
        System.out.println(rule + "\nLevel " + args[1] + ":\n" + rule);
        switch (args[1]) {
            case "2" -> System.out.println("SimpleDirections took " + spaces.walkStraight() + "\n");
            case "3" -> spaces.explore(false);
            case "4" -> {
                if (!spaces.explore(true)) System.out.println("No path found");
            }
            default -> { }
        }
        System.out.print(grid);
        if (args[1].equals("1")) {
            System.out.println("The starting position is at " + grid.start);
            System.out.println("The ending position is at " + grid.end);
        }
    }
}
