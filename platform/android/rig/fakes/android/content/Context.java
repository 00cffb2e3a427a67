package android.content;

import android.media.AudioManager;
import java.io.File;
import rig.Rules;

public class Context {
    /** The app's private folder, which outlives its processes. */
    public static final File DATA = new File(System.getProperty("rig.data"));

    private static final Context APPLICATION = new Context();

    public Context getApplicationContext() {
        return APPLICATION;
    }

    public File getFilesDir() {
        return made("files");
    }

    public File getNoBackupFilesDir() {
        return made("no_backup");
    }

    public ContentResolver getContentResolver() {
        return new ContentResolver();
    }

    public Object getSystemService(String name) {
        if (name.equals("clipboard")) {
            return ClipboardManager.INSTANCE;
        }
        Rules.check(name.equals("audio"), "the rig has no service named " + name);
        return AudioManager.INSTANCE;
    }

    /** Rule: a private folder is created when it is asked for. */
    private static File made(String name) {
        File folder = new File(DATA, name);
        folder.mkdirs();
        return folder;
    }
}
