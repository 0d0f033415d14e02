//! Starts X servers that need no screen.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use super::{Display, Process, screenshot};

/// With these flags Xorg leaves the machine's own keyboard, mouse and graphics card alone.
/// Mutter sets each output to its preferred mode.
const DUMMY_CONFIG: &str = r#"
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 65536
EndSection
Section "Monitor"
    Identifier "DUMMY0"
    Modeline "small" 74.5 1280 1344 1472 1664 720 723 728 748
    Option "PreferredMode" "small"
EndSection
Section "Monitor"
    Identifier "DUMMY1"
    Modeline "large" 118.25 1600 1696 1856 2112 900 903 908 934
    Option "PreferredMode" "large"
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
EndSection
"#;

pub fn xvfb(width: i32, height: i32, options: &[&str]) -> (Process, Display) {
    start(Command::new("Xvfb").args(["-screen", "0", &format!("{width}x{height}x24")]).args(options))
}

/// Starts Xorg with its dummy driver, which has RandR outputs from DUMMY0 on. Xvfb has only one.
pub fn xorg_with_outputs() -> (Process, Display) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("xorg.conf"), DUMMY_CONFIG).unwrap();
    // The one on the path may be a wrapper that admits only users at the console.
    let unwrapped = ["/usr/lib/xorg/Xorg", "/usr/libexec/Xorg"].into_iter().find(|path| Path::new(path).exists());
    let mut xorg = Command::new(unwrapped.unwrap_or("Xorg"));
    xorg.arg("-config").arg(folder.path().join("xorg.conf")).arg("-configdir").arg(folder.path());
    start(xorg.arg("-logfile").arg(folder.path().join("log")).args(["-novtswitch", "-sharevts"]))
}

fn start(command: &mut Command) -> (Process, Display) {
    command.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"]);
    let mut server = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()));
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    assert!(!number.is_empty(), "{command:?} did not start");
    let name = format!(":{}", number.trim());
    screenshot::set_display(Display::connect(&name));
    (server, Display::connect(&name))
}
