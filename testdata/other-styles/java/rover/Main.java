// A right solution in two classes, which reads by lines.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    private static final int N = 5;

    private static int[] readPair(BufferedReader reader) throws IOException {
        String[] words = reader.readLine().trim().split(" ");
        return new int[] {Integer.parseInt(words[0]), Integer.parseInt(words[1])};
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        char[][] map = new char[N][];
        for (int i = 0; i < N; i++) {
            map[i] = " ".repeat(N).toCharArray();
        }
        int[] start = readPair(reader);
        int[] end = readPair(reader);
        map[start[0]][start[1]] = 'S';
        map[end[0]][end[1]] = 'E';
        for (int left = Integer.parseInt(reader.readLine().trim()); left > 0; left--) {
            int[] block = readPair(reader);
            map[block[0]][block[1]] = 'X';
        }

        String level = args[1];
        String bar = "=".repeat(33);
        System.out.println(bar + "\nLevel " + level + ":\n" + bar);
        Rover rover = new Rover(map, start[0], start[1]);
        if (level.equals("2")) {
            rover.headFor(end[0], end[1]);
            String ending = rover.isHome() ? " steps to find the goal." : " steps and got stuck.";
            System.out.println("SimpleDirections took " + rover.getMoves() + ending + "\n");
        }
        if (level.equals("3")) {
            rover.wander();
        }
        if (level.equals("4") && !rover.search()) {
            System.out.println("No path found");
        }
        for (char[] line : map) {
            StringBuilder text = new StringBuilder();
            for (char symbol : line) {
                text.append('[').append(symbol).append(']');
            }
            System.out.println(text);
        }
        if (level.equals("1")) {
            System.out.println("The starting position is at MAP[" + start[0] + "][" + start[1] + "]");
            System.out.println("The ending position is at MAP[" + end[0] + "][" + end[1] + "]");
        }
    }
}
