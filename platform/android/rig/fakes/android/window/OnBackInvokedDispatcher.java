package android.window;

import java.util.LinkedHashMap;
import java.util.Map;
import rig.Rules;

public interface OnBackInvokedDispatcher {
    void registerOnBackInvokedCallback(int priority, OnBackInvokedCallback callback);

    final class Fake implements OnBackInvokedDispatcher {
        /** Rule: a callback is registered once however often it is added, so it is hashed and compared. */
        private final Map<OnBackInvokedCallback, Integer> callbacks = new LinkedHashMap<>();

        @Override
        public void registerOnBackInvokedCallback(int priority, OnBackInvokedCallback callback) {
            // Rule: negative priorities are the system's.
            Rules.check(priority >= 0, "a Back callback has a negative priority");
            callbacks.put(callback, priority);
        }

        /** Rule: only the last callback of the highest priority is called. Says whether there was one. */
        public boolean dispatch() {
            var top = callbacks.entrySet().stream().reduce((a, b) -> b.getValue() >= a.getValue() ? b : a);
            top.ifPresent(entry -> entry.getKey().onBackInvoked());
            return top.isPresent();
        }
    }
}
