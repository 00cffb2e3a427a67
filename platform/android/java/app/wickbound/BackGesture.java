package app.wickbound;

import android.app.Activity;
import android.os.Build;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/**
 * An OnBackInvokedCallback, made by reflection so that the API 23 jar can compile it. Android 16
 * sends Back there, and not to onBackPressed; each press comes by one route only.
 */
final class BackGesture implements InvocationHandler {
    private static final int SINCE = 33;
    private static final int PRIORITY_DEFAULT = 0;

    private final Engine engine;

    private BackGesture(Engine engine) {
        this.engine = engine;
    }

    static void listen(Activity activity, Engine engine) {
        if (Build.VERSION.SDK_INT < SINCE) {
            return;
        }
        try {
            Class<?> callback = Class.forName("android.window.OnBackInvokedCallback");
            Object proxy = Proxy.newProxyInstance(
                    BackGesture.class.getClassLoader(), new Class<?>[] {callback}, new BackGesture(engine));
            Object dispatcher = Activity.class.getMethod("getOnBackInvokedDispatcher").invoke(activity);
            Class.forName("android.window.OnBackInvokedDispatcher")
                    .getMethod("registerOnBackInvokedCallback", int.class, callback)
                    .invoke(dispatcher, PRIORITY_DEFAULT, proxy);
        } catch (ReflectiveOperationException e) {
            MainActivity.warn("cannot listen for Back", e);
        }
    }

    /** Android keeps callbacks in hash maps, so Object's methods come here too. */
    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
        switch (method.getName()) {
            case "onBackInvoked":
                engine.back();
                return null;
            case "equals":
                return proxy == arguments[0];
            case "hashCode":
                return hashCode();
            case "toString":
                return toString();
            default:
                return null;
        }
    }
}
