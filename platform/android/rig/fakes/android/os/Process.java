package android.os;

import rig.Rules;

public class Process {
    public static volatile boolean mayBeKilled;
    public static volatile boolean killed;

    public static int myPid() {
        return (int) ProcessHandle.current().pid();
    }

    /** Only notes the call, so that a test can end by looking at it. */
    public static void killProcess(int pid) {
        Rules.check(mayBeKilled && pid == myPid(), "the game killed a process that was still needed");
        killed = true;
    }
}
