package android.net;

import java.io.File;

/** A document that the player has chosen. */
public record Uri(File file) {}
