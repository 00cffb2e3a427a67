package app.wickbound;

import android.app.Activity;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import quad_native.QuadNative;

/** The surface that the game draws on, and the source of its input. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    private final Activity activity;
    private Rect insets = new Rect();
    /** miniquad aborts on any call before its first. */
    private boolean started;

    GameView(Activity activity) {
        super(activity);
        this.activity = activity;
        getHolder().addCallback(this);
        setFocusable(true);
        setFocusableInTouchMode(true);
        setDefaultHighlightOff();
    }

    /** Android would tint the whole game grey once a keyboard is used. */
    private void setDefaultHighlightOff() {
        try {
            getClass().getMethod("setDefaultFocusHighlightEnabled", boolean.class).invoke(this, false);
        } catch (ReflectiveOperationException e) {
            MainActivity.warn("cannot turn off the focus highlight", e);
        }
    }

    /** Tells the game the density, text size, insets and language. */
    @SuppressWarnings("deprecation")
    void sendConfiguration() {
        Configuration configuration = getResources().getConfiguration();
        float density = getResources().getDisplayMetrics().density;
        Game.setMetrics(
                density, configuration.fontScale, insets.left, insets.top, insets.right, insets.bottom);
        Game.setLocale(Game.utf8(configuration.locale.toLanguageTag()));
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets window) {
        insets = SafeArea.insets(window);
        sendConfiguration();
        return window;
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        // Started any earlier, miniquad would spin while it waited for this surface.
        if (!started) {
            sendConfiguration();
            QuadNative.activityOnCreate(activity);
            started = true;
        }
        QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
        Game.setSurface(true);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        Game.setSurface(false);
    }

    /** Losing focus drops a drag, in order with the touches before it. */
    void sendFocus(boolean focused) {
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

    void sendBack() {
        if (started) {
            QuadNative.surfaceOnKeyDown(KeyEvent.KEYCODE_BACK);
            QuadNative.surfaceOnKeyUp(KeyEvent.KEYCODE_BACK);
            Game.stir();
        }
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        if (!started) {
            return true;
        }
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                sendTouch(event, event.getActionIndex(), QuadNative.TOUCH_STARTED);
                break;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                int phase = isPalm(event) ? QuadNative.TOUCH_CANCELLED : QuadNative.TOUCH_ENDED;
                sendTouch(event, event.getActionIndex(), phase);
                break;
            case MotionEvent.ACTION_MOVE:
                sendHistory(event);
                sendEveryTouch(event, QuadNative.TOUCH_MOVED);
                break;
            case MotionEvent.ACTION_CANCEL:
                sendEveryTouch(event, QuadNative.TOUCH_CANCELLED);
                break;
            default:
                break;
        }
        Game.stir();
        return true;
    }

    /** Since Android 13, a touch that turns out to be a palm lifts with FLAG_CANCELED. */
    private static boolean isPalm(MotionEvent event) {
        final int flagCanceled = 0x20;
        return (event.getFlags() & flagCanceled) != 0;
    }

    /** Android batches the samples between frames, and a fast drag needs every one. */
    private static void sendHistory(MotionEvent event) {
        for (int sample = 0; sample < event.getHistorySize(); sample++) {
            for (int finger = 0; finger < event.getPointerCount(); finger++) {
                QuadNative.surfaceOnTouch(
                        event.getPointerId(finger),
                        QuadNative.TOUCH_MOVED,
                        event.getHistoricalX(finger, sample),
                        event.getHistoricalY(finger, sample));
            }
        }
    }

    private static void sendEveryTouch(MotionEvent event, int phase) {
        for (int finger = 0; finger < event.getPointerCount(); finger++) {
            sendTouch(event, finger, phase);
        }
    }

    private static void sendTouch(MotionEvent event, int finger, int phase) {
        QuadNative.surfaceOnTouch(
                event.getPointerId(finger), phase, event.getX(finger), event.getY(finger));
    }

    /** Volume, Back and the other system keys go their usual way. */
    @Override
    public boolean onKeyDown(int keyCode, KeyEvent event) {
        if (!started || event.isSystem()) {
            return super.onKeyDown(keyCode, event);
        }
        QuadNative.surfaceOnKeyDown(keyCode);
        if (event.getUnicodeChar() > 0) {
            QuadNative.surfaceOnCharacter(event.getUnicodeChar());
        }
        Game.stir();
        return true;
    }

    @Override
    public boolean onKeyUp(int keyCode, KeyEvent event) {
        if (!started || event.isSystem()) {
            return super.onKeyUp(keyCode, event);
        }
        QuadNative.surfaceOnKeyUp(keyCode);
        Game.stir();
        return true;
    }
}
