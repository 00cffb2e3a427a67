package android.view;

public final class DisplayCutout {
    private final int left;
    private final int top;

    public DisplayCutout(int left, int top) {
        this.left = left;
        this.top = top;
    }

    public int getSafeInsetLeft() {
        return left;
    }

    public int getSafeInsetTop() {
        return top;
    }

    public int getSafeInsetRight() {
        return 0;
    }

    public int getSafeInsetBottom() {
        return 0;
    }
}
