package app.wickbound;

import android.app.Activity;
import android.content.Intent;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.Process;
import android.util.Log;
import android.view.HapticFeedbackConstants;
import android.view.View;
import java.nio.charset.StandardCharsets;

/** The only Activity. It uses no lambdas and nothing past API 23, so that dx can build it. */
@SuppressWarnings("deprecation")
public final class MainActivity extends Activity {
    /** In the order of the game's `Haptic`. */
    private static final int[] HAPTICS = {
        HapticFeedbackConstants.CLOCK_TICK,
        HapticFeedbackConstants.KEYBOARD_TAP,
        HapticFeedbackConstants.VIRTUAL_KEY,
        HapticFeedbackConstants.LONG_PRESS,
    };

    /** Android excludes edge gestures over more than 200 dp only while the bars are sticky. */
    private static final int STICKY_IMMERSIVE = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
            | View.SYSTEM_UI_FLAG_FULLSCREEN
            | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
            | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;

    static {
        System.loadLibrary("wickbound");
    }

    private GameView view;
    private Exporter exporter;

    static void warn(String what, Exception cause) {
        Log.w("Wickbound", what, cause);
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Game.setFilesFolder(Game.utf8(getFilesDir().getAbsolutePath()));
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        view = new GameView(this);
        setContentView(view);
        view.requestFocus();
        hideBars();
    }

    @Override
    protected void onResume() {
        super.onResume();
        view.sendFocus(true);
        Game.setResumed(true);
    }

    @Override
    protected void onPause() {
        view.sendFocus(false);
        Game.setResumed(false);
        super.onPause();
    }

    /** The game saved at the pause, and neither miniquad nor quad-snd can start twice. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        Process.killProcess(Process.myPid());
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        view.sendFocus(focused);
        if (focused) {
            hideBars();
        }
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        view.sendConfiguration();
    }

    @Override
    public void onBackPressed() {
        view.sendBack();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        if (request == Exporter.REQUEST && exporter != null) {
            if (result == RESULT_OK && data != null && data.getData() != null) {
                exporter.writeTo(data.getData());
            }
            exporter = null;
        }
    }

    private void hideBars() {
        getWindow().getDecorView().setSystemUiVisibility(STICKY_IMMERSIVE);
    }

    // The game thread calls the rest by name.

    public void haptic(final int strength) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                view.performHapticFeedback(HAPTICS[Math.min(strength, HAPTICS.length - 1)]);
            }
        });
    }

    public void guardEdges(final int x, final int y, final int width, final int height) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                SafeArea.exclude(view, new Rect(x, y, x + width, y + height));
            }
        });
    }

    public void export(final byte[] name, final byte[] contents) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                String title = new String(name, StandardCharsets.UTF_8);
                exporter = new Exporter(MainActivity.this, title, contents);
                exporter.askWhere();
            }
        });
    }

    public void leave() {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                moveTaskToBack(true);
            }
        });
    }

    // miniquad aborts unless these four exist. The game is always full screen, and has no use
    // for the soft keyboard or the clipboard.

    public void setFullScreen(boolean fullScreen) {}

    public void showKeyboard(boolean show) {}

    public String getClipboardText() {
        return null;
    }

    public void setClipboardText(String text) {}
}
