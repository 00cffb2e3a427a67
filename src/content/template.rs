//! The placeholders in a `desc`, and the numbers that they stand for.

use super::{Amount, Card, Effect, EffectAction, EffectKind, Leveled, Text};

/// A stretch of a template: plain text, or the name between a pair of braces.
pub(super) enum Piece<'a> {
    Plain(&'a str),
    Placeholder(&'a str),
}

/// Splits a template; `{{` and `}}` are single braces, and so is a `{` that is never closed.
pub(super) fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?.len_utf8();
        let (piece, length) = if rest.starts_with("{{") || rest.starts_with("}}") {
            (Piece::Plain(&rest[..1]), 2)
        } else if let Some((name, _)) = rest.strip_prefix('{').and_then(|s| s.split_once('}')) {
            (Piece::Placeholder(name), name.len() + 2)
        } else {
            let end = rest[first..].find(['{', '}']).map_or(rest.len(), |at| first + at);
            (Piece::Plain(&rest[..end]), end)
        };
        rest = &rest[length..];
        Some(piece)
    })
}

pub(super) fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    pieces(template).filter_map(|piece| match piece {
        Piece::Placeholder(name) => Some(name),
        Piece::Plain(_) => None,
    })
}

/// The numbers that one entry's text can refer to, by name.
#[derive(Default)]
pub(super) struct Numbers(Vec<(String, Leveled)>);

impl Numbers {
    pub fn of_card(card: &Card) -> Self {
        let own = [
            ("damage", card.damage),
            ("block", card.block),
            ("heal", card.heal),
            ("gold", card.gold),
            ("cost", Leveled::flat(card.cost)),
        ];
        let mut numbers = Self::of_effects(&card.effects);
        if card.is_block() {
            let used = own.into_iter().filter(|(_, value)| *value != Leveled::default());
            numbers.0.extend(used.map(|(name, value)| (name.into(), value)));
        }
        numbers
    }

    pub fn of_effects(effects: &[Effect]) -> Self {
        let mut numbers = Self::default();
        for (effect, nth) in effects.iter().zip(1..) {
            match &effect.kind {
                EffectKind::Modifier { amount, .. } => numbers.add_amount(nth, amount),
                EffectKind::Triggered { action, .. } => numbers.add_action(nth, action),
            }
        }
        numbers
    }

    pub fn of_actions<'a>(actions: impl IntoIterator<Item = &'a EffectAction>) -> Self {
        let mut numbers = Self::default();
        actions.into_iter().zip(1..).for_each(|(action, nth)| numbers.add_action(nth, action));
        numbers
    }

    pub fn with(mut self, name: &str, value: i32) -> Self {
        self.0.push((name.into(), Leveled::flat(value)));
        self
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// The template with each number as it is at level `from`, followed by `to`'s if that differs.
    /// Numbers lose their sign, since the words round them give it.
    pub fn fill(&self, template: &str, from: u8, to: u8) -> String {
        let show = |name| {
            let (_, value) = self.0.iter().find(|(known, _)| known == name)?;
            let (old, new) = (value.at(from).abs(), value.at(to).abs());
            Some(if old == new { old.to_string() } else { format!("{old}→{new}") })
        };
        let filled = pieces(template).map(|piece| match piece {
            Piece::Plain(text) => text.into(),
            Piece::Placeholder(name) => show(name).unwrap_or_default(),
        });
        filled.collect()
    }

    /// For something that has no levels.
    pub fn fill_text(&self, template: &Text) -> Text {
        Text { en: self.fill(&template.en, 1, 1), ko: self.fill(&template.ko, 1, 1) }
    }

    fn add_amount(&mut self, nth: usize, amount: &Amount) {
        self.0.push((nth.to_string(), amount.value));
        self.0.extend(amount.per.map(|_| (format!("{nth}.every"), Leveled::flat(amount.every))));
        self.0.extend(amount.max.map(|max| (format!("{nth}.max"), max)));
    }

    fn add_action(&mut self, nth: usize, action: &EffectAction) {
        self.add_amount(nth, &action.amount);
        let counts = [("turns", action.turns, 0), ("times", action.times, 1)];
        for (name, count, _) in counts.into_iter().filter(|(_, count, unset)| count != unset) {
            self.0.push((format!("{nth}.{name}"), Leveled::flat(count.into())));
        }
    }
}
