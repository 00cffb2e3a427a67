package android.media;

import android.os.Build;
import rig.Rules;
import rig.Shim;
import rig.UiThread;

public class AudioManager {
    public static final int STREAM_MUSIC = 3;
    public static final int AUDIOFOCUS_GAIN = 1;
    public static final int AUDIOFOCUS_LOSS = -1;
    public static final int AUDIOFOCUS_LOSS_TRANSIENT = -2;
    private static final int REQUEST_FAILED = 0;
    private static final int REQUEST_GRANTED = 1;

    public static final AudioManager INSTANCE = new AudioManager();

    public interface OnAudioFocusChangeListener {
        void onAudioFocusChange(int change);
    }

    public volatile boolean gameIsOnTop;
    private volatile boolean otherAppPlays;
    private volatile boolean inCall;
    private volatile OnAudioFocusChangeListener holder;

    /** Rule: any music counts, the asking app's own too. */
    public boolean isMusicActive() {
        return otherAppPlays || Shim.isPlaying();
    }

    public int requestAudioFocus(OnAudioFocusChangeListener listener, int stream, int gain) {
        // Rule: nobody gets the focus during a call, nor since Android 15 an app that is not on top.
        if (inCall || Build.VERSION.SDK_INT >= 35 && !gameIsOnTop) {
            return REQUEST_FAILED;
        }
        Rules.check(stream == STREAM_MUSIC && gain == AUDIOFOCUS_GAIN, "an unexpected kind of focus");
        // Rule: the app that loses the focus for good stops playing.
        otherAppPlays = false;
        holder = listener;
        return REQUEST_GRANTED;
    }

    public int abandonAudioFocus(OnAudioFocusChangeListener listener) {
        if (holder == listener) {
            holder = null;
        }
        return REQUEST_GRANTED;
    }

    public boolean gameHasFocus() {
        return holder != null;
    }

    public boolean otherAppPlays() {
        return otherAppPlays;
    }

    /** Rule: after a lasting loss no gain follows; the app must ask again. */
    public void setOtherAppPlays(boolean plays) {
        otherAppPlays = plays;
        if (plays) {
            tell(AUDIOFOCUS_LOSS);
            holder = null;
        }
    }

    /** Rule: a call borrows the focus, and gives it back. */
    public void setInCall(boolean inCall) {
        this.inCall = inCall;
        tell(inCall ? AUDIOFOCUS_LOSS_TRANSIENT : AUDIOFOCUS_GAIN);
    }

    private void tell(int change) {
        OnAudioFocusChangeListener listener = holder;
        if (listener != null) {
            UiThread.post(() -> listener.onAudioFocusChange(change));
        }
    }
}
