#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    pufferpet::run()
}
