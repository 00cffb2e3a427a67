//! The four villagers: who they are, where they live, and what they open.

use crate::content::Str;
use crate::scenes::Cx;
use crate::scenes::common::parts::round_crop;
use crate::ui::{Art, Color, Rect, Style, Ui, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Villager {
    Guide,
    Adventurer,
    Merchant,
    Librarian,
}

/// A villager's building.
#[derive(Clone, Copy, Debug)]
pub struct Home {
    art: Art,
    size: Vec2,
    /// Its middle, along the street.
    pub foot: f32,
    /// Its sign board, from its top left corner.
    board: Rect,
    sign: Str,
}

impl Home {
    /// Its place on the street, with the ground at 0.
    pub fn rect(self) -> Rect {
        Rect::new(self.foot - self.size.x / 2.0, -4.0 - self.size.y, self.size.x, self.size.y)
    }

    /// Draws it, and writes on its sign board.
    pub fn draw(self, ui: &mut Ui, cx: &Cx) {
        let rect = self.rect();
        let board = self.board.shift(rect.x, rect.y).pad(4.0, 0.0);
        let gilt = Style::new(15.0).color(Color::hex(0xFFD98A));
        ui.sprite(self.art, rect);
        ui.decor(|ui| ui.text(board, cx.text(self.sign), gilt));
    }
}

impl Villager {
    /// From left to right.
    pub const ALL: [Villager; 4] = [Self::Guide, Self::Adventurer, Self::Merchant, Self::Librarian];

    /// The name of the target that opens the panel.
    pub fn id(self) -> &'static str {
        ["guide", "adventurer", "merchant", "librarian"][self as usize]
    }

    /// The place along the street.
    pub fn x(self) -> f32 {
        [270.0, 650.0, 1020.0, 1370.0][self as usize]
    }

    pub fn art(self) -> Art {
        [Art::CastGuide, Art::CastAdventurer, Art::CastMerchant, Art::CastLibrarian][self as usize]
    }

    pub fn name(self) -> Str {
        use Str::*;
        [VillageGuide, VillageAdventurer, VillageMerchant, VillageLibrarian][self as usize]
    }

    /// What the villager is for.
    pub fn tip(self) -> Str {
        use Str::*;
        [VillageGuideTip, VillageAdventurerTip, VillageMerchantTip, VillageLibrarianTip]
            [self as usize]
    }

    pub fn greeting(self) -> Str {
        use Str::*;
        [VillageGuideSays, VillageAdventurerSays, VillageMerchantSays, VillageLibrarianSays]
            [self as usize]
    }

    pub fn home(self) -> Home {
        let home = |art, size, foot, board: Vec2, sign| Home {
            art,
            size,
            foot,
            board: Rect::new(board.x, board.y, 96.0, 28.0),
            sign,
        };
        match self {
            Self::Guide => home(
                Art::VillagePavilion,
                vec2(340.0, 296.0),
                190.0,
                vec2(122.0, 110.0),
                Str::VillagePavilion,
            ),
            Self::Adventurer => home(
                Art::VillageGate,
                vec2(400.0, 286.0),
                560.0,
                vec2(152.0, 92.0),
                Str::VillageGate,
            ),
            Self::Merchant => home(
                Art::VillageStall,
                vec2(360.0, 258.0),
                940.0,
                vec2(132.0, 8.0),
                Str::VillageStall,
            ),
            Self::Librarian => home(
                Art::VillageLibrary,
                vec2(380.0, 286.0),
                1300.0,
                vec2(142.0, 86.0),
                Str::VillageLibrary,
            ),
        }
    }

    /// Draws the face alone, in a circle.
    pub fn draw_face(self, ui: &mut Ui, center: Vec2, radius: f32) {
        let middle = [vec2(0.56, 0.47), vec2(0.48, 0.36), vec2(0.5, 0.36), vec2(0.55, 0.42)];
        round_crop(ui, self.art(), middle[self as usize], center, radius);
    }
}
