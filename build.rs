//! Watches the embedded folders, lets the macOS program load on macOS 11, and gives the Windows program its icon, version
//! and manifest.

use std::{env, io};

use winresource::WindowsResource;

/// Set by `scripts/check-other-systems`, which links nothing and has no resource compiler.
const CHECK_ONLY: &str = "PUFFERPET_CHECK_ONLY";

const ICON: &str = "packaging/windows/pufferpet.ico";
const MANIFEST: &str = "packaging/windows/pufferpet.manifest";
const US_ENGLISH: u16 = 0x0409;

fn main() -> Result<(), String> {
    // Cargo notices a change in an embedded file by itself, but not a new file beside it.
    for folder in ["icons", "locales", "pets", "pictures"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
    }

    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "macos") {
        // cpal imports AudioHardwareCreateProcessTap and AudioHardwareDestroyProcessTap, which came with macOS 14.2, and
        // calls them only to record. An older system refuses to load the program unless the imports are weak.
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }

    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        println!("cargo::rerun-if-env-changed={CHECK_ONLY}");
        if env::var_os(CHECK_ONLY).is_none() {
            add_windows_resources().map_err(|error| {
                format!("the icon and manifest need rc.exe from the Windows SDK, or windres from MinGW: {error}")
            })?;
        }
    }
    Ok(())
}

fn add_windows_resources() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set_language(US_ENGLISH)
        .set("ProductName", "PufferPet")
        // Task Manager and "Open with" show this as the program's name.
        .set("FileDescription", "PufferPet")
        .set("Comments", env!("CARGO_PKG_DESCRIPTION"))
        .set("OriginalFilename", "pufferpet.exe")
        .compile_for("pufferpet")
}
