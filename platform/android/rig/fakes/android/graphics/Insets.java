package android.graphics;

public final class Insets {
    public final int bottom;

    public Insets(int bottom) {
        this.bottom = bottom;
    }
}
