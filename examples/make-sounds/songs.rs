//! The first song of each piece. Each states a theme, answers it and leads back to its start.

use crate::instruments::{
    bell, chime, daegeum, drone, gayageum, geomungo, haegeum, jing, taepyeongso,
};
use crate::score::{Song, beat, figure, tune};

/// Home: the zither sings over a swaying gutgeori, then the flute answers.
#[rustfmt::skip]
pub const VILLAGE: Song = Song {
    seconds: 32.0, steps_per_bar: 12, ring: 1.7,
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
pub const LANTERN_ROAD: Song = Song {
    seconds: 31.0, steps_per_bar: 9, ring: 1.5,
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
pub const STONE_PASS: Song = Song {
    seconds: 31.0, steps_per_bar: 8, ring: 2.0,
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
pub const FROZEN_LAKE: Song = Song {
    seconds: 33.0, steps_per_bar: 12, ring: 3.4,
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
pub const GHOST_MARKET: Song = Song {
    seconds: 30.5, steps_per_bar: 10, ring: 2.1,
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
pub const ECLIPSE_PALACE: Song = Song {
    seconds: 32.0, steps_per_bar: 12, ring: 2.8,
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
pub const BOSS: Song = Song {
    seconds: 28.0, steps_per_bar: 12, ring: 1.3,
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

/// Bari's road: a bier-bearers' call and its answer, with a hand bell, in slow jungmori.
#[rustfmt::skip]
pub const UNDERWORLD: Song = Song {
    seconds: 32.0, steps_per_bar: 12, ring: 3.2,
    roots: "A2 A2 G2 E2  D2 E2 G2 A2",
    parts: &[
        tune(haegeum, 0.55, "
            A4/ - - - - - E5~ - - - D5 - | E5^ - - A4~ - - - - - . . . |
            . . . . . . . . . . . . | . . . . . . . . . . . . |
            D5/ - - - E5 - A5^ - - G5 E5 - | E5~ - - - - - B4> - - . . . |
            . . . . . . . . . . . . | . . . . . . . . . . . ."),
        tune(daegeum, 0.38, "
            . . . . . . . . . . . . | . . . . . . . . . E4 G4 A4 |
            B4 - - A4^ - - G4 - - D4 - - | E4~ - - - - - - - . . . . |
            . . . . . . . . . . . . | . . . . . . . . . B4 - A4 |
            G4/ - - B4 - - D5^ - - B4 - G4 | A4~ - - - - - - - - . . ."),
        figure(bell, 0.22, "15 - - . . . 15 - 15 - . . | 15 - - . . . . . . . . ."),
        figure(geomungo, 0.5, "0 - - - - - 3 - - 0 - -"),
        figure(drone, 0.1, "5 - - - - - - - - - - -"),
        beat(0.42, "B . . . . . K . T . . . | B . . . . t K . T . r ."),
    ],
};

/// A boss's second phase: the shawm at full cry over the headlong hwimori.
#[rustfmt::skip]
pub const RAGE: Song = Song {
    seconds: 24.0, steps_per_bar: 8, ring: 1.2,
    roots: "E2 E2 G2 A2  E2 E2 D2 E2  A2 A2 G2 E2  A2 G2 D2 E2",
    parts: &[
        tune(taepyeongso, 0.62, "
            B5/ - - A5 B5 - G5 E5 | B5~ - - - - . E5 G5 |
            D6/ - B5 - A5 G5 A5 B5 | A5~ - - - E5> - . . |
            B5/ - - A5 B5 - D6 E6 | D6^ - B5 - A5 - G5 E5 |
            D5 E5 G5 A5 G5 - D5 - | E5~ - - - - - . . |
            . . . . . . . . | . . . . A5 - B5 - |
            D6> - - - . . . . | . . . . G5 A5 B5 D6 |
            E6/ - - D6 E6 - A5 - | D6 - B5 - G5^ - - E5 |
            A5 G5 E5 D5 E5 - G5 A5 | B5~ - - - - - . ."),
        tune(gayageum, 0.7, "
            . . . . . . . . | . . . . B4 A4 G4 E4 |
            . . . . . . . . | . . . . A4 B4 D5 E5 |
            . . . . . . . . | . . . . . . . . |
            . . . . . . . . | . . E4 G4 A4 B4 D5 B4 |
            E5 A4 E5 A4 G5 E5 D5 E5 | A4 B4 A4 E4 . . . . |
            D5 G4 D5 G4 E5 D5 B4 D5 | E5 B4 G4 E4 . . . . |
            A4 E4 A4 E4 A4 E4 A4 E4 | G4 D4 G4 D4 G4 D4 G4 D4 |
            A4 D4 A4 D4 A4 D4 A4 D4 | . . E5 D5 B4 A4 G4 A4"),
        figure(geomungo, 0.55, "0 0 5 0 0 3 5 3"),
        figure(jing, 0.42, "0 - - - - - - -"),
        beat(0.62, "D . t t K T K . | D t K t K T K T"),
        beat(0.5, "B . . B . . B ."),
        beat(0.17, "G g G g G . G g"),
    ],
};

/// Past par: a heartbeat, a clock of wood, and a fiddle that keeps slipping down.
#[rustfmt::skip]
pub const NIGHT: Song = Song {
    seconds: 26.0, steps_per_bar: 8, ring: 2.6,
    roots: "E2 E2 E2 D2  E2 E2 G2 E2  A2 A2 E2 E2  D2 D2 E2 E2",
    parts: &[
        tune(haegeum, 0.5, "
            . . E5/ - - - - - | D5> - - - . . . . |
            . . G5/ - - - E5 - | D5> - - - . . . . |
            . . B5/ - - - - - | A5> - - - . . . . |
            G5^ - - - D5> - - . | E5~ - - - - - . . |
            . . . . . . . . | . . . . A4 - B4 - |
            E5> - - - - - . . | . . . . . . . . |
            D5/ - - - A5> - - . | . . G5 - D5^ - - - |
            B4~ - - - - - - - | E4> - - - . . . ."),
        tune(bell, 0.3, "
            . . . . . . . . | . . . . B5 - - - |
            . . . . . . . . | . . . . A5 - - - |
            . . . . . . . . | . . . . E6 - - - |
            . . . . . . . . | . . . . . . . . |
            E6 - D6 - A5 - - - | . . . . . . . . |
            . . . . . . . . | B5 - G5 - E5 - - - |
            . . . . . . . . | . . . . . . . . |
            . . . . . . . . | . . . . E5 - - -"),
        figure(drone, 0.14, "5 - - - - - - -"),
        figure(geomungo, 0.45, "0 - 0 - . . . ."),
        beat(0.6, "B . K . . . . ."),
        beat(0.26, "W . w . W . w ."),
    ],
};
