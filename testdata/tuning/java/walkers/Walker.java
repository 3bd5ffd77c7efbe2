public class Walker {
    private static final int[] ROW_STEPS = {-1, 0, 1, 0};
    private static final int[] COL_STEPS = {0, 1, 0, -1};

    private Board board;
    private int row;
    private int col;
    private int steps;

    public Walker(Board board, int row, int col) {
        this.board = board;
        this.row = row;
        this.col = col;
    }

    public int getSteps() {
        return steps;
    }

    private boolean move(int down, int right) {
        char ahead = board.get(row + down, col + right);
        if (ahead != Board.EMPTY && ahead != Board.END) {
            return false;
        }
        row += down;
        col += right;
        steps++;
        board.replace(row, col, Board.EMPTY, Board.TRAIL);
        return true;
    }

    private boolean hasArrived() {
        return board.get(row, col) == Board.END;
    }

    public boolean headFor(int endRow, int endCol) {
        while (!hasArrived()) {
            if (row != endRow && move(row < endRow ? 1 : -1, 0)) continue;
            if (col != endCol && move(0, col < endCol ? 1 : -1)) continue;
            return false;
        }
        return true;
    }

    public void roam() {
        int way = 0;
        while (way < ROW_STEPS.length && !hasArrived()) {
            way = move(ROW_STEPS[way], COL_STEPS[way]) ? 0 : way + 1;
        }
    }

    public boolean solve() {
        if (hasArrived()) {
            return true;
        }
        for (int way = 0; way < 4; way++) {
            if (move(ROW_STEPS[way], COL_STEPS[way])) {
                if (solve()) {
                    return true;
                }
                board.replace(row, col, Board.TRAIL, Board.TRIED);
                row -= ROW_STEPS[way];
                col -= COL_STEPS[way];
            }
        }
        return false;
    }
}
