package app.wickbound;

import android.app.Activity;
import android.content.Intent;
import android.content.res.Configuration;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.Process;
import android.util.Log;
import android.view.View;

/** The only Activity. The package uses no lambdas and nothing past API 23, so that dx can build it. */
@SuppressWarnings("deprecation")
public final class MainActivity extends Activity {
    /** Android excludes edge gestures over more than 200 dp only while the bars are sticky. */
    private static final int STICKY_IMMERSIVE = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
            | View.SYSTEM_UI_FLAG_FULLSCREEN
            | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
            | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;

    private Host host;
    private GameView view;

    static void warn(String what, Exception cause) {
        Log.w("Wickbound", what, cause);
    }

    View view() {
        return view;
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        host = Host.of(this);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        view = new GameView(this, host.engine);
        setContentView(view);
        view.requestFocus();
        view.sendConfiguration();
        hideBars();
        BackGesture.listen(this, host.engine);
        host.attach(this);
    }

    @Override
    protected void onResume() {
        super.onResume();
        host.audioFocus.claim();
        host.engine.setFocused(true);
        Game.resume();
    }

    @Override
    protected void onPause() {
        host.engine.setFocused(false);
        Game.pause();
        super.onPause();
    }

    /** The focus is kept over a relaunch, after which the game's own sound could pass for another's. */
    @Override
    protected void onStop() {
        if (host.belongsTo(this) && !isChangingConfigurations()) {
            host.audioFocus.release();
        }
        super.onStop();
    }

    /** The game has saved. Its threads cannot be ended, so the process is, if no Activity follows. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        if (host.belongsTo(this)) {
            host.detach();
            if (isFinishing()) {
                Process.killProcess(Process.myPid());
            }
        }
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (!host.belongsTo(this)) {
            return;
        }
        host.engine.setFocused(focused);
        if (focused) {
            hideBars();
            // A call or a podcast may have been ended from the notifications.
            host.audioFocus.claim();
        }
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        view.sendConfiguration();
    }

    @Override
    public void onBackPressed() {
        host.engine.back();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        if (result == RESULT_OK && data != null && data.getData() != null) {
            host.documents.onChosen(request, data.getData());
        }
    }

    private void hideBars() {
        getWindow().getDecorView().setSystemUiVisibility(STICKY_IMMERSIVE);
    }
}
