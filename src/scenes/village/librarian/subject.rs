//! Everything that the codex has a page for, and the shelves that it stands on.

use crate::content::{
    ActId, BoonId, CardId, CardRole, Content, EnemyId, EnvironmentId, Id, MapEventId, RelicId,
    SealId, Str, TalismanId, Text, Tier, TwistId, describe,
};
use crate::rules::{PoolEntry, awakens_from};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::scenes::common::card::Face;
use crate::ui::{Art, Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Card(CardId),
    Relic(RelicId),
    Seal(SealId),
    Talisman(TalismanId),
    Enemy(EnemyId),
    Act(ActId),
    Environment(EnvironmentId),
    MapEvent(MapEventId),
    Boon(BoonId),
    Twist(TwistId),
}

pub type Shelf = (Str, Vec<Subject>);

/// The shelves under one of the Librarian's tabs.
pub fn shelves(content: &Content, tab: usize) -> Vec<Shelf> {
    fn all<I>(ids: impl IntoIterator<Item = I>, subject: fn(I) -> Subject) -> Vec<Subject> {
        ids.into_iter().map(subject).collect()
    }
    let cards = |role| all(content.cards.matching(|_, card| card.role == role), Subject::Card);
    let enemies = |tier| all(content.enemies.matching(|_, kind| kind.tier == tier), Subject::Enemy);
    let relics = |masks| all(content.relics.matching(|_, it| it.is_mask == masks), Subject::Relic);
    let mut shelves = match tab {
        0 => vec![
            (Str::VillageActives, cards(CardRole::Active)),
            (Str::VillagePassives, cards(CardRole::Passive)),
            (Str::VillageSupply, cards(CardRole::Supply)),
        ],
        1 => vec![
            (Str::VillageAwakenings, cards(CardRole::Awakening)),
            (Str::BuildSeals, all(content.seals.ids(), Subject::Seal)),
        ],
        2 => vec![
            (Str::VillageRelics, relics(false)),
            (Str::BuildMasks, relics(true)),
            (Str::BuildTalismans, all(content.talismans.ids(), Subject::Talisman)),
        ],
        3 => vec![
            (Str::VillageEnemies, enemies(Tier::Normal)),
            (Str::VillageElites, enemies(Tier::Elite)),
            (Str::VillageBosses, enemies(Tier::Boss)),
        ],
        _ => vec![
            (Str::VillageActs, all(content.acts.ids(), Subject::Act)),
            (Str::VillageEnvironments, all(content.environments.ids(), Subject::Environment)),
            (Str::VillageEvents, all(content.events.ids(), Subject::MapEvent)),
            (Str::VillageBoons, all(content.boons.ids(), Subject::Boon)),
            (Str::VillageTwists, all(content.twists.ids(), Subject::Twist)),
        ],
    };
    shelves.retain(|(_, subjects)| !subjects.is_empty());
    shelves
}

impl Subject {
    /// Whether the player has met it, or come far enough to have heard of it.
    pub fn is_known(self, cx: &Cx) -> bool {
        let (content, profile) = (cx.content, cx.profile());
        let reached = |act: &ActId| act.index() <= profile.furthest_act.position(content);
        let is_open = |entry| !profile.is_locked(content, entry);
        // The result card has shown what was unlocked.
        let earned = |entry: PoolEntry| entry.rules(content).unlock.is_some() && is_open(entry);
        match self {
            Self::Card(id) if earned(id.into()) => true,
            Self::Relic(id) if earned(id.into()) => true,
            Self::Card(id) => {
                let starts_with =
                    content.classes[Id::new(0)].deck.iter().chain(&content.rules.supply);
                profile.seen_cards.contains(content.cards.key(id))
                    || starts_with.into_iter().any(|&card| card == id)
            }
            Self::Relic(id) => profile.seen_relics.contains(content.relics.key(id)),
            Self::Enemy(id) => {
                id == content.active_enemy || profile.seen_enemies.contains(content.enemies.key(id))
            }
            Self::Act(id) => reached(&id),
            Self::MapEvent(id) => {
                let acts = &content.events[id].draw.acts;
                profile.runs > 0
                    && (acts.is_empty() || acts.iter().any(reached))
                    && is_open(id.into())
            }
            Self::Boon(id) => is_open(id.into()),
            Self::Talisman(id) => is_open(id.into()),
            Self::Seal(_) | Self::Environment(_) | Self::Twist(_) => true,
        }
    }

