/** Moves over a map, and leaves its marks there. */
public class Rover {
    private static final String WAYS = "URDL";

    private final char[][] map;
    private int row;
    private int col;
    private int moves;

    public Rover(char[][] map, int row, int col) {
        this.map = map;
        this.row = row;
        this.col = col;
    }

    public int getMoves() {
        return moves;
    }

    public boolean isHome() {
        return map[row][col] == 'E';
    }

    private boolean go(char way) {
        int newRow = row;
        int newCol = col;
        switch (way) {
            case 'U':
                newRow--;
                break;
            case 'R':
                newCol++;
                break;
            case 'D':
                newRow++;
                break;
            default:
                newCol--;
        }
        boolean isInside = newRow >= 0 && newRow < map.length && newCol >= 0 && newCol < map.length;
        if (!isInside || (map[newRow][newCol] != ' ' && map[newRow][newCol] != 'E')) {
            return false;
        }
        row = newRow;
        col = newCol;
        moves++;
        if (!isHome()) {
            map[row][col] = '+';
        }
        return true;
    }

    public void headFor(int endRow, int endCol) {
        boolean hasMoved = true;
        while (hasMoved) {
            hasMoved = row != endRow && go(row < endRow ? 'D' : 'U');
            if (!hasMoved && col != endCol) {
                hasMoved = go(col < endCol ? 'R' : 'L');
            }
        }
    }

    public void wander() {
        int i = 0;
        while (i < WAYS.length() && !isHome()) {
            if (go(WAYS.charAt(i))) {
                i = 0;
            } else {
                i++;
            }
        }
    }

    public boolean search() {
        int oldRow = row;
        int oldCol = col;
        for (char way : WAYS.toCharArray()) {
            if (go(way)) {
                if (isHome() || search()) {
                    return true;
                }
                map[row][col] = '*';
                row = oldRow;
                col = oldCol;
            }
        }
        return false;
    }
}
