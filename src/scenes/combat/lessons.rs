//! What there is to teach: when each lesson is due, what it says, and what it points at.

pub use super::board_lessons::BoardLesson;
use super::controls::Controls;
use super::examples;
use super::layout::CLOCK_HEIGHT;
use super::notes::hazard_text;
use super::view::CombatView;
use crate::content::{Family, Hazard, Str, describe};
use crate::rules::{Block, Links, Move, MovePreview, Run};
use crate::scenes::Cx;
use crate::scenes::common::{Cluster, art};
use crate::ui::{Art, Rect, Ui};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Chain,
    Energy,
    /// With no attack on the board, other chains bring new blocks.
    Dig,
    Intent,
    Defense,
    /// How to call a chain off.
    Cancel,
    Targets,
    Explain,
    Hazard(Hazard),
    Spark,
    Ready,
    Par,
    Board(BoardLesson),
}

impl Lesson {
    /// In the order in which they are given, when several are due.
    pub fn all() -> impl Iterator<Item = Lesson> {
        use Lesson::{
            Cancel, Chain, Defense, Dig, Energy, Explain, Intent, Par, Ready, Spark, Targets,
        };
        let hazards =
            [Hazard::Bomb, Hazard::Stone, Hazard::Frost, Hazard::Curse].map(Lesson::Hazard);
        use BoardLesson::{Candle, ImpStrike, Imps, Oil, Omens, Power, Rings, Stagger};
        // A line that follows a lesson comes at once. So do threats, as their chance soon passes.
        let urgent = [Stagger, ImpStrike, Oil, Omens, Imps].map(Lesson::Board);
        let calm = [Power, Candle, Rings].map(Lesson::Board);
        let basics = [Chain, Energy, Dig, Intent, Defense].into_iter().chain(urgent);
        basics
            .chain([Cancel, Targets, Explain])
            .chain(hazards)
            .chain(calm)
            .chain([Spark, Par, Ready])
    }

