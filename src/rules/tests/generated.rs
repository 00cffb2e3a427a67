//! Whole runs on generated effects: whatever the checker lets through must be playable.

use super::wander::{random_move, sweep};
use crate::content::{
    self, Content, Count, Decay, DecayMoment, Flag, Holders, Id, Named, Period, Shape, Stacking,
    Stat, Target, Trigger,
};
use crate::rules::*;
use crate::save::snapshot;
use std::collections::BTreeMap;

/// Entries drawn for each table; the checker refuses most of them.
const DRAWN: usize = 150;
const MOST_MOVES: usize = 20_000;

/// Each action with the keys that it takes, of which `V` is a value and `T` a number of turns.
const ACTIONS: &str = "damage:V loseHp:V defend:V loseDefense:V heal:V healPercent:V strength:V \
    poison:V weak:V armor:V burn:VT expose:T sap:V stun: evade:V boost:V thorns:V cure: energy:V \
    energyNext:V gold:V steal:V windUp: summon:E transform:E swapRows: stone:V frost:V curse:V \
    bomb:VT collect:S convert:SC shatter:S spark: keep:V quarters:V xp:V rerolls:V relic: card:C \
    pick: chest: levelCard: addCopy: removeCopy: fight:F damage:V gold:V gold:V heal:V \
    wound:V status:VX status:VX status:VX status:XT cure:X count:NV count:N reset:N oil:V devour: imp:VI \
    flip: snuff:V banish:V talisman: seal:";

const COUNTERS: &str = r#"{"counters": {"turn": {"lasts": "turn"}, "fight": {"lasts": "fight", "max": 3},
    "run": {"lasts": "run"}}}"#;
const STATUSES: [&str; 8] = ["s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7"];

struct Author(Rng);

impl Author {
    fn one<T: Copy>(&mut self, of: &[T]) -> T {
        of[self.0.below(of.len())]
    }

    /// The text, one time in so many.
    fn maybe(&mut self, one_in: usize, text: String) -> String {
        if self.0.below(one_in) == 0 { text } else { String::new() }
    }

