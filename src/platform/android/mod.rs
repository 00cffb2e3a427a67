//! The game as `platform/android/` starts it on a phone.

mod jni;

use super::lifecycle::Lifecycle;
use super::{Haptic, Host, Launch, Metrics, entropy};
use crate::content;
use crate::save::Files;
use crate::window::{self, Session};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

static LIFECYCLE: Lifecycle = Lifecycle::new();
static FILES_FOLDER: OnceLock<String> = OnceLock::new();

/// miniquad calls this on the UI thread, and runs the game on a thread of its own.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    let folder = FILES_FOLDER.get().expect("the Activity names its files folder first");
    let launch = Launch {
        system_lang: LIFECYCLE.take_lang().unwrap_or_default(),
        entropy: entropy(),
        touch: true,
        can_leave: true,
        ..Launch::default()
    };
    let storage = Arc::new(Files::new(folder));
    macroquad::Window::from_config(window::conf(), async move {
        let host = Android { started: Instant::now(), guarded: [0; 4] };
        let content = content::load(&[]).expect("the built-in content passes its checks");
        window::play(host, Session::new(content, storage, launch)).await;
    });
}

struct Android {
    started: Instant,
    guarded: [i32; 4],
}

impl Host for Android {
    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn metrics(&self) -> Metrics {
        LIFECYCLE.metrics()
    }

    fn take_system_lang(&mut self) -> Option<String> {
        LIFECYCLE.take_lang()
    }

    fn wait(&mut self, seconds: f64) {
        LIFECYCLE.idle(Duration::from_secs_f64(seconds));
    }

    fn must_park(&self) -> bool {
        LIFECYCLE.must_park()
    }

    fn park(&mut self) {
        LIFECYCLE.park();
    }

    fn haptic(&mut self, haptic: Haptic) {
        jni::haptic(haptic as i32);
    }

    fn guard_edges(&mut self, area: Option<[f32; 4]>) {
        let area = area.unwrap_or_default().map(|pixels| pixels as i32);
        if std::mem::replace(&mut self.guarded, area) != area {
            jni::guard_edges(area);
        }
    }

    fn export(&mut self, name: &str, bytes: &[u8]) {
        jni::export(name, bytes);
    }

    fn take_exported(&mut self) -> Option<Result<String, String>> {
        LIFECYCLE.take_exported()
    }

    fn leave(&mut self) -> bool {
        jni::leave();
        false
    }
}
