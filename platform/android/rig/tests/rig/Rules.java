package rig;

import android.os.Build;

/** How fakes and scenarios fail. It ends the process, so that no catch in the game can hide it. */
public final class Rules {
    private Rules() {}

    public static void check(boolean holds, String otherwise) {
        if (!holds) {
            fail(new AssertionError(otherwise));
        }
    }

    /** Rule: a method does not exist before the API level that added it. */
    public static void since(int api, String method) {
        check(Build.VERSION.SDK_INT >= api, method + " needs API " + api);
    }

    /** Rule: views and Activities may be used only on the UI thread. */
    public static void onUiThread() {
        check(UiThread.isCurrent(), "the UI was used from another thread");
    }

    static void fail(Throwable cause) {
        cause.printStackTrace();
        Runtime.getRuntime().halt(1);
    }
}
