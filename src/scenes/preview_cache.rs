//! Remembers the rules' previews for as long as the run stays the same, as screens ask at every frame.

use crate::content::Content;
use crate::rules::{Item, Ledger, Move, MovePreview, Refusal, Run};
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

/// It knows a change by comparing runs, so that no way of changing one can leave it stale.
#[derive(Default)]
pub struct PreviewCache(RefCell<Option<Answers>>);

/// What the rules have said about one run.
struct Answers {
    /// The content's.
    fingerprint: u64,
    run: Rc<Run>,
    moves: Vec<(Move, Result<MovePreview, Refusal>)>,
    items: Vec<(Item, Ledger)>,
}

impl PreviewCache {
    /// A copy of the run. Asking about that copy saves even the comparison.
    pub fn share(&self, content: &Content, run: &Run) -> Rc<Run> {
        self.about(content, run).run.clone()
    }

    pub fn foresee(
        &self,
        content: &Content,
        run: &Run,
        made: &Move,
    ) -> Result<MovePreview, Refusal> {
        recall(&mut self.about(content, run).moves, made, || run.foresee(content, made))
    }

    pub fn foresee_item(&self, content: &Content, run: &Run, item: Item) -> Ledger {
        recall(&mut self.about(content, run).items, &item, || run.foresee_item(content, item))
    }

    fn about(&self, content: &Content, run: &Run) -> RefMut<'_, Answers> {
        let fingerprint = content.fingerprint;
        let holds = |known: &Answers| {
            known.fingerprint == fingerprint
                && (std::ptr::eq(&*known.run, run) || *known.run == *run)
        };
        RefMut::map(self.0.borrow_mut(), |answers| {
            answers.take_if(|known| !holds(known));
            answers.get_or_insert_with(|| {
                let run = Rc::new(run.clone());
                Answers { fingerprint, run, moves: Vec::new(), items: Vec::new() }
            })
        })
    }
}

fn recall<Q: Clone + PartialEq, A: Clone>(
    answers: &mut Vec<(Q, A)>,
    question: &Q,
    ask: impl FnOnce() -> A,
) -> A {
    let index = answers.iter().position(|(asked, _)| asked == question).unwrap_or_else(|| {
        answers.push((question.clone(), ask()));
        answers.len() - 1
    });
    answers[index].1.clone()
}

#[test]
fn answers_last_until_the_run_changes() {
    use crate::rules::{Destination, Jump, NodeKind};
    let (content, cache) = (Content::built_in(), PreviewCache::default());
    let mut run = Run::jump(content, &Jump::new(1, Destination::Node(NodeKind::Rest)));
    let shared = cache.share(content, &run);
    assert_eq!(cache.foresee(content, &shared, &Move::Heal), Err(Refusal::FullHp));
    assert!(Rc::ptr_eq(&shared, &cache.share(content, &run)));
    assert_eq!(cache.about(content, &run).moves.len(), 1);

    run.state.hero.hp -= 7;
    let healing = MovePreview::Sure(Ledger(vec![(crate::rules::Measure::Hp, 7)]));
    assert_eq!(cache.foresee(content, &run, &Move::Heal), Ok(healing));
    assert_eq!(*cache.share(content, &run), run);
}
