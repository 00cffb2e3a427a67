//! The seven loops. Each states a theme (A), answers it (B) and leads back to its start.

use crate::instruments::{
    Instrument, bell, chime, daegeum, drone, gayageum, geomungo, haegeum, jing, taepyeongso,
};
use crate::score::{Line, Part, Song};

pub const SONGS: [Song; 7] =
    [VILLAGE, LANTERN_ROAD, STONE_PASS, FROZEN_LAKE, GHOST_MARKET, ECLIPSE_PALACE, BOSS];

const fn tune(instrument: Instrument, gain: f32, line: &'static str) -> Part {
    Part { line: Line::Tune(instrument, line), gain }
}

const fn figure(instrument: Instrument, gain: f32, line: &'static str) -> Part {
    Part { line: Line::Figure(instrument, line), gain }
}

const fn beat(gain: f32, line: &'static str) -> Part {
    Part { line: Line::Beat(line), gain }
}

/// Home: the zither sings over a swaying gutgeori, then the flute answers.
#[rustfmt::skip]
const VILLAGE: Song = Song {
    name: "village", seconds: 32.0, steps_per_bar: 12, ring: 1.7,
    roots: "G2 E2 G2 D2  E2 G2 A2 D2",
    parts: &[
        tune(gayageum, 1.0, "
            D4 - G4 B4/ - - A4 G4 A4 B4~ - - | D5 - B4 A4^ - G4 E4~ - - - - . |
            D4 - G4 B4/ - - D5 E5 D5 B4 - G4 | A4 - B4 A4^ - E4 D4~ - - - - . |
            . . . . . . . . . B4 G4 E4       | . . . . . . . . . D4 G4 B4     |
            . . . E4 - - . . . A4 - -        | . . . . . . A4 B4 A4 G4 - E4"),
        tune(daegeum, 0.36, "
            . . . . . . . . . . . .           | . . . . . . . . . G4 - A4      |
            B4 - - - - - - - - . . .          | . . . . . . . . . A4 B4 D5     |
            E5/ - - - - D5 E5 G5 E5 D5~ - -   | B4 - D5 E5^ - D5 B4~ - - - - . |
            A4 - B4 D5/ - - E5 - D5 B4 - G4   | A4~ - - - - - - - . . . ."),
        figure(gayageum, 0.42, "0 - - 3 - 5 7 - - 5 - 3"),
        figure(drone, 0.07, "5 - - - - - - - - - - -"),
        beat(0.36, "D . t K r . K . t K t ."),
    ],
};

/// Setting out: a bright walking tune in the three beats of semachi.
#[rustfmt::skip]
const LANTERN_ROAD: Song = Song {
    name: "act-1", seconds: 31.0, steps_per_bar: 9, ring: 1.5,
    roots: "D2 D2 G2 A2  D2 D2 G2 D2  G2 G2 E2 A2  G2 E2 A2 D2",
    parts: &[
        tune(daegeum, 0.4, "
            A4 - - D5 - E5 D5 - A4  | B4^ - A4 D5~ - - - - . | B4 - D5 G5/ - - E5 - D5 |
            E5~ - - - - - . . .     | A4 - - D5 - E5 D5 - A4 | B4^ - A4 E5 - - G5 - A5 |
            G5 - E5 D5 - B4 A4 - B4 | D5~ - - - - - . . .    | . . . . . . . . .       |
            . . . . . . D5 - -      | B4~ - - - - - - - .    | . . . . . . A4 B4 D5    |
            G5/ - - - - A5 B5 - A5  | G5^ - - E5 - - D5 - B4 | A4 - B4 E5 - - G5 - E5  |
            D5~ - - - - - . . ."),
        tune(gayageum, 0.9, "
            . . . . . . . . .       | . . . . . . A4 G4 E4    | . . . . . . . . .      |
            . . . A4 B4 A4 G4 - E4  | . . . . . . . . .       | . . . . . . . . .      |
            . . . . . . . . .       | . . . D4 E4 G4 A4 - B4  | D5/ - - B4 - D5 G4 - A4 |
            B4 A4 G4 D4~ - - - - .  | E4 - G4 B4/ - D5 E5 - D5 | B4 A4 G4 A4~ - - - - . |
            B4 - - . . . D5 - -     | B4 - - . . . G4 - -     | E4 - - . . . A4 - -    |
            . . . A4 B4 A4 G4 E4 D4"),
        figure(geomungo, 0.4, "0 - - - - - 3 - -"),
        figure(gayageum, 0.33, ". . 5 8 - 5 . 8 10"),
        beat(0.45, "D . . D . t K T . | D . . D . t K r ."),
    ],
};

/// A hard climb: a stubborn bass riff and temple blocks, in four square beats.
#[rustfmt::skip]
const STONE_PASS: Song = Song {
    name: "act-2", seconds: 31.0, steps_per_bar: 8, ring: 2.0,
    roots: "A2 A2 G2 A2  A2 A2 G2 E2  D2 D2 G2 E2  D2 G2 E2 A2",
    parts: &[
        tune(gayageum, 0.95, "
            A3 - E4/ - - D4 E4 - | A4 - G4 E4~ - - - . | D4 - G4/ - E4 D4 B3 - | A3~ - - - - - . . |
            A3 - E4/ - - D4 E4 - | A4 - B4 D5^ - B4 A4 - | G4 - D4 - G4 A4 G4 - | E4~ - - - - - . . |
            . . . . . . . .      | . . . . D4 E4 A4 -  | . . . . . . . .       | . . . . E4 G4 B4 - |
            . . . . . . . .      | . . . . . . . .     | . . . . . . . .       | . . E4 D4 E4 D4 B3 G3"),
        tune(daegeum, 0.36, "
            . . . . . . . .       | . . . . . . . .     | . . . . . . . .       | . . . . E4 - G4 - |
            A4~ - - - - - - -     | . . . . . . . .     | . . . . . . . .       | . . . . . . A4 B4 |
            D5/ - - - - - E5 D5   | A4~ - - - - - . .   | B4 - D5 - G5/ - - -   | E5~ - - - - - . . |
            A5^ - - G5 E5 - D5 -  | D5 - - E5 D5 - B4 - | G4 - B4 - E4 - G4 -   | A4~ - - - - - . ."),
        figure(geomungo, 0.6, "0 - - 0 3 - 0 - | 0 - - 0 3 - 5 3"),
        beat(0.5, "B . . K T . K . | B . . K T . t t"),
        beat(0.36, ". . W . . w . . | . . W . . w W w"),
    ],
};

/// Stillness: bells over the ice and a far flute, in the six slow beats of jinyangjo.
#[rustfmt::skip]
const FROZEN_LAKE: Song = Song {
    name: "act-3", seconds: 33.0, steps_per_bar: 12, ring: 3.4,
    roots: "E3 G2 A2 E3  G2 D3 A2 E3",
    parts: &[
        tune(bell, 0.55, "
            B5 - - - E6 - D6 - B5 - - -  | A5 - B5 - D5 - - - - - - -  |
            A5 - - - E6 - D6 - A5 - G5 - | B5 - - - - - - - E5 - - -   |
            . . . . . . . . . . D6 -     | . . . . . . . . A5 - E6 -   |
            . . . . . . . . . . . .      | . . . . E6 - D6 - B5 - A5 -"),
        tune(daegeum, 0.27, "
            . . . . . . . . . . . .       | . . . . . . . . . . . .       |
            . . . . . . . . . . . .       | . . . . . . . . G4 - A4 -     |
            B4/ - - - - - D5 - E5^ - D5 - | A4~ - - - - - - - . . B4 D5   |
            E5/ - - - G5 - E5 - D5^ - - A4 | B4~ - - - - - - - . . . ."),
        figure(chime, 0.17, "5 - 8 - 10 - 8 - 11 - 8 10"),
        figure(gayageum, 0.4, "0 - - - - - 3 - - - - -"),
        figure(drone, 0.09, "0 - - - - - - - - - - -"),
        beat(0.2, "K . . . . . . . t . t . | K . . . . . . . . . r ."),
    ],
};

/// Mischief: a sliding fiddle over the limping three-and-two of eotmori.
#[rustfmt::skip]
const GHOST_MARKET: Song = Song {
    name: "act-4", seconds: 30.0, steps_per_bar: 10, ring: 2.1,
    roots: "E2 E2 A2 E2  E2 E2 D2 E2  A2 A2 G2 E2  A2 G2 D2 E2",
    parts: &[
        tune(haegeum, 0.56, "
            B4/ - - E5 . G5^ - - E5 . | D5 . E5 B4> - - - . . . | A4/ - - D5 . E5^ - - A4 . |
            B4~ - - - - - - . . .     | B4/ - - E5 . G5^ - - E5 . | A5 . G5 E5> - - - . . . |
            D5 - B4 A4 . D5^ - - G4 . | E4~ - - - - - - . . .   | . . . . . . . . . .       |
            . . . . . A4/ - - - -     | B4> - - - - . . . . .   | . . . . . . . . B4 D5     |
            E5/ - - - - A5^ - - G5 E5 | G5/ - - - - D5> - - - . | D5 . E5 D5 . A4 - B4 G4 - |
            E4~ - - - - - - . . ."),
        tune(chime, 0.5, "
            . . . . . . . . . .       | . . . . . . . . B5 E6   | . . . . . . . . . .       |
            . . . . . E6 D6 B5 A5 G5  | . . . . . . . . . .     | . . . . . . . . E6 B5     |
            . . . . . . . . . .       | . . . . . E5 G5 A5 B5 D6 | E6 - A5 E6 - D6 - B5 A5 - |
            E5 G5 A5 E5 - . . . . .   | D6 - G5 D6 - B5 - A5 G5 - | E5 G5 B5 E5 - . . . . . |
            . . . . . . . . . .       | . . . . . . . . B5 G5   | . . . . . . . . . .       |
            . . . . . B5 A5 G5 E5 D5"),
        figure(geomungo, 0.5, "0 - . 3 . 5 - . 3 ."),
        figure(gayageum, 0.3, ". 8 10 . 8 . 10 8 . 10"),
        beat(0.42, "D . t K . K . T K . | D . t K . K . T r ."),
        beat(0.22, ". . . . W . . . . w"),
    ],
};

/// Dread: gongs, a barrel drum and a lament, in the twelve heavy beats of jungmori.
#[rustfmt::skip]
const ECLIPSE_PALACE: Song = Song {
    name: "act-5", seconds: 32.0, steps_per_bar: 12, ring: 2.8,
    roots: "E2 E2 D2 E2  A2 G2 D2 E2",
    parts: &[
        tune(daegeum, 0.42, "
            B3~ - - - - - E4 - - G4^ - E4 | A4/ - - G4^ - - E4~ - - - - .  |
            D4 - - A4/ - - B4 - A4 G4^ - D4 | E4~ - - - - - - - . . . .    |
            A4 - - - - - - - - . . .      | G4 - - - - - - - - . . .       |
            A4 - - - - - D4 - - - - -     | E4~ - - - - - - - . . . ."),
        tune(haegeum, 0.56, "
            . . . . . . . . . . . .          | . . . . . . . . . . . .        |
            . . . . . . . . . . . .          | . . . . . . . . . B4 - D5      |
            E5/ - - - - - A5/ - - G5^ - E5   | D5 - E5 G5^ - - B4~ - - - - .  |
            D5/ - - E5 - D5 A4~ - - B4 - G4  | B4~ - - - - - E4> - - . . ."),
        figure(geomungo, 0.55, "0 - - 0 - 3 0 - - 5 3 0"),
        figure(gayageum, 0.26, ". 10 8 . 10 8 . 10 8 . 11 10"),
        figure(drone, 0.11, "5 - - - - - - - - - - -"),
        figure(jing, 0.5, "0 - - - - - - - - - - - | . . . . . . . . . . . ."),
        beat(0.55, "B . T K t t B . T K . r"),
    ],
};

/// The fight: shawm and small gong over a galloping jajinmori.
#[rustfmt::skip]
const BOSS: Song = Song {
    name: "boss", seconds: 28.0, steps_per_bar: 12, ring: 1.3,
    roots: "E2 E2 G2 A2  E2 E2 D2 E2  A2 A2 G2 G2  A2 G2 D2 E2",
    parts: &[
        tune(taepyeongso, 0.62, "
            E5/ - - - - B4 E5 - G5 E5 - D5 | E5 - - B4~ - - - - - . . .    |
            D5/ - - - - B4 D5 - E5 G5 - E5 | A5^ - - E5~ - - - - - . . .   |
            E5/ - - - - B4 E5 - G5 A5 - G5 | B5/ - - - - - A5 - G5 E5 - .  |
            D5 - E5 A5^ - - G5 - E5 D5 - B4 | E5~ - - - - - - - - . . .    |
            . . . . . . . . . . . .        | . . . . . . A4 - B4 D5 - E5   |
            G5> - - - - - . . . . . .      | . . . . . . B4 - D5 E5 - G5   |
            A5/ - - - - - - - G5 A5 - B5   | G5^ - - - - E5 D5~ - - - - .  |
            D5 - E5 A5 - G5 E5 - D5 B4 - D5 | B4~ - - - - - - - - . . ."),
        tune(gayageum, 0.75, "
            . . . . . . . . . . . .            | . . . . . . E4 G4 A4 B4 A4 G4     |
            . . . . . . . . . . . .            | . . . . . . A4 B4 D5 B4 A4 G4     |
            . . . . . . . . . . . .            | . . . . . . . . . . . .           |
            . . . . . . . . . . . .            | . . . E4 G4 A4 B4 A4 B4 D5 B4 D5  |
            E5 - A4 E5 - A4 G5 E5 D5 E5 - A4   | D5 B4 A4 E4 - - . . . . . .       |
            D5 - G4 D5 - G4 E5 D5 B4 D5 - G4   | B4 A4 G4 D4 - - . . . . . .       |
            A4 - E4 A4 - E4 A4 - E4 A4 - E4    | G4 - D4 G4 - D4 G4 - D4 G4 - D4   |
            A4 - D4 A4 - D4 A4 - D4 A4 - D4    | . . . E5 D5 B4 A4 G4 E4 G4 A4 B4"),
        figure(geomungo, 0.55, "0 - 0 5 - 0 0 - 0 3 5 3"),
        beat(0.6, "D . t K . t K . T K T . | D . t K . t D . T K T T"),
        beat(0.5, "B . . . . . B . . . . . | B . . . . . B . . B . ."),
        beat(0.15, "G . g G . g G . g g G ."),
        figure(jing, 0.42, "0 - - - - - - - - - - - | . . . . . . . . . . . ."),
    ],
};
