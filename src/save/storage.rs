//! Where saves are kept: a flat folder of small text files.

mod files;
mod memory;

pub use files::Files;
pub use memory::Memory;

use std::io;

/// Holds a name for one running copy of the game until it is dropped.
pub type Claim = Box<dyn Send>;

/// The few operations that saving needs, each of which may fail.
pub trait Storage: Send + Sync {
    /// The contents of a file, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Creates or replaces a file, which a failure may leave cut short.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Adds to the end of a file, creating it if need be.
    fn append(&self, name: &str, text: &str) -> io::Result<()>;

    /// Returns once the file would outlive a power cut.
    fn sync(&self, name: &str) -> io::Result<()>;

    /// Replaces `to` with `from` in one step.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Deletes a file; one that is already gone is no error.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Reserves a name, or gives `None` if another running copy has.
    fn claim(&self, name: &str) -> Option<Claim>;

    /// Where the player can find a file.
    fn locate(&self, name: &str) -> String;

    /// Whether a write can take long enough to hold up a frame.
    fn is_slow(&self) -> bool {
        false
    }
}

impl dyn Storage {
    /// Whether a name is in use; a file that cannot be read still counts.
    pub fn has(&self, name: &str) -> bool {
        !matches!(self.read(name), Ok(None))
    }

    /// Replaces a file so that, whenever the process dies, it is either all old or all new.
    pub fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        let draft = format!("{name}.tmp");
        self.write(&draft, text)?;
        self.sync(&draft)?;
        self.rename(&draft, name)
    }
}
