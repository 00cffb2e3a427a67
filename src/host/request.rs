//! What the game asks of the system, and what it is told at the start.

/// Something only the system can do; the window loop carries it out after the frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Haptic(Haptic),
    /// Hands a file to the player: a download, a save dialog, or a file beside the save.
    Export {
        name: String,
        bytes: Vec<u8>,
    },
    /// Asks the player for a file, which comes back through `Host::take_imported`.
    Import,
    /// Puts a text on the clipboard.
    Copy(String),
    /// Keeps the system's edge gestures out of this `[x, y, w, h]` in dp, until changed.
    GuardEdges(Option<[f32; 4]>),
    ToggleFullScreen,
    /// Closes the window, or returns to the phone's home screen.
    Leave,
}

impl Request {
    /// The name under which all progress is exported.
    pub const PROGRESS_FILE: &str = "wickbound-progress.json";
    /// The cause that a host gives for an import if it has no way to ask for a file.
    pub const NO_FILE_DIALOG: &str = "no file dialog could open";
}

/// A vibration, from the lightest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Haptic {
    /// A block joins the chain.
    Tick,
    /// A chain fires, or a choice is made.
    Confirm,
    /// The player is hurt.
    Hit,
    /// A boss falls, a card awakens, or the hero dies.
    Heavy,
}

/// The choices made on the command line or in the web link, and facts about the system.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    /// The seed that the player asked for.
    pub seed: Option<u64>,
    /// The language tag that the player asked for.
    pub lang: Option<String>,
    pub playtest: bool,
    /// The system's locale, such as `ko-KR` or `pt_BR.UTF-8`.
    pub system_lang: String,
    /// Differs at every start; the source of seeds that nobody chose.
    pub entropy: u64,
    /// Whether the main input is a touch screen.
    pub touch: bool,
    /// Whether `Request::Leave` does anything.
    pub can_leave: bool,
    /// Whether `Request::ToggleFullScreen` does anything.
    pub can_full_screen: bool,
    /// Where the last start left a crash report, if it crashed.
    pub crash_report: Option<String>,
}

impl Launch {
    /// Whether the game is a phone's app, which has no window to close and leaves by Back.
    pub fn is_phone_app(&self) -> bool {
        self.touch && !self.can_full_screen
    }
}
