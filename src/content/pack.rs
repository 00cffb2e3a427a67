//! A pack as it is handed to the loader.

/// A pack's file: its path from the pack's folder, with `/` between the parts, and its bytes.
pub type PackFile = (String, Vec<u8>);

#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// What problems call it, when there are several.
    pub name: String,
    /// Sorted by path, which is the order that they are laid in.
    pub files: Vec<PackFile>,
}

impl Pack {
    /// What problems call one of its files.
    pub(super) fn show(&self, file: &str, among: usize) -> String {
        if among > 1 { format!("{}/{file}", self.name) } else { file.into() }
    }

    #[cfg(test)]
    pub fn of(files: &[PackFile]) -> Self {
        Self { files: files.into(), ..Self::default() }
    }
}
