//! Turns files into `Content`, listing every problem on the way.

mod action;
mod art;
mod board;
mod card;
mod career;
mod condition;
mod document;
mod draw;
mod effect;
mod enemy;
mod fields;
mod fingerprint;
mod language;
mod node;
mod position;
mod released;
mod replaced;
mod scope;
mod seal;
mod shapes;
mod sources;
mod status;
mod tale;
mod talisman;
mod text;
mod translations;
mod tuning;
pub(super) mod verb;
mod village;
mod warnings;
mod words;
mod world;

pub use language::{FOLDER as LANGUAGES_FOLDER, MANIFEST as LANGUAGE_MANIFEST};
pub use released::load_released;
pub use shapes::{Expect, Shapes};
pub use translations::Row as TextRow;

use super::folder::is_incidental;
use super::json::Value;
use super::*;
use document::{Document, check_file_name};
use fields::Fields;
use language::{FontFile, LanguageFile};
use node::{Node, Origin, ProblemLog, Range};
use scope::Owner;
use sources::Sources;

include!(concat!(env!("OUT_DIR"), "/data_files.rs"));

/// A price or a reward.
const SUM: Range = 0..=100_000;

/// The built-in content with these packs laid over it, the last on top.
pub fn load_packs(packs: &[Pack]) -> Result<Content, Vec<Problem>> {
    let log = ProblemLog::default();
    load_files(Files::parse(packs, &log), log)
}

fn load_files(files: Files, log: ProblemLog) -> Result<Content, Vec<Problem>> {
    let mut sources = Sources::merge(&files.documents, &log);
    sources.translations.of_other_content = files.is_released;
    let content = Reader::new(sources, &log).content(&files);
    log.finish(content)
}

/// What loads, but is probably not what its author meant.
pub fn load_warnings(packs: &[Pack]) -> Result<Vec<Problem>, Vec<Problem>> {
    let log = ProblemLog::default();
    let files = Files::parse(packs, &log);
    let reader = Reader::new(Sources::merge(&files.documents, &log), &log);
    let content = reader.content(&files);
    log.finish(content).map(|content| warnings::about(&content, &reader.sources))
}

/// Every key and limit of the files, found by watching the reader at work on the built-in ones.
pub fn load_shapes() -> Shapes {
    let files = Files::parse(&[], &ProblemLog::default());
    Shapes::discover(|shapes| {
        let log = ProblemLog::watching(shapes);
        Reader::new(Sources::merge(&files.documents, &log), &log).content(&files);
        log.into_shapes()
    })
}

/// The range of `value` for each verb that takes one, and for each stat.
pub fn value_ranges() -> [Vec<(&'static str, Range)>; 2] {
    use verb::{ValueRule, VerbSpec};
    let verbs = VerbSpec::ALL.iter().filter_map(|spec| match spec.grammar().value {
        ValueRule::Needed(range) | ValueRule::Optional(range, _) => Some((spec.name(), range)),
        ValueRule::Limit => Some((spec.name(), action::LIMIT)),
        ValueRule::Fixed(_) => None,
    });
    [verbs.collect(), Stat::ALL.iter().map(|&stat| (stat.name(), effect::range_of(stat))).collect()]
}

/// Every text, with its key.
type KeyedTexts = Vec<(String, TextRow)>;

/// The content, and each of its texts by key, as a translator needs them.
pub fn load_texts(packs: &[Pack]) -> Result<(Content, KeyedTexts), Vec<Problem>> {
    let log = ProblemLog::default();
    let files = Files::parse(packs, &log);
    let reader = Reader::new(Sources::merge(&files.documents, &log), &log);
    let rows = &reader.sources.translations.rows;
    rows.replace(Some(Vec::new()));
    let content = reader.content(&files);
    log.finish((content, rows.take().unwrap_or_default()))
}

/// A `fight` file: the content under its `rules`, the position, and its `expect` (`{}` if none).
pub fn read_position(
    name: &str,
    bytes: &[u8],
    packs: &[Pack],
) -> Result<(Content, Position, Value), Vec<Problem>> {
    let log = ProblemLog::default();
    let files = Files::parse(packs, &log);
    let origin = Origin { shown: name.into(), layer: packs.len() + 1 };
    let document = Document::parse(name, origin, bytes, &log);
    let read = document.as_ref().map(|document| {
        let file = document.root(&log).fields();
        let mut sources = Sources::merge(&files.documents, &log);
        sources.rules.extend(file.get("rules").cloned());
        let reader = Reader::new(sources, &log);
        let mut content = reader.content(&files);
        let (position, expect) = reader.position(&file, &mut content);
        (content, position, expect)
    });
    log.finish(read).map(|read| read.expect("a file that cannot be parsed is a problem"))
}

/// The built-in files and then each pack's.
#[derive(Default)]
struct Files {
    documents: Vec<Document>,
    art: art::Pictures,
    fonts: Vec<FontFile>,
    /// Whether the built-in entries are an earlier release's.
    is_released: bool,
    /// How many of the `Correction`s the rules had when the built-in files were these.
    corrections: usize,
}

impl Files {
    fn parse(packs: &[Pack], log: &ProblemLog) -> Self {
        let mut files = Self { corrections: Correction::ALL.len(), ..Self::default() };
        files.add_built_in(|_| true, log);
        files.add_packs(packs, log);
        files
    }

    fn add_built_in(&mut self, is_wanted: impl Fn(&str) -> bool, log: &ProblemLog) {
        for (name, bytes) in DATA_FILES.iter().filter(|(name, _)| is_wanted(name)) {
            self.add(name, Origin { shown: format!("data/{name}"), layer: 0 }, bytes, log);
        }
    }

    fn add_packs(&mut self, packs: &[Pack], log: &ProblemLog) {
        for (layer, pack) in (1..).zip(packs) {
            let files = pack.files.iter().filter(|(name, _)| !name.split('/').any(is_incidental));
            for (name, bytes) in files {
                self.add(name, Origin { shown: pack.show(name, packs.len()), layer }, bytes, log);
            }
        }
    }

    fn add(&mut self, name: &str, origin: Origin, bytes: &[u8], log: &ProblemLog) {
        if let Some(name) = name.strip_prefix("art/") {
            return self.art.add(name, origin, bytes, log);
        }
        match language::place_of(name) {
            Some(Err(cause)) => log.add(|| Problem::in_file(&origin.shown, cause)),
            Some(Ok((lang, LanguageFile::Font))) => {
                self.fonts.extend(FontFile::read(lang, &origin.shown, bytes, log));
            }
            None if !check_file_name(name, &origin.shown, log) => {}
            None | Some(Ok((_, LanguageFile::Json))) => {
                self.documents.extend(Document::parse(name, origin, bytes, log));
            }
        }
    }
}

/// What every entry's reader needs: all the ids, before any entry is read.
struct Reader<'a> {
    sources: Sources<'a>,
    /// By card index.
    roles: Vec<CardRole>,
    log: &'a ProblemLog,
}

