//! What the player does and what they do it on, as plain data.
//!
//! Positions and sizes are in dp from the top left corner of the screen.

/// One thing the player or the system did, in the order it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    /// A finger, or the mouse with its left button down.
    Pointer(Pointer),
    /// The mouse moved with no button down.
    Hover {
        x: f32,
        y: f32,
    },
    /// The wheel turned by `dy` dp; a positive one shows what lies further down.
    Wheel {
        x: f32,
        y: f32,
        dy: f32,
    },
    /// A key went down, or repeats while held.
    KeyDown {
        key: Key,
        shift: bool,
        repeat: bool,
    },
    KeyUp(Key),
    /// A printable character was typed.
    Char(char),
    /// Android's Back, or Esc.
    Back,
    /// The game lost the player's attention: drop any drag and every held key.
    FocusLost,
}

/// One sample of a press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: PointerPhase,
    pub x: f32,
    pub y: f32,
    /// Seconds since the game started; never goes back.
    pub time: f64,
}

/// Tells fingers apart from `Down` to `Up` or `Cancel`; a later press may reuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PointerId(pub u64);

impl PointerId {
    pub const MOUSE: Self = Self(u64::MAX);
}

/// Where in a press a sample lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    /// The system took the press away; it must have no effect.
    Cancel,
}

/// The keys that the game can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Space,
    Tab,
    Backspace,
    PageUp,
    PageDown,
    Home,
    End,
    /// A letter key, `'a'..='z'`.
    Letter(char),
    /// A number key, `0..=9`.
    Digit(u8),
}

/// The surface the game is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub width: f32,
    pub height: f32,
    pub insets: Insets,
    /// Pixels per dp.
    pub density: f32,
    /// The system's text size, 1 by default.
    pub font_scale: f32,
}

/// How far cut-outs and system bars reach in from each edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Insets {
    pub const NONE: Self = Self::new(0.0, 0.0, 0.0, 0.0);

    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self { left, top, right, bottom }
    }
}

impl Screen {
    /// A screen with one pixel to the dp and the default text size.
    pub const fn new(width: f32, height: f32, insets: Insets) -> Self {
        Self { width, height, insets, density: 1.0, font_scale: 1.0 }
    }
}
