package android.view;

import android.content.Context;
import java.util.ArrayList;
import java.util.List;
import rig.Shim;

public class SurfaceView extends View {
    private static final int RGB_565 = 4;

    private final List<SurfaceHolder.Callback> callbacks = new ArrayList<>();
    private final Surface surface = new Surface();
    private final SurfaceHolder holder = new SurfaceHolder() {
        @Override
        public void addCallback(Callback callback) {
            callbacks.add(callback);
        }

        @Override
        public Surface getSurface() {
            return surface;
        }
    };

    public SurfaceView(Context context) {}

    public SurfaceHolder getHolder() {
        return holder;
    }

    public final boolean hasSurface() {
        return surface.window != 0;
    }

    /** Rule: surfaceChanged always follows surfaceCreated. */
    public final void createSurface(int width, int height) {
        surface.window = Shim.openWindow(Math.max(width, height));
        callbacks.forEach(callback -> callback.surfaceCreated(holder));
        resizeSurface(width, height);
    }

    public final void resizeSurface(int width, int height) {
        callbacks.forEach(callback -> callback.surfaceChanged(holder, RGB_565, width, height));
    }

    /** Rule: the window dies as soon as surfaceDestroyed returns. */
    public final void destroySurface() {
        callbacks.forEach(callback -> callback.surfaceDestroyed(holder));
        Shim.abandonWindow(surface.window);
        surface.window = 0;
    }
}
