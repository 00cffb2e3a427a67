package rig;

import static rig.Rules.check;

import android.view.KeyEvent;
import android.view.MotionEvent;
import java.util.List;
import rig.Screen.Area;

/** Touch, Back, keys and the mouse. */
final class Input extends Player {
    void chain() {
        openVillage();
        enterFight();
        List<Cell> chain = findChain();
        Area[] path = areasOf(chain);
        screen.photograph("fight");
        dropThreeDrags(path);

        phone.relaunch();
        Area corner = screen.settled("cell-0-7");
        if (Phone.API >= 29) {
            int x = phone.pixels(corner.middleX());
            int y = phone.pixels(corner.middleY());
            check(phone.view().gestureExclusions.stream().anyMatch(area -> area.contains(x, y)), "a drag may go Back");
        }

        // A second finger comes and goes, and the rest of the drag is one batched event.
        hand.press(3, path[0]);
        hand.press(0, corner);
        hand.move(0, path[2]);
        hand.lift(0, 0);
        hand.press(1, corner);
        hand.move(3, path[1], path[2]);
        Wait.until("the blocks to tick", () -> !phone.view().haptics.isEmpty());
        String before = save();
        hand.lift(3, 0);
        // With no time to play it, the move must still be on disk when Android may kill the game.
        phone.goHome();
        check(chainsPlayed().equals(List.of(chain.toString())), chainsPlayed() + " was played, not " + chain);
        check(!save().equals(before), "the chain was not saved");
    }

    /** Each would be a legal chain, the other way round from the one that is played. */
    private void dropThreeDrags(Area[] path) {
        Runnable drag = () -> {
            hand.press(0, path[2]);
            hand.move(0, path[1], path[0]);
            Wait.frames(2);
        };
        drag.run();
        hand.cancel();

        drag.run();
        phone.focus(false);
        hand.lift(0, 0);
        phone.focus(true);

        if (Phone.API >= 33) {
            // Rule: a touch that turns out to be a palm lifts with this flag.
            drag.run();
            hand.lift(0, MotionEvent.FLAG_CANCELED);
        }
    }

    void reopenTheFight() {
        String saved = save().substring(save().indexOf("\"run\":"));
        phone.open();
        screen.await("cell-0-0");
        phone.goHome();
        check(save().contains(saved), "the fight has changed");
    }

    void backKeysAndMouse() {
        openVillage();
        openSettings();
        check(!screen.has("export-progress"), "the wheel has nothing to bring into view");
        scrollTo("export-progress");

        phone.back();
        screen.await("resume");
        hoverLightsAButton();
        check(phone.view().hasFocus, "keys would not reach the game");
        check(!key(KeyEvent.KEYCODE_VOLUME_UP) && !key(KeyEvent.KEYCODE_BACK), "a system key was swallowed");
        check(key(KeyEvent.KEYCODE_ESCAPE), "Esc was declined");
        screen.await("adventurer");

        // The route that this API level does not take by itself: a maker or a later release may.
        tap("pause");
        screen.await("resume");
        phone.back(Phone.API == 33);
        screen.await("adventurer");
        check(!phone.activity.movedToBack, "Back left the game from a panel");

        phone.back();
        Wait.until("Back to leave from the village", () -> phone.activity.movedToBack);
    }

    private void hoverLightsAButton() {
        Area button = screen.settled("resume");
        int plain = screen.colourAt(phone.pixels(button.x() + 16), phone.pixels(button.middleY()));
        hand.hover(button);
        Wait.until("the button to light up", () ->
                screen.colourAt(phone.pixels(button.x() + 16), phone.pixels(button.middleY())) != plain);
    }

    /** Says whether the game took the key. */
    private boolean key(int code) {
        boolean[] taken = {false};
        UiThread.call("key " + code, () -> {
            taken[0] = phone.view().onKeyDown(code, new KeyEvent(code));
            taken[0] |= phone.view().onKeyUp(code, new KeyEvent(code));
        });
        return taken[0];
    }
}
