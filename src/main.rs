fn main() -> std::process::ExitCode {
    pufferpet::run()
}
