//! The panel of a replay: the players, the variations, the comment, the moves and the steps.

use bevy::prelude::*;
use wuzi_rules::Color as Side;
use wuzi_study::{Replay, Seek};
use wuzi_words::t;

use crate::game::board::{Browse, Mode};
use crate::game::panel::{self, AddPanel, move_list};
use crate::study::analysis::{self, Analysis};
use crate::study::open::OpenStudy;
use crate::study::parts;
use crate::text;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Shortcut, Slot, Ui};

const PIECE_SIZE: f32 = 18.0;
/// The gap between a player's piece and their name.
const PIECE_GAP: f32 = 7.0;
const COMMENT_MIN_HEIGHT: f32 = 60.0;
/// The game's date and title are cut to this many characters.
const LONGEST_TITLE: usize = 80;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Mode::Replay, view);
}

fn view(ui: &Ui) -> Option<El> {
    let replay = ui.board().replay()?;
    let view = El::column(space::CLOSE)
        .children(top_cards(ui, replay))
        .child(comment(ui, replay))
        .child(move_list::view(ui))
        .children(panel::messages(ui))
        .child(parts::steps(ui, replay))
        .child(toolbar(ui))
        .child(exit_buttons(ui))
        .child(panel::footer(ui));
    Some(view.scrolls_to_top_on(ui.get::<Analysis>().is_on()))
}

/// Returns the cards above the comment. The last is the analysis, or else the coach's review.
fn top_cards(ui: &Ui, replay: &Replay) -> Vec<El> {
    let mut cards = vec![header(ui, replay)];
    cards.extend(parts::file_guesses(ui, replay));
    cards.extend(variations(ui, replay));

    let is_analysed = ui.get::<Analysis>().is_on();
    let advice = if is_analysed { Some(analysis::card::view(ui)) } else { ui.slot(Slot::Review) };
    if let Some(advice) = advice {
        // A narrow form shows only its first cards without scrolling.
        if ui.is_narrow() && (is_analysed || advice.is_news) {
            cards.insert(0, advice);
        } else {
            cards.push(advice);
        }
    }
    cards
}

/// Returns the card that says who played, when, and how far the replay has come.
fn header(ui: &Ui, replay: &Replay) -> El {
    let info = replay.info();
    let about = text::shortened(&format!("{} {}", info.date, info.title), LONGEST_TITLE);
    let players = Side::BOTH.map(|side| player(ui, replay, side));
    ui.card(space::THIN)
        .padding(space::ROOMY, space::CARD)
        .child(El::row(space::NORMAL).children(players))
        .child((!about.is_empty()).then(|| ui.one_line("about", ui.caption(about))))
        .child(parts::game_switch(ui, replay))
        .child(ui.text(status(ui, replay), font::HEADING).bold().named("status"))
        .child(ui.caption(status_detail(ui, replay)))
}

/// Returns a side's piece, with its player's name.
fn player(ui: &Ui, replay: &Replay, side: Side) -> El {
    let name = ui.text(ui.board().players(ui).name(side), font::LABEL).bold();
    El::row(PIECE_GAP)
        .grow(1.0)
        .child(ui.piece(replay.rules(), side, PIECE_SIZE))
        .child(ui.one_line(format!("name/{}", side.name()), name).grow(1.0))
}

/// Returns the result at the end of the game, and the move's number before it.
fn status(ui: &Ui, replay: &Replay) -> String {
    if let Some(finish) = replay.finish() {
        return ui.board().players(ui).verdict(finish);
    }
    let played = replay.listed_up_to(replay.depth());
    t!(ui, "move-of", n = played, total = replay.listed_count())
}

/// Returns how the game ended, or else the last move and whose turn it is.
fn status_detail(ui: &Ui, replay: &Replay) -> String {
    let game = replay.game();
    if let Some(finish) = replay.finish() {
        return text::manner(ui, game, finish);
    }
    let to_move = text::to_move(ui, game);
    match text::last_move(ui, game) {
        Some(last_move) => format!("{last_move} · {to_move}"),
        None => to_move,
    }
}

/// Returns the row that leads to the last move's alternatives, and back to the main line.
fn variations(ui: &Ui, replay: &Replay) -> Option<El> {
    let main_line = replay
        .branching_depth()
        .map(|_| ui.button("main-line").small().on(Browse(Seek::MainLine)).height(height::TINY));
    let row = El::row(space::TIGHT).padding(space::TIGHT, 0.0);
    let (alternatives, index) = replay.alternatives();
    let count = alternatives.len();
    if count < 2 {
        let main_line = main_line?;
        return Some(row.child(ui.caption(t!(ui, "in-variation")).grow(1.0)).child(main_line));
    }

    let arrow = |id, sign, key, offset: usize| {
        let node = alternatives[(index + offset) % count];
        let button = ui.labelled(id, String::from(sign)).spoken(id).small();
        let button = button.quiet_key(Shortcut::Key(key)).on(Browse(Seek::Node(node)));
        button.size(parts::ARROW_WIDTH, height::TINY)
    };
    let label = t!(ui, "variation-of", n = index + 1, total = count);
    let row = row
        .child(ui.text(label, font::SMALL).no_wrap().grow(1.0))
        .child(arrow("variation-before", "↑", KeyCode::ArrowUp, count - 1))
        .child(arrow("variation-after", "↓", KeyCode::ArrowDown, 1))
        .child(main_line);
    Some(row)
}

/// Returns the record's comment on the position, if it has one.
fn comment(ui: &Ui, replay: &Replay) -> Option<El> {
    let comment = replay.notes().comment.trim();
    if comment.is_empty() {
        return None;
    }
    let content = El::column(0.0).child(parts::comment_text(ui, comment).named("comment-text"));
    let card = ui
        .card(0.0)
        .padding(space::ROOMY, space::NORMAL)
        .grow(1.0)
        .style(|node| node.min_height = px(COMMENT_MIN_HEIGHT))
        .child(ui.scrolling_text("comment", ui.board().revision(), content));
    Some(card)
}

fn toolbar(ui: &Ui) -> El {
    let study = ui.labelled("open-study", t!(ui, "way-study")).small();
    ui.toolbar([
        analysis::card::switch(ui),
        parts::numbers_button(ui),
        study.enabled(!ui.board().hides_fouls()).on(OpenStudy),
        parts::play_on_button(ui),
    ])
}

/// Returns Back and Menu. A narrow form has Menu beside the steps instead.
fn exit_buttons(ui: &Ui) -> El {
    let mut buttons = vec![parts::leave_button(ui).height(height::PANEL)];
    if !ui.is_narrow() {
        buttons.push(panel::menu_button(ui).height(height::PANEL));
    }
    ui.buttons(buttons)
}
