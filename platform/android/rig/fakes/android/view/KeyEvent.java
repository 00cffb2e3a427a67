package android.view;

public class KeyEvent {
    public static final int KEYCODE_BACK = 4;
    public static final int KEYCODE_VOLUME_UP = 24;
    public static final int KEYCODE_ESCAPE = 111;

    private final int code;

    public KeyEvent(int code) {
        this.code = code;
    }

    /** Rule: Back and the volume keys are system keys. */
    public final boolean isSystem() {
        return code == KEYCODE_BACK || code == KEYCODE_VOLUME_UP;
    }

    public int getUnicodeChar() {
        return 0;
    }
}
