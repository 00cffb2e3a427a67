//! Windows and macOS need none of the help that Linux does.

pub fn quieten_sound_library() {}

/// Never exists: miniquad keeps these systems' event queues to itself.
pub enum InputQueue {}

impl InputQueue {
    pub fn current() -> Option<Self> {
        None
    }

    pub fn wait(&self, _limit: std::time::Duration) {}
}
