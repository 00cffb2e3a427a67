package rig;

import android.app.Activity;
import android.app.Activity.Call;
import android.content.Intent;
import android.content.res.Resources;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.view.DisplayCutout;
import android.view.SurfaceView;
import android.view.WindowInsets;
import java.nio.file.Path;
import java.util.List;

/** The system's side: single lifecycle calls, and what a player's acts are made of. */
final class Phone {
    static final int API = Build.VERSION.SDK_INT;
    static final int CUT_OUT_DP = 40;
    static final int GESTURE_BAR_DP = 24;
    private static final int TARGET_API = Integer.getInteger("rig.target");
    private static final String MANIFEST = Disk.read(Disk.ofProject("platform/android/AndroidManifest.xml"));

    /** Where an Activity rests between calls. A paused one is STARTED. */
    enum Stage { GONE, CREATED, STARTED, RESUMED, STOPPED }

    final AudioManager audio = AudioManager.INSTANCE;
    /** Few pixels keep software rendering cheap, and it is not 1 so that pixels cannot pass for dp. */
    final float density = 0.75f;
    int width = pixels(400);
    int height = pixels(840);
    Activity activity;
    Stage stage = Stage.GONE;
    boolean focused;

    Phone() {
        Resources.INSTANCE.getDisplayMetrics().density = density;
    }

    int pixels(float dp) {
        return Math.round(dp * density);
    }

    SurfaceView view() {
        return (SurfaceView) activity.content;
    }

    boolean hasSurface() {
        return stage != Stage.GONE && view().hasSurface();
    }

    /** Rule: these are the calls that can follow each stage. */
    List<Call> legalCalls() {
        return switch (stage) {
            case GONE -> List.of(Call.CREATE);
            case CREATED, STOPPED -> List.of(Call.START, Call.DESTROY);
            case STARTED -> List.of(Call.RESUME, Call.STOP);
            case RESUMED -> List.of(Call.PAUSE);
        };
    }

    void perform(Call... calls) {
        for (Call call : calls) {
            Rules.check(legalCalls().contains(call), "the test calls " + call + " when " + stage);
            audio.gameIsOnTop = call == Call.RESUME;
            UiThread.call(call.toString(), () -> {
                if (call == Call.CREATE) {
                    activity = newActivity();
                }
                activity.perform(call);
            });
            if (call == Call.DESTROY && hasSurface()) {
                // Rule: the window is taken down after onDestroy.
                hideSurface();
            }
            focused &= call != Call.DESTROY;
            stage = switch (call) {
                case CREATE -> Stage.CREATED;
                case START, PAUSE -> Stage.STARTED;
                case RESUME -> Stage.RESUMED;
                case STOP -> Stage.STOPPED;
                case DESTROY -> Stage.GONE;
            };
        }
    }

    private static Activity newActivity() {
        try {
            return (Activity) Class.forName("app.wickbound.MainActivity").getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    void showSurface() {
        UiThread.call("surface created", () -> {
            view().onApplyWindowInsets(insets());
            view().createSurface(width, height);
        });
    }

    void hideSurface() {
        UiThread.call("surface destroyed", view()::destroySurface);
    }

    void focus(boolean gained) {
        focused = gained;
        UiThread.call("window focus " + gained, () -> activity.onWindowFocusChanged(gained));
    }

    private WindowInsets insets() {
        int cutOut = pixels(CUT_OUT_DP);
        return new WindowInsets(
                width > height ? new DisplayCutout(cutOut, 0) : new DisplayCutout(0, cutOut), pixels(GESTURE_BAR_DP));
    }

    /** Rule: an Activity is told only of the changes that its manifest names; others relaunch it. */
    void changeConfiguration(String... kinds) {
        for (String kind : kinds) {
            Rules.check(MANIFEST.matches("(?s).*configChanges=\"[^\"]*\\b" + kind + "\\b.*"), kind + " relaunches");
        }
        UiThread.call("configuration changed", () -> activity.onConfigurationChanged(Resources.INSTANCE.getConfiguration()));
    }

    void rotate() {
        int upright = width;
        width = height;
        height = upright;
        changeConfiguration("orientation", "screenSize", "screenLayout");
        if (hasSurface()) {
            UiThread.call("surface resized", () -> {
                view().onApplyWindowInsets(insets());
                view().resizeSurface(width, height);
            });
        }
    }

    /**
     * Rule: Back goes to a callback, and never to onBackPressed, in an app that targets API 36 on
     * API 36, or that opts in on API 33 or later.
     */
    void back() {
        boolean optedIn = MANIFEST.contains("enableOnBackInvokedCallback=\"true\"");
        back(API >= 36 && TARGET_API >= 36 || API >= 33 && optedIn);
    }

    void back(boolean byCallback) {
        UiThread.call("Back", () -> {
            if (!byCallback) {
                activity.onBackPressed();
            } else if (!activity.backDispatcher.dispatch()) {
                activity.movedToBack = true;
            }
        });
    }

    /** Rule: a new Activity gets its surface and the focus only after onResume. */
    void open() {
        if (stage == Stage.GONE) {
            perform(Call.CREATE);
        }
        if (stage != Stage.STARTED) {
            perform(Call.START);
        }
        perform(Call.RESUME);
        showSurface();
        focus(true);
    }

    void goHome() {
        focus(false);
        perform(Call.PAUSE);
        hideSurface();
        perform(Call.STOP);
    }

    /** As on a change of the wallpaper's colours, which no manifest of ours can declare. */
    void relaunch() {
        activity.changingConfigurations = true;
        perform(Call.PAUSE, Call.STOP, Call.DESTROY);
        open();
    }

    /** Waits for the game to ask for a dialog, which then covers it. */
    Activity.Request enterDialog(String action) {
        Wait.until("a dialog", () -> activity.request != null);
        Activity.Request request = activity.request;
        activity.request = null;
        Intent intent = request.intent();
        Rules.check(intent.action.equals("android.intent.action." + action), "the dialog is " + intent.action);
        // Rule: both dialogs need a type, and this category for a document that can be opened.
        Rules.check(intent.type != null, "the dialog has no type");
        Rules.check(intent.categories.contains("android.intent.category.OPENABLE"), "it need not be openable");
        goHome();
        return request;
    }

    /** Rule: a result comes just before onResume, if need be in a new process. Null cancels. */
    void leaveDialog(int code, Path document) {
        if (stage == Stage.GONE) {
            perform(Call.CREATE);
        }
        perform(Call.START);
        UiThread.call("dialog result", () -> {
            if (document == null) {
                activity.deliver(code, Activity.RESULT_CANCELED, null);
            } else {
                activity.deliver(code, Activity.RESULT_OK, new Intent(null).setData(new Uri(document.toFile())));
            }
        });
        open();
    }
}
