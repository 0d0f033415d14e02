//! Shows every control of the widget kit: `cargo run --example gallery`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    pufferpet::run_gallery()
}
