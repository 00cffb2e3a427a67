//! What a card says and shows, worked out from the content and the player's build.

use super::partner::{Partner, partner};
use crate::content::{
    Alteration, CardId, CardRole, Family, MAX_LEVEL, Perk, Rarity, RelicId, SealId, Str,
    TalismanId, describe,
};
use crate::rules::{Build, CardSlot, HEART, Item, Measure, Run, Source};
use crate::scenes::Cx;
use crate::scenes::common::{art, memory};
use crate::ui::{Art, Color, Picture};

/// The sort of thing on a card, told by its colour, its icon and its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Active,
    Passive,
    Awakened,
    Supply,
    Relic,
    RareRelic,
    Mask,
    Seal,
    Talisman,
    Boon,
    Reward,
    Service,
}

impl Kind {
    /// The frame's base, shade and rim.
    pub fn colors(self) -> [Color; 3] {
        let hexes = match self {
            Kind::Active => [0xC93A3C, 0x8E2238, 0xFFB08A],
            Kind::Passive => [0x6B4FC0, 0x463190, 0xB9A5FF],
            Kind::Awakened | Kind::Seal => [0x9C460A, 0x7E3410, 0xFFE07A],
            Kind::Relic => [0x17787E, 0x104E5C, 0x8FE6D8],
            Kind::RareRelic | Kind::Mask => [0xAE2F7C, 0x741F5E, 0xFFA6DA],
            Kind::Boon | Kind::Reward => [0x2F62C4, 0x213F8C, 0x92D3FF],
            Kind::Supply | Kind::Service | Kind::Talisman => [0x8A5634, 0x5C3428, 0xD9A46C],
        };
        hexes.map(Color::hex)
    }

    pub fn icon(self) -> Art {
        match self {
            Kind::Active => Art::UiIntentAttack,
            Kind::Passive => Art::UiTalisman,
            Kind::Awakened | Kind::Boon => Art::UiStar,
            Kind::Relic | Kind::RareRelic | Kind::Mask => Art::UiBell,
            Kind::Seal => Art::UiSeal,
            Kind::Talisman => Art::UiPouch,
            Kind::Reward => Art::UiTrophy,
            Kind::Supply | Kind::Service => Art::UiBag,
        }
    }

    fn word(self) -> Str {
        match self {
            Kind::Active => Str::RunKindActive,
            Kind::Passive => Str::RunKindPassive,
            Kind::Awakened => Str::RunKindAwakened,
            Kind::Supply => Str::RunKindSupply,
            Kind::Relic => Str::RunKindRelic,
            Kind::RareRelic => Str::RunKindRareRelic,
            Kind::Mask => Str::BuildKindMask,
            Kind::Seal => Str::BuildKindSeal,
            Kind::Talisman => Str::BuildKindTalisman,
            Kind::Boon => Str::RunKindBoon,
            Kind::Reward => Str::RunKindReward,
            Kind::Service => Str::RunKindService,
        }
    }
}

/// What stands in a card's top right corner.
#[derive(Clone, Debug, PartialEq)]
pub enum CornerMark {
    None,
    New(String),
    Plain(String),
    /// From the first to the second.
    Change(String, String),
}

/// How taking a card changes the bag.
#[derive(Clone, Debug, PartialEq)]
pub struct MixChange {
    pub label: String,
    pub family: Family,
    pub before: [i32; 5],
    pub after: [i32; 5],
}

impl MixChange {
    /// The family's share of the bag before and after, in percent.
    pub fn shares(&self) -> (i32, i32) {
        (share(self.before, self.family), share(self.after, self.family))
    }
}

/// One family's share of a bag, to the nearest percent.
pub fn share(mix: [i32; 5], family: Family) -> i32 {
    let total = mix.iter().sum::<i32>().max(1);
    (mix[family as usize] * 100 + total / 2) / total
}

/// Everything on one card.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub kind: Kind,
    pub kind_word: String,
    /// An active's frame has the colour of its blocks.
    pub family: Option<Family>,
    /// Told by the gems on its picture.
    pub rarity: Option<Rarity>,
    /// Without one, the icon is drawn on `ground`.
    pub picture: Option<Picture>,
    pub ground: Art,
    pub icon: Picture,
    /// A sign written across the icon.
    pub stamp: Option<&'static str>,
    pub name: String,
    pub body: String,
    pub mark: CornerMark,
    /// The block that it puts on the board.
    pub block: Option<CardId>,
    pub partner: Option<Partner>,
    pub mix: Option<MixChange>,
    /// Why it cannot be taken; this stands in the partner's place.
    pub barred: Option<String>,
}

pub fn level_text(cx: &Cx, level: impl Into<i32>) -> String {
    cx.format(Str::CommonLevel, &[("level", &level.into())])
}

