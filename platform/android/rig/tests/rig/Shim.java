package rig;

import java.nio.ByteBuffer;

/** The tests' handles on the code in native/. */
public final class Shim {
    static {
        System.loadLibrary("shim");
    }

    private Shim() {}

    public static native long openWindow(int longerSide);

    public static native void abandonWindow(long window);

    /** How many frames have been shown. */
    static native int frames();

    static native int frameWidth();

    static native int frameHeight();

    /** Fills a direct buffer with RGBA, the bottom row first, within three frames. */
    static native void photographNextFrame(ByteBuffer pixels);

    /** Has OpenSL fail after this many creations and realizations. */
    static native void limitSoundResources(int count);

    public static native boolean isPlaying();

    /** How many of the latest buffers in a row held sound. */
    static native int soundingBuffers();

    /** How many of the latest buffers in a row held none. */
    static native int silentBuffers();

    static native void die(int status);

    static native void misuseJni();
}
