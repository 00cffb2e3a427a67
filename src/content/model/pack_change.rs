//! What the packs do to the entries beneath them.

use super::{Content, Named, Section, Table, named};

named! {
    ChangeKind {
        Adds = "adds",
        Replaces = "replaces",
        Removes = "removes",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackChange {
    /// The pack, from 1.
    pub layer: usize,
    pub kind: ChangeKind,
    /// A table's name, or `rules` or `modes`.
    pub table: &'static str,
    pub key: String,
}

impl Content {
    /// Whether a pack adds or replaces this entry.
    pub fn is_from_pack<I: Section, T>(&self, table: &Table<I, T>, id: I) -> bool {
        self.pack_changes
            .iter()
            .any(|change| change.table == I::NAME && change.key == table.key(id))
    }

    /// A line for each kind of change to each table, by the packs above the lowest `beneath`.
    pub fn describe_packs(&self, beneath: usize) -> Vec<String> {
        let mut changes = Vec::from_iter(self.pack_changes.iter().filter(|it| it.layer > beneath));
        changes.sort_by_key(|change| change.kind);
        let groups = changes.chunk_by(|a, b| (a.kind, a.table) == (b.kind, b.table));
        let line = |group: &[&PackChange]| {
            let keys = group.iter().map(|change| change.key.escape_debug().to_string());
            format!(
                "{} {}: {}",
                group[0].kind.name(),
                group[0].table,
                Vec::from_iter(keys).join(", ")
            )
        };
        groups.map(line).collect()
    }
}