impl Face {
    pub(super) fn new(
        cx: &Cx,
        kind: Kind,
        ground: Art,
        icon: Picture,
        name: &str,
        body: String,
    ) -> Face {
        Face {
            kind,
            kind_word: cx.text(kind.word()).into(),
            family: None,
            rarity: None,
            picture: None,
            ground,
            icon,
            stamp: None,
            name: name.into(),
            body,
            mark: CornerMark::None,
            block: None,
            partner: None,
            mix: None,
            barred: None,
        }
    }

    /// The frame's base, shade and rim.
    pub fn colors(&self) -> [Color; 3] {
        let hexes = match self.family {
            None | Some(Family::Attack) => return self.kind.colors(),
            Some(Family::Guard) => [0x2468BE, 0x1A4584, 0x92D3FF],
            Some(Family::Heal) => [0x237A44, 0x175232, 0x9BE8AE],
            Some(Family::Gold) => [0x8F6A00, 0x6B4A06, 0xFFE07A],
            Some(Family::Boost) => [0x8A5634, 0x5C3428, 0xD9A46C],
        };
        hexes.map(Color::hex)
    }

    /// A card at a level, apart from any run.
    pub fn card(cx: &Cx, id: CardId, level: u8) -> Face {
        let (content, card) = (cx.content, &cx.content.cards[id]);
        let (kind, level, mark) = match card.role {
            CardRole::Active => (Kind::Active, level, CornerMark::Plain(level_text(cx, level))),
            CardRole::Passive => (Kind::Passive, level, CornerMark::Plain(level_text(cx, level))),
            CardRole::Awakening => (Kind::Awakened, MAX_LEVEL, CornerMark::None),
            CardRole::Supply => (Kind::Supply, 1, CornerMark::None),
        };
        let (ground, icon) = (art::card_blank(content, id), art::card_icon(content, id));
        let body = memory::card_text(cx, id, level, level);
        Face {
            picture: art::card_picture(content, id),
            mark,
            block: card.is_block().then_some(id),
            family: (kind == Kind::Active).then_some(card.family),
            rarity: matches!(kind, Kind::Active | Kind::Passive).then_some(card.draw.rarity),
            partner: partner(cx, &Build::default(), id),
            ..Face::new(cx, kind, ground, icon, cx.say(&card.name), body)
        }
    }

    /// A card as the build holds it.
    pub fn held(cx: &Cx, build: &Build, slot: &CardSlot) -> Face {
        Face { partner: partner(cx, build, slot.card), ..Face::card(cx, slot.card, slot.level) }
    }

    /// A card on offer: new, or the next level of one that is held.
    pub fn taking(cx: &Cx, build: &Build, id: CardId) -> Face {
        let (held, after) = (build.level(id), build.taking(cx.content, id));
        let level = after.level(id).max(1);
        let mut face = Face { partner: partner(cx, &after, id), ..Face::card(cx, id, level) };
        if held == 0 {
            face.mark = CornerMark::New(cx.text(Str::RunNew).into());
            face.mix = mix_change(cx, id, build, &after);
        } else if held < level {
            face.mark = CornerMark::Change(level_text(cx, held), level_text(cx, level));
            face.body = memory::card_text(cx, id, held, level);
        }
        face
    }

    /// A held card as this change would leave it.
    pub fn altering(cx: &Cx, build: &Build, slot: &CardSlot, how: Alteration) -> Face {
        let copies = match how {
            Alteration::Level => return Face::taking(cx, build, slot.card),
            Alteration::Seal => return Face::held(cx, build, slot),
            Alteration::AddCopy => slot.copies.saturating_add(1),
            Alteration::RemoveCopy => slot.copies.saturating_sub(1),
        };
        let mut after = build.clone();
        after.actives.iter_mut().filter(|held| *held == slot).for_each(|s| s.copies = copies);
        Face {
            mark: CornerMark::Change(format!("×{}", slot.copies), format!("×{copies}")),
            mix: mix_change(cx, slot.card, build, &after),
            ..Face::held(cx, build, slot)
        }
    }

    pub fn relic(cx: &Cx, id: RelicId) -> Face {
        let relic = &cx.content.relics[id];
        let kind = match relic.draw.rarity == Rarity::Rare {
            _ if relic.is_mask => Kind::Mask,
            true => Kind::RareRelic,
            false => Kind::Relic,
        };
        let (icon, name) = (art::relic_icon(cx.content, id), cx.say(&relic.perk.name));
        let body = memory::relic_text(cx, id, 1);
        let rarity = (!relic.is_mask).then_some(relic.draw.rarity);
        Face { rarity, ..Face::new(cx, kind, Art::CardsBlankRelic, icon, name, body) }
    }

