package quad_native;

import android.view.Surface;

/**
 * The entry points of miniquad that the game uses; their names are fixed by that crate.
 *
 * <p>All must be called on the UI thread. The one for a destroyed surface is left out on purpose:
 * after it, miniquad spins until there is a new surface.
 */
public final class QuadNative {
    public static final int TOUCH_MOVED = 0;
    public static final int TOUCH_ENDED = 1;
    public static final int TOUCH_STARTED = 2;
    public static final int TOUCH_CANCELLED = 3;

    private QuadNative() {}

    public static native void activityOnCreate(Object activity);

    public static native void activityOnResume();

    public static native void activityOnPause();

    public static native void surfaceOnSurfaceCreated(Surface surface);

    public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);

    public static native void surfaceOnTouch(int id, int phase, float x, float y);

    public static native void surfaceOnKeyDown(int keyCode);

    public static native void surfaceOnKeyUp(int keyCode);

    public static native void surfaceOnCharacter(int character);
}
