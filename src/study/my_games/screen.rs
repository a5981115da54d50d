//! The My games screen, which lists every finished or abandoned game, the newest first.

use bevy::prelude::*;
use wuzi_coach::sample_game;
use wuzi_picture::Diagram;
use wuzi_rules::Rules;
use wuzi_study::Replay;
use wuzi_words::t;

use super::filter::{self, Filter};
use super::{ChangeList, MyGames, ReplayGame, ResumeGame};
use crate::saving::files::AskForPath;
use crate::study::lists;
use crate::study::open::NewStudy;
use crate::text::{self, Players};
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{FilePurpose, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Ui};

pub(super) const LIST: &str = "games";

const ROW_HEIGHT: f32 = 88.0;
const TALL_ROW_HEIGHT: f32 = 104.0;
const THUMBNAIL_SIZE: f32 = 66.0;
const RESUME_WIDTH: f32 = 96.0;
const DELETE_WIDTH: f32 = 76.0;

// The sizes on the card that stands in place of an empty list.
const EMPTY_GAP: f32 = 22.0;
const SAMPLE_SIZE: f32 = 220.0;
const NARROW_SAMPLE_SIZE: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Games, view);
}

fn view(ui: &Ui) -> El {
    let games = ui.get::<MyGames>();
    let content = match games.count() {
        None => El::spacer(),
        Some(0) => no_games(ui),
        Some(count) => list(ui, count),
    };
    let total = games.count().filter(|&count| count > 0);
    let count = total.map(|total| match &ui.get::<Filter>().rows {
        Some(rows) => t!(ui, "games-found", n = rows.len(), total = total),
        None => t!(ui, "game-count", n = total),
    });
    El::column(ui.wide_or(space::ROOMY, space::CLOSE))
        .child(lists::header(ui, count.map(|count| ui.caption(count).named("count"))))
        .child(total.and_then(|total| filter::controls(ui, total)))
        .child(content)
        .child(footer(ui, games))
}

fn no_games(ui: &Ui) -> El {
    let sample = Diagram::close_up(&sample_game(Rules::GOMOKU));
    let message = ui.text(t!(ui, "no-games"), font::BODY).color(ui.colors.muted);
    ui.card(EMPTY_GAP)
        .grow(1.0)
        .centered()
        .child(ui.diagram(sample, ui.wide_or(SAMPLE_SIZE, NARROW_SAMPLE_SIZE)))
        .child(message.named("no-games"))
}

fn footer(ui: &Ui, games: &MyGames) -> El {
    let mut buttons = Vec::new();
    let can_undelete = games.list.can_undelete();
    if can_undelete || !ui.is_narrow() {
        let undelete = ui.button("undelete").bound(KeyAction::Undo).enabled(can_undelete);
        buttons.push(undelete.on(ChangeList::Undelete));
    }
    // Where there are tabs, this button is under the recent files.
    if !lists::has_tabs(ui) {
        buttons.push(ui.button("new-study").on(NewStudy));
    }
    buttons.push(ui.button("open").on(AskForPath(FilePurpose::Open)));
    lists::footer(ui, buttons)
}

/// Returns the list of the games that pass the filter, out of so many.
fn list(ui: &Ui, total: usize) -> El {
    let filter = ui.get::<Filter>();
    let count = filter.rows.as_ref().map_or(total, Vec::len);
    if count == 0 {
        let message = if filter.is_reading() { "filter-reading" } else { "filter-no-match" };
        let message = ui.text(t!(ui, message), font::BODY).color(ui.colors.muted);
        return El::column(0.0).grow(1.0).centered().child(message);
    }
    let rows = ui.rows_in_view(LIST, (count, row_height(ui)), None).showing(filter.version);
    let shown = rows.shown.clone().enumerate().map(|(slot, place)| {
        let index = filter.rows.as_ref().map_or(place, |passing| passing[place]);
        row(ui, index, slot, total)
    });
    ui.list(rows, El::column(0.0).children(shown))
}

