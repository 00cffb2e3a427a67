package app.wickbound;

import android.content.Context;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceView;
import android.view.WindowInsets;
import quad_native.QuadNative;

/** The surface that the game draws on, and the source of its input. */
final class GameView extends SurfaceView {
    /** How far one notch of a mouse's wheel scrolls. */
    private static final float NOTCH_DP = 60;

    private final Engine engine;
    private Rect insets = new Rect();

    GameView(Context context, Engine engine) {
        super(context);
        this.engine = engine;
        getHolder().addCallback(engine);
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
        Game.setMetrics(
                density(), configuration.fontScale, insets.left, insets.top, insets.right, insets.bottom);
        Game.setLocale(configuration.locale.toLanguageTag());
    }

    private float density() {
        return getResources().getDisplayMetrics().density;
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets window) {
        insets = SafeArea.insets(window);
        sendConfiguration();
        return window;
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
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
        return true;
    }

    /** Since Android 13, a touch that turns out to be a palm lifts with FLAG_CANCELED. */
    private static boolean isPalm(MotionEvent event) {
        final int flagCanceled = 0x20;
        return (event.getFlags() & flagCanceled) != 0;
    }

    /** Android batches the samples between frames, and a fast drag needs every one. */
    private void sendHistory(MotionEvent event) {
        for (int sample = 0; sample < event.getHistorySize(); sample++) {
            for (int finger = 0; finger < event.getPointerCount(); finger++) {
                engine.touch(
                        event.getPointerId(finger),
                        QuadNative.TOUCH_MOVED,
                        event.getHistoricalX(finger, sample),
                        event.getHistoricalY(finger, sample));
            }
        }
    }

    private void sendEveryTouch(MotionEvent event, int phase) {
        for (int finger = 0; finger < event.getPointerCount(); finger++) {
            sendTouch(event, finger, phase);
        }
    }

    private void sendTouch(MotionEvent event, int finger, int phase) {
        engine.touch(event.getPointerId(finger), phase, event.getX(finger), event.getY(finger));
    }

    /** A mouse or touchpad with no button down; with one, it comes as a touch. */
    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        float x = event.getX() / density();
        float y = event.getY() / density();
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_HOVER_MOVE:
                Game.hover(x, y);
                return true;
            case MotionEvent.ACTION_SCROLL:
                Game.wheel(x, y, -event.getAxisValue(MotionEvent.AXIS_VSCROLL) * NOTCH_DP);
                return true;
            default:
                return super.onGenericMotionEvent(event);
        }
    }

    /** Volume, Back and the other system keys go their usual way. */
    @Override
    public boolean onKeyDown(int keyCode, KeyEvent event) {
        if (event.isSystem()) {
            return super.onKeyDown(keyCode, event);
        }
        engine.keyDown(keyCode, event.getUnicodeChar());
        return true;
    }

    @Override
    public boolean onKeyUp(int keyCode, KeyEvent event) {
        if (event.isSystem()) {
            return super.onKeyUp(keyCode, event);
        }
        engine.keyUp(keyCode);
        return true;
    }
}
