//! The recipe of every sound effect.

use crate::instruments::{bell, chime, daegeum, drone, gayageum, geomungo, haegeum, jing};
use crate::percussion::{
    buk, burst, crackle, deok, growl, kung, metal, scatter, skin, slide, whoosh, wood,
};
use crate::score::phrase;
use crate::wave::{RATE, Wave};

/// One chord climbing, so that any two links that start together are consonant.
const LINK_NOTES: &str = "G3 B3 D4 G4 B4 D5 G5 B5 D6 G6 B6 D7";
const PEAK: f32 = 0.86;

/// A file's name and its layers, each as start in seconds, gain and wave.
type Recipe = (&'static str, Vec<(f32, f32, Wave)>);

macro_rules! recipes {
    ($($name:literal: [$($start:literal, $gain:literal, $wave:expr);+],)*) => {
        vec![$(($name, vec![$(($start, $gain, $wave)),+])),*]
    };
}

/// Every effect, by file name.
pub fn all() -> Vec<(String, Wave)> {
    let links = LINK_NOTES.split(' ').zip(1..).map(|(note, n)| (format!("link-{n}"), link(note)));
    let recipes =
        [board(), threats(), lantern(), blows(), statuses(), enemies(), interface(), rewards()];
    let mixed = recipes.into_iter().flatten().map(|(name, layers)| {
        let mix = |sum: Wave, (start, gain, wave): &(f32, f32, Wave)| sum.with(*start, *gain, wave);
        (name.to_owned(), layers.iter().fold(Wave::default(), mix))
    });
    links.chain(mixed).map(|(name, wave)| (name, finished(wave))).collect()
}

fn link(note: &str) -> Wave {
    phrase(gayageum, 0.05, note).with(0.0, 0.7, &phrase(chime, 0.1, note)).ending(0.3, 0.2)
}

/// Adds a little room, and trims the tail, which would hold a voice's share of the mix for nothing.
fn finished(dry: Wave) -> Wave {
    let echo = dry.reverb(0.8, 0.7);
    let wet = dry.with(0.0, 0.2, &echo).high_pass(50.0).low_pass(9000.0).normalized();
    let audible = wet.0.iter().rposition(|sample| sample.abs() > 0.015).unwrap_or(0);
    let seconds = audible as f32 / RATE + 0.03;
    wet.ending(seconds, seconds * 0.25).normalized().shape(|_| PEAK)
}

fn coins(count: u8, seconds: f32) -> Wave {
    scatter(count, seconds, |_, ratio| metal(2350.0 * ratio.sqrt(), 0.16))
}

fn rubble(count: u8, seconds: f32) -> Wave {
    scatter(count, seconds, |_, ratio| {
        burst(900.0 * ratio, 0.08).with(0.0, 0.5, &wood(420.0 * ratio))
    })
}

fn board() -> Vec<Recipe> {
    recipes! {
        "unlink": [0.0, 1.0, slide(494.0, 330.0, 0.08)],
        "cancel": [0.0, 1.0, phrase(gayageum, 0.06, "D4 G3").ending(0.3, 0.2);
            0.0, 0.4, whoosh(1400.0, 400.0, 0.2)],
        "refuse": [0.0, 1.0, wood(247.0); 0.1, 1.0, wood(220.0)],
        "wick-burn": [0.0, 1.0, crackle(4, 0.09); 0.0, 0.6, whoosh(1300.0, 2800.0, 0.12)],
        "attack": [0.0, 1.0, whoosh(600.0, 3200.0, 0.16); 0.07, 0.5, metal(1319.0, 0.28)],
        "guard": [0.0, 0.8, skin(147.0, 0.2); 0.0, 1.0, phrase(bell, 0.05, "D4 A4").ending(0.5, 0.4)],
        "heal": [0.0, 1.0, phrase(chime, 0.07, "G5 B5 D6"); 0.0, 0.5, phrase(daegeum, 0.35, "G5/")],
        "gold": [0.0, 0.8, coins(5, 0.24); 0.0, 0.7, phrase(chime, 0.09, "B5 E6")],
        "boost": [0.0, 0.6, whoosh(1500.0, 4000.0, 0.12); 0.12, 0.6, whoosh(1900.0, 4500.0, 0.12);
            0.05, 1.0, phrase(gayageum, 0.1, "D4/ A4/")],
        "spark": [0.0, 0.6, crackle(6, 0.2); 0.0, 1.0, phrase(chime, 0.04, "D6 G6 B6 D7")],
        "land": [0.0, 1.0, scatter(3, 0.12, |_, ratio| wood(330.0 * ratio.sqrt()))],
        "shuffle": [0.0, 1.0, scatter(11, 0.45, |_, ratio| wood(620.0 * ratio))],
        "long-chain": [0.0, 0.9, buk(); 0.0, 0.6, phrase(gayageum, 0.04, "G3 D4 G4 B4 D5 G5 B5");
            0.26, 0.7, phrase(bell, 0.2, "G6"); 0.0, 0.7, phrase(jing, 0.1, "G3").ending(1.2, 0.8)],
        "end-turn": [0.0, 0.6, deok(); 0.11, 1.0, kung()],
        "stone": [0.0, 1.0, skin(98.0, 0.22); 0.01, 0.7, rubble(3, 0.14)],
        "frost": [0.0, 1.0, scatter(7, 0.3, |_, ratio| metal(3100.0 * ratio, 0.22));
            0.0, 0.5, whoosh(4500.0, 2200.0, 0.45)],
        "curse": [0.0, 1.0, phrase(haegeum, 0.5, "E4>"); 0.03, 0.7, slide(466.0, 415.0, 0.55)],
        "bomb": [0.0, 1.0, wood(1175.0); 0.13, 0.8, wood(880.0); 0.0, 0.4, crackle(9, 0.32)],
        "explosion": [0.0, 1.0, skin(55.0, 0.8).driven(3.0); 0.0, 1.2, burst(420.0, 0.9);
            0.0, 0.7, burst(1400.0, 0.35); 0.15, 0.25, rubble(6, 0.45)],
        "hazard-break": [0.0, 1.0, burst(2000.0, 0.1); 0.02, 0.8, rubble(6, 0.24)],
    }
}

fn threats() -> Vec<Recipe> {
    recipes! {
        "omen": [0.0, 0.7, phrase(bell, 0.1, "E4").ending(0.2, 0.05).reversed();
            0.18, 1.0, phrase(geomungo, 0.1, "E3 B2").ending(0.45, 0.3);
            0.18, 0.35, scatter(3, 0.18, |_, ratio| whoosh(3400.0 * ratio, 1500.0, 0.07))],
        "snuff": [0.0, 1.0, whoosh(2400.0, 600.0, 0.11);
            0.05, 0.6, phrase(chime, 0.02, "B5").ending(0.18, 0.12)],
        "stagger": [0.0, 1.0, buk(); 0.0, 0.6, metal(784.0, 0.3);
            0.1, 0.5, slide(659.0, 440.0, 0.14); 0.24, 0.45, slide(494.0, 330.0, 0.14);
            0.38, 0.4, slide(392.0, 196.0, 0.2)],
        "imp-appear": [0.0, 0.8, skin(247.0, 0.08); 0.02, 1.0, slide(440.0, 1175.0, 0.08);
            0.13, 0.5, slide(988.0, 1319.0, 0.05); 0.2, 0.4, slide(988.0, 1319.0, 0.05)],
        "imp-kill": [0.0, 1.0, wood(784.0); 0.0, 0.6, burst(1800.0, 0.08);
            0.02, 0.7, slide(1760.0, 587.0, 0.14)],
        "imp-strike": [0.0, 0.6, slide(1319.0, 330.0, 0.12); 0.1, 0.8, deok();
            0.1, 1.0, skin(131.0, 0.2).driven(2.5)],
        "imp-act": [0.0, 1.0, scatter(4, 0.15, |index, _| wood(740.0 + 90.0 * index));
            0.14, 0.4, slide(880.0, 1175.0, 0.06)],
        "melt": [0.0, 1.0, slide(330.0, 196.0, 0.13); 0.0, 0.25, whoosh(700.0, 300.0, 0.18);
            0.12, 0.35, slide(392.0, 587.0, 0.05)],
    }
}

fn lantern() -> Vec<Recipe> {
    recipes! {
        "ring": [0.0, 0.7, whoosh(500.0, 2600.0, 0.2); 0.16, 0.8, kung();
            0.0, 0.6, phrase(gayageum, 0.04, "G4 B4 D5 E5").ending(0.4, 0.2);
            0.16, 0.8, phrase(bell, 0.02, "G5 D6").ending(0.6, 0.4); 0.2, 0.25, crackle(7, 0.3)],
        "oil": [0.0, 1.0, slide(587.0, 1175.0, 0.06); 0.07, 0.35, slide(784.0, 1568.0, 0.05)],
        "lantern-full": [0.0, 0.6, whoosh(300.0, 1200.0, 0.25);
            0.1, 1.0, phrase(bell, 0.09, "D5 A5 D6").ending(0.7, 0.4)],
        "power-fire": [0.0, 0.8, buk(); 0.0, 1.0, whoosh(250.0, 2200.0, 0.55);
            0.08, 0.6, crackle(14, 0.55); 0.05, 0.4, phrase(gayageum, 0.05, "G3 D4 G4 D5 G5")],
        "power-swap": [0.0, 0.8, phrase(geomungo, 0.05, "D4").ending(0.2, 0.15);
            0.02, 0.7, whoosh(900.0, 3400.0, 0.14); 0.12, 0.7, whoosh(3400.0, 900.0, 0.14);
            0.25, 1.0, wood(587.0); 0.31, 1.0, wood(784.0)],
        "power-turn": [0.0, 0.8, scatter(5, 0.3, |index, _| wood(392.0 + 49.0 * index));
            0.0, 0.4, whoosh(400.0, 1300.0, 0.32);
            0.32, 1.0, phrase(jing, 0.1, "G3").ending(0.55, 0.4)],
        "power-paint": [0.0, 0.6, scatter(9, 0.35, |_, ratio| metal(2900.0 * ratio.sqrt(), 0.12));
            0.0, 0.5, whoosh(1200.0, 3000.0, 0.25);
            0.08, 1.0, phrase(chime, 0.06, "E5 G5 A5 B5 E6")],
    }
}

fn blows() -> Vec<Recipe> {
    recipes! {
        "hit-light": [0.0, 1.0, skin(196.0, 0.15); 0.0, 0.9, burst(1700.0, 0.1)],
        "hit-heavy": [0.0, 1.0, skin(82.0, 0.5).driven(2.5); 0.0, 1.0, burst(800.0, 0.3);
            0.0, 0.6, deok()],
        "hit-blocked": [0.0, 1.0, metal(587.0, 0.22); 0.0, 0.6, wood(294.0)],
        "kill": [0.0, 1.0, skin(123.0, 0.3); 0.0, 0.6, whoosh(2600.0, 350.0, 0.35);
            0.08, 0.5, phrase(chime, 0.07, "D5 G5 D6")],
        "hurt": [0.0, 1.0, skin(92.0, 0.3).driven(2.5); 0.0, 0.7, burst(600.0, 0.2);
            0.02, 0.6, slide(370.0, 165.0, 0.26)],
        "evade": [0.0, 1.0, whoosh(3200.0, 900.0, 0.22); 0.04, 0.4, slide(784.0, 1319.0, 0.15)],
    }
}

fn statuses() -> Vec<Recipe> {
    recipes! {
        "burn": [0.0, 1.0, whoosh(250.0, 1100.0, 0.4); 0.06, 0.6, crackle(10, 0.42)],
        "poison": [0.0, 1.0, scatter(5, 0.36, |_, ratio| slide(270.0 * ratio, 620.0 * ratio, 0.07))],
        "weak": [0.0, 1.0, phrase(daegeum, 0.13, "B4 G4> -")],
        "strength": [0.0, 0.8, kung(); 0.0, 1.0, phrase(geomungo, 0.09, "E3 B3/ -")],
        "armor": [0.0, 0.7, metal(392.0, 0.12); 0.09, 1.0, metal(494.0, 0.35)],
        "thorns": [0.0, 1.0, scatter(4, 0.16, |_, ratio| slide(2600.0 * ratio, 1200.0, 0.035));
            0.0, 0.5, deok()],
        "counter": [0.0, 0.8, metal(1175.0, 0.12); 0.05, 0.6, whoosh(900.0, 3000.0, 0.12);
            0.14, 1.0, metal(1568.0, 0.25)],
        "exposed": [0.0, 1.0, burst(2800.0, 0.06); 0.03, 0.8, phrase(chime, 0.05, "E6 A5 D5")],
        "sapped": [0.0, 1.0, phrase(jing, 0.1, "A3").ending(0.6, 0.5);
            0.0, 0.5, slide(440.0, 220.0, 0.45)],
        "stun": [0.0, 1.0, wood(523.0); 0.05, 0.5, phrase(chime, 0.07, "E6 B5 E6 B5 E6")],
        "energy": [0.0, 0.8, slide(392.0, 1175.0, 0.13); 0.1, 1.0, phrase(chime, 0.05, "D6")],
    }
}

fn enemies() -> Vec<Recipe> {
    recipes! {
        "wind-up": [0.0, 1.0, scatter(8, 0.5, |_, _| skin(131.0, 0.12).reversed()).reversed();
            0.1, 0.5, slide(147.0, 330.0, 0.55)],
        "summon": [0.0, 0.8, phrase(bell, 0.1, "E4").ending(0.4, 0.1).reversed();
            0.38, 1.0, skin(165.0, 0.2); 0.38, 0.6, phrase(chime, 0.06, "B4 E5")],
        "transform": [0.0, 0.7, whoosh(300.0, 3000.0, 0.5); 0.42, 1.0, burst(700.0, 0.3);
            0.0, 0.5, phrase(chime, 0.06, "E4 B4 G4 D5 B4 G5 E5 B5")],
        "boss-entrance": [0.0, 0.7, buk(); 0.3, 0.8, buk(); 0.6, 1.0, buk();
            0.6, 1.2, phrase(jing, 0.3, "E2"); 0.65, 0.45, growl(98.0, 62.0, 1.1)],
        "rage": [0.0, 0.8, buk(); 0.0, 1.0, growl(82.0, 139.0, 0.8); 0.0, 0.4, metal(659.0, 0.6)],
        "nightfall": [0.0, 1.0, phrase(jing, 0.2, "A2"); 0.0, 0.25, whoosh(1100.0, 250.0, 1.5);
            0.25, 0.35, phrase(daegeum, 0.3, "E5 B4> - -")],
    }
}

fn interface() -> Vec<Recipe> {
    recipes! {
        "button": [0.0, 1.0, wood(587.0)],
        "select": [0.0, 0.5, wood(880.0); 0.0, 1.0, phrase(chime, 0.01, "A5").ending(0.16, 0.1)],
        "confirm": [0.0, 1.0, phrase(gayageum, 0.07, "D5 G5").ending(0.35, 0.2);
            0.0, 0.4, wood(587.0)],
        "back": [0.0, 1.0, wood(587.0); 0.06, 0.9, wood(392.0)],
        "panel": [0.0, 1.0, whoosh(700.0, 2000.0, 0.16); 0.12, 0.5, wood(440.0)],
        "card-fly": [0.0, 1.0, whoosh(500.0, 3400.0, 0.34); 0.28, 0.6, phrase(chime, 0.05, "G6")],
        "map-step": [0.0, 1.0, skin(220.0, 0.09); 0.0, 0.5, burst(1300.0, 0.08);
            0.14, 0.8, skin(247.0, 0.09); 0.14, 0.4, burst(1500.0, 0.08)],
        "jump": [0.0, 1.0, slide(294.0, 659.0, 0.14)],
        "swing": [0.0, 1.0, whoosh(1900.0, 500.0, 0.17)],
    }
}

fn rewards() -> Vec<Recipe> {
    recipes! {
        "coin": [0.0, 0.6, metal(1976.0, 0.08); 0.05, 1.0, metal(2637.0, 0.25)],
        "buy": [0.0, 0.7, coins(4, 0.18); 0.18, 0.7, wood(392.0);
            0.18, 0.8, phrase(chime, 0.07, "G5 D6")],
        "level-up": [0.0, 1.0, phrase(gayageum, 0.07, "G4 B4 D5 E5 G5 - -");
            0.28, 0.7, phrase(bell, 0.12, "G5 D6"); 0.28, 0.6, kung()],
        "chest": [0.0, 0.6, scatter(6, 0.5, |index, _| wood(260.0 + 25.0 * index));
            0.4, 0.4, whoosh(500.0, 3000.0, 0.35); 0.7, 0.8, kung(); 0.75, 0.3, coins(7, 0.45);
            0.7, 0.6, phrase(bell, 0.05, "G5 B5 D6 G6")],
        "awakening": [0.0, 0.5, phrase(jing, 0.1, "D3").ending(1.0, 0.1).reversed();
            0.2, 0.4, phrase(gayageum, 0.08, "D3 G3 A3 D4 E4 G4 A4 B4 D5 E5");
            1.0, 0.9, buk(); 1.0, 0.8, phrase(jing, 0.1, "G2"); 1.0, 0.25, phrase(drone, 1.1, "G4");
            1.0, 0.4, phrase(bell, 0.1, "G5 D6 G6 B6");
            1.15, 0.45, phrase(daegeum, 0.17, "D5 E5 G5~ - - - - - -")],
        "relic": [0.0, 1.0, phrase(bell, 0.12, "E5 B5 A5 E6"); 0.0, 0.5, phrase(gayageum, 0.5, "E3")],
        "rest": [0.0, 0.6, phrase(daegeum, 0.22, "B4 A4 G4~ - -"); 0.0, 0.15, crackle(9, 1.2);
            0.0, 0.7, phrase(gayageum, 0.22, "G3 D4 B3 - -")],
        "victory": [0.0, 0.5, deok(); 0.12, 0.5, deok(); 0.48, 0.8, kung();
            0.0, 0.8, phrase(gayageum, 0.12, "D4 G4 B4 D5 G5 - - -");
            0.24, 0.5, phrase(daegeum, 0.12, "D5 E5 G5~ - - - - -");
            0.48, 0.5, phrase(bell, 0.1, "G5 B5 D6"); 0.48, 0.5, phrase(geomungo, 0.7, "G2")],
        "defeat": [0.0, 0.7, phrase(jing, 0.3, "E2"); 0.0, 0.6, buk();
            0.1, 0.5, phrase(daegeum, 0.2, "B4 - A4 G4^ - E4> - - -")],
    }
}
