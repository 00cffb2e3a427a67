package rig;

import android.app.Activity.Call;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import rig.Phone.Stage;
import rig.Screen.Area;

/**
 * Makes lifecycle calls in a seeded order, until it has made every legal one in every state. The
 * fakes catch an abort, a deadlock, a frame on a dead surface and a UI thread that is held.
 */
final class Monkey extends Player {
    private static final int SWEEP = Integer.parseInt(System.getenv().getOrDefault("WICKBOUND_SWEEP", "1"));
    private static final int LEAST_STEPS = 400 * SWEEP;
    /** Five stages; all but the first with and without a surface, and with and without the focus. */
    private static final int STATES = 1 + 4 * 2 * 2;

    private record Move(String name, Runnable act) {}

    private final Random random = new Random(Phone.API);
    private final Set<String> states = new HashSet<>();
    /** Each is a state and a move. */
    private final Set<String> offered = new HashSet<>();
    private final Set<String> tried = new HashSet<>();

    void run() {
        int steps = 0;
        for (; steps < LEAST_STEPS || states.size() < STATES || tried.size() < offered.size(); steps++) {
            step();
        }
        System.out.println(steps + " steps made " + tried.size() + " different moves in " + STATES + " states");
        comeBackAndPlay();
    }

    private void step() {
        String state = phone.stage + " " + phone.hasSurface() + " " + phone.focused + ": ";
        states.add(state);
        List<Move> moves = legalMoves();
        moves.forEach(move -> offered.add(state + move.name));
        List<Move> untried = moves.stream().filter(move -> !tried.contains(state + move.name)).toList();
        List<Move> choice = untried.isEmpty() || random.nextBoolean() ? moves : untried;
        Move move = choice.get(random.nextInt(choice.size()));
        tried.add(state + move.name);
        move.act.run();
    }

    /** Rule: the surface and the focus come and go in no promised order with the Activity's calls. */
    private List<Move> legalMoves() {
        List<Move> moves = new ArrayList<>();
        for (Call call : phone.legalCalls()) {
            moves.add(new Move(call.toString(), () -> phone.perform(call)));
        }
        if (phone.stage == Stage.GONE) {
            return moves;
        }
        moves.add(new Move("surface", phone.hasSurface() ? phone::hideSurface : phone::showSurface));
        moves.add(new Move("focus", () -> phone.focus(!phone.focused)));
        moves.add(new Move("rotate", phone::rotate));
        moves.add(new Move("call", () -> phone.audio.setInCall(random.nextBoolean())));
        if (phone.hasSurface()) {
            moves.add(new Move("touch", this::touchTheSky));
            moves.add(new Move("Back", phone::back));
        }
        if (phone.hasSurface() && phone.stage == Stage.RESUMED) {
            moves.add(new Move("watch", () -> Wait.frames(1)));
        }
        return moves;
    }

    private void touchTheSky() {
        hand.press(0, new Area(200, 120, 0, 0));
        hand.cancel();
    }

    private void comeBackAndPlay() {
        phone.audio.setInCall(false);
        if (phone.stage == Stage.RESUMED) {
            phone.perform(Call.PAUSE);
        }
        if (phone.hasSurface()) {
            phone.hideSurface();
        }
        awaitStoppedSpeaker();
        openVillage();
        tap("pause");
        screen.await("resume");
        Rules.check(Shim.frameWidth() == phone.width, "the game has missed a rotation");
        awaitMusic();
    }
}
