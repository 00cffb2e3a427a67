package app.wickbound;

import java.nio.charset.StandardCharsets;

/** The game's own entry points, in src/platform/android/jni.rs. Text crosses as UTF-8 bytes. */
final class Game {
    private Game() {}

    static native void setFilesFolder(byte[] path);

    static native void setLocale(byte[] languageTag);

    /** The insets are in pixels. */
    static native void setMetrics(
            float density, float fontScale, float left, float top, float right, float bottom);

    /** With false, blocks for a bounded time until the game has saved and parked. */
    static native void setResumed(boolean resumed);

    /** With false, blocks for a bounded time until the game has stopped drawing. */
    static native void setSurface(boolean present);

    /** Reports the name of the exported file, or why there is none. */
    static native void setExported(boolean done, byte[] detail);

    /** Wakes an idle game; call it after handing miniquad an event. */
    static native void stir();

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
