package rig;

import android.content.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The files of one scenario, which all its processes share. */
final class Disk {
    private Disk() {}

    /** A file beside the save. */
    static Path ofGame(String name) {
        return new Context().getFilesDir().toPath().resolve(name);
    }

    /** A file that the game does not know of. */
    static Path ofTest(String name) {
        return Context.DATA.toPath().resolveSibling(name);
    }

    /** A file in the checkout. */
    static Path ofProject(String path) {
        return Path.of(System.getProperty("rig.project"), path);
    }

    /** Empty if there is no such file. */
    static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (NoSuchFileException e) {
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path write(Path file, String text) {
        try {
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
