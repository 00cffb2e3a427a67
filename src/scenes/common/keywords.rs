//! The meanings of the game's own words, found in whatever text uses them, a pack's too.

use crate::content::Str;
use crate::scenes::Cx;
use crate::ui::Note;

/// The beginnings that give a keyword away, separated by commas, and its meaning.
const KEYWORDS: [(Str, Str); 22] = [
    (Str::KeywordMoreWords, Str::KeywordMore),
    (Str::KeywordHeirloomWords, Str::KeywordHeirloom),
    (Str::KeywordJoinsWords, Str::KeywordJoins),
    (Str::KeywordLeapsWords, Str::KeywordLeaps),
    (Str::KeywordFiresWords, Str::KeywordFires),
    (Str::KeywordOmenWords, Str::KeywordOmen),
    (Str::KeywordStaggerWords, Str::KeywordStagger),
    (Str::KeywordImpWords, Str::KeywordImp),
    (Str::KeywordRingWords, Str::KeywordRing),
    (Str::KeywordOilWords, Str::KeywordOil),
    (Str::KeywordSparkWords, Str::KeywordSpark),
    (Str::KeywordHazardWords, Str::KeywordHazard),
    (Str::KeywordRefundWords, Str::KeywordRefund),
    (Str::KeywordBurnWords, Str::KeywordBurn),
    (Str::KeywordPoisonWords, Str::KeywordPoison),
    (Str::KeywordBoostWords, Str::KeywordBoost),
    (Str::KeywordEvadeWords, Str::KeywordEvade),
    (Str::KeywordThornsWords, Str::KeywordThorns),
    (Str::KeywordStrengthWords, Str::KeywordStrength),
    (Str::KeywordStunWords, Str::KeywordStun),
    (Str::KeywordArmorWords, Str::KeywordArmor),
    (Str::KeywordNightWords, Str::KeywordNight),
];

/// What each keyword in this text means.
pub fn meanings(cx: &Cx, text: &str) -> Vec<String> {
    let (text, rules) = (text.to_lowercase().replace(['[', ']'], ""), &cx.content.rules);
    let used = KEYWORDS
        .iter()
        .filter(|(words, _)| cx.text(*words).split(',').any(|word| begins_a_word(&text, word)));
    let limits = [("refund", &rules.refund_cap as _), ("evade", &rules.evade_cap as _)];
    used.map(|&(_, meaning)| cx.format(meaning, &limits)).collect()
}

pub fn notes(cx: &Cx, text: &str) -> Vec<Note> {
    meanings(cx, text).into_iter().map(|meaning| Note::new("", meaning)).collect()
}

/// So that "ring" is not found in "springs". A language without spaces has no such rule.
fn begins_a_word(text: &str, word: &str) -> bool {
    let is_inside = |at: usize| text[..at].ends_with(|letter: char| letter.is_ascii_alphabetic());
    !word.is_empty() && text.match_indices(word).any(|(at, _)| !is_inside(at))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Driver;

    #[test]
    fn a_text_brings_the_meanings_of_the_keywords_that_it_has() {
        Driver::on("phone-small").with(|cx| {
            let found = meanings(cx, "It springs the trap, and deals [50]% more per Omen.");
            assert_eq!(found, [cx.text(Str::KeywordMore), cx.text(Str::KeywordOmen)]);
        });
    }
}
