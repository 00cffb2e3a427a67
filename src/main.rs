fn main() -> std::process::ExitCode {
    wickbound::run()
}
