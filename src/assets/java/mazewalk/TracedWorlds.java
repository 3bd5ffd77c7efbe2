package mazewalk;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The traced runs of a buggle. The input of each is the order for one world, and the output is its log. */
public final class TracedWorlds extends TracedRuns {
    private TracedWorlds(String[] words) { super(words); }

    /** The words are the names of the student's world and buggle. */
    public static void main(String[] words) { new TracedWorlds(words).start(); }

    @Override
    void runProgram(String[] arguments) throws ReflectiveOperationException {
        PrintStream logs = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Stage stage =
            new Stage(new String(Console.current.input.readAllBytes(), StandardCharsets.UTF_8).trim(), false);
        new Play(null, stage, classes, words[0], words[1]).play();
        logs.print(stage.log.close("done", new StackTraceElement[0], ""));
    }
}
