//! Tales, threads and stories.

use super::Reader;
use super::fields::Fields;
use super::node::Node;
use super::scope::Owner;
use crate::content::template::Numbers;
use crate::content::*;

impl Reader<'_> {
    pub fn tale(&self, fields: &Fields) -> Tale {
        Tale { name: self.name(fields), desc: self.desc(fields, &Numbers::default()) }
    }

    pub fn thread(&self, fields: &Fields) -> Thread {
        let tale = fields.get("tale");
        let ends = fields.flag("ends");
        fields.node.require(tale.is_some() || !ends, "\"ends\" needs the \"tale\" that it ends");
        let wait = match fields.flag("nextRun") {
            true => {
                fields.refuse("wait", "a thread waits for fights or for \"nextRun\", not both");
                Wait::NextRun
            }
            false => Wait::Fights(fields.int_or("wait", 0..=99, 0)),
        };
        Thread {
            perk: self.perk(fields, Owner::Place),
            tale: tale.and_then(|node| node.id(&self.sources.tales)),
            ends,
            fights: fields.get("fights").map(|node| node.int(1..=99)),
            wait,
        }
    }

    pub fn story(&self, fields: &Fields) -> Story {
        let from = &self.sources;
        let occasions = [
            fields.get("class").map(|node| self.about(node, &from.classes, Occasion::WonAs)),
            fields.get("act").map(|node| self.about(node, &from.acts, Occasion::Cleared)),
            fields.get("enemy").map(|node| self.about(node, &from.enemies, Occasion::Met)),
        ];
        let mut occasions = occasions.into_iter().flatten();
        let occasion = occasions.next().unwrap_or(Occasion::Opening);
        let is_clear = occasions.next().is_none();
        fields.node.require(is_clear, "a story has only one of \"class\", \"act\" and \"enemy\"");
        let is_line = fields.get("enemy").is_some();
        let page = |node: &Node| {
            let page = node.fields();
            page.need("desc");
            StoryPage {
                name: if is_line { Text::default() } else { self.name(&page) },
                desc: self.desc(&page, &Numbers::default()),
                art: (!is_line).then(|| page.need("art")?.string().map(String::from)).flatten(),
            }
        };
        let most = if is_line { 1 } else { 8 };
        Story { occasion, pages: fields.items("pages", 1..=most).iter().map(page).collect() }
    }

    /// A story changes nothing in play, so a pack that removes its subject need not remove it too.
    fn about<I: Section>(
        &self,
        node: &Node,
        table: &Table<I, Node>,
        occasion: fn(I) -> Occasion,
    ) -> Occasion {
        let is_gone = |key| table.find(key).is_none() && self.log.removal::<I>(key).is_some();
        match node.value.as_str().is_some_and(is_gone) {
            true => Occasion::Never,
            false => node.id(table).map_or(Occasion::Never, occasion),
        }
    }

    /// Reports a story of an act that every run has, as only a secret act has an ending of its own.
    pub fn check_stories(&self, content: &Content) {
        for (id, story) in content.stories.iter() {
            // A pack may have an act of its own by a shipped secret one's id.
            if let Occasion::Cleared(act) = story.occasion
                && self.sources.stories[id].layer() > 0
            {
                let cause = "only a secret act has a story; a class's is told after any win";
                self.sources.stories[id].require(content.acts[act].is_secret(), cause);
            }
        }
    }
}
