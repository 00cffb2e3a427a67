package android.view;

import java.util.List;

public final class MotionEvent {
    public static final int ACTION_DOWN = 0;
    public static final int ACTION_UP = 1;
    public static final int ACTION_MOVE = 2;
    public static final int ACTION_CANCEL = 3;
    public static final int ACTION_POINTER_DOWN = 5;
    public static final int ACTION_POINTER_UP = 6;
    public static final int ACTION_HOVER_MOVE = 7;
    public static final int ACTION_SCROLL = 8;
    public static final int FLAG_CANCELED = 0x20;
    private static final int AXIS_VSCROLL = 9;

    /** Rule: a finger keeps its id while it is down, but not its index. */
    public record Finger(int id, float x, float y) {}

    public int actionIndex;
    public int flags;
    /** Rule: from -1 (down) to 1 (up). */
    public float scroll;
    private final int action;
    /** Rule: a move may batch several samples of every finger, the oldest first. */
    private final List<List<Finger>> samples;

    public MotionEvent(int action, List<List<Finger>> samples) {
        this.action = action;
        this.samples = samples;
    }

    public int getActionMasked() {
        return action;
    }

    public int getActionIndex() {
        return actionIndex;
    }

    public int getFlags() {
        return flags;
    }

    public int getHistorySize() {
        return samples.size() - 1;
    }

    public int getPointerCount() {
        return samples.get(0).size();
    }

    public int getPointerId(int index) {
        return samples.get(0).get(index).id();
    }

    public float getX() {
        return getX(0);
    }

    public float getY() {
        return getY(0);
    }

    public float getX(int index) {
        return getHistoricalX(index, getHistorySize());
    }

    public float getY(int index) {
        return getHistoricalY(index, getHistorySize());
    }

    public float getHistoricalX(int index, int sample) {
        return samples.get(sample).get(index).x();
    }

    public float getHistoricalY(int index, int sample) {
        return samples.get(sample).get(index).y();
    }

    public float getAxisValue(int axis) {
        return axis == AXIS_VSCROLL ? scroll : 0;
    }
}
