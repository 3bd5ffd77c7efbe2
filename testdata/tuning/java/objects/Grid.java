package course.spaces;

import java.util.Arrays;
import java.util.Scanner;

class Grid {
    enum Way {
        UP(-1, 0), RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1);

        final int rows;
        final int columns;

        Way(int rows, int columns) {
            this.rows = rows;
            this.columns = columns;
        }
    }

    record Cell(int row, int column) {
        Cell next(Way way) {
            return new Cell(row + way.rows, column + way.columns);
        }

        @Override
        public String toString() {
            return "MAP[" + row + "][" + column + "]";
        }
    }

    private static final int SIZE = 5;

    final Cell start;
    final Cell end;
    private final String[][] cells = new String[SIZE][SIZE];

    Grid(Scanner in) {
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, " "));
        start = new Cell(in.nextInt(), in.nextInt());
        end = new Cell(in.nextInt(), in.nextInt());
        cells[start.row()][start.column()] = "S";
        cells[end.row()][end.column()] = "E";
        for (int left = in.nextInt(); left > 0; left--) {
            cells[in.nextInt()][in.nextInt()] = "X";
        }
    }

    String get(Cell cell) {
        boolean isInside = cell.row() >= 0 && cell.row() < SIZE && cell.column() >= 0 && cell.column() < SIZE;
        return isInside ? cells[cell.row()][cell.column()] : "X";
    }

    void mark(Cell cell, String symbol) {
        if (!cell.equals(start) && !cell.equals(end)) {
            cells[cell.row()][cell.column()] = symbol;
        }
    }

    Cell freeNeighbour(Cell cell) {
        for (Way way : Way.values()) {
            String symbol = get(cell.next(way));
            if (symbol.equals(" ") || symbol.equals("E")) {
                return cell.next(way);
            }
        }
        return null;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (String[] row : cells) {
            for (String symbol : row) {
                text.append('[').append(symbol).append(']');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
