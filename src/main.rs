// A double click on Windows must open the game and no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    wickbound::run()
}
