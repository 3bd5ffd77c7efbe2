import java.util.Scanner;

/** A right solution in three classes, each in a file of its own. */
public class Main {
    public static void main(String[] args) {
        String level = args[args.length - 1];
        Board board = new Board();
        Scanner input = new Scanner(System.in);
        int[] start = board.place(input, Board.START);
        int[] end = board.place(input, Board.END);
        int walls = input.nextInt();
        for (int i = 0; i < walls; i++) {
            board.place(input, Board.WALL);
        }
        System.out.println("=================================");
        System.out.println("Level " + level + ":");
        System.out.println("=================================");
        Walker walker = new Walker(board, start[0], start[1]);
        if (level.equals("2")) {
            String ending = walker.headFor(end[0], end[1]) ? "to find the goal" : "and got stuck";
            System.out.println("SimpleDirections took " + walker.getSteps() + " steps " + ending + ".\n");
        } else if (level.equals("3")) {
            walker.roam();
        } else if (level.equals("4") && !walker.solve()) {
            System.out.println("No path found");
        }
        board.print();
        if (level.equals("1")) {
            System.out.println("The starting position is at MAP[" + start[0] + "][" + start[1] + "]");
            System.out.println("The ending position is at MAP[" + end[0] + "][" + end[1] + "]");
        }
    }
}
