//! The panel of a game in play.

use wuzi_engine::Level;
use wuzi_picture::{Shape, Symbol};
use wuzi_play::{Action, LiveGame, Seat};
use wuzi_words::t;

use super::pace::{dot_count, pace_buttons};
use super::place::fitted_place_button;
use super::{header, mood, move_list, opening, place_button, players};
use crate::game::panel;
use crate::game::turn::{Act, Computers};
use crate::game::win::Restart;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{height, space};
use crate::ui::{El, Slot, Ui};

const PLAYER_CARD_HEIGHT: f32 = 70.0;
/// The players' cards are lower during an opening, whose own card needs the room.
const OPENING_PLAYER_CARD_HEIGHT: f32 = 52.0;
/// The size of the opponent's face where it stands in the place of the move list.
const LARGE_FACE_SIZE: f32 = 150.0;
/// A board with no side longer than this is a small one, and has no move list.
const SMALL_BOARD_SIDE: u8 = 9;
/// A narrow panel needs this height for a move list, and for the players' keys.
const MOVE_LIST_ROOM: f32 = 400.0;
/// A narrow panel needs this height, under the players, to give Place a row of its own.
const PLACE_ROW_ROOM: f32 = 250.0;
/// The note about a stand-in shows for this many stones after the opening.
const STAND_IN_NOTE_STONES: usize = 4;

/// Returns the panel of a game that is being played at this computer.
pub(super) fn view(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    Some(if ui.is_narrow() { narrow_panel(ui, game) } else { wide_panel(ui, game) })
}

fn wide_panel(ui: &Ui, game: &LiveGame) -> El {
    let (card_height, status) = match game.opening_step() {
        Some(step) => {
            (OPENING_PLAYER_CARD_HEIGHT, opening::view(ui, game, step, pace_buttons(ui, game)))
        }
        None => (PLAYER_CARD_HEIGHT, turn_status(ui, game).padding(0.0, space::NORMAL)),
    };
    let middle = if has_move_list(game) { move_list::view(ui) } else { large_face(ui, game) };
    let redo = ui.button("redo").bound(KeyAction::Redo).enabled(game.can_redo());
    let mut buttons = vec![panel::undo_button(ui, game), redo.on(redo_intent(game))];
    buttons.extend(ui.slot(Slot::HintButton));
    let restart = ui.link("restart").bound(KeyAction::Restart).on(Restart);
    El::column(space::NORMAL)
        .child(players::players(ui, game, card_height))
        .child(status)
        .child(stand_in_note(ui, game))
        .child(middle)
        .child(ui.slot(Slot::Advice))
        .children(panel::messages(ui))
        .child(place_button(ui))
        .child(ui.buttons(buttons))
        .child(panel::link_row(ui, [restart]))
        .child(panel::footer(ui))
}

fn narrow_panel(ui: &Ui, game: &LiveGame) -> El {
    let mut footer = panel::footer(ui).wrapping();
    let status = match game.opening_step() {
        Some(step) => opening::view(ui, game, step, pace_buttons(ui, game)),
        None => {
            footer = footer.child(pace_buttons(ui, game));
            players::turn_card(ui, game, text::turn(ui, game, dot_count(ui)))
        }
    };
    let is_roomy = ui.screen_layout().panel.height() >= MOVE_LIST_ROOM;
    let lists_moves = has_move_list(game) && is_roomy;
    let shows_keys = ui.board().has_two_cursors() && ui.has_keys() && is_roomy;
    El::column(space::SNUG)
        .child(header::unless_above_board(ui))
        .child(status)
        .child(shows_keys.then(|| players::keys_lines(ui, game)))
        .child(stand_in_note(ui, game))
        .child(lists_moves.then(|| move_list::view(ui)))
        .child(footer)
        .child(ui.slot(Slot::Advice))
        .children(panel::messages(ui))
        .child(narrow_buttons(ui, game).pinned())
        // Restart has its button in the menu.
        .child(panel::restart_key().pinned())
}

/// Says whether the game lists its moves. The games for children do not.
fn has_move_list(game: &LiveGame) -> bool {
    let size = game.rules().size();
    let is_small = size.width().max(size.height()) <= SMALL_BOARD_SIDE;
    !is_small && game.opponent_level() != Some(Level::Gentle)
}

/// Returns the room of the move list, with the face of one person's opponent in it.
fn large_face(ui: &Ui, game: &LiveGame) -> El {
    let opponent = game.lone_human().map(|seat| game.color_of(!seat));
    let face = opponent.and_then(|side| mood::face(ui, game, side, LARGE_FACE_SIZE));
    let has_room = game.opening_step().is_none();
    El::column(0.0).grow(1.0).centered().clipped().child(face.filter(|_| has_room))
}

/// Returns the row that says whose turn it is, and what was played last.
fn turn_status(ui: &Ui, game: &LiveGame) -> El {
    let title = text::turn(ui, game, dot_count(ui));
    let detail = text::last_move_or_goal(ui, game.game());
    El::row(space::NORMAL).child(panel::status(ui, title, detail)).child(pace_buttons(ui, game))
}

/// Returns the note that Master has taken the opening's steps for an outside engine.
fn stand_in_note(ui: &Ui, game: &LiveGame) -> Option<El> {
    let seat = Seat::BOTH.into_iter().find(|&seat| ui.get::<Computers>().has_stand_in(seat))?;
    if game.game().stone_count() >= game.opening_progress().stones() + STAND_IN_NOTE_STONES {
        return None;
    }
    let name = ui.board().players(ui).name(game.color_of(seat));
    Some(ui.caption(t!(ui, "stand-in", name = name)).padding(space::TIGHT, 0.0))
}

fn redo_intent(game: &LiveGame) -> Act {
    Act(game.own_seat(), Action::Redo)
}

/// Returns Place over a row of small buttons or, where room is short, in the middle of that row.
fn narrow_buttons(ui: &Ui, game: &LiveGame) -> El {
    let undo = panel::undo_button(ui, game);
    let redo = ui.button("redo").icon(Shape::Symbol(Symbol::Redo)).bound(KeyAction::Redo);
    let redo = redo.enabled(game.can_redo()).on(redo_intent(game));
    let hint = ui.slot(Slot::HintButton);
    let menu = panel::menu_symbol(ui);

    let has_room = header::room_below(ui) >= PLACE_ROW_ROOM && game.opening_step().is_none();
    match fitted_place_button(ui, !has_room && game.can_redo()) {
        Some(place) if !has_room => {
            let small = |button: El| button.size(height::TOUCH, height::MAIN);
            El::row(space::TIGHT)
                .child(small(undo))
                .child(game.can_redo().then(|| small(redo)))
                .child(place.grow(1.0))
                .child(hint.map(small))
                .child(small(menu))
        }
        place => {
            let buttons = [Some(undo), Some(redo), hint, Some(menu)].into_iter().flatten();
            El::column(space::CLOSE).child(place).child(ui.buttons(buttons))
        }
    }
}
