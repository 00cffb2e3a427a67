package rig;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for conditions, in ways that a busy machine does not upset. */
final class Wait {
    /** Reached only by a test that is about to fail. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(120);
    private static final int STEP_MILLIS = 10;
    /** Half of the shortest timer that the game could wrongly be sleeping on. */
    private static final int MAX_IDLE_MILLIS = 250;

    private Wait() {}

    static void until(String what, BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            Rules.check(System.nanoTime() - start < PATIENCE_NANOS, "gave up waiting for " + what);
            millis(STEP_MILLIS);
        }
    }

    /**
     * Like {@link #until}, but the game must be working towards it. What counts against it is not
     * the time taken, but the time in which every thread was asleep.
     */
    static void promptly(String what, BooleanSupplier done) {
        int[] idleMillis = {0};
        until(what, () -> {
            if (done.getAsBoolean()) {
                return true;
            }
            idleMillis[0] += othersAreAsleep() ? STEP_MILLIS : 0;
            Rules.check(idleMillis[0] <= MAX_IDLE_MILLIS, "the game slept, or hung, before " + what);
            return false;
        });
    }

    static void frames(int count) {
        int goal = Shim.frames() + count;
        until(count + " frames", () -> Shim.frames() >= goal);
    }

    /** For showing that something does not happen, and for the game's own timers. */
    static void millis(int millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    /** Whether this thread is the only one that runs, waits for a core or waits for the disk. */
    static boolean othersAreAsleep() {
        int awake = 0;
        for (File thread : new File("/proc/self/task").listFiles()) {
            try {
                String status = Files.readString(thread.toPath().resolve("stat"));
                awake += status.charAt(status.lastIndexOf(')') + 2) == 'S' ? 0 : 1;
            } catch (IOException ended) {
                continue;
            }
        }
        return awake <= 1;
    }
}
