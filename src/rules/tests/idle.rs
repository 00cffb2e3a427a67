//! Nothing in the shipped content is idle.

use super::wander::*;
use crate::content::*;
use crate::rules::*;

/// Whether some run that holds a thing goes differently once `blank` has emptied that thing of its numbers.
fn matters(give: impl Fn(&mut Jump), blank: impl Fn(&mut Content)) -> bool {
    let (content, mut blanked) = (Content::built_in(), Content::built_in().clone());
    blank(&mut blanked);
    (0..80).any(|seed| {
        let rng = &mut Rng(seed);
        let mut jump =
            Jump { quarters: rng.below(9) as i32, gold: 120, ..Jump::new(seed, Destination::Map) };
        jump.setup.stage = Id::new(rng.below(content.acts.len()));
        give(&mut jump);
        jump.cards
            .extend((0..rng.below(9)).map(|_| (CardId::new(rng.below(content.cards.len())), 3)));
        let [real, idle] = [content, &blanked].map(|content| {
            let run = wander(content, Run::jump(content, &jump), |_, _| {});
            (
                run.souls(content),
                run.state.hero,
                run.state.stats,
                run.state.rerolls,
                run.fight.enemies,
            )
        });
        real != idle
    })
}

#[test]
fn every_card_changes_some_outcome() {
    let content = Content::built_in();
    let idle = content.cards.matching(|id, _| {
        let blank = |content: &mut Content| {
            let card = &mut content.cards[id];
            [card.damage, card.block, card.heal, card.gold] = Default::default();
            card.effects.clear();
        };
        !matters(|jump| jump.cards.push((id, 1)), blank)
    });
    assert_eq!(
        idle.iter().map(|&id| content.cards.key(id)).collect::<Vec<_>>(),
        Vec::<&str>::new()
    );
}

#[test]
fn every_relic_changes_some_outcome() {
    let content = Content::built_in();
    let idle = content.relics.matching(|id, _| {
        !matters(|jump| jump.relics.push(id), |content| content.relics[id].perk.effects.clear())
    });
    assert_eq!(
        idle.iter().map(|&id| content.relics.key(id)).collect::<Vec<_>>(),
        Vec::<&str>::new()
    );
}

#[test]
fn every_awakening_changes_how_the_board_is_played() {
    let content = Content::built_in();
    let reshapes = |effect: &Effect| {
        use Verb::*;
        matches!(&effect.kind, EffectKind::Triggered { action, .. }
            if matches!(action.verb, Collect(_) | Shatter(_) | Convert(..) | Spark | Keep | Energy | Snuff | Banish))
    };
    for (id, into) in content.cards.iter().filter(|(_, card)| card.role == CardRole::Awakening) {
        let joins = into.links != Families::of(into.family);
        assert!(
            into.leaps || joins || into.effects.iter().any(reshapes),
            "{}",
            content.cards.key(id)
        );
    }
}
