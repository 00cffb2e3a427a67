//! The commands of the desktop binary.

/// Runs the command named on the command line.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
