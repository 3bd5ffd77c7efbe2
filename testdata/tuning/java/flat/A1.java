import java.util.Scanner;

/** A right solution as a beginner writes it, with directions as strings. */
public class A1 {
    public static final int SIZE = 5;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int level = Integer.parseInt(args[1]);
        char[][] map = new char[SIZE][SIZE];
        for (int i = 0; i < map.length; i++)
            for (int j = 0; j < map[i].length; j++)
                map[i][j] = ' ';
        int startRow = keyboard.nextInt(), startCol = keyboard.nextInt();
        int endRow = keyboard.nextInt(), endCol = keyboard.nextInt();
        map[startRow][startCol] = 'S';
        map[endRow][endCol] = 'E';
        int count = keyboard.nextInt();
        while (count > 0) {
            int row = keyboard.nextInt();
            int col = keyboard.nextInt();
            map[row][col] = 'X';
            count--;
        }
        System.out.println("=================================\nLevel " + level + ":\n=================================");
        if (level == 2) {
            simple(map, startRow, startCol, endRow, endCol);
        } else if (level == 3) {
            search(map, startRow, startCol, false);
        } else if (level == 4 && search(map, startRow, startCol, true) == false) {
            System.out.println("No path found");
        }
        for (int i = 0; i < SIZE; i++) {
            String line = "";
            for (int j = 0; j < SIZE; j++) {
                line = line + "[" + map[i][j] + "]";
            }
            System.out.println(line);
        }
        if (level == 1) {
            System.out.printf("The starting position is at MAP[%d][%d]\n", startRow, startCol);
            System.out.printf("The ending position is at MAP[%d][%d]\n", endRow, endCol);
        }
    }

    public static String choose(char[][] map, int row, int col, int endRow, int endCol) {
        if (row > endRow && map[row - 1][col] != 'X') return "up";
        if (row < endRow && map[row + 1][col] != 'X') return "down";
        if (col > endCol && map[row][col - 1] != 'X') return "left";
        if (col < endCol && map[row][col + 1] != 'X') return "right";
        return "NONE".toLowerCase();
    }

    public static void simple(char[][] map, int row, int col, int endRow, int endCol) {
        int steps = 0;
        while (map[row][col] != 'E') {
            String way = choose(map, row, col, endRow, endCol);
            if (way.equals("none")) {
                System.out.println("SimpleDirections took " + steps + " steps and got stuck.\n");
                return;
            }
            switch (way) {
                case "up":
                    row--;
                    break;
                case "down":
                    row++;
                    break;
                case "left":
                    col--;
                    break;
                default:
                    col++;
            }
            steps++;
            if (map[row][col] == ' ') map[row][col] = '+';
        }
        System.out.println("SimpleDirections took " + steps + " steps to find the goal.\n");
    }

    public static boolean canEnter(char[][] map, int row, int col) {
        return row >= 0 && row < SIZE && col >= 0 && col < SIZE && (map[row][col] == ' ' || map[row][col] == 'E');
    }

    public static boolean search(char[][] map, int row, int col, boolean goBack) {
        if (map[row][col] == 'E') return true;
        if (map[row][col] != 'S') map[row][col] = '+';
        if (canEnter(map, row - 1, col) && search(map, row - 1, col, goBack)) return true;
        if (canEnter(map, row, col + 1) && search(map, row, col + 1, goBack)) return true;
        if (canEnter(map, row + 1, col) && search(map, row + 1, col, goBack)) return true;
        if (canEnter(map, row, col - 1) && search(map, row, col - 1, goBack)) return true;
        if (goBack && map[row][col] != 'S') map[row][col] = '*';
        return !goBack;
    }
}
