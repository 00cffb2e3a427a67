//! The kinds of part that a figure has.

/// What a part is to a clip. The names are those of rigs and of `clips.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Carries the whole figure, and holds what stays put when the body sways.
    Ground,
    Body,
    Leg,
    Head,
    /// The head of a beast, which strikes by biting.
    Jaws,
    Eye,
    Plume,
    Weapon,
    Spear,
    Bow,
    Lamp,
    Arm,
    Wing,
    Tail,
    Mote,
}

impl Role {
    pub const ALL: [Role; 15] = {
        use Role::*;
        [Ground, Body, Leg, Head, Jaws, Eye, Plume, Weapon, Spear, Bow, Lamp, Arm, Wing, Tail, Mote]
    };

    /// What it hangs from: the first of these that the rig has.
    pub(super) fn parents(self) -> &'static [Role] {
        use Role::*;
        match self {
            Ground | Body | Leg | Mote => &[],
            Head | Jaws | Weapon | Spear | Bow | Arm | Wing | Tail => &[Body],
            Eye | Plume => &[Head, Jaws, Body],
            Lamp => &[Weapon, Bow, Body],
        }
    }
}
