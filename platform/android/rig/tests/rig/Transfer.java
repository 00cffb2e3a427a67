package rig;

import static rig.Rules.check;

import android.app.Activity;
import java.nio.file.Path;

/** Exporting and importing through the system's dialogs. */
final class Transfer extends Player {
    private static final Path DOCUMENT = Disk.ofTest("document");
    /** The system keeps this for a process that it kills. */
    private static final Path REQUEST_CODE = Disk.ofTest("request-code");
    private static final String OLD_CONTENTS = "an older and longer file\n";
    private static final String FEW_SOULS = "\"souls\":12";
    private static final String MANY_SOULS = "\"souls\":3456";

    /** A released save, in English and with this many souls. */
    private static String saveWith(String souls) {
        return Disk.read(Disk.ofProject("tests/fixtures/saves/v1.json"))
                .replaceFirst("\"souls\":\\d+", souls)
                .replaceFirst("\"lang\":\"ko\"", "\"lang\":\"en\"");
    }

    private void openSettingsAt(String button) {
        Disk.write(Disk.ofGame("save.json"), saveWith(FEW_SOULS));
        phone.open();
        openSettings();
        scrollTo(button);
    }

    void export() {
        openSettingsAt("export-progress");
        Activity.hasDocumentsApp = false;
        tap("export-progress");
        screen.awaitText("No Activity found");
        Activity.hasDocumentsApp = true;

        tap("export-progress");
        phone.leaveDialog(phone.enterDialog("CREATE_DOCUMENT").code(), null);

        tap("export-progress");
        Activity.Request request = phone.enterDialog("CREATE_DOCUMENT");
        phone.leaveDialog(request.code(), Disk.write(DOCUMENT, OLD_CONTENTS.repeat(10_000)));
        screen.awaitText(request.intent().extras.get("android.intent.extra.TITLE"));
        checkExported();

        tap("export-progress");
        dieBehindDialog("CREATE_DOCUMENT");
    }

    void finishExport() {
        returnFromDialog(Disk.write(DOCUMENT, ""));
        screen.awaitText("Saved to");
        checkExported();
    }

    private static void checkExported() {
        check(Disk.read(DOCUMENT).contains(FEW_SOULS), "the export lacks the progress");
        check(!Disk.read(DOCUMENT).contains(OLD_CONTENTS), "the export ends in what the file held before");
    }

    void refuseImports() {
        openSettingsAt("import-progress");
        refuse(Disk.ofTest("vanished"), "vanished");
        refuse(Disk.write(DOCUMENT, "x".repeat(9 << 20)), "larger than 8 MiB");
        refuse(Disk.write(DOCUMENT, saveWith(MANY_SOULS).substring(0, 500)), "cut short");

        tap("import-progress");
        dieBehindDialog("OPEN_DOCUMENT");
    }

    private void refuse(Path document, String cause) {
        tap("import-progress");
        phone.leaveDialog(phone.enterDialog("OPEN_DOCUMENT").code(), document);
        screen.awaitText(cause);
        tap("yes");
        check(save().contains(FEW_SOULS), "a refused import changed the save");
    }

    void finishImport() {
        returnFromDialog(Disk.write(DOCUMENT, saveWith(MANY_SOULS)));
        screen.settled("yes");
        screen.photograph("import");
        check(save().contains(FEW_SOULS), "the import did not ask first");
        tap("yes");
        Wait.until("the imported progress to be saved", () -> save().contains(MANY_SOULS));
    }

    void exportACrashReport() {
        Disk.write(Disk.ofGame("crash.txt"), "out of wick");
        Disk.write(Disk.ofGame("crash.unseen"), "");
        phone.open();
        screen.settled("export-crash");
        screen.photograph("notice");
        check(!screen.says("crash.txt"), "the notice names a file that the player cannot reach");
        tap("export-crash");
        phone.leaveDialog(phone.enterDialog("CREATE_DOCUMENT").code(), DOCUMENT);
        Wait.until("the report to be exported", () -> Disk.read(DOCUMENT).contains("out of wick"));
    }

    private void dieBehindDialog(String action) {
        Disk.write(REQUEST_CODE, String.valueOf(phone.enterDialog(action).code()));
    }

    private void returnFromDialog(Path document) {
        phone.leaveDialog(Integer.parseInt(Disk.read(REQUEST_CODE)), document);
    }
}
