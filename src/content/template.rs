//! The placeholders in a `desc`, and the numbers that they stand for.

use super::{
    Amount, Card, Effect, EffectAction, EffectKind, Lang, Leveled, Memory, Per, Text, placeholder,
    shown_counter, shown_limit,
};

/// The numbers that one entry's text can refer to, by name.
#[derive(Default)]
pub(super) struct Numbers(Vec<(String, Leveled)>);

impl Numbers {
    pub fn of_card(card: &Card, memory: Memory) -> Self {
        let own = [
            ("damage", card.damage),
            ("block", card.block),
            ("heal", card.heal),
            ("gold", card.gold),
            ("cost", Leveled::flat(card.cost)),
        ];
        let mut numbers = Self::of_item(&card.effects, memory);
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
                EffectKind::Triggered { action, limit, chance, .. } => {
                    numbers.add_action(nth, action);
                    let uses = limit.map(|limit| ("uses", limit.uses));
                    for (name, value) in
                        uses.into_iter().chain((*chance < 100).then_some(("chance", *chance)))
                    {
                        numbers = numbers.with(&format!("{nth}.{name}"), value.into());
                    }
                }
            }
        }
        numbers
    }

    /// For a card or relic, whose text is filled afresh as what it remembers changes.
    pub fn of_item(effects: &[Effect], Memory { count, spent }: Memory) -> Self {
        let mut numbers = Self::of_effects(effects);
        if let Some((_, limit)) = shown_limit(effects) {
            numbers = numbers.with("uses", i32::from(limit.uses) - spent);
        }
        let Some(counter) = shown_counter(effects) else { return numbers };
        for (amount, nth) in effects.iter().map(Effect::amount).zip(1..) {
            if amount.per == Some(Per::Counter(counter)) {
                let now = Leveled(std::array::from_fn(|index| amount.at(index as u8 + 1, count)));
                numbers.0.push((format!("{nth}.now"), now));
            }
        }
        numbers.with("count", count)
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
    pub fn fill(&self, template: &Text, lang: Lang, from: u8, to: u8) -> String {
        let (lang, words) = template.resolve(lang);
        placeholder::fill(words, lang, |name| self.show(name, from, to))
    }

    /// For something that has no levels.
    pub fn fill_text(&self, template: &Text) -> Text {
        template.map(|lang, words| placeholder::fill(words, lang, |name| self.show(name, 1, 1)))
    }

    fn show(&self, name: &str, from: u8, to: u8) -> Option<String> {
        let (_, value) = self.0.iter().find(|(known, _)| known == name)?;
        let (old, new) = (value.at(from).abs(), value.at(to).abs());
        Some(if old == new { old.to_string() } else { format!("{old}→{new}") })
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
