//! Takes the runs' replays out of a recording, as files that `wickbound replay` opens.

#[derive(Default)]
pub struct Replays {
    /// Where the files go, beside the page.
    pub folder: String,
    /// Each one's name and text.
    pub files: Vec<(String, String)>,
    /// The one that the sitting is playing.
    current: Option<usize>,
}

impl Replays {
    pub fn begin_sitting(&mut self) {
        self.current = None;
    }

    /// A run that goes on after a restart is told again from its start, and stays one file.
    pub fn begin(&mut self, tester: &str, text: &str) {
        // The name comes from the recording, so only its plain letters reach a path or a command.
        let plain = tester.chars().filter(|&it| it.is_ascii_alphanumeric() || it == '-').take(24);
        let stem = format!("{}-run-", String::from_iter(plain).trim_start_matches('-'));
        let goes_on =
            |(name, old): &(String, String)| name.starts_with(&stem) && text.starts_with(old);
        let index = self.files.iter().rposition(goes_on).unwrap_or_else(|| {
            self.files.push((format!("{stem}{}.jsonl", self.files.len() + 1), String::new()));
            self.files.len() - 1
        });
        (self.files[index].1, self.current) = (text.into(), Some(index));
    }

    pub fn extend(&mut self, more: &str) {
        self.current.into_iter().for_each(|index| self.files[index].1 += more);
    }

    /// The command that opens the current replay as it stands.
    pub fn command(&self) -> Option<String> {
        let (name, text) = &self.files[self.current?];
        let moves = text.lines().filter(|line| line.starts_with("{\"move\"")).count();
        let path = format!("{}/{name}", self.folder);
        let is_plain = path.chars().all(|it| it.is_alphanumeric() || "-_./".contains(it));
        let path = if is_plain { path } else { format!("'{}'", path.replace('\'', "'\\''")) };
        Some(format!("wickbound replay {path} --move {moves}"))
    }
}
