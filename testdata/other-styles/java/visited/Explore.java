// A right solution with a second table for the visited cells.
import java.util.Scanner;

public class Explore {
    static final int SIZE = 5;
    static char[][] maze = new char[SIZE][SIZE];
    static boolean[][] visited = new boolean[SIZE][SIZE];
    static int[][] moves = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static boolean canVisit(int row, int col) {
        if (row < 0 || col < 0 || row >= SIZE || col >= SIZE) {
            return false;
        }
        return maze[row][col] != 'X' && !visited[row][col];
    }

    static void mark(int row, int col, char symbol) {
        if (maze[row][col] != 'S' && maze[row][col] != 'E') {
            maze[row][col] = symbol;
        }
    }

    static void simple(int row, int col, int endRow, int endCol) {
        int steps = 0;
        String result = "to find the goal.";
        while (row != endRow || col != endCol) {
            int down = Integer.signum(endRow - row);
            int across = Integer.signum(endCol - col);
            if (down != 0 && canVisit(row + down, col)) {
                row += down;
            } else if (across != 0 && canVisit(row, col + across)) {
                col += across;
            } else {
                result = "and got stuck.";
                break;
            }
            mark(row, col, '+');
            steps++;
        }
        System.out.println("SimpleDirections took " + steps + " steps " + result);
        System.out.println();
    }

    static void closest(int row, int col) {
        visited[row][col] = true;
        mark(row, col, '+');
        if (maze[row][col] == 'E') {
            return;
        }
        for (int[] move : moves) {
            if (canVisit(row + move[0], col + move[1])) {
                closest(row + move[0], col + move[1]);
                return;
            }
        }
    }

    static boolean solve(int row, int col) {
        if (maze[row][col] == 'E') {
            return true;
        }
        visited[row][col] = true;
        mark(row, col, '+');
        for (int i = 0; i < moves.length; i++) {
            int nextRow = row + moves[i][0];
            int nextCol = col + moves[i][1];
            if (canVisit(nextRow, nextCol) && solve(nextRow, nextCol)) {
                return true;
            }
        }
        mark(row, col, '*');
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int level = Integer.parseInt(args[1]);
        for (char[] line : maze) {
            java.util.Arrays.fill(line, ' ');
        }
        int startRow = in.nextInt();
        int startCol = in.nextInt();
        int endRow = in.nextInt();
        int endCol = in.nextInt();
        maze[startRow][startCol] = 'S';
        maze[endRow][endCol] = 'E';
        int blocks = in.nextInt();
        for (int i = 0; i < blocks; i++) {
            int row = in.nextInt();
            int col = in.nextInt();
            maze[row][col] = 'X';
        }
        System.out.println("=================================");
        System.out.println("Level " + level + ":");
        System.out.println("=================================");
        if (level == 2) {
            simple(startRow, startCol, endRow, endCol);
        } else if (level == 3) {
            closest(startRow, startCol);
        } else if (level == 4 && !solve(startRow, startCol)) {
            System.out.println("No path found");
        }
        for (int row = 0; row < SIZE; row++) {
            for (int col = 0; col < SIZE; col++) {
                System.out.printf("[%c]", maze[row][col]);
            }
            System.out.println();
        }
        if (level == 1) {
            System.out.printf("The starting position is at MAP[%d][%d]%n", startRow, startCol);
            System.out.printf("The ending position is at MAP[%d][%d]%n", endRow, endCol);
        }
    }
}
