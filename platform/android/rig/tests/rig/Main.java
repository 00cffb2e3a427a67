package rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;

/**
 * Runs the scenarios whose names contain one of the arguments, or all of them, at each API level.
 * Every process of the game's is a JVM of its own, which runs {@link Scenario#main}.
 */
public final class Main {
    private static final int[] API_LEVELS = {26, 33, 36};
    /** What -Xcheck:jni, the log and the fakes print when something is wrong. */
    private static final Pattern COMPLAINT = Pattern.compile("^(WARNING|Warning|FATAL).*", Pattern.MULTILINE);
    private static final Path RESULTS = Path.of(System.getProperty("rig.results"));
    private static final int LOG_LINES_SHOWN = 25;

    private Main() {}

    public static void main(String[] wanted) throws IOException, InterruptedException, ExecutionException {
        if (passes(Scenario.MISUSE_OF_JNI, API_LEVELS[0])) {
            throw new AssertionError("a warning from -Xcheck:jni would go unnoticed");
        }
        List<Callable<Boolean>> runs = new ArrayList<>();
        for (Scenario scenario : Scenario.ALL) {
            for (int api : API_LEVELS) {
                String name = scenario.nameAt(api);
                if (wanted.length == 0 || List.of(wanted).stream().anyMatch(name::contains)) {
                    runs.add(() -> report(scenario, api));
                }
            }
        }
        // A scenario spends about half of its time waiting.
        var pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors() * 2);
        int passed = 0;
        for (Future<Boolean> run : pool.invokeAll(runs)) {
            passed += run.get() ? 1 : 0;
        }
        System.out.println(passed + " of " + runs.size() + " passed; logs and pictures are in " + RESULTS);
        System.exit(passed > 0 && passed == runs.size() ? 0 : 1);
    }

    private static boolean report(Scenario scenario, int api) throws IOException, InterruptedException {
        boolean passed = passes(scenario, api);
        StringBuilder report = new StringBuilder(passed ? "ok      " : "FAILED  ").append(scenario.nameAt(api));
        if (!passed) {
            List<String> lines = Files.readAllLines(RESULTS.resolve(scenario.nameAt(api)).resolve("log.txt"));
            for (int at = 0; at < lines.size(); at++) {
                if (at >= lines.size() - LOG_LINES_SHOWN || COMPLAINT.matcher(lines.get(at)).matches()) {
                    report.append("\n        ").append(lines.get(at));
                }
            }
        }
        System.out.println(report);
        return passed;
    }

    private static boolean passes(Scenario scenario, int api) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(RESULTS.resolve(scenario.nameAt(api)));
        Path log = folder.resolve("log.txt");
        for (int life = 0; life < scenario.lives().size(); life++) {
            List<String> command = new ArrayList<>();
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(List.of("-Xcheck:jni", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
            command.addAll(List.of("-Drig.api=" + api, "-Drig.data=" + folder.resolve("data")));
            for (String property : List.of("rig.target", "rig.project", "java.class.path")) {
                command.add("-D" + property + "=" + System.getProperty(property));
            }
            command.addAll(List.of(Scenario.class.getName(), scenario.name(), String.valueOf(life)));
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                    .start();
            if (process.waitFor() != 0 || COMPLAINT.matcher(Files.readString(log)).find()) {
                return false;
            }
        }
        return true;
    }
}
