//! The large button that places a stone on the point that has been aimed at.

use wuzi_rules::Point;
use wuzi_words::t;

use super::main_size;
use crate::game::input::{Place, needs_aim};
use crate::ui::intent::Intent;
use crate::ui::pending::Pointer;
use crate::ui::viewport::TouchOnly;
use crate::ui::{El, Ui};

/// Returns the Place button, unless one click or touch is enough to place a stone. It is disabled
/// until a point is aimed at.
pub fn place_button(ui: &Ui) -> Option<El> {
    fitted_place_button(ui, false)
}

/// Returns the Place button, whose label is one word if its row is crowded.
pub(super) fn fitted_place_button(ui: &Ui, is_crowded: bool) -> Option<El> {
    let board = ui.board();
    let is_finger = ui.get::<Pointer>().is_finger || ui.get::<TouchOnly>().0;
    if board.is_watched() || !needs_aim(is_finger, ui.get(), board, ui.settings()) {
        return None;
    }
    let aimed = aimed_point(ui);
    let label = match aimed {
        _ if is_crowded => t!(ui, "place-stone"),
        Some(point) => t!(ui, "place-at", point = board.rules().size().point_name(point)),
        None if board.awaits_stone() => t!(ui, "aim-first"),
        None => t!(ui, "place-stone"),
    };
    let intent = aimed.map(|point| Intent::from(Place(point)));
    let button = ui.labelled("place-stone", label).primary().enabled(intent.is_some());
    Some(main_size(button.on(intent.unwrap_or_default())))
}

/// Returns the point that the Place button would play, if there is one.
pub fn aimed_point(ui: &Ui) -> Option<Point> {
    let board = ui.board();
    ui.get::<Pointer>().aimed_in(board.revision()).filter(|&point| board.check(point).is_ok())
}