    /// The entry that chance must bring for a run to have it: for an awakening, its active.
    pub fn drawn_as(self, content: &Content) -> Option<PoolEntry> {
        match self {
            Self::Card(id) => Some(awakens_from(content, id).unwrap_or(id).into()),
            Self::Relic(id) => Some(id.into()),
            Self::MapEvent(id) => Some(id.into()),
            Self::Boon(id) => Some(id.into()),
            Self::Talisman(id) => Some(id.into()),
            Self::Seal(_)
            | Self::Enemy(_)
            | Self::Act(_)
            | Self::Environment(_)
            | Self::Twist(_) => None,
        }
    }

    /// Its name and its description.
    pub fn texts(self, content: &Content) -> (&Text, &Text) {
        let perk = match self {
            Self::Card(id) => return (&content.cards[id].name, &content.cards[id].desc),
            Self::Enemy(id) => return (&content.enemies[id].name, &content.enemies[id].desc),
            Self::MapEvent(id) => return (&content.events[id].name, &content.events[id].desc),
            Self::Boon(id) => return (&content.boons[id].name, &content.boons[id].desc),
            Self::Talisman(id) => {
                return (&content.talismans[id].name, &content.talismans[id].desc);
            }
            Self::Seal(id) => &content.seals[id].perk,
            Self::Relic(id) => &content.relics[id].perk,
            Self::Act(id) => &content.acts[id].perk,
            Self::Environment(id) => &content.environments[id],
            Self::Twist(id) => &content.twists[id],
        };
        (&perk.name, &perk.desc)
    }

    pub fn name(self, cx: &Cx) -> String {
        let name = cx.say(self.texts(cx.content).0);
        if self.is_known(cx) {
            describe::literal(name)
        } else {
            cx.text(Str::VillageUnknown).into()
        }
    }

    /// What it does, or how to come to know it.
    pub fn summary(self, cx: &Cx) -> String {
        match self.face(cx) {
            Some(face) => face.body,
            None if self.is_known(cx) => describe::text(self.texts(cx.content).1, cx.lang()),
            None => cx.text(Str::VillageNotMet).into(),
        }
    }

    /// A cut-out picture, which can also be drawn as a silhouette.
    pub fn icon(self, content: &Content) -> Picture {
        match self {
            Self::Card(id) => art::card_icon(content, id),
            Self::Relic(id) => art::relic_icon(content, id),
            Self::Seal(id) => art::seal(content, id),
            Self::Talisman(id) => art::talisman(content, id),
            Self::Enemy(id) => art::enemy(content, id, false),
            Self::Act(id) => {
                let fights = content.encounters.iter().map(|(_, encounter)| encounter);
                let own = fights.filter(|encounter| encounter.act == Some(id));
                let mut cast = own.flat_map(|encounter| encounter.enemies());
                let boss = cast.find(|&kind| content.enemies[kind].tier == Tier::Boss);
                boss.map_or(Art::UiPeak.into(), |boss| art::enemy(content, boss, false))
            }
            Self::Environment(id) => art::icon(content, content.environments.key(id)),
            Self::MapEvent(_) => Art::UiNodeEvent.into(),
            Self::Boon(id) => art::named(content, &content.boons[id].art),
            Self::Twist(_) => Art::UiCalendar.into(),
        }
    }

    /// The card that it is dealt as, if it is one and has been met.
    pub fn face(self, cx: &Cx) -> Option<Face> {
        match self {
            _ if !self.is_known(cx) => None,
            // The page gives the recipe itself, keeping what has not been met a secret.
            Self::Card(id) => Some(Face { partner: None, ..Face::card(cx, id, 1) }),
            Self::Relic(id) => Some(Face::relic(cx, id)),
            Self::Seal(id) => Some(Face::seal(cx, id)),
            Self::Talisman(id) => Some(Face::talisman(cx, id)),
            Self::Boon(id) => Some(Face::boon(cx, id)),
            _ => None,
        }
    }

    /// A landscape picture, if it has one. A backdrop is too costly to decode for a mere tile.
    pub fn painting(self, content: &Content, on_tile: bool) -> Option<Picture> {
        match self {
            Self::MapEvent(id) => {
                Picture::find(&content.pack_art, "events", content.events.key(id))
            }
            Self::Act(id) if !on_tile => Some(art::backdrop(content, id, "stage")),
            _ => None,
        }
    }
}
