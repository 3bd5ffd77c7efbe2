/** A buggle was asked to do what it cannot. */
public class BuggleException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BuggleException(String message) { super(message); }
}
