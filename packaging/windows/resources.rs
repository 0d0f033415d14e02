//! Gives a Windows program its icon, version and manifest. The build scripts of both programs share it.

use std::{env, io};

use winresource::WindowsResource;

/// Set by `scripts/check-other-systems`, which links nothing and has no resource compiler.
const CHECK_ONLY: &str = "PUFFERPET_CHECK_ONLY";
const US_ENGLISH: u16 = 0x0409;

/// Does nothing unless the build is for Windows. `folder` leads from the package to this file's folder, and `link`
/// compiles the resources for the right target.
pub fn add_to(program: &str, folder: &str, link: fn(&WindowsResource) -> io::Result<()>) -> Result<(), String> {
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        println!("cargo::rerun-if-env-changed={CHECK_ONLY}");
        if env::var_os(CHECK_ONLY).is_none() {
            link(&describe(program, folder)).map_err(|error| {
                format!("the icon and manifest need rc.exe from the Windows SDK, or windres from MinGW: {error}")
            })?;
        }
    }
    Ok(())
}

fn describe(program: &str, folder: &str) -> WindowsResource {
    let icon = format!("{folder}/pufferpet.ico");
    let manifest = format!("{folder}/pufferpet.manifest");
    println!("cargo::rerun-if-changed={icon}");
    println!("cargo::rerun-if-changed={manifest}");
    let mut resources = WindowsResource::new();
    resources
        .set_icon(&icon)
        .set_manifest_file(&manifest)
        .set_language(US_ENGLISH)
        .set("ProductName", "PufferPet")
        // Task Manager and "Open with" show this as the program's name.
        .set("FileDescription", "PufferPet")
        .set("Comments", env!("CARGO_PKG_DESCRIPTION"))
        .set("OriginalFilename", &format!("{program}.exe"));
    resources
}
