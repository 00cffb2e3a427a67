//! Calls to and from the Activity. `platform/android/check-apk.sh` compares both sides.
//!
//! Text crosses as UTF-8 bytes, since JNI's own strings use an encoding of their own.

use super::{FILES_FOLDER, LIFECYCLE};
use crate::platform::{Insets, Metrics, language_of};
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jobject, jvalue};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env};
use std::ffi::CStr;
use std::time::Duration;

/// How long the UI thread waits for the game to park; Android reports a hang at five seconds.
const PATIENCE: Duration = Duration::from_millis(1500);

/// Calls a function of the JNI table.
macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        (**$env).$function.expect("JNI has every function")($env $(, $argument)*)
    };
}

enum Argument<'a> {
    Int(i32),
    Bytes(&'a [u8]),
}

pub fn haptic(strength: i32) {
    call(c"haptic", c"(I)V", &[Argument::Int(strength)]);
}

pub fn guard_edges(area: [i32; 4]) {
    call(c"guardEdges", c"(IIII)V", &area.map(Argument::Int));
}

pub fn export(name: &str, bytes: &[u8]) {
    call(c"export", c"([B[B)V", &[Argument::Bytes(name.as_bytes()), Argument::Bytes(bytes)]);
}

pub fn leave() {
    call(c"leave", c"()V", &[]);
}

/// Calls a method of the Activity that returns nothing.
fn call(name: &CStr, signature: &CStr, arguments: &[Argument]) {
    // SAFETY: miniquad stored the VM and the Activity before the game thread began, and each
    // caller passes the arguments that its signature names.
    unsafe {
        let env = attach_jni_env();
        // This thread never returns to Java, so nothing else would free its local references.
        if jni!(env, PushLocalFrame, 8) == 0 {
            let class = jni!(env, GetObjectClass, ACTIVITY);
            let method = jni!(env, GetMethodID, class, name.as_ptr(), signature.as_ptr());
            let values: Option<Vec<_>> = arguments.iter().map(|a| to_java(env, a)).collect();
            if let Some(values) = values.filter(|_| !method.is_null()) {
                jni!(env, CallVoidMethodA, ACTIVITY, method, values.as_ptr());
            }
            jni!(env, PopLocalFrame, std::ptr::null_mut());
        }
        if jni!(env, ExceptionCheck) != 0 {
            jni!(env, ExceptionDescribe);
            jni!(env, ExceptionClear);
        }
    }
}

/// `None` if Java is out of memory.
unsafe fn to_java(env: *mut JNIEnv, argument: &Argument) -> Option<jvalue> {
    match *argument {
        Argument::Int(i) => Some(jvalue { i }),
        // SAFETY: the array is as long as the bytes copied into it.
        Argument::Bytes(bytes) => unsafe {
            let length = i32::try_from(bytes.len()).ok()?;
            let array = Some(jni!(env, NewByteArray, length)).filter(|array| !array.is_null())?;
            jni!(env, SetByteArrayRegion, array, 0, length, bytes.as_ptr().cast());
            Some(jvalue { l: array })
        },
    }
}

/// `array` must be a Java `byte[]`.
unsafe fn text(env: *mut JNIEnv, array: jobject) -> String {
    // SAFETY: the buffer is as long as the array copied into it.
    unsafe {
        let length = jni!(env, GetArrayLength, array);
        let mut bytes = vec![0u8; length as usize];
        jni!(env, GetByteArrayRegion, array, 0, length, bytes.as_mut_ptr().cast());
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

#[unsafe(export_name = "Java_app_wickbound_Game_setFilesFolder")]
unsafe extern "C" fn set_files_folder(env: *mut JNIEnv, _: jobject, folder: jobject) {
    // SAFETY: Java declares the argument as a `byte[]`.
    FILES_FOLDER.get_or_init(|| unsafe { text(env, folder) });
}

#[unsafe(export_name = "Java_app_wickbound_Game_setLocale")]
unsafe extern "C" fn set_locale(env: *mut JNIEnv, _: jobject, locale: jobject) {
    // SAFETY: Java declares the argument as a `byte[]`.
    LIFECYCLE.set_lang(language_of(&unsafe { text(env, locale) }));
}

#[unsafe(export_name = "Java_app_wickbound_Game_setExported")]
unsafe extern "C" fn set_exported(env: *mut JNIEnv, _: jobject, done: u8, detail: jobject) {
    // SAFETY: Java declares the argument as a `byte[]`.
    let detail = unsafe { text(env, detail) };
    LIFECYCLE.set_exported(if done != 0 { Ok(detail) } else { Err(detail) });
}

#[unsafe(export_name = "Java_app_wickbound_Game_setMetrics")]
extern "C" fn set_metrics(
    _: *mut JNIEnv,
    _: jobject,
    density: f32,
    font_scale: f32,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
) {
    let insets = Insets::new(left, top, right, bottom);
    LIFECYCLE.set_metrics(Metrics { density, insets, font_scale });
}

#[unsafe(export_name = "Java_app_wickbound_Game_setResumed")]
extern "C" fn set_resumed(_: *mut JNIEnv, _: jobject, resumed: u8) {
    if resumed != 0 {
        LIFECYCLE.resume();
    } else {
        LIFECYCLE.pause(PATIENCE);
    }
}

#[unsafe(export_name = "Java_app_wickbound_Game_setSurface")]
extern "C" fn set_surface(_: *mut JNIEnv, _: jobject, present: u8) {
    if present != 0 {
        LIFECYCLE.gain_surface();
    } else {
        LIFECYCLE.lose_surface(PATIENCE);
    }
}

#[unsafe(export_name = "Java_app_wickbound_Game_stir")]
extern "C" fn stir(_: *mut JNIEnv, _: jobject) {
    LIFECYCLE.stir();
}
