package app.wickbound;

import android.graphics.Rect;
import android.os.Build;
import android.view.View;
import android.view.WindowInsets;
import java.util.Collections;
import java.util.List;

/** Cut-outs and system gestures, reached by reflection so that the API 23 jar can compile it. */
final class SafeArea {
    private static final int CUT_OUTS_SINCE = 28;
    private static final int GESTURES_SINCE = 29;

    private SafeArea() {}

    /** How far visible bars, cut-outs and the bottom gesture reach in from each edge. */
    @SuppressWarnings("deprecation")
    static Rect insets(WindowInsets window) {
        Rect insets = new Rect(
                window.getSystemWindowInsetLeft(),
                window.getSystemWindowInsetTop(),
                window.getSystemWindowInsetRight(),
                window.getSystemWindowInsetBottom());
        try {
            Object cutOut = Build.VERSION.SDK_INT >= CUT_OUTS_SINCE
                    ? get(window, "getDisplayCutout")
                    : null;
            if (cutOut != null) {
                insets.left = Math.max(insets.left, (Integer) get(cutOut, "getSafeInsetLeft"));
                insets.top = Math.max(insets.top, (Integer) get(cutOut, "getSafeInsetTop"));
                insets.right = Math.max(insets.right, (Integer) get(cutOut, "getSafeInsetRight"));
                insets.bottom = Math.max(insets.bottom, (Integer) get(cutOut, "getSafeInsetBottom"));
            }
            if (Build.VERSION.SDK_INT >= GESTURES_SINCE) {
                Object gestures = get(window, "getMandatorySystemGestureInsets");
                int bottom = gestures.getClass().getField("bottom").getInt(gestures);
                insets.bottom = Math.max(insets.bottom, bottom);
            }
        } catch (ReflectiveOperationException e) {
            MainActivity.warn("cannot read the cut-out", e);
        }
        return insets;
    }

    /** Keeps the back gesture out of this part of the view; an empty one frees every edge. */
    static void exclude(View view, Rect area) {
        if (Build.VERSION.SDK_INT < GESTURES_SINCE) {
            return;
        }
        List<Rect> areas =
                area.isEmpty() ? Collections.<Rect>emptyList() : Collections.singletonList(area);
        try {
            View.class.getMethod("setSystemGestureExclusionRects", List.class).invoke(view, areas);
        } catch (ReflectiveOperationException e) {
            MainActivity.warn("cannot exclude edge gestures", e);
        }
    }

    private static Object get(Object target, String getter) throws ReflectiveOperationException {
        return target.getClass().getMethod(getter).invoke(target);
    }
}
