//! What the window shows everyone in a club: the boards, the standings and the rating list.

use wuzi_net::club::view::{BoardRow, RankRow};
use wuzi_words::t;

use super::visit::Visit;
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui};

const PLACE_WIDTH: f32 = 36.0;
const FIGURE_WIDTH: f32 = 60.0;
/// No more rows of a list than this are shown, whatever a server sends.
const MAX_ROWS: usize = 50;

/// Returns a card for each of the bulletin's lists that has anything in it.
pub(super) fn cards(ui: &Ui, visit: &Visit) -> Vec<El> {
    let Some(bulletin) = &visit.bulletin else { return Vec::new() };
    let mut cards = Vec::new();
    if let Some(round) = &bulletin.round {
        let notes = round.notes.iter().map(|note| ui.caption(note.clone()));
        cards.push(
            boards_card(ui, visit, "board", round.title.clone(), &round.boards).children(notes),
        );
        let title = format!("{} · {}", t!(ui, "club-points"), bulletin.tie_break);
        cards.push(table_card(ui, t!(ui, "club-standings"), title, &bulletin.standings));
    }
    if !bulletin.friendly.is_empty() {
        cards.push(boards_card(ui, visit, "friendly", t!(ui, "club-friendly"), &bulletin.friendly));
    }
    if !bulletin.ratings.is_empty() {
        let title = format!("{} · {}", t!(ui, "club-rating"), t!(ui, "club-games"));
        cards.push(table_card(ui, t!(ui, "club-ratings"), title, &bulletin.ratings));
    }
    cards
}

/// Returns a text that takes what room a button at its right leaves.
pub(super) fn line_with_button(ui: &Ui, text: String, button: Option<El>) -> El {
    El::row(space::NORMAL).child(ui.text(text, font::LABEL).grow(1.0)).child(button)
}

/// Returns a list of games, each with a button that watches it if it is on the phones.
fn boards_card(ui: &Ui, visit: &Visit, group: &str, title: String, boards: &[BoardRow]) -> El {
    let rows = boards.iter().take(MAX_ROWS).enumerate().map(|(index, board)| {
        let state = match board.watch {
            Some(watch) => {
                let button = ui.labelled(format!("{group}/{index}"), board.state.clone()).small();
                button.on(visit.go_to_game(watch))
            }
            None => ui.caption(board.state.clone()).no_wrap(),
        };
        let players = t!(ui, "versus", black = board.black.as_str(), white = board.white.as_str());
        line_with_button(ui, format!("{}. {players}", index + 1), Some(state))
    });
    ui.card(space::CLOSE).child(ui.caption(title)).children(rows)
}

fn table_card(ui: &Ui, title: String, figures: String, lines: &[RankRow]) -> El {
    let cell = |text: String| ui.text(text, font::LABEL);
    let rows = lines.iter().take(MAX_ROWS).map(|line| {
        El::row(space::NORMAL)
            .child(cell(line.place.to_string()).width(PLACE_WIDTH))
            .child(cell(line.name.clone()).grow(1.0))
            .children(line.figures.clone().map(|figure| cell(figure).width(FIGURE_WIDTH)))
    });
    let head = El::row(space::NORMAL).child(ui.caption(title).grow(1.0)).child(ui.caption(figures));
    ui.card(space::TIGHT).child(head).children(rows)
}
