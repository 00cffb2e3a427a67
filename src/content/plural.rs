//! Which form of a word goes with a number, by the rules of Unicode's CLDR.

use super::Lang;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The rules of the whole tag, as `pt-PT` has its own, or else of its language.
fn own_rules(lang: Lang) -> Option<PluralRules> {
    let id: LanguageIdentifier = lang.tag().parse().ok()?;
    let bare = LanguageIdentifier::from_parts(id.language, None, None, &[]);
    [id, bare].into_iter().find_map(|id| PluralRules::create(id, PluralRuleType::CARDINAL).ok())
}

fn rules(lang: Lang) -> PluralRules {
    own_rules(lang).or_else(|| own_rules(Lang::ENGLISH)).expect("CLDR has English")
}

/// Whether CLDR lists the language. One that it does not list counts as English does.
pub fn is_listed(lang: Lang) -> bool {
    own_rules(lang).is_some()
}

/// The category of a number as it is shown, such as `+3` or `1.5`. Of `1→2`, the last counts.
pub fn category(lang: Lang, shown: &str) -> &'static str {
    let number = shown.rsplit('→').next().unwrap_or(shown);
    name(rules(lang).select(number.trim_matches(|c: char| !c.is_ascii_digit())))
}

/// Whether any number has this category in the language.
pub fn has_category(lang: Lang, category: &str) -> bool {
    let rules = rules(lang);
    category == "other"
        || (0..=100_u32).chain([1_000_000]).any(|number| name(rules.select(number)) == category)
        || name(rules.select("1.5")) == category
}

fn name(category: Result<PluralCategory, &str>) -> &'static str {
    match category {
        Ok(PluralCategory::ZERO) => "zero",
        Ok(PluralCategory::ONE) => "one",
        Ok(PluralCategory::TWO) => "two",
        Ok(PluralCategory::FEW) => "few",
        Ok(PluralCategory::MANY) => "many",
        Ok(PluralCategory::OTHER) | Err(_) => "other",
    }
}
