import java.awt.Color;
import java.awt.Point;
import mazewalk.Body;
import mazewalk.Stage;

/** The course's buggle. Its Body does the work, and logs it. */
public class Buggle {
    private final Body body = Stage.current().add(this);

    public void forward() { walk(1); }

    public void forward(int steps) { walk(steps); }

    public void backward() { walk(-1); }

    public void backward(int steps) { walk(-(long) steps); }

    private void walk(long steps) {
        for (long left = Math.abs(steps); left > 0; left--) {
            if (!body.step(steps > 0)) {
                throw new BuggleException("the buggle cannot walk through a wall");
            }
        }
    }

    public void left() { body.turn(false); }

    public void right() { body.turn(true); }

    public void brushUp() { body.setBrushDown(false); }

    public void brushDown() { body.setBrushDown(true); }

    public boolean isBrushDown() { return body.isBrushDown(); }

    public boolean isFacingWall() { return body.isFacingWall(); }

    public boolean isOverBagel() { return body.isOverBagel(); }

    public void pickUpBagel() {
        if (!body.eat()) {
            throw new BuggleException("there is no bagel here to pick up");
        }
    }

    public void dropBagel() {
        if (!body.drop()) {
            throw new BuggleException("there is a bagel here already");
        }
    }

    public Location getPosition() { return new Location(body.x(), body.y()); }

    public void setPosition(Point place) {
        if (!body.jump(place.x, place.y)) {
            throw new BuggleException("(" + place.x + ", " + place.y + ") is outside the grid");
        }
    }

    public Direction getHeading() { return Direction.values()[body.heading()]; }

    public void setHeading(Direction heading) { body.face(heading.ordinal()); }

    public Color getColor() { return body.color(); }

    public void setColor(Color color) { body.setColor(color); }

    public void paintCell(Color color) { body.paint(color); }

    public void setCellColor(Color color) { body.paint(color); }

    public Color getCellColor() { return body.cellColor(); }
}
