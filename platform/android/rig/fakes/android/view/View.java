package android.view;

import android.content.res.Resources;
import android.graphics.Rect;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import rig.Rules;

public class View {
    public static final int SYSTEM_UI_FLAG_IMMERSIVE_STICKY = 0x1000;

    public final List<Integer> haptics = new CopyOnWriteArrayList<>();
    public volatile List<Rect> gestureExclusions = List.of();
    public volatile int systemUi;
    public boolean hasFocus;
    private boolean focusableInTouchMode;

    public Resources getResources() {
        return Resources.INSTANCE;
    }

    public void setSystemUiVisibility(int flags) {
        Rules.onUiThread();
        systemUi = flags;
    }

    public void setFocusable(boolean focusable) {}

    public void setFocusableInTouchMode(boolean focusable) {
        focusableInTouchMode = focusable;
    }

    /** Rule: on a touch screen, only a view that is focusable in touch mode takes the focus. */
    public final boolean requestFocus() {
        hasFocus = focusableInTouchMode;
        return hasFocus;
    }

    public void setDefaultFocusHighlightEnabled(boolean enabled) {}

    public boolean performHapticFeedback(int kind) {
        Rules.onUiThread();
        return haptics.add(kind);
    }

    public void setSystemGestureExclusionRects(List<Rect> areas) {
        Rules.since(29, "setSystemGestureExclusionRects");
        Rules.onUiThread();
        gestureExclusions = areas;
    }

    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        return insets;
    }

    public boolean onTouchEvent(MotionEvent event) {
        return false;
    }

    public boolean onGenericMotionEvent(MotionEvent event) {
        return false;
    }

    public boolean onKeyDown(int keyCode, KeyEvent event) {
        return false;
    }

    public boolean onKeyUp(int keyCode, KeyEvent event) {
        return false;
    }
}
