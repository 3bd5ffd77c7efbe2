import java.util.Arrays;
import java.util.Scanner;

public class Board {
    public static final int N = 5;
    public static final char EMPTY = ' ';
    public static final char START = 'S';
    public static final char END = 'E';
    public static final char WALL = 'X';
    public static final char TRAIL = '+';
    public static final char TRIED = '*';

    private char[][] squares = new char[N][N];

    public Board() {
        for (int row = 0; row < N; row++) {
            Arrays.fill(squares[row], EMPTY);
        }
    }

    public int[] place(Scanner input, char symbol) {
        int[] at = {input.nextInt(), input.nextInt()};
        squares[at[0]][at[1]] = symbol;
        return at;
    }

    public char get(int row, int col) {
        if (row < 0 || col < 0 || row > N - 1 || col > N - 1) {
            return WALL;
        }
        return squares[row][col];
    }

    public void replace(int row, int col, char old, char symbol) {
        if (squares[row][col] == old) {
            squares[row][col] = symbol;
        }
    }

    public void print() {
        for (int row = 0; row < N; row++) {
            for (int col = 0; col < N; col++) {
                System.out.printf("[%c]", squares[row][col]);
            }
            System.out.println();
        }
    }
}
