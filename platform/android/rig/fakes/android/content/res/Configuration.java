package android.content.res;

import java.util.Locale;

public final class Configuration {
    public float fontScale = 1;
    public Locale locale = Locale.UK;
}
