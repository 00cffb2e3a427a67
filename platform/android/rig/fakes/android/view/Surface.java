package android.view;

public class Surface {
    /** The native window, which display.c reads. Rule: one Surface object serves each in turn. */
    public long window;
}
