package app.wickbound;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.graphics.Rect;
import android.os.Handler;
import android.os.Looper;
import android.view.HapticFeedbackConstants;

/**
 * What the game calls. It lasts as long as the process, as the game does, while Activities come
 * and go. Its fields belong to the UI thread.
 */
final class Host {
    /** In the order of the game's `Haptic`. */
    private static final int[] HAPTICS = {
        HapticFeedbackConstants.CLOCK_TICK,
        HapticFeedbackConstants.KEYBOARD_TAP,
        HapticFeedbackConstants.VIRTUAL_KEY,
        HapticFeedbackConstants.LONG_PRESS,
    };

    private static Host instance;

    final Engine engine = new Engine(this);
    final AudioFocus audioFocus;
    final Documents documents;
    private final Handler uiThread = new Handler(Looper.getMainLooper());
    /** The newest Activity; null between two. */
    private MainActivity activity;
    private Rect guarded = new Rect();

    private Host(Context application) {
        audioFocus = new AudioFocus(application);
        documents = new Documents(application);
        Game.connect(this, application.getFilesDir().getAbsolutePath());
    }

    static Host of(Context context) {
        if (instance == null) {
            System.loadLibrary("wickbound");
            instance = new Host(context.getApplicationContext());
        }
        return instance;
    }

    void attach(MainActivity created) {
        activity = created;
        SafeArea.exclude(created.view(), guarded);
    }

    /** An Activity that is finishing may stop, and be destroyed, after the next has started. */
    boolean belongsTo(MainActivity asking) {
        return activity == asking;
    }

    void detach() {
        activity = null;
    }

    /** Something to do to the Activity on the UI thread, if there is one by then. */
    private abstract class Errand implements Runnable {
        abstract void run(MainActivity current);

        @Override
        public final void run() {
            if (activity != null) {
                run(activity);
            }
        }
    }

    // The game thread calls the rest by name.

    void haptic(final int strength) {
        uiThread.post(new Errand() {
            @Override
            void run(MainActivity current) {
                current.view().performHapticFeedback(HAPTICS[Math.min(strength, HAPTICS.length - 1)]);
            }
        });
    }

    void guardEdges(final int x, final int y, final int width, final int height) {
        uiThread.post(new Runnable() {
            @Override
            public void run() {
                guarded = new Rect(x, y, x + width, y + height);
                if (activity != null) {
                    SafeArea.exclude(activity.view(), guarded);
                }
            }
        });
    }

    void exportFile(final String name, byte[] contents) {
        if (documents.stage(name, contents)) {
            uiThread.post(new Errand() {
                @Override
                void run(MainActivity current) {
                    documents.askWhere(current, name);
                }
            });
        }
    }

    void importFile() {
        uiThread.post(new Errand() {
            @Override
            void run(MainActivity current) {
                documents.askWhich(current);
            }
        });
    }

    void copyText(final String text) {
        uiThread.post(new Errand() {
            @Override
            void run(MainActivity current) {
                ClipboardManager clipboard = (ClipboardManager) current.getSystemService(Context.CLIPBOARD_SERVICE);
                clipboard.setPrimaryClip(ClipData.newPlainText("Wickbound", text));
            }
        });
    }

    void leave() {
        uiThread.post(new Errand() {
            @Override
            void run(MainActivity current) {
                current.moveTaskToBack(true);
            }
        });
    }

    /** The game's way to stop between two frames; see `park_after_frame` in to_java.rs. */
    void showKeyboard(boolean unused) {
        Game.park();
    }

    // miniquad aborts if it looks for one of these and it is missing. The game is always full
    // screen, and reaches the clipboard only through `copyText`.

    void setFullScreen(boolean fullScreen) {}

    String getClipboardText() {
        return null;
    }

    void setClipboardText(String text) {}
}
