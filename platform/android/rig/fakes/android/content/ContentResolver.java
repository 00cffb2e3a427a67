package android.content;

import android.net.Uri;
import android.os.Build;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import rig.Rules;
import rig.UiThread;

public class ContentResolver {
    public final InputStream openInputStream(Uri document) throws FileNotFoundException {
        mayBlock();
        return new FileInputStream(document.file());
    }

    public final OutputStream openOutputStream(Uri document) throws FileNotFoundException {
        return openOutputStream(document, "w");
    }

    public final OutputStream openOutputStream(Uri document, String mode) throws FileNotFoundException {
        mayBlock();
        // Rule: "w" may or may not truncate. Since Android 10 the system's own providers do not.
        if (mode.contains("t") || Build.VERSION.SDK_INT < 29) {
            return new FileOutputStream(document.file());
        }
        return Channels.newOutputStream(new RandomAccessFile(document.file(), "rw").getChannel());
    }

    /** Rule: a document may lie on a server, so it is opened on a background thread. */
    private static void mayBlock() {
        Rules.check(!UiThread.isCurrent(), "a document was opened on the UI thread");
    }
}
