package app.wickbound;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import java.io.IOException;
import java.io.OutputStream;

/** Hands one file to the player through the system's save dialog, which needs no permission. */
final class Exporter {
    static final int REQUEST = 1;

    private final Activity activity;
    private final String name;
    private final byte[] contents;

    Exporter(Activity activity, String name, byte[] contents) {
        this.activity = activity;
        this.name = name;
        this.contents = contents;
    }

    void askWhere() {
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT)
                .addCategory(Intent.CATEGORY_OPENABLE)
                .setType("application/octet-stream")
                .putExtra(Intent.EXTRA_TITLE, name);
        try {
            activity.startActivityForResult(intent, REQUEST);
        } catch (ActivityNotFoundException e) {
            fail(e);
        }
    }

    /** The place may be a cloud drive, so the writing has a thread of its own. */
    void writeTo(final Uri place) {
        new Thread() {
            @Override
            public void run() {
                try {
                    write(place);
                    Game.setExported(true, Game.utf8(name));
                } catch (IOException | RuntimeException e) {
                    fail(e);
                }
            }
        }.start();
    }

    private void write(Uri place) throws IOException {
        try (OutputStream out = activity.getContentResolver().openOutputStream(place)) {
            if (out == null) {
                throw new IOException(place.toString());
            }
            out.write(contents);
        }
    }

    private static void fail(Exception cause) {
        Game.setExported(false, Game.utf8(cause.toString()));
    }
}
