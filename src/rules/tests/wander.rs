//! Seeded runs of random legal moves, spread over all the content.

use crate::content::{Content, Id, Named};
use crate::rules::*;

/// How many seeds a sweep plays: `WICKBOUND_SWEEP` times the usual number.
pub fn sweep(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("WICKBOUND_SWEEP").map_or(1, |times| times.parse().unwrap())
}

/// A random chain, if a few tries find one.
pub fn random_chain(query: CombatQuery, rng: &mut Rng) -> Option<Vec<Cell>> {
    let links = query.links();
    (0..30).find_map(|_| {
        let (mut wick, mut path) = (Wick::UNLIT, Vec::new());
        for _ in 0..MIN_CHAIN + rng.below(8) {
            let next = links.candidates(&wick).sample(1, rng).iter().next();
            let Some((cell, longer)) =
                next.and_then(|cell| Some((cell, links.afford(&wick, cell)?)))
            else {
                break;
            };
            wick = longer;
            path.push(cell);
        }
        (path.len() >= MIN_CHAIN).then_some(path)
    })
}

/// A ring of four, if the board has one.
pub fn any_ring(content: &Content, run: &Run) -> Option<Move> {
    let round = |middle: Cell| -> Option<Vec<Cell>> {
        let steps = [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)];
        steps
            .iter()
            .map(|(across, down)| Cell::at(middle.col() + across, middle.row() + down))
            .collect()
    };
    let links = run.query(content).links();
    Cell::all().filter_map(round).find(|ring| links.chain(ring).is_ok()).map(Move::Chain)
}

/// Now and then a ring, the power or a talisman, aimed at random.
fn random_aid(content: &Content, run: &Run, rng: &mut Rng) -> Option<Move> {
    let (query, pocket) = (run.query(content), rng.below(3) as u8);
    let aim = Vec::from_iter(Cells::ALL.sample(rng.below(3) as i32, rng).iter());
    match rng.below(6) {
        0 => any_ring(content, run),
        1 => query.power_area(&aim).is_ok().then_some(Move::Power(aim)),
        2 => query.talisman_acts(pocket, &aim).then_some(Move::Talisman(pocket, aim)),
        _ => None,
    }
}

pub fn random_move(content: &Content, run: &Run, rng: &mut Rng) -> Move {
    if let Some(aid) = (run.phase == Phase::Combat).then(|| random_aid(content, run, rng)).flatten()
    {
        return aid;
    }
    let chain =
        (run.phase == Phase::Combat).then(|| random_chain(run.query(content), rng)).flatten();
    chain.map_or_else(
        || {
            let choices = run.choices(content);
            assert!(!choices.is_empty(), "stuck in {:?}", run.phase);
            choices[rng.below(choices.len())].clone()
        },
        Move::Chain,
    )
}

fn some<T: Copy>(ids: impl Iterator<Item = T>, most: usize, rng: &mut Rng) -> Vec<T> {
    let mut ids: Vec<T> = ids.collect();
    rng.shuffle(&mut ids);
    ids.truncate(rng.below(most + 1));
    ids
}

/// Any mode, class, act, traits and equipment.
pub fn any_setup(content: &Content, seed: u64, rng: &mut Rng) -> Setup {
    let ascension = Mode::Ascension([1, 7, 20, 35, TOP_ASCENSION][rng.below(5)]);
    Setup {
        mode: [Mode::Normal, Mode::Normal, Mode::Hard, ascension][rng.below(4)],
        class: Id::new(rng.below(content.classes.len())),
        stage: Id::new(rng.below(content.acts.len())),
        traits: some(content.traits.ids(), 2, rng),
        equipment: some(content.equipment.ids(), 4, rng),
        twist: some(content.twists.ids(), 1, rng).pop(),
        ..Setup::plain(seed)
    }
}

/// Odd seeds start a run as a player would. Even ones start with a build strong enough for random play to get far.
pub fn any_run(content: &Content, seed: u64) -> Run {
    let rng = &mut Rng(!seed);
    let setup = any_setup(content, seed, rng);
    if seed % 2 == 1 {
        return Run::new(content, setup);
    }
    let cards = some(content.cards.ids(), 24, rng)
        .into_iter()
        .map(|card| (card, 1 + rng.below(7) as u8))
        .collect();
    let encounter = Destination::Encounter(Id::new(seed as usize / 2 % content.encounters.len()));
    let node = Destination::Node(NodeKind::ALL[rng.below(NodeKind::ALL.len())]);
    let to = if rng.below(4) == 0 { node } else { encounter };
    let relics = some(content.relics.ids(), 16, rng);
    let (seals, talismans) =
        (some(content.seals.ids(), 6, rng), some(content.talismans.ids(), 4, rng));
    Run::jump(
        content,
        &Jump {
            setup,
            cards,
            relics,
            seals,
            talismans,
            gold: rng.below(400) as i32,
            quarters: 16,
            to,
        },
    )
}

/// Plays random moves to the end, showing each to `watch` before it is made.
pub fn wander(content: &Content, mut run: Run, mut watch: impl FnMut(&Run, &Move)) -> Run {
    let rng = &mut Rng(run.setup.seed ^ 0x5EED);
    for _ in 0..20_000 {
        if run.outcome() != Outcome::Ongoing {
            return run;
        }
        let made = random_move(content, &run, rng);
        watch(&run, &made);
        run.play(content, &made, &mut EventLog::off())
            .unwrap_or_else(|refusal| panic!("{made:?}: {refusal}"));
    }
    panic!("seed {} never ends", run.setup.seed)
}
