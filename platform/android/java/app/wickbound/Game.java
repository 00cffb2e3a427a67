package app.wickbound;

/** The game's own entry points, in src/platform/android/from_java.rs. */
final class Game {
    private Game() {}

    /** Call it once, before the game starts. */
    static native void connect(Host host, String filesFolder);

    static native void setLocale(String languageTag);

    /** The insets are in pixels. */
    static native void setMetrics(
            float density, float fontScale, float left, float top, float right, float bottom);

    static native void allowSound(boolean effects, boolean music);

    static native void resume();

    /** Blocks for a bounded time, until the game has saved and parked. */
    static native void pause();

    /** Call it after handing miniquad a surface, or its new size. */
    static native void changeSurface();

    /** Blocks until the game has stopped drawing. */
    static native void loseSurface();

    /** Blocks the game thread until there is a frame to draw. */
    static native void park();

    /** Wakes an idle game; call it after handing miniquad an event. */
    static native void stir();

    /** In dp. */
    static native void hover(float x, float y);

    /** In dp; a positive distance shows what lies further down. */
    static native void wheel(float x, float y, float distance);

    /** Reports the name of the exported file, or why there is none. */
    static native void setExported(boolean done, String detail);

    static native void setImported(byte[] contents);

    static native void failImport(String cause);
}
