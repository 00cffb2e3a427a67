//! The game as `platform/android/` starts it on a phone.

mod from_java;
mod speaker;
mod to_java;

use super::lifecycle::Lifecycle;
use crate::content;
use crate::host::{Haptic, Host, InputEvent, Launch, Metrics, Sound, entropy};
use crate::save::{Files, Storage};
use crate::window::{self, WindowSetup};
use std::cell::LazyCell;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// A test that leaves this file beside the save finds what is on screen in it.
const LAYOUT: &str = "layout.json";

static LIFECYCLE: Lifecycle = Lifecycle::new();
static FILES_FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// miniquad calls this on the UI thread, and runs the game on a thread of its own.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    let folder = FILES_FOLDER.get().expect("Java connects before it starts the game");
    let launch = Launch {
        system_lang: LIFECYCLE.news(|news| news.lang.take()).unwrap_or_default(),
        entropy: entropy(),
        touch: true,
        can_leave: true,
        ..Launch::default()
    };
    let mut conf = window::conf();
    // The Activity hides the bars itself, and its icon is in the APK.
    (conf.miniquad_conf.fullscreen, conf.miniquad_conf.icon) = (false, None);
    macroquad::Window::from_config(conf, async move {
        let storage = Arc::new(Files::new(folder));
        let host = Android {
            started: Instant::now(),
            guarded: [0; 4],
            speaker_works: LazyCell::new(speaker::works),
            layout_to: folder.join(LAYOUT).exists().then(|| storage.clone()),
        };
        let content = content::load_packs(&[]).expect("the built-in content passes its checks");
        window::play(host, WindowSetup::new(content, storage, launch)).await;
    });
}

struct Android {
    started: Instant,
    guarded: [i32; 4],
    speaker_works: LazyCell<bool>,
    layout_to: Option<Arc<Files>>,
}

impl Host for Android {
    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn metrics(&self) -> Metrics {
        LIFECYCLE.news(|news| news.metrics)
    }

    fn take_system_lang(&mut self) -> Option<String> {
        LIFECYCLE.news(|news| news.lang.take())
    }

    fn take_events(&mut self) -> Vec<InputEvent> {
        LIFECYCLE.news(|news| std::mem::take(&mut news.events))
    }

    fn has_vsync(&self) -> bool {
        true
    }

    fn wait(&mut self, seconds: f64) {
        LIFECYCLE.idle(Duration::from_secs_f64(seconds));
    }

    fn must_park(&mut self) -> bool {
        LIFECYCLE.end_frame()
    }

    fn park(&mut self) {
        to_java::park_after_frame();
    }

    fn unparked(&mut self) {
        to_java::tidy_after_parking();
    }

    fn sound(&self) -> Sound {
        let sound = LIFECYCLE.sound();
        if sound != Sound::Off && *self.speaker_works { sound } else { Sound::Off }
    }

    fn haptic(&mut self, haptic: Haptic) {
        to_java::haptic(haptic as i32);
    }

    fn guard_edges(&mut self, area: Option<[f32; 4]>) {
        let area = area.unwrap_or_default().map(|pixels| pixels as i32);
        if std::mem::replace(&mut self.guarded, area) != area {
            to_java::guard_edges(area);
        }
    }

    fn set_clipboard(&mut self, text: &str) {
        to_java::copy(text);
    }

    fn export(&mut self, name: &str, bytes: &[u8]) {
        to_java::export(name, bytes);
    }

    fn take_exported(&mut self) -> Option<Result<String, String>> {
        LIFECYCLE.news(|news| news.exported.take())
    }

    fn import(&mut self) {
        to_java::import();
    }

    fn take_imported(&mut self) -> Option<Result<Vec<u8>, String>> {
        LIFECYCLE.news(|news| news.imported.take())
    }

    fn leave(&mut self) -> bool {
        to_java::leave();
        false
    }

    fn wants_layout(&self) -> bool {
        self.layout_to.is_some()
    }

    fn publish_layout(&mut self, json: &str) {
        self.layout_to.take_if(|files| files.write(LAYOUT, json).is_err());
    }
}