    /// A relic as the run holds it: with what all its copies do together, and marked with its count or as used up.
    pub fn held_relic(cx: &Cx, run: &Run, id: RelicId) -> Face {
        let (query, source) = (run.query(cx.content), Source::Relic(id));
        let count = run.build.relics.iter().filter(|&&held| held == id).count();
        let mark = match memory::figure(&query, source) {
            _ if query.is_used_up(source) => CornerMark::Plain(cx.text(Str::RunUsedUp).into()),
            _ if count > 1 => CornerMark::Plain(format!("×{count}")),
            figure => figure.map_or(CornerMark::None, CornerMark::Plain),
        };
        Face { mark, body: memory::relic_text(cx, id, count), ..Face::relic(cx, id) }
    }

    pub fn seal(cx: &Cx, id: SealId) -> Face {
        let (seal, icon) = (&cx.content.seals[id], art::seal(cx.content, id));
        let body = memory::seal_text(cx, id);
        Face::new(cx, Kind::Seal, Art::CardsBlankBoost, icon, cx.say(&seal.perk.name), body)
    }

    pub fn talisman(cx: &Cx, id: TalismanId) -> Face {
        let (talisman, icon) = (&cx.content.talismans[id], art::talisman(cx.content, id));
        let body = describe::text(&talisman.desc, cx.lang());
        Face::new(cx, Kind::Talisman, Art::CardsBlankGold, icon, cx.say(&talisman.name), body)
    }

    /// A class, trait or other rule of a run.
    pub fn perk(cx: &Cx, perk: &Perk, icon: Picture) -> Face {
        Face::rule(cx, icon, cx.say(&perk.name), describe::text(&perk.desc, cx.lang()))
    }

    pub fn rule(cx: &Cx, icon: Picture, name: &str, body: String) -> Face {
        Face::new(cx, Kind::Boon, Art::CardsBlankGuard, icon, name, body)
    }

    /// Anything that a pick, a shop or a boss offers, with what it would give this run.
    pub fn offer(cx: &Cx, run: &Run, item: Item) -> Face {
        // What would give nothing is barred, and keeps its usual figure.
        let real = |measure, usual| match cx.foresee_item(run, item).net(measure) {
            0 => usual,
            amount => amount,
        };
        let gift = |kind, ground, icon: Art, name, body, amount: i32| {
            let body = cx.format(body, &[("amount", &amount)]);
            Face::new(cx, kind, ground, icon.into(), cx.text(name), body)
        };
        match item {
            Item::Card(id) => Face::taking(cx, &run.build, id),
            Item::Relic(id) => Face::relic(cx, id),
            Item::Seal(card, seal) => Face { block: Some(card), ..Face::seal(cx, seal) },
            Item::Talisman(id) => Face::talisman(cx, id),
            Item::Gold(gold) => {
                let (ground, icon) = (Art::CardsBlankGold, Art::IconsCoin);
                gift(Kind::Reward, ground, icon, Str::RunGold, Str::RunGoldDesc, gold)
            }
            Item::Heal(hp) => {
                let (ground, icon) = (Art::CardsBlankHeal, Art::IconsPotion);
                gift(
                    Kind::Service,
                    ground,
                    icon,
                    Str::RunTonic,
                    Str::RunTonicDesc,
                    real(Measure::Hp, hp),
                )
            }
            Item::Heart => {
                let (ground, icon) = (Art::CardsBlankAttack, Art::UiHeartFull);
                let growth = real(Measure::MaxHp, HEART);
                let body = if growth < HEART { Str::RunLastHeartDesc } else { Str::RunHeartDesc };
                gift(Kind::Reward, ground, icon, Str::RunHeart, body, growth)
            }
            Item::Alter(how) => {
                let (name, body, icon) = alteration(how);
                let stamp = match how {
                    Alteration::Level | Alteration::Seal => None,
                    Alteration::AddCopy => Some("+1"),
                    Alteration::RemoveCopy => Some("-1"),
                };
                Face { stamp, ..gift(Kind::Service, Art::CardsBlankBoost, icon, name, body, 1) }
            }
        }
    }
}

/// The name, explanation and icon of a way to change a card.
pub fn alteration(how: Alteration) -> (Str, Str, Art) {
    match how {
        Alteration::Level => (Str::RunLevelCard, Str::RunLevelCardDesc, Art::IconsWhetstone),
        Alteration::Seal => (Str::BuildSealCard, Str::BuildSealCardDesc, Art::UiSeal),
        Alteration::AddCopy => (Str::RunAddCopy, Str::RunAddCopyDesc, Art::UiTileAttack),
        Alteration::RemoveCopy => (Str::RunRemoveCopy, Str::RunRemoveCopyDesc, Art::UiTileGuard),
    }
}

fn mix_change(cx: &Cx, id: CardId, before: &Build, after: &Build) -> Option<MixChange> {
    let (before, after) = (before.mix(cx.content), after.mix(cx.content));
    let (label, family) = (cx.text(Str::RunBagShare).into(), cx.content.cards[id].family);
    (before != after).then_some(MixChange { label, family, before, after })
}
