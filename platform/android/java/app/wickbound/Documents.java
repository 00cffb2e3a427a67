package app.wickbound;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Exports and imports files through the system's dialogs, which need no permission.
 *
 * <p>Android may end the process behind a dialog and give the answer to the next one, so nothing
 * is kept in memory meanwhile.
 */
final class Documents {
    private static final int EXPORT = 1;
    private static final int IMPORT = 2;
    private static final int MEGABYTE = 1 << 20;
    /** The game's own limit on a JSON file, so that a film chosen by mistake is not read into memory. */
    private static final int MAX_IMPORT_MEGABYTES = 8;

    private final ContentResolver resolver;
    /** Holds the one file that waits for its place. The cache may be emptied at any time. */
    private final File waitingRoom;

    Documents(Context context) {
        resolver = context.getContentResolver();
        waitingRoom = new File(context.getNoBackupFilesDir(), "export");
    }

    /** Keeps a file for {@link #askWhere}, and says whether it could. Not for the UI thread. */
    boolean stage(String name, byte[] contents) {
        discardStaged();
        waitingRoom.mkdirs();
        try (OutputStream out = new FileOutputStream(new File(waitingRoom, name))) {
            out.write(contents);
        } catch (IOException e) {
            Game.setExported(false, describe(e));
            return false;
        }
        return true;
    }

    void askWhere(Activity activity, String name) {
        // Given a type that it knows, the dialog would add that type's extension to the name.
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT)
                .addCategory(Intent.CATEGORY_OPENABLE)
                .setType("application/octet-stream")
                .putExtra(Intent.EXTRA_TITLE, name);
        try {
            activity.startActivityForResult(intent, EXPORT);
        } catch (ActivityNotFoundException e) {
            Game.setExported(false, describe(e));
        }
    }

    void askWhich(Activity activity) {
        // Drives and mail programs disagree on the type of a save.
        Intent intent = new Intent(Intent.ACTION_OPEN_DOCUMENT)
                .addCategory(Intent.CATEGORY_OPENABLE)
                .setType("*/*");
        try {
            activity.startActivityForResult(intent, IMPORT);
        } catch (ActivityNotFoundException e) {
            Game.failImport(describe(e));
        }
    }

    /** The document may be on a cloud drive, so the copying has a thread of its own. */
    void onChosen(final int request, final Uri document) {
        new Thread() {
            @Override
            public void run() {
                if (request == EXPORT) {
                    exportTo(document);
                } else if (request == IMPORT) {
                    importFrom(document);
                }
            }
        }.start();
    }

    private void exportTo(Uri document) {
        try {
            File[] staged = staged();
            if (staged.length == 0) {
                throw new FileNotFoundException("the file to export is gone");
            }
            // Since Android 10, plain "w" may leave the end of a longer file in place.
            try (InputStream in = new FileInputStream(staged[0]);
                    OutputStream out = opened(resolver.openOutputStream(document, "wt"))) {
                copy(in, out, Integer.MAX_VALUE);
            }
            discardStaged();
            Game.setExported(true, staged[0].getName());
        } catch (IOException | RuntimeException e) {
            Game.setExported(false, describe(e));
        }
    }

    private void importFrom(Uri document) {
        ByteArrayOutputStream contents = new ByteArrayOutputStream();
        try (InputStream in = opened(resolver.openInputStream(document))) {
            copy(in, contents, MAX_IMPORT_MEGABYTES);
        } catch (IOException | RuntimeException e) {
            Game.failImport(describe(e));
            return;
        }
        Game.setImported(contents.toByteArray());
    }

    private File[] staged() {
        File[] files = waitingRoom.listFiles();
        return files == null ? new File[0] : files;
    }

    private void discardStaged() {
        for (File file : staged()) {
            file.delete();
        }
    }

    private static <T> T opened(T stream) throws IOException {
        if (stream == null) {
            throw new IOException("the app that keeps the file has stopped");
        }
        return stream;
    }

    private static void copy(InputStream in, OutputStream out, int maxMegabytes) throws IOException {
        byte[] buffer = new byte[64 * 1024];
        long total = 0;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            total += count;
            if (total > (long) maxMegabytes * MEGABYTE) {
                throw new IOException("the file is larger than " + maxMegabytes + " MiB");
            }
            out.write(buffer, 0, count);
        }
    }

    private static String describe(Exception cause) {
        return cause.getMessage() != null ? cause.getMessage() : cause.toString();
    }
}
