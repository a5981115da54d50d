//! The panel beside the board while the state is [`Phase::GameOver`](super::Phase::GameOver).

use wuzi_play::{Action, LiveGame};
use wuzi_record::Finish;
use wuzi_words::t;

use super::card::manner;
use super::{PlayAgain, play_again_button, result_card};
use crate::game::panel::{self, header};
use crate::game::turn::Act;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::Go;
use crate::ui::sizes::{height, space};
use crate::ui::{El, Slot, Ui};

/// A narrow panel needs this height, under the result, for both the offer and the coach's words.
const OFFER_ROOM: f32 = 210.0;

/// Returns the panel of a game that has ended at this computer.
pub fn game_over_panel(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let finish = game.finish()?;
    let panel =
        if ui.is_narrow() { narrow_panel(ui, game, finish) } else { wide_panel(ui, game, finish) };
    Some(panel.child(panel::restart_key().pinned()))
}

fn wide_panel(ui: &Ui, game: &LiveGame, finish: Finish) -> El {
    let undo = ui.link("undo").bound(KeyAction::Undo).enabled(panel::can_undo(ui, game));
    let undo = undo.on(Act(game.own_seat(), Action::Undo));
    let leave = ui.labelled_link("leave", t!(ui, "start-screen")).bound(KeyAction::No);
    El::column(space::NORMAL)
        .child(result_card(ui, game, finish))
        .child(play_again(ui))
        .child(ui.slot(Slot::NextGameOffer))
        .child(ui.slot(Slot::Review))
        .child(El::spacer())
        .children(panel::messages(ui))
        .child(panel::link_row(ui, [undo, leave.on(Go::Home)]))
        .child(panel::footer(ui))
}

/// Returns the panel in which the result, the coach's words and Play again are in view together.
fn narrow_panel(ui: &Ui, game: &LiveGame, finish: Finish) -> El {
    let mut ways_on = [ui.slot(Slot::Review), ui.slot(Slot::NextGameOffer)];
    if ui.board().is_won() && header::room_below(ui) >= OFFER_ROOM {
        ways_on.reverse();
    }
    let lacks_manner = ui.slot(Slot::Gains).is_some();
    let leave = ui.labelled("leave", t!(ui, "start-screen")).bound(KeyAction::No).on(Go::Home);
    let square = |button: El| button.size(height::MAIN, height::MAIN);
    let undo = panel::undo_button(ui, game);
    // The coach's button takes the place of Undo, which moves up beside Start screen.
    let (first_button, other_buttons) = match ui.slot(Slot::RetryButton) {
        Some(retry) => (retry.height(height::MAIN), vec![undo, leave]),
        None => (square(undo), vec![leave]),
    };
    let buttons = El::row(space::TIGHT)
        .child(first_button)
        .child(play_again(ui).grow(1.0))
        .child(square(panel::menu_symbol(ui)));
    El::column(space::SNUG)
        .child(header::unless_above_board(ui))
        .children(ways_on.into_iter().flatten())
        .child(ui.buttons(other_buttons))
        .child(lacks_manner.then(|| manner(ui, game, finish)))
        .child(panel::footer(ui))
        .children(panel::messages(ui))
        .child(buttons.pinned())
}

fn play_again(ui: &Ui) -> El {
    play_again_button(ui, Some(PlayAgain::SameOpponent.into()))
}
