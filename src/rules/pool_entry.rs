//! An entry of any table that chance draws from.

use crate::content::{
    BoonId, CardId, Content, DrawRules, EncounterId, MapEventId, RelicId, Section, TalismanId,
};

macro_rules! pool_entries {
    ($($variant:ident($id:ident) in $table:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum PoolEntry {
            $($variant($id),)*
        }

        impl PoolEntry {
            pub fn all(content: &Content) -> impl Iterator<Item = Self> {
                std::iter::empty()$(.chain(content.$table.ids().map(Self::$variant)))*
            }

            pub fn rules(self, content: &Content) -> &DrawRules {
                match self {
                    $(Self::$variant(id) => &content.$table[id].draw,)*
                }
            }

            /// Its name in saves, such as `cards.axe`.
            pub fn key(self, content: &Content) -> String {
                match self {
                    $(Self::$variant(id) => format!("{}.{}", $id::NAME, content.$table.key(id)),)*
                }
            }

            pub fn find(content: &Content, key: &str) -> Option<Self> {
                match key.split_once('.')? {
                    $(($id::NAME, key) => content.$table.find(key).map(Self::$variant),)*
                    _ => None,
                }
            }
        }

        $(impl From<$id> for PoolEntry {
            fn from(id: $id) -> Self {
                Self::$variant(id)
            }
        })*
    };
}

pool_entries! {
    Card(CardId) in cards,
    Relic(RelicId) in relics,
    Talisman(TalismanId) in talismans,
    MapEvent(MapEventId) in events,
    Boon(BoonId) in boons,
    Encounter(EncounterId) in encounters,
}
