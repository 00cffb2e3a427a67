package app.wickbound;

import android.content.Context;
import android.media.AudioManager;

/** Shares the speaker with other apps: no music over theirs, and no sound over a call. */
@SuppressWarnings("deprecation")
final class AudioFocus implements AudioManager.OnAudioFocusChangeListener {
    private final AudioManager manager;
    /** Whether the game has the focus, or has lent it and will get it back. */
    private boolean held;

    AudioFocus(Context context) {
        manager = (AudioManager) context.getSystemService(Context.AUDIO_SERVICE);
    }

    /** Call it when the game comes to the front, which alone may ask since Android 15. */
    void claim() {
        if (held) {
            return;
        }
        // Asking would stop the player's own music or podcast.
        if (manager.isMusicActive()) {
            Game.allowSound(true, false);
            return;
        }
        int answer = manager.requestAudioFocus(this, AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN);
        held = answer == AudioManager.AUDIOFOCUS_REQUEST_GRANTED;
        Game.allowSound(held, held);
    }

    void release() {
        held = false;
        manager.abandonAudioFocus(this);
        Game.allowSound(false, false);
    }

    @Override
    public void onAudioFocusChange(int change) {
        // A change may have been on its way when the focus was released.
        if (!held) {
            return;
        }
        if (change == AudioManager.AUDIOFOCUS_LOSS) {
            release();
        }
        Game.allowSound(
                change != AudioManager.AUDIOFOCUS_LOSS_TRANSIENT, change == AudioManager.AUDIOFOCUS_GAIN);
    }
}
