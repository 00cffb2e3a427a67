//! The hash by which a replay knows that a run is in the recorded state.

use crate::content::Content;
use crate::content::json::{Json, Value};
use crate::rules::Run;
use crate::save::persist::{Fault, Persist};

/// The keys that are hashed, by the key or phase that holds their object. They are those of the
/// first release, and must stay so: a key that is added to the save then spoils no recorded check.
const HASHED: [(&str, &str); 16] = [
    ("run", "setup act map phase build field fight encountersMet eventsMet"),
    ("setup", "seed mode class stage traits equipment twist first"),
    ("map", "nodes boss trail"),
    ("nodes", "floor lane kind next"),
    ("pick", "level offers"),
    ("chest", "relic gold"),
    ("shop", "item price sold"),
    ("aftermath", "event choice outcome gifts"),
    ("build", "actives passives relics"),
    ("actives passives", "card base level copies"),
    ("field", "hero board bag streams rerolls spent owed feats"),
    ("hero", "hp maxHp gold level xp"),
    (
        "feats",
        "won hard daily ascension level maxHp xp fights turns kills elites bosses \
         flawlessBosses underPar nightfalls longestChain biggestHit sparksUsed hazardsCleared \
         mostGold awakenings relics",
    ),
    ("fight", "encounter tier environment goal par purse turn outcome player enemies spent"),
    (
        "player",
        "energy turnEnergy energyNext refunded chains defense strength thorns poison weak boost \
         evadeFading evadeFresh hpLost",
    ),
    (
        "enemies",
        "id place hp maxHp defense armor strength burn poison exposed sapped stun raging intent \
         lateIntents summoned",
    ),
];
/// The keys of the small objects under any other key: random streams, timed amounts, spent effects.
const HASHED_ELSEWHERE: &str = "map bag rewards combat amount turns source index";

/// A hash of a run's saved form, which is the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check(pub(super) u32);

impl Check {
    pub fn of(content: &Content, run: &Run) -> Check {
        Check::of_saved(run.save(content))
    }

    pub(super) fn of_saved(mut run: Value) -> Check {
        keep_hashed(&mut run, "run");
        Check::of_text(&run.to_string())
    }

    /// FNV-1a.
    pub(super) fn of_text(text: &str) -> Check {
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Check(text.bytes().fold(0x811c_9dc5, mix))
    }
}

fn keep_hashed(value: &mut Value, holder: &str) {
    let among = |words: &str, word: &str| words.split(' ').any(|known| known == word);
    match &mut value.kind {
        Json::Object(members) => {
            let row = HASHED.iter().find(|(holders, _)| among(holders, holder));
            let keys = row.map_or(HASHED_ELSEWHERE, |(_, keys)| keys);
            members.retain(|(key, _)| among(keys, key));
            members.iter_mut().for_each(|(key, member)| keep_hashed(member, key));
        }
        Json::List(items) => match &mut items[..] {
            [word, state] if holder == "phase" => keep_hashed(state, word.as_str().unwrap_or("")),
            items => items.iter_mut().for_each(|item| keep_hashed(item, holder)),
        },
        _ => {}
    }
}

impl Persist for Check {
    fn save(&self, _: &Content) -> Value {
        format!("{:08x}", self.0).into()
    }

    fn load(value: &Value, _: &Content) -> Result<Check, Fault> {
        let number = value.as_str().and_then(|text| u32::from_str_radix(text, 16).ok());
        number.map(Check).ok_or_else(|| Fault::new("expected eight hexadecimal digits"))
    }
}
