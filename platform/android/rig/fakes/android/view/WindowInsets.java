package android.view;

import android.graphics.Insets;
import rig.Rules;

/** The insets of a window whose bars are hidden. */
public final class WindowInsets {
    private final DisplayCutout cutOut;
    private final int gestureBar;

    public WindowInsets(DisplayCutout cutOut, int gestureBar) {
        this.cutOut = cutOut;
        this.gestureBar = gestureBar;
    }

    public DisplayCutout getDisplayCutout() {
        Rules.since(28, "getDisplayCutout");
        return cutOut;
    }

    public Insets getMandatorySystemGestureInsets() {
        Rules.since(29, "getMandatorySystemGestureInsets");
        return new Insets(gestureBar);
    }

    public int getSystemWindowInsetLeft() {
        return 0;
    }

    public int getSystemWindowInsetTop() {
        return 0;
    }

    public int getSystemWindowInsetRight() {
        return 0;
    }

    public int getSystemWindowInsetBottom() {
        return 0;
    }
}
