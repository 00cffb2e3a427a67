package app.wickbound;

import android.view.KeyEvent;
import android.view.SurfaceHolder;
import quad_native.QuadNative;

/**
 * Feeds miniquad, which starts once in a process, and aborts on any call before that. Only the UI
 * thread may use it.
 */
final class Engine implements SurfaceHolder.Callback {
    private final Host host;
    private boolean started;
    /** Whose surface the game draws on; null if nobody's. */
    private SurfaceHolder drawnOn;

    Engine(Host host) {
        this.host = host;
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        // Started any earlier, miniquad would spin while it waited for this surface.
        if (!started) {
            QuadNative.activityOnCreate(host);
            started = true;
        }
        // The last Activity's surface may outlive the making of this one.
        if (drawnOn != null) {
            Game.loseSurface();
        }
        drawnOn = holder;
        QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        if (holder == drawnOn) {
            QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
            Game.changeSurface();
        }
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        if (holder == drawnOn) {
            drawnOn = null;
            Game.loseSurface();
        }
    }

    /** Losing focus drops a drag, in order with the touches before it. */
    void setFocused(boolean focused) {
        if (!started) {
            return;
        }
        if (focused) {
            QuadNative.activityOnResume();
        } else {
            QuadNative.activityOnPause();
        }
        Game.stir();
    }

    /** The phase is one of QuadNative's, and the place is in pixels. */
    void touch(int finger, int phase, float x, float y) {
        if (started) {
            QuadNative.surfaceOnTouch(finger, phase, x, y);
            Game.stir();
        }
    }

    /** A character of 0 or less is none. */
    void keyDown(int keyCode, int character) {
        if (started) {
            QuadNative.surfaceOnKeyDown(keyCode);
            if (character > 0) {
                QuadNative.surfaceOnCharacter(character);
            }
            Game.stir();
        }
    }

    void keyUp(int keyCode) {
        if (started) {
            QuadNative.surfaceOnKeyUp(keyCode);
            Game.stir();
        }
    }

    void back() {
        keyDown(KeyEvent.KEYCODE_BACK, 0);
        keyUp(KeyEvent.KEYCODE_BACK);
    }
}