impl<'a> Reader<'a> {
    fn new(sources: Sources<'a>, log: &'a ProblemLog) -> Self {
        Self { roles: card::roles(&sources), sources, log }
    }

    fn content(&self, files: &Files) -> Content {
        let from = &self.sources;
        let rules = self.tuning();
        let enemies = table(&from.enemies, |_, entry| self.enemy(entry, self.name(entry)));
        let active_enemy = from.active_enemy.as_ref().and_then(|node| node.id(&enemies));
        let mut content = Content {
            cards: table(&from.cards, |id, entry| self.card(id, entry, &rules)),
            relics: table(&from.relics, |_, entry| self.relic(entry)),
            acts: table(&from.acts, |_, entry| self.act(entry, &rules)),
            encounters: table(&from.encounters, |_, entry| self.encounter(entry, &enemies)),
            environments: table(&from.environments, |_, entry| self.perk(entry, Owner::Place)),
            events: table(&from.events, |_, entry| self.map_event(entry)),
            boons: table(&from.boons, |_, entry| self.boon(entry)),
            classes: table(&from.classes, |id, entry| self.class(id, entry)),
            traits: table(&from.traits, |_, entry| self.lasting_trait(entry)),
            equipment: table(&from.equipment, |_, entry| self.equipment(entry)),
            challenges: table(&from.challenges, |_, entry| self.challenge(entry)),
            twists: table(&from.twists, |_, entry| self.perk(entry, Owner::Run)),
            statuses: table(&from.statuses, |id, entry| self.status(id, entry)),
            counters: table(&from.counters, |_, entry| self.counter(entry)),
            imps: table(&from.imps, |_, entry| self.imp(entry)),
            powers: table(&from.powers, |_, entry| self.power(entry)),
            seals: table(&from.seals, |_, entry| self.seal(entry)),
            talismans: table(&from.talismans, |_, entry| self.talisman(entry)),
            scores: table(&from.scores, |_, entry| self.score_part(entry)),
            unlocks: table(&from.unlocks, |_, entry| self.bundle(entry)),
            tales: table(&from.tales, |_, entry| self.tale(entry)),
            threads: table(&from.threads, |_, entry| self.thread(entry)),
            stories: table(&from.stories, |_, entry| self.story(entry)),
            modes: self.modes(),
            strings: self.strings(),
            languages: Languages(Vec::new()),
            pack_art: files.art.bytes(),
            pack_changes: from.pack_changes(),
            lacks: Correction::ALL[files.corrections..].into(),
            fingerprint: fingerprint::of(from, files.corrections),
            active_enemy: active_enemy.unwrap_or(EnemyId::new(0)),
            enemies,
            rules,
        };
        content.languages = self.languages(&files.fonts, &mut content.strings);
        career::lock_bundled(&mut content);
        self.check_awakenings(&content);
        self.check_stories(&content);
        art::check_chosen(&content, from);
        // What these miss may be in a file that could not be parsed.
        if self.log.all_readable() {
            self.check_acts(&content);
            art::check_names(&content, &files.art, &from.superseded, self.log);
            from.report_unused_translations();
        }
        content
    }
}

fn table<I: Id, T>(entries: &Table<I, Node>, read: impl Fn(I, &Fields) -> T) -> Table<I, T> {
    let mut table = Table::default();
    for (id, node) in entries.iter() {
        table.insert(entries.key(id), read(id, &node.fields()));
    }
    table
}
