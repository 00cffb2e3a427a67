//! What the content files describe, once checked.

mod action;
mod amount;
mod board;
mod card;
mod career;
mod condition;
mod correction;
mod draw;
mod effect;
mod enemy;
mod family;
mod language;
mod level;
mod modified;
mod pack_change;
mod position;
mod seal;
mod status;
mod table;
mod tables;
mod tale;
mod talisman;
mod text;
mod tuning;
mod village;
mod world;

pub use action::*;
pub use amount::*;
pub use board::*;
pub use card::*;
pub use career::*;
pub use condition::*;
pub use correction::*;
pub use draw::*;
pub use effect::*;
pub use enemy::*;
pub use family::*;
pub use language::*;
pub use level::*;
pub use modified::*;
pub use pack_change::*;
pub use position::*;
pub use seal::*;
pub use status::*;
pub use table::*;
pub use tables::*;
pub use tale::*;
pub use talisman::*;
pub use text::*;
pub use tuning::*;
pub use village::*;
pub use world::*;

use std::collections::BTreeMap;

/// PNG files by art name, such as `cast/toad`.
pub type PackArt = BTreeMap<String, Vec<u8>>;

macro_rules! content {
    ($($(#[$doc:meta])* $table:ident: $id:ident => $entry:ty, $word:literal;)*) => {
        /// All content: the built-in files with any packs laid over them.
        #[derive(Clone, Debug)]
        pub struct Content {
            $($(#[$doc])* pub $table: Table<$id, $entry>,)*
            pub rules: Tuning,
            pub modes: Modes,
            /// Practice's default opponent.
            pub active_enemy: EnemyId,
            /// Interface text, indexed by `Str`.
            pub strings: Vec<Text>,
            pub languages: Languages,
            /// The packs' PNG files by art name, such as `cast/toad`.
            pub pack_art: PackArt,
            pub pack_changes: Vec<PackChange>,
            /// Empty, unless this is an earlier release's content.
            pub lacks: Vec<Correction>,
            /// A hash of everything that affects play, so that a replay can tell when content differs.
            pub fingerprint: u64,
        }

        impl Content {
            /// The ids in the table of this name.
            pub fn keys_of(&self, table: &str) -> Vec<&str> {
                $(if table == $id::NAME {
                    return self.$table.ids().map(|id| self.$table.key(id)).collect();
                })*
                Vec::new()
            }
        }
    };
}
with_tables!(content);

impl Content {
    pub fn text(&self, key: Str, lang: Lang) -> &str {
        self.strings[key as usize].get(lang)
    }
}
