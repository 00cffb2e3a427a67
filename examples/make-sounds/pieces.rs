//! The order in which each piece plays its songs.

use crate::score::{Piece, Song, Verse};
use crate::{second_songs, songs};

const fn plain(song: &'static Song) -> Verse {
    Verse { song, shift: 0, exchange: false, hush: false }
}

/// Two songs, and then each again in another mode and on other instruments, the first without drums.
const fn suite(first: &'static Song, second: &'static Song) -> [Verse; 4] {
    [
        plain(first),
        plain(second),
        Verse { song: first, shift: -1, exchange: true, hush: true },
        Verse { song: second, shift: 1, exchange: true, hush: false },
    ]
}

pub const PIECES: [Piece; 10] = [
    Piece { name: "village", verses: &[plain(&songs::VILLAGE)] },
    Piece { name: "act-1", verses: &suite(&songs::LANTERN_ROAD, &second_songs::LANTERN_ROAD) },
    Piece { name: "act-2", verses: &suite(&songs::STONE_PASS, &second_songs::STONE_PASS) },
    Piece { name: "act-3", verses: &suite(&songs::FROZEN_LAKE, &second_songs::FROZEN_LAKE) },
    Piece { name: "act-4", verses: &suite(&songs::GHOST_MARKET, &second_songs::GHOST_MARKET) },
    Piece { name: "act-5", verses: &suite(&songs::ECLIPSE_PALACE, &second_songs::ECLIPSE_PALACE) },
    Piece { name: "secret", verses: &suite(&songs::UNDERWORLD, &second_songs::UNDERWORLD) },
    Piece {
        name: "boss",
        verses: &[plain(&songs::BOSS), Verse { shift: -1, exchange: true, ..plain(&songs::BOSS) }],
    },
    Piece { name: "rage", verses: &[plain(&songs::RAGE)] },
    Piece { name: "night", verses: &[plain(&songs::NIGHT)] },
];
