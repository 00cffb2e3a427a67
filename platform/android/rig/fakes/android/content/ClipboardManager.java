package android.content;

import rig.Rules;

public final class ClipboardManager {
    public static final ClipboardManager INSTANCE = new ClipboardManager();

    public volatile String text = "";

    public void setPrimaryClip(ClipData clip) {
        Rules.onUiThread();
        text = clip.text.toString();
    }
}
