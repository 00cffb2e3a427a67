//! The song that each act turns to after its first, in the same rhythm.

use crate::instruments::{bell, chime, daegeum, drone, gayageum, geomungo, haegeum, jing};
use crate::score::{Song, beat, figure, tune};

/// A rest by the road: the zither dances, and the flute looks back.
#[rustfmt::skip]
pub const LANTERN_ROAD: Song = Song {
    seconds: 31.0, steps_per_bar: 9, ring: 1.5,
    roots: "G2 G2 E2 E2  A2 G2 D2 D2  E2 E2 G2 A2  G2 A2 D2 D2",
    parts: &[
        tune(gayageum, 0.9, "
            G4 A4 B4 D5 - B4 D5 - E5 | D5 B4 A4 G4~ - - - - . |
            E4 G4 A4 B4 - A4 B4 - D5 | B4 A4 G4 E4~ - - - - . |
            A4/ - - E5 - D5 E5 - G5 | D5^ - B4 G4 - A4 B4 - D5 |
            A4 - G4 E4 - G4 A4 - E4 | D4~ - - - - - . . . |
            . . . . . . . . . | . . . . . . E4 G4 B4 |
            . . . . . . . . . | . . . . . . A4 B4 D5 |
            G4 - - D5 - - B4 - - | A4 - - E5 - - D5 - - |
            A4 B4 A4 G4 - E4 G4 - E4 | D4~ - - - - - . . ."),
        tune(daegeum, 0.4, "
            . . . . . . . . . | . . . . . . B4 - D5 |
            E5~ - - - - - . . . | . . . . . . . . . |
            . . . . . . . . . | . . . . . . . . . |
            . . . . . . . . . | . . . . . . A4 B4 D5 |
            E5/ - - - - G5 B5^ - A5 | G5 - E5 E5~ - - - - . |
            D5/ - - G5 - A5 B5 - G5 | A5~ - - - - - . . . |
            B5^ - A5 G5 - E5 D5 - E5 | A5/ - - G5 - E5 D5 - B4 |
            A4 - B4 D5 - - E5^ - - | D5~ - - - - - . . ."),
        figure(geomungo, 0.4, "0 - - 3 - - 5 - -"),
        figure(chime, 0.1, ". . . 10 - . . 13 ."),
        beat(0.45, "D . t D . t K T . | D . t K . t K r ."),
    ],
};

/// The top of the pass: the flute has the view, and the riff climbs on below.
#[rustfmt::skip]
pub const STONE_PASS: Song = Song {
    seconds: 31.0, steps_per_bar: 8, ring: 2.2,
    roots: "D2 D2 A2 A2  G2 G2 E2 E2  D2 E2 G2 A2  G2 E2 A2 A2",
    parts: &[
        tune(daegeum, 0.38, "
            D5/ - - - A5 - - - | G5^ - E5 - D5~ - - - |
            E5 - - G5 A5/ - B5 - | A5~ - - - - - . . |
            B5/ - - - A5 - G5 - | D5 - E5 - G5^ - - - |
            E5~ - - - - - D5 B4 | E5> - - - . . . . |
            . . . . . . . . | . . . . . . . . |
            . . . . D5 - E5 - | A5~ - - - - - . . |
            G5 - E5 - D5 - B4 - | E5^ - - - B4 - G4 - |
            A4~ - - - - - - - | . . . . . . . ."),
        tune(gayageum, 0.9, "
            . . . . . . . . | . . . . . . A3 D4 |
            . . . . . . . . | . . E4 G4 A4 - E4 - |
            . . . . . . . . | . . . . . . . . |
            . . . . . . . . | . . B3 D4 E4 - G4 - |
            A4/ - A4 G4 A4 - D4 - | B4/ - B4 A4 B4 - E4 - |
            D5^ - B4 - G4 - - - | . . . . . . . . |
            . . . . . . . . | . . . . . . . . |
            . . . . E4 G4 A4 B4 | A4 G4 E4 D4 A3~ - - -"),
        figure(geomungo, 0.6, "0 - 3 0 - 3 5 - | 0 - 3 0 - 5 3 2"),
        beat(0.5, "B . t K . K T . | B . t K T . r ."),
        beat(0.36, "W . . w . . W . | W . . w . w W ."),
    ],
};

/// Under the ice: the zither circles, and bells rise like bubbles.
#[rustfmt::skip]
pub const FROZEN_LAKE: Song = Song {
    seconds: 33.0, steps_per_bar: 12, ring: 3.4,
    roots: "A2 E3 G2 D3  A2 G2 E3 E3",
    parts: &[
        tune(gayageum, 0.8, "
            A4/ - - - - - B4 - A4 - E4 - | G4^ - - - E4~ - - - - - . . |
            D4 - G4 - B4/ - - - D5 - B4 - | A4~ - - - - - - - . . . . |
            E5/ - - - D5 - E5 - A4 - - - | D5^ - - - B4 - G4 - A4 - B4 - |
            E4~ - - - - - - - . . . . | . . . . . . . . . . . ."),
        tune(bell, 0.45, "
            . . . . . . . . . . . . | . . . . . . . . E5 G5 B5 - |
            . . . . . . . . . . . . | . . . . . . D5 E5 A5 D6 - - |
            . . . . . . . . . . . . | . . . . . . . . . . . . |
            . . . . . . E5 G5 B5 D6 E6 - | D6 - B5 - - - G5 - E5 - - -"),
        figure(chime, 0.15, "10 - - 8 - - 11 - - 10 - 8"),
        figure(drone, 0.09, "0 - - - - - - - - - - -"),
        beat(0.2, "K . . . . . t . . . t . | K . . . . . . . r . . ."),
    ],
};

/// Haggling: chimes name a price, and the fiddle will not have it.
#[rustfmt::skip]
pub const GHOST_MARKET: Song = Song {
    seconds: 30.5, steps_per_bar: 10, ring: 2.1,
    roots: "A2 A2 E2 E2  G2 G2 D2 E2  A2 G2 A2 G2  D2 D2 E2 E2",
    parts: &[
        tune(chime, 0.5, "
            A5 . A5 E6 . D6 . B5 A5 . | . . . . . . . . . . |
            E5 . E5 B5 . A5 . G5 E5 . | . . . . . . . . . . |
            G5 . G5 D6 . E6 . D6 B5 . | . . . . . . . . . . |
            A5 B5 A5 D5 . A5 B5 A5 D5 . | . . . . . . . . . . |
            E6 - D6 A5 - . . . . . | D6 - B5 G5 - . . . . . |
            E6 D6 B5 A5 - . . . . . | D6 B5 A5 G5 - . . . . . |
            . . . . . . . . . . | . . . . . . . . . . |
            . . . . . . . . . . | . . . . . E5 G5 A5 B5 D6"),
        tune(haegeum, 0.56, "
            . . . . . . . . . . | E5/ - - D5 . A4> - - - . |
            . . . . . . . . . . | B4/ - - A4 . E4> - - - . |
            . . . . . . . . . . | D5/ - - G5^ - D5> - - - . |
            . . . . . . . . . . | E5~ - - - - - - . . . |
            . . . . . A4/ - - - . | . . . . . G4/ - - - . |
            . . . . . E5> - - - . | . . . . . D5> - - - . |
            A5/ - - G5 E5 A5^ - - G5 E5 | D5 . E5 G5 . A4 - B4 D5 - |
            E5~ - - - - - - - . . | . . . . . . . . . ."),
        figure(geomungo, 0.5, "0 - 5 3 . 0 - 5 3 ."),
        beat(0.42, "D . t K . D . T K . | D t t K . K . T r ."),
        beat(0.22, ". W . . w . W . . w"),
    ],
};

/// The throne room: a court procession, stiff and bright, with the sun behind a door.
#[rustfmt::skip]
pub const ECLIPSE_PALACE: Song = Song {
    seconds: 32.0, steps_per_bar: 12, ring: 2.8,
    roots: "A2 A2 G2 E2  D2 G2 A2 E2",
    parts: &[
        tune(haegeum, 0.56, "
            A4/ - - - - - E5 - - D5 - E5 | A5^ - - - - - E5~ - - - - . |
            G5/ - - E5 - D5 B4 - - D5 - G4 | B4~ - - - - - - - . . . . |
            . . . . . . . . . . . . | . . . . . . D5/ - - E5 - G5 |
            A5~ - - - - - G5^ - - E5 - D5 | E5~ - - - - - - - . . . ."),
        tune(daegeum, 0.42, "
            . . . . . . . . . . . . | . . . . . . . . . A4 - B4 |
            D5 - - - - - . . . . . . | . . . . . . E4 - G4 A4 - B4 |
            D5/ - - A4 - B4 D5 - E5 A4^ - - | G4~ - - - - - . . . . . . |
            E4 - - - - - A4 - - - - - | B3~ - - - - - - - . . . ."),
        figure(geomungo, 0.55, "0 - - 3 - - 5 - 3 0 - 3"),
        figure(bell, 0.12, "15 - - - - - 13 - - - - -"),
        figure(jing, 0.5, "0 - - - - - - - - - - -"),
        beat(0.55, "B . . K . T B . t K T r"),
    ],
};

/// The flower field: the same road, with light at the end of it.
#[rustfmt::skip]
pub const UNDERWORLD: Song = Song {
    seconds: 32.0, steps_per_bar: 12, ring: 3.2,
    roots: "G2 D2 E2 G2  A2 G2 D2 A2",
    parts: &[
        tune(gayageum, 0.85, "
            G4/ - - B4 - D5 E5^ - - D5 - B4 | A4~ - - - - - D4 - E4 A4 - - |
            B4/ - - E5 - G5 E5 - D5 B4 - A4 | G4~ - - - - - . . . . . . |
            . . . . . . . . . . . . | . . . . . . G4 A4 B4 D5 - - |
            . . . . . . . . . . . . | . . . E5 D5 B4 A4~ - - - - ."),
        tune(daegeum, 0.36, "
            . . . . . . . . . . . . | . . . . . . . . . . . . |
            . . . . . . . . . . . . | . . . . . . B4 - D5 E5 - G5 |
            A5/ - - - - - G5 - E5 A5^ - - | G5~ - - - - - . . . . . . |
            D5/ - - E5 - - A4 - B4 D5^ - B4 | A4~ - - - - - - - . . . ."),
        figure(chime, 0.14, "10 - 13 - 15 - 13 - 12 - 10 -"),
        figure(geomungo, 0.45, "0 - - - - - 3 - - - - -"),
        figure(drone, 0.08, "5 - - - - - - - - - - -"),
        beat(0.34, "K . . t . . K . T . . t"),
    ],
};
