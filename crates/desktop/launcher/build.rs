//! Gives the launcher the program's icon, version and manifest.

#[path = "../../../packaging/windows/resources.rs"]
mod windows_resources;

fn main() -> Result<(), String> {
    windows_resources::add_to("pufferpetw", "../../../packaging/windows", winresource::WindowsResource::compile)
}
