package rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rig.Screen.Area;

/** Someone with the phone in hand, who knows their way around the game. */
class Player {
    /** The targets that lead a new player from the village to a fight. */
    private static final List<String> WAY_TO_A_FIGHT = List.of("adventurer", "depart", "node-0");
    private static final int SIDE = 8;
    private static final int WHOLE_BUTTON_DP = 40;

    /** A place on the board, from the top left. */
    record Cell(int column, int row) {
        boolean touches(Cell other) {
            return Math.max(Math.abs(column - other.column), Math.abs(row - other.row)) == 1;
        }

        String id() {
            return "cell-" + column + "-" + row;
        }

        /** As a replay names it. */
        @Override
        public String toString() {
            return "\"" + (char) ('a' + column) + (row + 1) + "\"";
        }
    }

    final Phone phone = new Phone();
    final Screen screen = new Screen();
    final Hand hand = new Hand(phone);

    void openVillage() {
        phone.open();
        screen.await("adventurer");
    }

    void tap(String id) {
        System.out.println("tap " + id);
        hand.tap(screen.settled(id));
    }

    void openSettings() {
        tap("pause");
        tap("settings");
        screen.await("music");
    }

    /** Turns the mouse's wheel until the target shows whole. */
    void scrollTo(String id) {
        Wait.until("the wheel to reach " + id, () -> {
            if (screen.find(id).filter(area -> area.height() >= WHOLE_BUTTON_DP).isPresent()) {
                return true;
            }
            hand.scrollDown(screen.safeArea());
            Wait.frames(2);
            return false;
        });
    }

    void enterFight() {
        for (String id : WAY_TO_A_FIGHT) {
            tap(id);
        }
        screen.await("cell-0-0");
        Wait.until("the fight to be saved", () -> save().contains("\"phase\":\"combat\""));
    }

    static String save() {
        return Disk.read(Disk.ofGame("save.json"));
    }

    /** The cells of every chain in the run's replay. */
    static List<String> chainsPlayed() {
        var chains = Pattern.compile("\\[\"chain\",(\\[[^]]*])").matcher(Disk.read(Disk.ofGame("replay.jsonl")));
        return chains.results().map(found -> found.group(1).replace(",", ", ")).toList();
    }

    /** Three blocks of one card in the saved board, which turn a corner so that no sample is spare. */
    static List<Cell> findChain() {
        var board = Pattern.compile("\"board\":\\[([^]]*)]").matcher(save()).results().findFirst().orElseThrow();
        List<String> cards = Arrays.asList(board.group(1).split(","));
        List<Cell> cells = Stream.iterate(0, at -> at < SIDE * SIDE, at -> at + 1)
                .map(at -> new Cell(at % SIDE, at / SIDE))
                .toList();
        for (Cell middle : cells) {
            List<Cell> beside = new ArrayList<>(cells);
            beside.removeIf(cell -> !cell.touches(middle)
                    || !cards.get(cells.indexOf(cell)).equals(cards.get(cells.indexOf(middle))));
            for (Cell first : beside) {
                for (Cell last : beside) {
                    if (first.touches(last)) {
                        return List.of(first, middle, last);
                    }
                }
            }
        }
        throw new AssertionError("the board has no three blocks of one card around a corner");
    }

    Area[] areasOf(List<Cell> cells) {
        screen.settled(cells.get(0).id());
        return cells.stream().map(cell -> screen.find(cell.id()).orElseThrow()).toArray(Area[]::new);
    }

    /** Only music sounds for so long with nobody touching anything. */
    static void awaitMusic() {
        Wait.until("music", () -> Shim.soundingBuffers() > 60);
    }

    static void awaitStoppedSpeaker() {
        Wait.until("the speaker to stop", () -> !Shim.isPlaying());
    }
}
