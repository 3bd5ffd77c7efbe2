// A right solution in which each cell is an object.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.Stack;

public class Maze {
    static final int WIDTH = 5;

    static class Cell {
        int r, c;
        String symbol = " ";
        boolean seen;

        Cell(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    Cell[][] cells = new Cell[WIDTH][WIDTH];
    Cell start, end;

    Maze(Scanner input) {
        for (int r = 0; r < WIDTH; r++)
            for (int c = 0; c < WIDTH; c++)
                cells[r][c] = new Cell(r, c);
        start = cells[input.nextInt()][input.nextInt()];
        end = cells[input.nextInt()][input.nextInt()];
        int count = input.nextInt();
        while (count-- > 0)
            cells[input.nextInt()][input.nextInt()].symbol = "X";
        start.seen = true;
    }

    Cell firstOpen(List<Cell> candidates) {
        for (Cell cell : candidates)
            if (!cell.seen && !cell.symbol.equals("X"))
                return cell;
        return null;
    }

    List<Cell> around(Cell cell) {
        List<Cell> list = new ArrayList<>();
        if (cell.r > 0) list.add(cells[cell.r - 1][cell.c]);
        if (cell.c < WIDTH - 1) list.add(cells[cell.r][cell.c + 1]);
        if (cell.r < WIDTH - 1) list.add(cells[cell.r + 1][cell.c]);
        if (cell.c > 0) list.add(cells[cell.r][cell.c - 1]);
        return list;
    }

    List<Cell> towardsEnd(Cell cell) {
        List<Cell> list = new ArrayList<>();
        if (end.r < cell.r) list.add(cells[cell.r - 1][cell.c]);
        if (end.r > cell.r) list.add(cells[cell.r + 1][cell.c]);
        if (end.c < cell.c) list.add(cells[cell.r][cell.c - 1]);
        if (end.c > cell.c) list.add(cells[cell.r][cell.c + 1]);
        return list;
    }

    Stack<Cell> walk(int level) {
        Stack<Cell> path = new Stack<>();
        path.push(start);
        while (!path.isEmpty() && path.peek() != end) {
            Cell next = firstOpen(level == 2 ? towardsEnd(path.peek()) : around(path.peek()));
            if (next != null) {
                next.seen = true;
                next.symbol = "+";
                path.push(next);
            } else if (level == 4) {
                path.pop().symbol = "*";
            } else {
                break;
            }
        }
        return path;
    }

    void print() {
        start.symbol = "S";
        end.symbol = "E";
        for (Cell[] row : cells) {
            for (Cell cell : row)
                System.out.print("[" + cell.symbol + "]");
            System.out.println();
        }
    }

    public static void main(String[] args) {
        int level = Integer.parseInt(args[args.length - 1]);
        Maze maze = new Maze(new Scanner(System.in));
        System.out.print("=================================\nLevel " + level + ":\n=================================\n");
        if (level > 1) {
            Stack<Cell> path = maze.walk(level);
            if (path.isEmpty())
                System.out.println("No path found");
            if (level == 2)
                System.out.printf("SimpleDirections took %d steps %s.\n\n", path.size() - 1,
                                  path.peek() == maze.end ? "to find the goal" : "and got stuck");
        }
        maze.print();
        if (level == 1) {
            System.out.printf("The starting position is at MAP[%d][%d]\n", maze.start.r, maze.start.c);
            System.out.printf("The ending position is at MAP[%d][%d]\n", maze.end.r, maze.end.c);
        }
    }
}
