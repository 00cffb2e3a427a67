//! The game as `platform/web/` starts it in a browser.

mod storage;

use crate::content::{self, Content};
use crate::host::{Haptic, Host, Insets, Launch, Metrics, page};
use crate::rules::parse_seed;
use crate::window::{self, WindowSetup};
use std::sync::Arc;
use storage::BrowserStorage;

/// The page calls this once the module has loaded.
#[unsafe(export_name = "main")]
extern "C" fn start() {
    let (launch, content) =
        match load_content().and_then(|content| Ok((launch(&content)?, content))) {
            Ok(loaded) => loaded,
            Err(message) => return page::tell("error", &message),
        };
    let mut conf = window::conf();
    // The page asks for each frame, at input or when `schedule` says.
    conf.miniquad_conf.platform.blocking_event_loop = true;
    macroquad::Window::from_config(conf, async move {
        // miniquad has just set a hook of its own, which logs no message.
        std::panic::set_hook(Box::new(|panic| page::tell("error", &panic.to_string())));
        let host = Browser { exported: None, wants_layout: page::ask("layout").is_some() };
        window::play(host, WindowSetup::new(content, Arc::new(BrowserStorage), launch)).await;
    });
}

fn launch(content: &Content) -> Result<Launch, String> {
    let seed = page::ask("seed").map(|text| {
        parse_seed(&text)
            .ok_or(format!("seed={text}: a seed is a whole number, or a code such as BAKO-MITU"))
    });
    let lang = page::ask("lang");
    if let Some(tag) = &lang {
        content.languages.choose(tag).map_err(|cause| format!("lang={tag}: {cause}"))?;
    }
    Ok(Launch {
        seed: seed.transpose()?,
        lang,
        playtest: page::ask("playtest").is_some(),
        system_lang: page::ask("locale").unwrap_or_default(),
        entropy: page::ask("entropy").and_then(|text| text.parse().ok()).unwrap_or_default(),
        touch: page::ask("touch").is_some(),
        can_full_screen: page::ask("fullScreen").is_some(),
        ..Launch::default()
    })
}

/// The page lists the first pack's files below `1/`, the second's below `2/`, and so on.
fn load_content() -> Result<Content, String> {
    let mut packs: Vec<content::Pack> = Vec::new();
    for (path, bytes) in page::pack() {
        let (number, file) = path.split_once('/').unwrap_or_default();
        let (name, file) = (format!("pack {number}"), (file.to_owned(), bytes));
        match packs.last_mut() {
            Some(pack) if pack.name == name => pack.files.push(file),
            _ => packs.push(content::Pack { name, files: vec![file] }),
        }
    }
    content::load_packs(&packs).map_err(|problems| content::list_problems(&problems))
}

struct Browser {
    exported: Option<String>,
    wants_layout: bool,
}

impl Host for Browser {
    fn now(&self) -> f64 {
        page::now()
    }

    fn metrics(&self) -> Metrics {
        let [density, font_scale, left, top, right, bottom] = page::metrics();
        Metrics { density, font_scale, insets: Insets::new(left, top, right, bottom) }
    }

    fn schedule(&mut self, seconds: f64) {
        page::schedule(seconds);
    }

    fn haptic(&mut self, haptic: Haptic) {
        page::vibrate(match haptic {
            Haptic::Tick => 6,
            Haptic::Confirm => 14,
            Haptic::Hit => 30,
            Haptic::Heavy => 70,
        });
    }

    fn set_clipboard(&mut self, text: &str) {
        page::tell("copy", text);
    }

    fn export(&mut self, name: &str, bytes: &[u8]) {
        page::download(name, bytes);
        self.exported = Some(name.into());
    }

    fn take_exported(&mut self) -> Option<Result<String, String>> {
        self.exported.take().map(Ok)
    }

    fn import(&mut self) {
        page::choose_file();
    }

    fn take_imported(&mut self) -> Option<Result<Vec<u8>, String>> {
        page::take_chosen_file()
    }

    fn toggle_full_screen(&mut self) {
        page::toggle_full_screen();
    }

    fn wants_layout(&self) -> bool {
        self.wants_layout
    }

    fn publish_layout(&mut self, json: &str) {
        page::tell("layout", json);
    }
}
