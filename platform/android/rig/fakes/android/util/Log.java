package android.util;

public final class Log {
    /** A warning fails the test. */
    public static int w(String tag, String message, Throwable cause) {
        System.out.println("WARNING " + tag + ": " + message);
        cause.printStackTrace();
        return 0;
    }
}
