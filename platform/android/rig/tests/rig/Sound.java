package rig;

import static rig.Rules.check;

/** Sharing the speaker, and doing without it. */
final class Sound extends Player {
    /** About two seconds' worth: longer than any pause in the music, or than its fade in. */
    private static final int BUFFERS_WITHOUT_MUSIC = 80;

    void shareTheSpeaker() {
        phone.audio.setOtherAppPlays(true);
        openVillage();
        hearAnEffectAlone("pause");
        check(phone.audio.otherAppPlays(), "the game stopped the player's podcast");

        phone.audio.setOtherAppPlays(false);
        leaveAndReturn();
        awaitMusic();
        check(phone.audio.gameHasFocus(), "the music plays without the focus");

        phone.audio.setInCall(true);
        awaitStoppedSpeaker();
        phone.audio.setInCall(false);
        awaitMusic();

        phone.audio.setOtherAppPlays(true);
        hearAnEffectAlone("resume");

        phone.audio.setOtherAppPlays(false);
        phone.audio.setInCall(true);
        leaveAndReturn();
        Wait.frames(10);
        check(!Shim.isPlaying(), "the game was opened during a call, and is heard");

        phone.audio.setInCall(false);
        leaveAndReturn();
        awaitMusic();
        phone.goHome();
        check(!phone.audio.gameHasFocus(), "the game keeps the focus out of sight");
    }

    private void leaveAndReturn() {
        phone.goHome();
        awaitStoppedSpeaker();
        phone.open();
    }

    private void hearAnEffectAlone(String button) {
        Wait.until("no music", () -> Shim.silentBuffers() > BUFFERS_WITHOUT_MUSIC);
        int silence = Shim.silentBuffers();
        tap(button);
        Wait.until("an effect", () -> Shim.silentBuffers() < silence);
        Wait.until("still no music", () -> Shim.silentBuffers() > BUFFERS_WITHOUT_MUSIC);
    }

    /** At each API level OpenSL fails elsewhere: creating the engine, or the player, or realizing that. */
    void playWithoutASpeaker() {
        Shim.limitSoundResources(Phone.API == 26 ? 0 : Phone.API == 33 ? 4 : 5);
        openVillage();
        tap("pause");
        screen.await("resume");
        check(!Shim.isPlaying(), "the speaker was not broken");
    }
}
