//! Checks on the shipped files and on the mixer, neither of which needs a sound device.

mod files;
mod mixing;
