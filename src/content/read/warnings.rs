//! What loads, but can never happen or is probably a slip. None of it stops a pack.

mod effects;

use super::node::Node;
use super::sources::Sources;
use crate::content::*;

pub fn about(content: &Content, from: &Sources) -> Vec<Problem> {
    let mut found = Warnings { content, from, uses: Uses::default(), list: Vec::new() };
    found.effects();
    found.encounters();
    found.unused();
    found.tales();
    found.renamings();
    found.list.sort();
    found.list
}

/// What some action or outcome names.
#[derive(Default)]
struct Uses {
    verbs: Vec<Verb>,
    /// The counters that are read or tested.
    counters: Vec<CounterId>,
}

struct Warnings<'a> {
    content: &'a Content,
    from: &'a Sources<'a>,
    uses: Uses,
    list: Vec<Problem>,
}

impl Warnings<'_> {
    fn warn(&mut self, entry: &Node, below: &str, cause: impl Into<String>) {
        let (file, line) = (entry.file().into(), entry.value.line);
        self.list.push(Problem {
            file,
            line,
            path: format!("{}{below}", entry.path),
            cause: cause.into(),
        });
    }

    /// Warns of each entry that fails a test.
    fn unless<I: Id>(
        &mut self,
        entries: &Table<I, Node>,
        cause: &str,
        holds: impl Fn(&Self, I) -> bool,
    ) {
        for (id, entry) in entries.iter() {
            if !holds(self, id) {
                self.warn(entry, "", cause);
            }
        }
    }

    fn is_used(&self, verb: Verb) -> bool {
        self.uses.verbs.contains(&verb)
    }

    fn encounters(&mut self) {
        let (content, from) = (self.content, self.from);
        let cause = "it has no \"act\", and no event starts it, so it is never met";
        self.unless(&from.encounters, cause, |it, id| {
            content.encounters[id].act.is_some()
                || it.is_used(Verb::Fight(id))
                || content.rules.first_fights.contains(&id)
        });
        let cause =
            "its \"floors\" begin where its act has only the rest and the boss, so it is never met";
        self.unless(&from.encounters, cause, |_, id| {
            let Encounter { act, tier, floors, .. } = content.encounters[id];
            tier == Tier::Boss || act.is_none_or(|act| floors.0 <= content.acts[act].floors - 2)
        });
    }

    fn unused(&mut self) {
        let (content, from) = (self.content, self.from);
        let met = Vec::from_iter(content.encounters.iter().flat_map(|(_, it)| it.enemies()));
        self.unless(
            &from.enemies,
            "no encounter or summons has it, so no run meets it",
            |it, id| {
                met.contains(&id) || it.is_used(Verb::Summon(id)) || it.is_used(Verb::Transform(id))
            },
        );
        self.unless(&from.imps, "nothing puts it on the board", |it, id| it.is_used(Verb::Imp(id)));
        self.unless(&from.counters, "it is read, but nothing counts it", |it, id| {
            it.is_used(Verb::Count(id)) || !it.uses.counters.contains(&id)
        });
        self.unless(&from.relics, "it is special, and nothing gives it", |it, id| {
            content.relics[id].draw.rarity != Rarity::Special
                || content.rules.boss_relic == id
                || it.is_used(Verb::Relic(Some(id)))
        });
        self.unless(&from.environments, "no encounter has it", |_, id| {
            content.encounters.iter().any(|(_, encounter)| encounter.environment == Some(id))
        });
        self.unless(
            &from.challenges,
            "a least figure is above its most, so it is never met",
            |_, id| {
                let Challenge { at_least, at_most, .. } = &content.challenges[id];
                at_least
                    .iter()
                    .all(|least| at_most.iter().all(|most| least.0 != most.0 || least.1 <= most.1))
            },
        );
    }

    fn tales(&mut self) {
        let (content, from) = (self.content, self.from);
        let left = Vec::from_iter(content.events.iter().flat_map(|(_, event)| event.threads()));
        self.unless(&from.threads, "no outcome leaves it", |_, id| left.contains(&id));
        self.unless(
            &from.threads,
            "its tale stops here: no event follows it, and it lacks \"ends\"",
            |_, id| {
                let Thread { tale, ends, .. } = content.threads[id];
                tale.is_none() || ends || content.sequels(id).next().is_some()
            },
        );
        self.unless(
            &from.tales,
            "it needs an event that begins it and a thread that \"ends\" it",
            |_, id| {
                content.beginnings(id).next().is_some()
                    && content
                        .threads
                        .iter()
                        .any(|(_, thread)| thread.ends && thread.tale == Some(id))
            },
        );
        self.unless(
            &from.acts,
            "it asks for more tales than there are, so it never opens",
            |_, id| content.acts[id].tales as usize <= content.tales.len(),
        );
    }

    /// A pack that changes an entry usually keeps its name. One that does not may have picked the id by chance.
    fn renamings(&mut self) {
        let tables = self.from.tables();
        for old in self.from.superseded.iter().filter(|old| old.entry.layer() < old.by) {
            let table = TABLE_NAMES.iter().zip(&tables).find(|(name, _)| **name == old.table);
            let new =
                table.and_then(|(_, entries)| entries.iter().find(|(key, _)| *key == old.key));
            let name = |entry: &Node| {
                let name = entry.value.get("name")?;
                name.get("en").unwrap_or(name).as_str().map(String::from)
            };
            if let (Some((_, new)), Some(was)) = (new, name(&old.entry))
                && name(new).is_some_and(|now| now != was)
            {
                let file = old.entry.file();
                self.warn(new, "", format!("this replaces \"{was}\" of {file}; to add an entry, give it an id of its own"));
            }
        }
    }
}
