//! Finds the art for a piece of content by its id, or a stand-in.

use crate::content::{
    ActId, CardId, CardRole, ClassId, Content, EnemyId, Family, Hazard, Id, ImpId, PowerAction,
    PowerId, RelicId, SealId, StatusId, TalismanId, ThreadId,
};
use crate::rules::Place;
use crate::ui::{Art, Color, Picture, Rect};

/// A stage backdrop's canvas, about the middle of the line where the front row stands.
pub const STAGE: Rect = Rect::new(-420.0, -396.0, 840.0, 480.0);

/// The icon of anything that has one: a trait, a piece of equipment, an environment.
pub fn icon(content: &Content, key: &str) -> Picture {
    Picture::find(&content.pack_art, "icons", key).unwrap_or(Art::IconsStandIn.into())
}

/// Art by its full name, such as `ui/heart-full`.
pub fn named(content: &Content, name: &str) -> Picture {
    let (group, id) = name.split_once('/').unwrap_or(("icons", name));
    Picture::find(&content.pack_art, group, id).unwrap_or(Art::IconsStandIn.into())
}

pub fn card_icon(content: &Content, card: CardId) -> Picture {
    icon(content, content.cards.key(card))
}

pub fn relic_icon(content: &Content, relic: RelicId) -> Picture {
    icon(content, content.relics.key(relic))
}

pub fn status_icon(content: &Content, status: StatusId) -> Picture {
    match &content.statuses[status].look.art {
        Some(name) => named(content, name),
        None => icon(content, content.statuses.key(status)),
    }
}

/// A card's full picture; without one, draw its icon on [`card_blank`].
pub fn card_picture(content: &Content, card: CardId) -> Option<Picture> {
    Picture::find(&content.pack_art, "cards", content.cards.key(card))
}

pub fn card_blank(content: &Content, card: CardId) -> Art {
    let card = &content.cards[card];
    match card.family {
        _ if card.role == CardRole::Passive => Art::CardsBlankPassive,
        Family::Attack => Art::CardsBlankAttack,
        Family::Guard => Art::CardsBlankGuard,
        Family::Heal => Art::CardsBlankHeal,
        Family::Gold => Art::CardsBlankGold,
        Family::Boost => Art::CardsBlankBoost,
    }
}

/// An enemy, in its second form if it rages and has one.
pub fn enemy(content: &Content, kind: EnemyId, raging: bool) -> Picture {
    let key = content.enemies.key(kind);
    let second =
        raging.then(|| Picture::find(&content.pack_art, "cast", &format!("{key}-2"))).flatten();
    second
        .or_else(|| Picture::find(&content.pack_art, "cast", key))
        .unwrap_or(Art::CastStandIn.into())
}

pub fn imp(content: &Content, kind: ImpId) -> Picture {
    let own = Picture::find(&content.pack_art, "imps", content.imps.key(kind));
    own.unwrap_or(Art::ImpsUnknown.into())
}

/// A power without a picture borrows that of its action.
pub fn power(content: &Content, power: PowerId) -> Picture {
    let borrowed = match content.powers[power].action {
        PowerAction::Fire(_) => Art::PowersRow,
        PowerAction::Paint(_) => Art::PowersCross,
        PowerAction::Swap => Art::PowersSwap,
        PowerAction::Turn => Art::PowersTurn,
    };
    Picture::find(&content.pack_art, "powers", content.powers.key(power)).unwrap_or(borrowed.into())
}

pub fn seal(content: &Content, seal: SealId) -> Picture {
    Picture::find(&content.pack_art, "seals", content.seals.key(seal)).unwrap_or(Art::UiSeal.into())
}

pub fn talisman(content: &Content, talisman: TalismanId) -> Picture {
    let own = Picture::find(&content.pack_art, "talismans", content.talismans.key(talisman));
    own.unwrap_or(Art::UiTalisman.into())
}

/// The frame of the omens of the enemy in this place.
pub fn omen(place: Place) -> Art {
    [Art::BoardOmen0, Art::BoardOmen1, Art::BoardOmen2, Art::BoardOmen3][place as usize]
}

/// The same shape, solid, which that enemy and its imps wear.
pub fn sigil(place: Place) -> Art {
    [Art::BoardSigil0, Art::BoardSigil1, Art::BoardSigil2, Art::BoardSigil3][place as usize]
}

/// The colour of that shape.
pub fn sigil_color(place: Place) -> Color {
    Color::hex([0xFFFFFF, 0xFF8AF0, 0xD2FF55, 0x6FF7FF][place as usize])
}

pub fn hero(content: &Content, class: ClassId) -> Picture {
    let own = Picture::find(&content.pack_art, "cast", content.classes.key(class));
    own.unwrap_or(Art::CastLamplighter.into())
}

/// A lantern marks a finished tale, a book one under way, and a star any other thread.
pub fn thread(content: &Content, id: ThreadId) -> Picture {
    let thread = &content.threads[id];
    match thread.tale {
        Some(_) if thread.ends => Art::UiLantern.into(),
        Some(_) => Art::UiBook.into(),
        None => Art::UiStar.into(),
    }
}

/// An act's `stage` or `map` backdrop. An act without one borrows from those that have.
pub fn backdrop(content: &Content, act: ActId, kind: &str) -> Picture {
    let of = |act| {
        Picture::find(&content.pack_art, "scenery", &format!("{}-{kind}", content.acts.key(act)))
    };
    of(act).unwrap_or_else(|| {
        let others: Vec<Picture> = content.acts.ids().filter_map(of).collect();
        let borrowed = others.get(act.index() % others.len().max(1));
        borrowed.copied().unwrap_or(Art::SceneryPick.into())
    })
}

pub fn tile(family: Family) -> Art {
    match family {
        Family::Attack => Art::UiTileAttack,
        Family::Guard => Art::UiTileGuard,
        Family::Heal => Art::UiTileHeal,
        Family::Gold => Art::UiTileGold,
        Family::Boost => Art::UiTileBoost,
    }
}

pub fn family_color(family: Family) -> Color {
    Color::hex(match family {
        Family::Attack => 0xE8463C,
        Family::Guard => 0x3A8DEB,
        Family::Heal => 0x45BC66,
        Family::Gold => 0xFFC933,
        Family::Boost => 0xA16A43,
    })
}

/// A hazard by itself, as on the board frost and curses lie over a block and a bomb bears its count.
pub fn hazard_icon(of: Hazard) -> Art {
    match of {
        Hazard::Frost => Art::UiIntentFrost,
        Hazard::Curse => Art::UiIntentCurse,
        Hazard::Bomb => Art::UiIntentBomb,
        Hazard::Stone => hazard(of),
    }
}

pub fn hazard(hazard: Hazard) -> Art {
    match hazard {
        Hazard::Stone => Art::UiHazardStone,
        Hazard::Frost => Art::UiHazardFrost,
        Hazard::Curse => Art::UiHazardCurse,
        Hazard::Bomb => Art::UiHazardBomb,
    }
}
