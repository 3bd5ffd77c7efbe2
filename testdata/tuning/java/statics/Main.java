import java.util.Scanner;

/** A right solution in static methods. */
public class Main {
    static final int N = 5;
    static final char BLOCK = 'X';
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static Scanner in = new Scanner(System.in);
    static char[][] map = new char[N][N];
    static int startRow, startCol, endRow, endCol;

    static void readMap() {
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                map[r][c] = ' ';
            }
        }
        startRow = in.nextInt();
        startCol = in.nextInt();
        endRow = in.nextInt();
        endCol = in.nextInt();
        map[startRow][startCol] = 'S';
        map[endRow][endCol] = 'E';
        int blocks = in.nextInt();
        for (int i = 0; i < blocks; i++) {
            int r = in.nextInt();
            int c = in.nextInt();
            map[r][c] = BLOCK;
        }
    }

    static void printMap() {
        for (char[] row : map) {
            for (char cell : row) {
                System.out.print("[" + cell + "]");
            }
            System.out.println();
        }
    }

    static boolean isFree(int r, int c) {
        if (r < 0 || r >= N || c < 0 || c >= N) {
            return false;
        }
        return map[r][c] == ' ' || map[r][c] == 'E';
    }

    static void simple() {
        int r = startRow, c = startCol;
        int steps = 0;
        boolean stuck = false;
        while (!stuck && (r != endRow || c != endCol)) {
            int dr = Integer.signum(endRow - r);
            int dc = Integer.signum(endCol - c);
            if (dr != 0 && map[r + dr][c] != BLOCK) {
                r += dr;
                steps++;
            } else if (dc != 0 && map[r][c + dc] != BLOCK) {
                c += dc;
                steps++;
            } else {
                stuck = true;
            }
            if (map[r][c] == ' ') {
                map[r][c] = '+';
            }
        }
        System.out.printf("SimpleDirections took %d steps %s.%n%n", steps, stuck ? "and got stuck" : "to find the goal");
    }

    static void closest(int r, int c) {
        for (int d = 0; d < 4; d++) {
            if (isFree(r + DR[d], c + DC[d])) {
                if (map[r + DR[d]][c + DC[d]] != 'E') {
                    map[r + DR[d]][c + DC[d]] = '+';
                    closest(r + DR[d], c + DC[d]);
                }
                return;
            }
        }
    }

    static boolean backtrack(int r, int c) {
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (!isFree(nr, nc)) continue;
            if (map[nr][nc] == 'E') return true;
            map[nr][nc] = '+';
            if (backtrack(nr, nc)) return true;
            map[nr][nc] = '*';
        }
        return false;
    }

    public static void main(String[] args) {
        if (args.length != 2 || !args[0].equals("-level")) {
            System.exit(1);
        }
        int level = Integer.parseInt(args[1]);
        readMap();
        System.out.println("=================================");
        System.out.println("Level " + level + ":");
        System.out.println("=================================");
        switch (level) {
            case 2:
                simple();
                break;
            case 3:
                closest(startRow, startCol);
                break;
            case 4:
                if (!backtrack(startRow, startCol)) {
                    System.out.println("No path found");
                }
                break;
            default:
                break;
        }
        printMap();
        if (level == 1) {
            System.out.println("The starting position is at MAP[" + startRow + "][" + startCol + "]");
            System.out.println("The ending position is at MAP[" + endRow + "][" + endCol + "]");
        }
        System.exit(0);
    }
}