    fn word(&mut self, key: &str, words: &[&str]) -> String {
        format!(r#","{key}":"{}""#, self.one(words))
    }

    fn amount(&mut self) -> String {
        let value = self.one(&[-16, -3, -1, 0, 1, 1, 2, 3, 5, 16, 40, 100, 999, 9_999_999]);
        let per = match self.0.below(4) {
            0 => format!(r#","per":{{"counter":"{}"}}"#, self.one(Period::NAMES)),
            1 => format!(
                r#","per":{{"{}":"{}"}}"#,
                self.one(&["status", "targetStatus"]),
                self.one(&STATUSES)
            ),
            _ => self.word("per", Count::NAMES),
        };
        format!(r#","value":{value}{}"#, self.maybe(5, per))
    }

    fn action(&mut self) -> String {
        let (verb, keys) = self.one(&Vec::from_iter(ACTIONS.split(' '))).split_once(':').unwrap();
        let mut text = format!(r#""do":"{verb}""#);
        for key in keys.chars() {
            text += &match key {
                'V' => self.amount(),
                'T' => format!(r#","turns":{}"#, self.one(&[1, 2, 9])),
                'X' => self.word("status", &STATUSES),
                'I' => {
                    let imps = &Content::built_in().imps;
                    self.word("imp", &Vec::from_iter(imps.ids().map(|id| imps.key(id))))
                }
                'N' => self.word("counter", Period::NAMES),
                'E' => self.word("enemy", &["slime", "goblin", "orc"]),
                'S' => self.word("shape", Shape::NAMES),
                'C' => self.word("card", &["sword", "bow", "coin", "potion", "might"]),
                _ => self.word("encounter", &["lone-goblin"]),
            };
        }
        let target = self.word("target", Target::NAMES);
        text + &self.maybe(4, target)
    }

    fn effect(&mut self) -> String {
        let condition = match self.0.below(3) {
            0 => format!(r#""{}":{}"#, self.one(Flag::NAMES), self.one(&[true, false])),
            _ => self
                .one(&[
                    r#""hpBelow":50"#,
                    r#""minGold":20"#,
                    r#""everyTurns":2"#,
                    r#""has":"s0""#,
                    r#""targetLacks":"s1""#,
                    r#""counter":"run","minCount":2"#,
                    r#""justAfter":"sword""#,
                ])
                .into(),
        };
        let condition = self.maybe(5, format!(r#","if":{{{condition}}}"#));
        if self.0.below(5) == 0 {
            let multiply = self.maybe(4, r#","multiply":true"#.into());
            return format!(
                r#"{{"stat":"{}"{}{multiply}{condition}}}"#,
                self.one(Stat::NAMES),
                self.amount()
            );
        }
        let (when, once) = (self.word("when", Trigger::NAMES), self.word("once", Period::NAMES));
        let limit = self
            .one(&[once.as_str(), r#","uses":3"#, r#","uses":2,"each":"turn""#, r#","chance":50"#])
            .into();
        format!("{{{}{when}{}{condition}}}", self.action(), self.maybe(3, limit))
    }

    fn status(&mut self) -> String {
        let on = self.word("on", Holders::NAMES) + &self.word("stacking", Stacking::NAMES);
        let decay = format!(r#""{}":"{}""#, self.one(DecayMoment::NAMES), self.one(Decay::NAMES));
        let (becomes, harmful) = (self.word("becomes", &STATUSES), self.one(&[true, false]));
        let becomes = self.maybe(4, becomes);
        format!(
            r#""name":"X","harmful":{harmful}{on},"decay":{{{decay}}}{becomes},"effects":[{}]"#,
            self.effect()
        )
    }

    /// The keys of an entry of this table, besides its name.
    fn entry(&mut self, table: &str) -> String {
        let effects = format!(r#""effects":[{}]"#, self.effect());
        match table {
            "cards" if self.0.below(2) == 0 => format!(r#""kind":"Passive",{effects}"#),
            "cards" => format!(r#""kind":"Attack","damage":{},{effects}"#, self.one(&[5, 400])),
            "enemies" => {
                format!(r#""maxHp":40,"intents":[{{"kind":"Attack","value":9}}],{effects}"#)
            }
            "boons" | "talismans" => format!(r#""deeds":[{{{}}}]"#, self.action()),
            "events" => {
                let choice =
                    |action| format!(r#""name":"C","outcomes":[{{"deeds":[{{{action}}}]}}]"#);
                let (free, paid) = (choice(self.action()), choice(self.action()));
                format!(r#""choices":[{{{free}}},{{"price":5,{paid}}}]"#)
            }
            _ => effects,
        }
    }
}

fn file(table: &str, entries: &BTreeMap<String, String>) -> (String, Vec<u8>) {
    let entries = Vec::from_iter(entries.iter().map(|(id, keys)| format!(r#""{id}":{{{keys}}}"#)));
    (format!("{table}.json"), format!(r#"{{"{table}":{{{}}}}}"#, entries.join(",\n")).into())
}

/// A file of statuses, each drawn again until the checker accepts it.
fn statuses(author: &mut Author) -> (String, Vec<u8>) {
    let mut entries = BTreeMap::from(STATUSES.map(|id| (id.to_string(), author.status())));
    loop {
        let pack = [file("statuses", &entries), ("counters.json".into(), COUNTERS.into())];
        let Err(problems) = content::load(&pack) else { return file("statuses", &entries) };
        for problem in problems {
            let id = problem.path.split(['.', '[']).nth(1).expect("a fault lies in an entry");
            entries.insert(id.into(), author.status());
        }
    }
}

/// The shipped content with every drawn entry that the checker accepts.
fn generated(seed: u64) -> Content {
    let mut author = Author(Rng(seed));
    let statuses = statuses(&mut author);
    let mut tables =
        ["relics", "cards", "enemies", "boons", "events", "twists", "seals", "talismans"].map(
            |table| {
                let entry =
                    |index| (format!("x{index}"), format!(r#""name":"X",{}"#, author.entry(table)));
                (table, BTreeMap::from_iter((0..DRAWN).map(entry)))
            },
        );
    loop {
        let encounter = |(index, id): (usize, &String)| {
            let act = Content::built_in().acts.key(Id::new(index % Content::built_in().acts.len()));
            (id.clone(), format!(r#""act":"{act}","front":["{id}","slime"]"#))
        };
        let encounters = tables[2].1.keys().enumerate().map(encounter).collect();
        let mut pack = Vec::from_iter(tables.iter().map(|(table, entries)| file(table, entries)));
        pack.extend([
            file("encounters", &encounters),
            statuses.clone(),
            ("counters.json".into(), COUNTERS.into()),
        ]);
        let problems = match content::load(&pack) {
            Ok(content) => return content,
            Err(problems) => problems,
        };
        let mut dropped = 0;
        for problem in &problems {
            let mut path = problem.path.split(['.', '[']);
            let (table, id) = (path.next(), path.next().unwrap_or_default());
            let entries = tables.iter_mut().find(|(name, _)| Some(*name) == table);
            dropped += usize::from(entries.and_then(|(_, entries)| entries.remove(id)).is_some());
        }
        assert!(dropped > 0, "{}", content::list_problems(&problems));
    }
}

/// Most runs get a hero who lives long enough to meet what was generated.
fn start(content: &Content, seed: u64) -> Run {
    let rng = &mut Rng(!seed);
    let shipped = Content::built_in();
    let mut fresh = |from: usize, to: usize| from + rng.below(to - from);
    let twist = Some(Id::new(fresh(shipped.twists.len(), content.twists.len())));
    let setup = Setup { twist, ..Setup::plain(seed) };
    if seed.is_multiple_of(4) {
        return Run::new(content, setup);
    }
    let relics =
        (0..8).map(|_| Id::new(fresh(shipped.relics.len(), content.relics.len()))).collect();
    let cards =
        (0..6).map(|_| (Id::new(fresh(shipped.cards.len(), content.cards.len())), 5)).collect();
    let seals = (0..4).map(|_| Id::new(fresh(shipped.seals.len(), content.seals.len()))).collect();
    let talismans =
        (0..3).map(|_| Id::new(fresh(shipped.talismans.len(), content.talismans.len()))).collect();
    Run::jump(
        content,
        &Jump {
            setup,
            cards,
            relics,
            seals,
            talismans,
            gold: 60,
            quarters: 16,
            to: Destination::Boon,
        },
    )
}

/// In a fight, gold comes out of its purse. Only the move that ends it pays more.
fn check_purse(before: &Run, after: &Run) -> Result<(), String> {
    let fights = |run: &Run| run.state.stats.get(content::RunStat::Fights);
    let gained = after.state.hero.gold - before.state.hero.gold;
    let same_fight = before.phase == Phase::Combat && after.phase == Phase::Combat;
    let overdrawn = same_fight
        && fights(before) == fights(after)
        && gained > before.fight.purse - after.fight.purse;
    if overdrawn || after.fight.purse < 0 || after.state.hero.gold < 0 {
        let purses = [before.fight.purse, after.fight.purse];
        return Err(format!("gained {gained} gold from a purse that went {purses:?}"));
    }
    Ok(())
}

fn check_save(content: &Content, run: &Run) -> Result<(), String> {
    let progress = snapshot::Progress::from(Game { run: Some(run.clone()), ..Game::default() });
    match snapshot::decode(content, &progress.encode(content)) {
        Ok(loaded) if loaded.progress == progress => Ok(()),
        Ok(loaded) => Err(format!("the save comes back different: {:?}", loaded.run_fault)),
        Err(error) => Err(format!("the save does not load: {error:?}")),
    }
}

/// Plays random moves to the end, and gives the last state.
fn play_out(content: &Content, mut run: Run) -> Result<Run, String> {
    let rng = &mut Rng(run.setup.seed);
    for step in 0..MOST_MOVES {
        if run.outcome() != Outcome::Ongoing {
            return Ok(run);
        }
        let idle = run.phase == Phase::Map && !run.state.pending.is_empty();
        let over = run.phase == Phase::Combat && !run.fight.is_on();
        if idle || over || run.choices(content).is_empty() {
            return Err(format!("stuck in {:?}, owed {:?}", run.phase, run.state.pending));
        }
        if run.phase != Phase::Combat || step % 8 == 0 {
            check_save(content, &run)?;
        }
        let (before, made) = (run.clone(), random_move(content, &run, rng));
        run.play(content, &made, &mut EventLog::off()).map_err(|why| format!("{made:?}: {why}"))?;
        check_purse(&before, &run)?;
    }
    Err(format!("never ends, in {:?} on turn {}", run.phase, run.fight.turn))
}

#[test]
fn whole_runs_on_generated_effects_end_keep_the_purse_and_save() {
    let (mut faults, mut wins) = (Vec::new(), 0);
    for pack in sweep(6) {
        let content = generated(pack);
        for seed in 0..25 {
            match play_out(&content, start(&content, seed)) {
                Ok(run) => wins += usize::from(run.outcome() == Outcome::Won),
                Err(fault) => faults.push(format!("pack {pack}, seed {seed}: {fault}")),
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    assert!(wins > 0, "no run got through all the acts");
}

#[test]
fn a_fight_won_as_it_starts_pays_out_and_the_run_goes_on() {
    let pack = include_bytes!("../../../tests/fixtures/won-on-entry/classes.json");
    let content = content::load(&[("classes.json".into(), pack.to_vec())]).unwrap();
    for seed in 0..5 {
        let end = play_out(&content, Run::new(&content, Setup::plain(seed))).unwrap();
        assert_eq!(end.outcome(), Outcome::Won);
    }
}

#[test]
fn a_fight_that_neither_side_can_win_ends_fifty_turns_past_par_and_the_preview_says_so() {
    let twists = r#"{"twists": {"x": {"name": "X", "effects": [
        {"when": "lethal", "do": "heal", "value": 50}]}}}"#;
    let content = content::load(&[("twists.json".into(), twists.into())]).unwrap();
    let mut jump = Jump::new(1, Destination::Node(NodeKind::Boss));
    jump.setup.twist = content.twists.find("x");
    let mut run = Run::jump(&content, &jump);
    let last = run.fight.par.unwrap() + 50;
    for turn in 1..=last {
        let lethal = run.query(&content).preview(&Move::EndTurn).unwrap().lethal;
        assert_eq!(lethal == Odds::Yes, turn == last, "turn {turn}");
        run.play(&content, &Move::EndTurn, &mut EventLog::off()).unwrap();
    }
    assert_eq!(run.outcome(), Outcome::Lost);
}
