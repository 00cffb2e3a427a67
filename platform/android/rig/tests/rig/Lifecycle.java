package rig;

import static rig.Rules.check;

import android.app.Activity;
import android.app.Activity.Call;
import android.content.res.Resources;
import android.media.AudioManager;
import android.os.Process;
import android.view.SurfaceView;
import android.view.View;
import java.util.Locale;
import rig.Screen.Area;

/** Starting, turning, leaving and coming back. */
final class Lifecycle extends Player {
    private static final int COLOURS_OF_A_PICTURE = 1000;

    void coldStartAndRotation() {
        Resources.INSTANCE.getConfiguration().locale = Locale.KOREA;
        openVillage();
        awaitMusic();
        check(screen.photograph("village") > COLOURS_OF_A_PICTURE, "the village is blank");
        check(phone.activity.volumeStream == AudioManager.STREAM_MUSIC, "the volume keys set the ringer");
        int systemUi = phone.activity.getWindow().getDecorView().systemUi;
        check((systemUi & View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY) != 0, "the bars show");
        float cutOut = Phone.API >= 28 ? Phone.CUT_OUT_DP : 0;
        float bar = Phone.API >= 29 ? Phone.GESTURE_BAR_DP : 0;
        awaitSafeArea(new Area(0, cutOut, 400, 840 - cutOut - bar));

        openSettings();
        screen.awaitText("설정");
        Resources.INSTANCE.getConfiguration().locale = Locale.UK;
        phone.changeConfiguration("locale", "layoutDirection");
        screen.awaitText("Settings");

        rotateAStillScreen();
        awaitSafeArea(new Area(cutOut, 0, 840 - cutOut, 400 - bar));
        screen.photograph("turned");
        tap("close");
        screen.await("resume");

        // Before Android 10, the app that is not in use on a split screen is paused.
        phone.perform(Call.PAUSE);
        rotateAStillScreen();
        awaitStoppedSpeaker();
    }

    private void awaitSafeArea(Area expected) {
        Wait.until("the safe area " + expected, () -> screen.safeArea().equals(expected));
    }

    private void rotateAStillScreen() {
        // The game keeps its full frame rate for a moment after any input.
        Wait.millis(1000);
        phone.rotate();
        Wait.promptly("a frame of the new size", () -> Shim.frameWidth() == phone.width);
    }

    void homeAndRelaunch() {
        openVillage();
        tap("pause");
        screen.await("resume");
        awaitMusic();

        phone.goHome();
        awaitStoppedSpeaker();
        Wait.until("every thread to sleep", Wait::othersAreAsleep);
        int frames = Shim.frames();
        passBehindTheLockScreen();
        check(Shim.frames() > frames && !Shim.isPlaying(), "a paused game is to be seen and not heard");
        phone.open();
        awaitMusic();

        phone.relaunch();
        awaitMusic();
        check(screen.photograph("relaunched") > COLOURS_OF_A_PICTURE, "the new Activity is blank");
        tap("resume");
        screen.await("adventurer");
        phone.back();
        Wait.until("the new Activity to leave", () -> phone.activity.movedToBack);

        openAgainWhileFinishing();
        phone.goHome();
        Process.mayBeKilled = phone.activity.finishing = true;
        phone.perform(Call.DESTROY);
        check(Process.killed, "the process outlives its last Activity");
    }

    private void passBehindTheLockScreen() {
        phone.perform(Call.START);
        phone.showSurface();
        phone.hideSurface();
        phone.perform(Call.STOP);
    }

    /** Rule: an Activity that is finishing is stopped only once the next one shows. */
    private void openAgainWhileFinishing() {
        Activity old = phone.activity;
        old.finishing = true;
        phone.perform(Call.PAUSE);
        phone.stage = Phone.Stage.GONE;
        phone.open();
        UiThread.call("the old Activity ends", () -> {
            old.onWindowFocusChanged(false);
            ((SurfaceView) old.content).destroySurface();
            old.perform(Call.STOP);
            old.perform(Call.DESTROY);
        });
        tap("pause");
        screen.await("resume");
        awaitMusic();
    }

    /** As when the game is started with the screen off, or is left at once. */
    void hesitantStart() {
        phone.perform(Call.CREATE, Call.START, Call.RESUME);
        phone.back();
        phone.focus(true);
        phone.focus(false);
        phone.perform(Call.PAUSE, Call.STOP, Call.DESTROY, Call.CREATE);
        passBehindTheLockScreen();
        passBehindTheLockScreen();
        check(!Shim.isPlaying(), "the speaker started before the game was in front");
        openVillage();
        awaitMusic();
    }
}
