//! Lists the choices that both the menu and Settings offer.

use base::locale::Locale;

use crate::command::Snapshot;

/// Returns each theme that can be chosen, with its label. `None` stands for `auto`.
pub fn theme_choices(snapshot: &Snapshot, locale: &Locale) -> Vec<(Option<String>, String)> {
    let named = snapshot.theme_names.iter().map(|name| {
        let label = match name.as_str() {
            "normal" => locale.text("theme-normal"),
            "halloween" => locale.text("theme-halloween"),
            "high-contrast" => locale.text("theme-high-contrast"),
            own => own.to_owned(),
        };
        (Some(name.clone()), label)
    });
    [(None, locale.text("theme-auto"))].into_iter().chain(named).collect()
}

/// Returns each pet size with its label.
pub fn size_choices(locale: &Locale) -> Vec<(u32, String)> {
    let names = ["size-small", "size-medium", "size-large", "size-huge"].map(|key| locale.text(key));
    kit::settings::PET_SIZES.zip(names).collect()
}
