package rig;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Android's main thread. */
public final class UiThread {
    private static final String NAME = "ui";
    private static final Executor LOOP = Executors.newSingleThreadExecutor(task -> new Thread(task, NAME));
    /** The frame being shown, and the two in which the game catches up. */
    private static final int MAX_FRAMES_HELD = 3;

    private UiThread() {}

    public static boolean isCurrent() {
        return Thread.currentThread().getName().equals(NAME);
    }

    public static void post(Runnable task) {
        LOOP.execute(task);
    }

    /** Rule: a callback must return soon, or Android reports that the app is not responding. */
    static void call(String what, Runnable callback) {
        System.out.println(what);
        var framesHeld = new CompletableFuture<Integer>();
        post(() -> {
            int before = Shim.frames();
            callback.run();
            framesHeld.complete(Shim.frames() - before);
        });
        Wait.promptly("the end of " + what, framesHeld::isDone);
        Rules.check(framesHeld.join() <= MAX_FRAMES_HELD, what + " held the UI thread for many frames");
    }
}