    /// Its name in the profile.
    pub fn key(self) -> &'static str {
        use crate::content::Named;
        match self {
            Lesson::Chain => "chain",
            Lesson::Energy => "energy",
            Lesson::Dig => "dig",
            Lesson::Intent => "intent",
            Lesson::Defense => "defense",
            Lesson::Cancel => "cancel",
            Lesson::Targets => "targets",
            Lesson::Explain => "explain",
            Lesson::Hazard(hazard) => hazard.name(),
            Lesson::Spark => "spark",
            Lesson::Ready => "ready",
            Lesson::Par => "par",
            Lesson::Board(lesson) => lesson.about().0,
        }
    }

    pub fn is_due(self, cx: &Cx, run: &Run) -> bool {
        let (fight, board, query) = (&run.fight, &run.state.board, run.query(cx.content));
        match self {
            Lesson::Chain | Lesson::Intent | Lesson::Cancel => true,
            Lesson::Energy => fight.player.chains > 0,
            Lesson::Dig => must_dig(&query.links()),
            Lesson::Defense => {
                let ahead =
                    run.foresee(cx.content, &Move::EndTurn).ok().and_then(MovePreview::in_fight);
                ahead.is_some_and(|ahead| ahead.preview.incoming.max > 0)
                    && examples::of_family(&query.links(), Family::Guard).is_some()
            }
            Lesson::Targets => fight.living().count() > 1,
            Lesson::Explain => cx.has_learnt(Lesson::Targets.key()),
            Lesson::Hazard(hazard) => {
                !board.cells(|block| block.hazard() == Some(hazard)).is_empty()
            }
            Lesson::Spark => !board.cells(|block| block == Block::Spark).is_empty(),
            Lesson::Ready => !run.build.ready(cx.content).is_empty(),
            Lesson::Par => fight.par.is_some_and(|par| fight.turn >= par),
            Lesson::Board(lesson) => lesson.is_due(cx, run),
        }
    }

    /// A move for the hand to show.
    pub fn example(self, cx: &Cx, run: &Run) -> Option<Move> {
        let query = run.query(cx.content);
        let of_family = |family| examples::of_family(&query.links(), family);
        let path = match self {
            Lesson::Board(lesson) => return lesson.example(cx, run),
            Lesson::Chain => of_family(Family::Attack).or_else(|| of_family(Family::Guard)),
            Lesson::Energy | Lesson::Dig if must_dig(&query.links()) => crate::bots::hint(query),
            Lesson::Defense => of_family(Family::Guard),
            _ => None,
        };
        path.map(Move::Chain)
    }

    pub fn on_board(self) -> Option<BoardLesson> {
        if let Lesson::Board(lesson) = self { Some(lesson) } else { None }
    }

    pub(super) fn text(
        self,
        cx: &Cx,
        ui: &Ui,
        controls: &Controls,
        view: &CombatView,
        example: Option<&Move>,
    ) -> String {
        let key = match self {
            Lesson::Chain if ui.keyboard_in_use() => Str::LessonChainKeys,
            Lesson::Chain if controls.gesture.is_armed() => Str::LessonChainTapped,
            Lesson::Chain => Str::LessonChain,
            Lesson::Energy => Str::LessonEnergy,
            Lesson::Dig => Str::LessonDig,
            Lesson::Intent => Str::LessonIntent,
            Lesson::Defense => Str::LessonDefense,
            Lesson::Cancel if ui.keyboard_in_use() => Str::LessonCancelKeys,
            Lesson::Cancel => Str::LessonCancel,
            Lesson::Targets => Str::LessonTargets,
            Lesson::Explain if cx.launch().touch => Str::LessonPress,
            Lesson::Explain => Str::LessonHover,
            Lesson::Hazard(hazard) => return hazard_text(cx, hazard),
            Lesson::Spark => Str::BlockSpark,
            // Where the lesson lies over the slots, it names the card instead of pointing at it.
            Lesson::Ready => match view.build.ready(cx.content).first() {
                Some(ready) if view.is_covered(view.layout.footer().actives) => {
                    let name = describe::literal(cx.say(&cx.content.cards[ready.from].name));
                    return cx.format(Str::LessonReadyNamed, &[("card", &name)]);
                }
                _ => Str::LessonReady,
            },
            Lesson::Par => Str::LessonPar,
            Lesson::Board(BoardLesson::Power) => match &controls.aim {
                Some(aim) if aim.is_whole() => Str::LessonPowerUse,
                Some(_) => Str::LessonPowerAim,
                None if ui.keyboard_in_use() => Str::LessonPowerKeys,
                None => Str::LessonPower,
            },
            Lesson::Board(BoardLesson::Imps) => {
                let path = if let Some(Move::Chain(path)) = example { &path[..] } else { &[] };
                let imp = path.iter().find_map(|&cell| view.state.board[cell].imp());
                return cx.format(Str::LessonImps, &[("n", &imp.map_or(0, |imp| imp.number))]);
            }
            Lesson::Board(lesson) => lesson.about().1,
        };
        cx.text(key).into()
    }

    /// The things on screen that it is about.
    pub fn subjects(self, cx: &Cx, view: &CombatView) -> Vec<Rect> {
        let (layout, board) = (&view.layout, &view.board.board);
        let cells = |test: &dyn Fn(Block) -> bool| {
            board.cells(test).iter().map(|cell| layout.grid.rect(cell)).collect()
        };
        match self {
            Lesson::Energy => {
                vec![view.strip_places.energy]
            }
            Lesson::Intent => {
                let line = layout.depth.line();
                let rooms = view.fight.living().map(|index| view.column(index));
                let overhead = rooms.filter(|column| !column.is_beside).map(|column| column.intent);
                overhead
                    .map(|mut room| room.cut_bottom(line).centered(72.0, line).inset(-2.0))
                    .collect()
            }
            Lesson::Hazard(hazard) => cells(&|block| block.hazard() == Some(hazard)),
            Lesson::Spark => cells(&|block| block == Block::Spark),
            Lesson::Par if layout.roomy => vec![{ layout.clock }.cut_top(26.0).shift(0.0, -1.5)],
            Lesson::Par => vec![{ layout.clock }.cut_top(CLOCK_HEIGHT)],
            Lesson::Ready if !view.is_covered(layout.footer().actives) => {
                let (ready, places) =
                    (view.build.ready(cx.content), Cluster::places(layout.footer().actives));
                let slots = view.build.actives.iter().zip(places);
                slots
                    .filter(|(slot, _)| ready.iter().any(|ready| ready.from == slot.card))
                    .map(|(_, place)| place)
                    .collect()
            }
            Lesson::Board(lesson) => lesson.subjects(cx, view),
            _ => Vec::new(),
        }
    }

    pub fn icon(self) -> Art {
        match self {
            Lesson::Chain | Lesson::Cancel | Lesson::Explain => Art::UiHand,
            Lesson::Energy => Art::UiFlame,
            Lesson::Dig => Art::UiBoard,
            Lesson::Intent => Art::UiIntentAttack,
            Lesson::Defense => Art::UiIntentDefend,
            Lesson::Targets => Art::UiTargetFront,
            Lesson::Hazard(hazard) => art::hazard_icon(hazard),
            Lesson::Spark => Art::UiTileSpark,
            Lesson::Ready => Art::UiStar,
            Lesson::Par => Art::UiStatusNightfall,
            Lesson::Board(lesson) => lesson.about().2,
        }
    }
}

pub fn must_dig(links: &Links) -> bool {
    links.any_chain() && !links.any_attack()
}
