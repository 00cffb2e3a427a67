package rig;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;

/** What the game shows, by the layout that it writes down and by its pixels. */
final class Screen {
    /** In dp. */
    record Area(float x, float y, float width, float height) {
        float middleX() {
            return x + width / 2;
        }

        float middleY() {
            return y + height / 2;
        }
    }

    private final Path file = Disk.write(Disk.ofGame("layout.json"), "");
    private String layout = "";

    /** The latest layout that was whole. */
    private String layout() {
        String text = Disk.read(file);
        if (text.contains("\"texts\":[") && (text.endsWith("}]}") || text.endsWith("[]}"))) {
            layout = text;
        }
        return layout;
    }

    private Optional<Area> areaAfter(String key) {
        var match = Pattern.compile(Pattern.quote(key) + "\\[([^,]+),([^,]+),([^,]+),([^]]+)]").matcher(layout());
        return match.results().findFirst().map(found -> new Area(
                Float.parseFloat(found.group(1)),
                Float.parseFloat(found.group(2)),
                Float.parseFloat(found.group(3)),
                Float.parseFloat(found.group(4))));
    }

    Optional<Area> find(String id) {
        return areaAfter("\"id\":\"" + id + "\",\"rect\":");
    }

    Area safeArea() {
        return areaAfter("\"safe\":").orElseThrow();
    }

    boolean has(String id) {
        return find(id).isPresent();
    }

    boolean says(String text) {
        String whole = layout();
        return !whole.isEmpty() && whole.substring(whole.indexOf("\"texts\":[")).contains(text);
    }

    void await(String id) {
        Wait.until("the target " + id, () -> has(id));
    }

    void awaitText(String text) {
        Wait.until("the text " + text, () -> says(text));
    }

    /** Where a target is, once it has stopped moving and the game would take a tap as meant. */
    Area settled(String id) {
        Optional<Area> before;
        do {
            await(id);
            before = find(id);
            int frames = Shim.frames();
            Wait.millis(500);
            Wait.until("a frame", () -> Shim.frames() > frames + 1);
        } while (before.isEmpty() || !before.equals(find(id)));
        return before.get();
    }

    private static BufferedImage nextFrame() {
        int width = Shim.frameWidth();
        int height = Shim.frameHeight();
        ByteBuffer rgba = ByteBuffer.allocateDirect(width * height * 4);
        Shim.photographNextFrame(rgba);
        Wait.frames(3);
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                picture.setRGB(x, y, rgba.getInt() >>> 8);
            }
        }
        return picture;
    }

    /** The place is in pixels. */
    int colourAt(int x, int y) {
        return nextFrame().getRGB(x, y);
    }

    /** Saves the next frame beside the scenario's log, and gives the number of colours in it. */
    long photograph(String name) {
        BufferedImage picture = nextFrame();
        try {
            ImageIO.write(picture, "png", Disk.ofTest(name + ".png").toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int width = picture.getWidth();
        return Arrays.stream(picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width)).distinct().count();
    }
}
