package rig;

import android.view.MotionEvent;
import android.view.MotionEvent.Finger;
import java.util.ArrayList;
import java.util.List;
import rig.Screen.Area;

/** Fingers and a mouse, as the events that Android makes of them. Each aims at an area's middle. */
final class Hand {
    private final Phone phone;
    private final List<Finger> down = new ArrayList<>();

    Hand(Phone phone) {
        this.phone = phone;
    }

    /** Both events go at once, as a delay between them would make a long press. */
    void tap(Area area) {
        var samples = List.of(List.of(finger(0, area)));
        UiThread.call("tap", () -> {
            deliver(new MotionEvent(MotionEvent.ACTION_DOWN, samples));
            deliver(new MotionEvent(MotionEvent.ACTION_UP, samples));
        });
    }

    /** Rule: only the first finger down and the last one up have the plain actions. */
    void press(int id, Area area) {
        // Rule: fingers come in no promised order, so the newest is put first.
        down.add(0, finger(id, area));
        touch(down.size() == 1 ? MotionEvent.ACTION_DOWN : MotionEvent.ACTION_POINTER_DOWN, 0, 0);
    }

    /** One event, with a sample at each area. */
    void move(int id, Area... areas) {
        List<List<Finger>> samples = new ArrayList<>();
        for (Area area : areas) {
            down.set(indexOf(id), finger(id, area));
            samples.add(List.copyOf(down));
        }
        UiThread.call("move", () -> phone.view().onTouchEvent(new MotionEvent(MotionEvent.ACTION_MOVE, samples)));
    }

    void lift(int id, int flags) {
        touch(down.size() == 1 ? MotionEvent.ACTION_UP : MotionEvent.ACTION_POINTER_UP, indexOf(id), flags);
        down.remove(indexOf(id));
    }

    /** Rule: when the system takes a gesture, one event cancels every finger. */
    void cancel() {
        touch(MotionEvent.ACTION_CANCEL, 0, 0);
        down.clear();
    }

    void hover(Area area) {
        mouse(MotionEvent.ACTION_HOVER_MOVE, area, 0);
    }

    void scrollDown(Area area) {
        mouse(MotionEvent.ACTION_SCROLL, area, -1);
    }

    private void mouse(int action, Area area, float scroll) {
        var event = new MotionEvent(action, List.of(List.of(finger(0, area))));
        event.scroll = scroll;
        UiThread.call("mouse " + action, () -> phone.view().onGenericMotionEvent(event));
    }

    private void touch(int action, int index, int flags) {
        var event = new MotionEvent(action, List.of(List.copyOf(down)));
        event.actionIndex = index;
        event.flags = flags;
        UiThread.call("touch " + action, () -> deliver(event));
    }

    /** Rule: a view that declines a touch gets no more of it. */
    private void deliver(MotionEvent event) {
        Rules.check(phone.view().onTouchEvent(event), "a touch was declined");
    }

    private Finger finger(int id, Area area) {
        return new Finger(id, area.middleX() * phone.density, area.middleY() * phone.density);
    }

    private int indexOf(int id) {
        return down.stream().map(Finger::id).toList().indexOf(id);
    }
}
