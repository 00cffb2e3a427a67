package android.app;

import android.content.ActivityNotFoundException;
import android.content.Context;
import android.content.Intent;
import android.content.res.Configuration;
import android.os.Bundle;
import android.view.View;
import android.view.Window;
import android.window.OnBackInvokedDispatcher;
import rig.Rules;

public class Activity extends Context {
    public static final int RESULT_OK = -1;
    public static final int RESULT_CANCELED = 0;

    /** A dialog that has been asked for. */
    public record Request(Intent intent, int code) {}

    public static volatile boolean hasDocumentsApp = true;

    public final OnBackInvokedDispatcher.Fake backDispatcher = new OnBackInvokedDispatcher.Fake();
    public volatile View content;
    public volatile Request request;
    public volatile boolean movedToBack;
    public volatile int volumeStream = Integer.MIN_VALUE;
    public boolean finishing;
    public boolean changingConfigurations;
    private final Window window = new Window();
    private boolean calledThrough;
    private boolean destroyed;

    /** The system's calls to an Activity. */
    public enum Call { CREATE, START, RESUME, PAUSE, STOP, DESTROY }

    public final void perform(Call call) {
        calledThrough = false;
        switch (call) {
            case CREATE -> onCreate(null);
            case START -> onStart();
            case RESUME -> onResume();
            case PAUSE -> onPause();
            case STOP -> onStop();
            case DESTROY -> onDestroy();
        }
        // Rule: an override must call its superclass, or SuperNotCalledException is thrown.
        Rules.check(calledThrough, call + " did not call through to Activity");
        destroyed = call == Call.DESTROY;
    }

    public final void deliver(int request, int result, Intent data) {
        onActivityResult(request, result, data);
    }

    protected void onCreate(Bundle state) {
        calledThrough = true;
    }

    protected void onStart() {
        calledThrough = true;
    }

    protected void onResume() {
        calledThrough = true;
    }

    protected void onPause() {
        calledThrough = true;
    }

    protected void onStop() {
        calledThrough = true;
    }

    protected void onDestroy() {
        calledThrough = true;
    }

    protected void onActivityResult(int request, int result, Intent data) {}

    public void onWindowFocusChanged(boolean focused) {}

    public void onConfigurationChanged(Configuration configuration) {}

    /** Rule: unless it is overridden, Back takes the Activity away. */
    public void onBackPressed() {
        movedToBack = true;
    }

    public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
        Rules.since(33, "getOnBackInvokedDispatcher");
        return backDispatcher;
    }

    public boolean isFinishing() {
        return finishing;
    }

    public boolean isChangingConfigurations() {
        return changingConfigurations;
    }

    public Window getWindow() {
        return window;
    }

    public void setContentView(View view) {
        use();
        content = view;
    }

    public final void setVolumeControlStream(int stream) {
        volumeStream = stream;
    }

    public boolean moveTaskToBack(boolean nonRoot) {
        use();
        movedToBack = true;
        return true;
    }

    public void startActivityForResult(Intent intent, int code) {
        use();
        // Rule: it throws if no app handles the Intent.
        if (!hasDocumentsApp) {
            throw new ActivityNotFoundException("No Activity found to handle " + intent.action);
        }
        // Rule: with a negative code, no result comes back.
        Rules.check(code >= 0, "a dialog was started with a negative request code");
        request = new Request(intent, code);
    }

    /** Rule: a destroyed Activity has no window or task, so what is asked of it is lost. */
    private void use() {
        Rules.onUiThread();
        Rules.check(!destroyed, "a destroyed Activity was used");
    }
}
