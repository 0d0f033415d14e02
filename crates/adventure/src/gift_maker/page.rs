//! Lists the wizard's pages.

/// Names one page of the wizard. The variants are in the order in which the pages are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WizardPage {
    People,
    Secrets,
    Presents,
    Rooms,
    Ending,
    Finish,
}

impl WizardPage {
    pub const ALL: [Self; 6] = [Self::People, Self::Secrets, Self::Presents, Self::Rooms, Self::Ending, Self::Finish];

    /// Returns the message keys of the page's name, its heading and the line under that.
    pub fn message_keys(self) -> [&'static str; 3] {
        match self {
            Self::People => ["maker-who", "maker-who-heading", "maker-who-lead"],
            Self::Secrets => ["maker-secrets", "maker-secrets-heading", "maker-secrets-lead"],
            Self::Presents => ["maker-presents", "maker-presents-heading", "maker-presents-lead"],
            Self::Rooms => ["maker-rooms", "maker-rooms-heading", "maker-rooms-lead"],
            Self::Ending => ["maker-ending", "maker-ending-heading", "maker-ending-lead"],
            Self::Finish => ["maker-finish", "maker-finish-heading", "maker-finish-lead"],
        }
    }
}
