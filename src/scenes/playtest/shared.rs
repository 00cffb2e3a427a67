//! What the playtest kit and its panels share.

use super::jump::Plan;
use crate::save::ProfileOwner;
use std::cell::RefCell;
use std::rc::Rc;

/// What the panel asks of the kit.
#[derive(Clone, Copy)]
pub enum PanelRequest {
    HandTo(ProfileOwner),
    ExportTouches,
    ExportReplay,
    ExportCrash,
    Erase,
}

/// What outlasts the panel.
pub struct PanelState {
    pub overlay: bool,
    pub request: Option<PanelRequest>,
    /// What the next tester will be called.
    pub next_name: Option<String>,
    pub tab: usize,
    pub plan: Plan,
}

impl PanelState {
    /// A tester should see the game as a player would.
    pub fn of(owner: ProfileOwner) -> PanelState {
        PanelState {
            overlay: owner == ProfileOwner::Owner,
            request: None,
            next_name: None,
            tab: 0,
            plan: Plan::default(),
        }
    }
}

pub type Shared = Rc<RefCell<PanelState>>;
