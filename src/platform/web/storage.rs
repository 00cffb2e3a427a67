//! Saves in the browser's local storage.

use crate::host::page;
use crate::save::{Claim, Storage};
use std::io::{self, ErrorKind};

/// Each file is one item, which the browser writes whole or not at all.
pub struct BrowserStorage;

struct TabClaim(String);

impl Drop for TabClaim {
    fn drop(&mut self) {
        page::release(&self.0);
    }
}

fn read_text(name: &str) -> Option<String> {
    String::from_utf8(page::read(name)?).ok()
}

impl Storage for BrowserStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read(name))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        page::write(name, text).map_err(io::Error::other)
    }

    fn append(&self, name: &str, text: &str) -> io::Result<()> {
        self.write(name, &(read_text(name).unwrap_or_default() + text))
    }

    fn sync(&self, _name: &str) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &read_text(from).ok_or(ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::remove(name);
        Ok(())
    }

    fn claim(&self, name: &str) -> Option<Claim> {
        page::claim(name).then(|| Box::new(TabClaim(name.into())) as Claim)
    }

    fn locate(&self, name: &str) -> String {
        format!("localStorage: wickbound/{name}")
    }
}
