//! The game thread's calls to `Host.java`. `platform/android/check-apk.sh` compares both sides.

use jni::errors::Result;
use jni::objects::{Global, JObject};
use jni::{Env, JavaVM, jni_sig, jni_str};
use macroquad::miniquad::{self, window};
use std::sync::OnceLock;

static HOST: OnceLock<Global<JObject<'static>>> = OnceLock::new();

/// Keeps the object that the calls go to.
pub fn connect(env: &Env, host: &JObject) -> Result<()> {
    let host = env.new_global_ref(host)?;
    HOST.get_or_init(|| host);
    Ok(())
}

pub fn haptic(strength: i32) {
    call(|env, host| {
        env.call_method(host, jni_str!("haptic"), jni_sig!("(I)V"), &[strength.into()]).map(drop)
    });
}

pub fn guard_edges(area: [i32; 4]) {
    let area = area.map(Into::into);
    call(|env, host| {
        env.call_method(host, jni_str!("guardEdges"), jni_sig!("(IIII)V"), &area).map(drop)
    });
}

pub fn export(name: &str, bytes: &[u8]) {
    call(|env, host| {
        let (name, bytes) = (env.new_string(name)?, env.byte_array_from_slice(bytes)?);
        let file = [(&name).into(), (&bytes).into()];
        env.call_method(host, jni_str!("exportFile"), jni_sig!("(Ljava/lang/String;[B)V"), &file)
            .map(drop)
    });
}

pub fn copy(text: &str) {
    call(|env, host| {
        let text = env.new_string(text)?;
        let text = [(&text).into()];
        env.call_method(host, jni_str!("copyText"), jni_sig!("(Ljava/lang/String;)V"), &text)
            .map(drop)
    });
}

pub fn import() {
    call(|env, host| env.call_method(host, jni_str!("importFile"), jni_sig!("()V"), &[]).map(drop));
}

pub fn leave() {
    call(|env, host| env.call_method(host, jni_str!("leave"), jni_sig!("()V"), &[]).map(drop));
}

/// Has miniquad call `Game.park` once this frame is shown.
///
/// Its request for the soft keyboard is the only way to run code between two frames: it is
/// served after the swap, and before any new surface is taken up. The game needs no keyboard.
pub fn park_after_frame() {
    // Attached by the `jni` crate and not by miniquad, the thread can be detached again.
    call(|_, _| Ok(()));
    window::show_keyboard(false);
}

/// Frees the local reference that miniquad leaks at each such call.
pub fn tidy_after_parking() {
    report(JavaVM::singleton().and_then(|vm| vm.detach_current_thread()));
}

fn call(call: impl FnOnce(&mut Env, &JObject) -> Result<()>) {
    let host = HOST.get().expect("Java connects before it starts the game");
    report(JavaVM::singleton().and_then(|vm| vm.attach_current_thread(|env| call(env, host))));
}

fn report(outcome: Result<()>) {
    if let Err(error) = outcome {
        miniquad::warn!("a call to Java failed: {}", error);
    }
}
