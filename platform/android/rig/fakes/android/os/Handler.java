package android.os;

import rig.UiThread;

public class Handler {
    public Handler(Looper main) {}

    /** Rule: what is posted runs later, in order, on the looper's thread. */
    public final boolean post(Runnable task) {
        UiThread.post(task);
        return true;
    }
}
