package rig;

import java.util.List;
import java.util.stream.Stream;

/** A test in one or more lives. Each is a process that is killed at its end; the files remain. */
record Scenario(String name, List<Runnable> lives) {
    /** The longest come first, so that the cores finish together. */
    static final List<Scenario> ALL = List.of(
            of("monkey", () -> new Monkey().run()),
            of("chain-and-process-death", () -> new Input().chain(), () -> new Input().reopenTheFight()),
            of("export", () -> new Transfer().export(), () -> new Transfer().finishExport()),
            of("import", () -> new Transfer().refuseImports(), () -> new Transfer().finishImport()),
            of("audio-focus", () -> new Sound().shareTheSpeaker()),
            of("cold-start-and-rotation", () -> new Lifecycle().coldStartAndRotation()),
            of("home-and-relaunch", () -> new Lifecycle().homeAndRelaunch()),
            of("back-keys-and-mouse", () -> new Input().backKeysAndMouse()),
            of("crash-notice", () -> new Transfer().exportACrashReport()),
            of("hesitant-start", () -> new Lifecycle().hesitantStart()),
            of("broken-speaker", () -> new Sound().playWithoutASpeaker()));

    /** Must fail, though its process ends well. */
    static final Scenario MISUSE_OF_JNI = of("misuse-of-jni", Shim::misuseJni);

    private static Scenario of(String name, Runnable... lives) {
        return new Scenario(name, List.of(lives));
    }

    String nameAt(int api) {
        return name + "-" + api;
    }

    /** Runs one life, given the scenario's name and the life's number. */
    public static void main(String[] arguments) {
        Thread.setDefaultUncaughtExceptionHandler((thread, cause) -> Rules.fail(cause));
        System.out.println("a new process");
        Scenario named = Stream.concat(ALL.stream(), Stream.of(MISUSE_OF_JNI))
                .filter(scenario -> scenario.name.equals(arguments[0]))
                .findFirst()
                .orElseThrow();
        named.lives.get(Integer.parseInt(arguments[1])).run();
        Shim.die(0);
    }
}
