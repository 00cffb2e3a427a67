//! Translations of texts that are not there: those that a pack took away, and misspelt ones.

use super::node::Node;
use super::sources::Sources;
use super::translations::{Change, Translations};
use crate::content::problem::unknown;

impl<'a> Sources<'a> {
    /// The values that stood at this path before a later file removed or replaced them, in order.
    pub fn replaced(&self, path: &str) -> impl Iterator<Item = Node<'a>> {
        let entries = self.superseded.iter().map(|old| &old.entry);
        let modes = self.modes.iter().take(self.modes.len().saturating_sub(1));
        entries.chain(modes).filter_map(move |node| descend(node, path))
    }

    /// Reports each translation that has no text to translate.
    pub fn report_unused_translations(&self) {
        let Translations { by_key, keys, of_other_content, .. } = &self.translations;
        let keys = keys.borrow();
        let unused = by_key.iter().filter(|(_, changes)| !changes[0].is_used.get());
        let mut unused = Vec::from_iter(unused.filter(|(key, _)| self.replaced(key).count() == 0));
        // The log keeps only the first problems, which must not depend on the hash.
        unused.sort_by_key(|(key, _)| **key);
        for (key, changes) in unused {
            let matters = |change: &&Change| {
                change.lang.is_none() || !of_other_content && change.translation().words.is_some()
            };
            for change in changes.iter().filter(matters) {
                let known = keys.iter().flatten().map(String::as_str);
                change.node.report_with(|| unknown("text", key, known));
            }
        }
    }
}

/// The value at a path, if it lies within this one.
fn descend<'a>(node: &Node<'a>, path: &str) -> Option<Node<'a>> {
    let rest = path.strip_prefix(&node.path)?;
    let children = match (node.value.as_object(), node.value.as_list()) {
        _ if rest.is_empty() => return Some(node.clone()),
        (Some(_), _) => node.members().into_iter().map(|(_, member)| member).collect(),
        (_, Some(_)) => node.items(0..=usize::MAX),
        (None, None) => Vec::new(),
    };
    children.iter().find_map(|child| descend(child, path))
}