fn row_height(ui: &Ui) -> f32 {
    if ui.is_tall() { TALL_ROW_HEIGHT } else { ROW_HEIGHT }
}

/// Returns a game's row, which is blank until the game has been read.
///
/// Its ids hold its `slot` in the view, so that scrolling leaves the focus in place.
fn row(ui: &Ui, index: usize, slot: usize, count: usize) -> El {
    let row = El::row(space::NORMAL)
        .height(row_height(ui))
        .padding(ui.wide_or(space::TIGHT, 0.0), space::TIGHT);
    let Some((path, entry)) = ui.get::<MyGames>().row(index) else { return row };

    // The count in the id makes this a new control after each deletion, so that a double click
    // does not delete two games.
    let delete = ui
        .labelled_link(format!("delete/{slot}/{count}"), t!(ui, "delete"))
        .on(ChangeList::Delete(index))
        .width(DELETE_WIDTH);
    let game = match entry {
        Ok(game) => game,
        Err(error) => {
            let cause = text::read_error(ui, error);
            let message = t!(ui, "cannot-open", file = text::file_name(path), cause = cause);
            return row.child(empty_card(ui).child(ui.caption(message))).child(delete);
        }
    };

    let row = row.child(game_card(ui, game, index, slot));
    let resume = game.finish().is_none().then(|| resume_button(ui, index, slot));
    if ui.is_tall() {
        row.child(El::column(0.0).child(resume).child(delete))
    } else {
        row.child(resume).child(delete)
    }
}

fn resume_button(ui: &Ui, index: usize, slot: usize) -> El {
    // In the tall form it stands above Delete, and is as wide.
    let width = if ui.is_tall() { DELETE_WIDTH } else { RESUME_WIDTH };
    let button = ui.labelled(format!("resume/{slot}"), t!(ui, "resume")).small();
    button.on(ResumeGame(index)).width(width)
}

fn empty_card(ui: &Ui) -> El {
    lists::row_card(ui, ui.wide_or(space::WIDE, space::NORMAL))
        .height(row_height(ui) - 2.0 * space::TIGHT)
        .padding(space::CLOSE, 0.0)
}

/// Returns a game's last position, players, details and result, on a card that opens its replay.
fn game_card(ui: &Ui, game: &Replay, index: usize, slot: usize) -> El {
    let players = Players::of_record(ui, game);
    let title = ui.text(players.versus(), font::BODY).bold();
    let description = El::column(ui.wide_or(space::HAIR, 0.0))
        .grow(1.0)
        .clipped()
        .child(ui.one_line(format!("players/{slot}"), title))
        .children(detail_lines(ui, game, slot));
    let result = match game.finish() {
        Some(finish) => players.verdict(finish),
        None => t!(ui, "unfinished"),
    };

    let card = empty_card(ui)
        .hover(ui.colors.button)
        .on_press(format!("game/{slot}"), players.versus(), ReplayGame(index))
        .child(ui.diagram(Diagram::of(game.game()), THUMBNAIL_SIZE));
    if ui.is_tall() {
        card.child(description.child(ui.one_line(format!("result/{slot}"), ui.caption(result))))
    } else {
        let result = ui.text(result, font::BODY).no_wrap().padding(space::RELAXED, 0.0);
        card.child(description).child(result)
    }
}

/// Returns a game's details on one line, or in the tall form on two.
fn detail_lines(ui: &Ui, game: &Replay, slot: usize) -> Vec<El> {
    let line = |id: &str, text: &str| ui.one_line(format!("{id}/{slot}"), ui.caption(text.into()));
    let details = text::game_details(ui, game);
    match details.split_once(" · ") {
        Some((first, rest)) if ui.is_tall() => vec![line("details", first), line("rules", rest)],
        _ => vec![line("details", &details)],
    }
}
