//! The native methods of `Game.java`.

use super::{FILES_FOLDER, LIFECYCLE, to_java};
use crate::host::{InputEvent, Insets, Metrics, Sound};
use jni::EnvUnowned;
use jni::errors::{Result, ThrowRuntimeExAndDefault};
use jni::objects::{JByteArray, JClass, JObject, JString};
use std::time::Duration;

/// How long a pause waits for the save; Android reports a hang at five seconds.
const PATIENCE: Duration = Duration::from_secs(2);

/// Runs the body of a native method that reads Java's objects; a failure becomes an exception.
fn with_env(mut env: EnvUnowned, body: impl FnOnce(&mut jni::Env) -> Result<()>) {
    env.with_env(body).resolve::<ThrowRuntimeExAndDefault>();
}

#[unsafe(export_name = "Java_app_wickbound_Game_connect")]
extern "system" fn connect(env: EnvUnowned, _: JClass, host: JObject, files_folder: JString) {
    with_env(env, |env| {
        let folder = files_folder.try_to_string(env)?;
        FILES_FOLDER.get_or_init(|| folder.into());
        to_java::connect(env, &host)
    });
}

#[unsafe(export_name = "Java_app_wickbound_Game_setLocale")]
extern "system" fn set_locale(env: EnvUnowned, _: JClass, locale: JString) {
    with_env(env, |env| {
        let lang = locale.try_to_string(env)?;
        LIFECYCLE.post(|news| news.lang = Some(lang));
        Ok(())
    });
}

#[unsafe(export_name = "Java_app_wickbound_Game_setMetrics")]
extern "system" fn set_metrics(
    _: EnvUnowned,
    _: JClass,
    density: f32,
    font_scale: f32,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
) {
    let insets = Insets::new(left, top, right, bottom);
    LIFECYCLE.post(|news| news.metrics = Metrics { density, insets, font_scale });
}

#[unsafe(export_name = "Java_app_wickbound_Game_allowSound")]
extern "system" fn allow_sound(_: EnvUnowned, _: JClass, effects: bool, music: bool) {
    let sound = match (effects, music) {
        (_, true) => Sound::All,
        (true, false) => Sound::EffectsOnly,
        (false, false) => Sound::Off,
    };
    LIFECYCLE.post(|news| news.sound = sound);
}

#[unsafe(export_name = "Java_app_wickbound_Game_resume")]
extern "system" fn resume(_: EnvUnowned, _: JClass) {
    LIFECYCLE.resume();
}

#[unsafe(export_name = "Java_app_wickbound_Game_pause")]
extern "system" fn pause(_: EnvUnowned, _: JClass) {
    LIFECYCLE.pause(PATIENCE);
}

#[unsafe(export_name = "Java_app_wickbound_Game_changeSurface")]
extern "system" fn change_surface(_: EnvUnowned, _: JClass) {
    LIFECYCLE.change_surface();
}

#[unsafe(export_name = "Java_app_wickbound_Game_loseSurface")]
extern "system" fn lose_surface(_: EnvUnowned, _: JClass) {
    LIFECYCLE.lose_surface();
}

#[unsafe(export_name = "Java_app_wickbound_Game_park")]
extern "system" fn park(_: EnvUnowned, _: JClass) {
    LIFECYCLE.park();
}

#[unsafe(export_name = "Java_app_wickbound_Game_stir")]
extern "system" fn stir(_: EnvUnowned, _: JClass) {
    LIFECYCLE.stir();
}

#[unsafe(export_name = "Java_app_wickbound_Game_hover")]
extern "system" fn hover(_: EnvUnowned, _: JClass, x: f32, y: f32) {
    LIFECYCLE.post(|news| {
        // Only the last place matters, and a parked game lets them pile up.
        news.events.pop_if(|last| matches!(last, InputEvent::Hover { .. }));
        news.events.push(InputEvent::Hover { x, y });
    });
}

#[unsafe(export_name = "Java_app_wickbound_Game_wheel")]
extern "system" fn wheel(_: EnvUnowned, _: JClass, x: f32, y: f32, dy: f32) {
    LIFECYCLE.post(|news| news.events.push(InputEvent::Wheel { x, y, dy }));
}

#[unsafe(export_name = "Java_app_wickbound_Game_setExported")]
extern "system" fn set_exported(env: EnvUnowned, _: JClass, done: bool, detail: JString) {
    with_env(env, |env| {
        let detail = detail.try_to_string(env)?;
        LIFECYCLE.post(|news| news.exported = Some(if done { Ok(detail) } else { Err(detail) }));
        Ok(())
    });
}

#[unsafe(export_name = "Java_app_wickbound_Game_setImported")]
extern "system" fn set_imported(env: EnvUnowned, _: JClass, contents: JByteArray) {
    with_env(env, |env| {
        let contents = env.convert_byte_array(&contents)?;
        LIFECYCLE.post(|news| news.imported = Some(Ok(contents)));
        Ok(())
    });
}

#[unsafe(export_name = "Java_app_wickbound_Game_failImport")]
extern "system" fn fail_import(env: EnvUnowned, _: JClass, cause: JString) {
    with_env(env, |env| {
        let cause = cause.try_to_string(env)?;
        LIFECYCLE.post(|news| news.imported = Some(Err(cause)));
        Ok(())
    });
}
