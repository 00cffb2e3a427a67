//! Loads the game, and words what the player must know about saving.

use crate::content::{Content, Str};
use crate::rules::Game;
use crate::save::snapshot::{LoadError, Loaded, decode, encode};
use crate::save::{Notice, Slot, Storage, Unusable};
use crate::scenes::Cx;
use crate::scenes::common::Confirm;
use std::sync::Arc;

/// The saved game, or a new one.
pub fn open(content: &Content, storage: Arc<dyn Storage>, name: &str) -> (Slot, Game) {
    // A file whose run cannot be loaded is set aside like any damaged one, but its profile lives on.
    let mut salvage = None;
    let (mut slot, found) = Slot::open(storage, name, |text| match decode(content, text) {
        Ok(Loaded { game, lost_run: None }) => Ok(game),
        Ok(Loaded { game, lost_run: Some(cause) }) => {
            salvage.get_or_insert(game);
            Err(Unusable::Damaged(cause))
        }
        Err(LoadError::Damaged(cause)) => Err(Unusable::Damaged(cause)),
        Err(LoadError::Newer) => Err(Unusable::Newer),
    });
    if let (None, Some(game)) = (&found, &salvage) {
        slot.save(encode(content, game));
    }
    // A trial earns nothing, and left open it would hide the real run.
    (slot, Game { trial: None, ..found.or(salvage).unwrap_or_default() })
}

/// The same game in terms of other content.
pub fn carry_over(game: &Game, from: &Content, to: &Content) -> Result<Game, String> {
    match decode(to, &encode(from, game)) {
        Ok(Loaded { game, lost_run: None }) => Ok(game),
        Ok(Loaded { lost_run: Some(cause), .. }) | Err(LoadError::Damaged(cause)) => Err(cause),
        Err(LoadError::Newer) => unreachable!("this version has just written it"),
    }
}

pub fn tell(cx: &mut Cx, notice: Notice) {
    let (title, body) = match notice {
        Notice::SavingAgain => return cx.toast(cx.text(Str::CommonSavingAgain)),
        Notice::CannotSave { cause } => {
            return cx.toast(cx.format(Str::CommonCannotSave, &[("cause", &cause)]));
        }
        Notice::OtherCopy { saving_as } => {
            (Str::CommonOtherCopyTitle, cx.format(Str::CommonOtherCopy, &[("file", &saving_as)]))
        }
        Notice::SetAside { kept_as, why, backup_opened } => {
            let why = match why {
                Unusable::Damaged(cause) => cx.format(Str::CommonSaveDamaged, &[("cause", &cause)]),
                Unusable::Newer => cx.text(Str::CommonSaveNewer).into(),
            };
            let then = if backup_opened { Str::CommonSaveBackup } else { Str::CommonSaveFresh };
            (Str::CommonSaveTitle, format!("{why}\n{}", cx.format(then, &[("file", &kept_as)])))
        }
    };
    cx.open(Confirm::notice(cx.text(title), &body));
}
