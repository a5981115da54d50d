//! The screen that lists the games of the open file.

use bevy::prelude::*;
use wuzi_record::RecordCursor;
use wuzi_study::Replay;
use wuzi_words::t;

use super::{FILTER_FIELD, NameFilter, SetFilter};
use crate::game::board::Open;
use crate::saving::files::AskForPath;
use crate::study::{lists, parts};
use crate::text::{self, Players};
use crate::ui::navigation::{FilePurpose, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Field, Ui};

const LIST: &str = "file-games";
const ROW_HEIGHT: f32 = 58.0;
const NUMBER_MIN_WIDTH: f32 = 30.0;
/// A game's title is cut to this many characters.
const LONGEST_TITLE: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::FileGames, view);
}

/// Returns the screen, or My games if the board no longer holds a file.
fn view(ui: &Ui) -> El {
    let Some(replay) = ui.board().replay() else { return ui.content_of(Screen::Games) };
    let filter = ui.get::<NameFilter>();
    let matches = filter.matches.as_deref().filter(|_| filter.file_id == replay.file_id());
    let open = ui.button("open").on(AskForPath(FilePurpose::Open));
    El::column(space::ROOMY)
        .child(header(ui, replay, matches))
        .child(filter_field(ui, filter))
        .child(list(ui, replay, matches, filter.version))
        .child(lists::footer(ui, [open]))
}

/// Returns the file's name, its encoding, and the number of its games.
fn header(ui: &Ui, replay: &Replay, matches: Option<&[usize]>) -> El {
    let name = match replay.source() {
        Some(source) => text::file_name(&source.path),
        None => t!(ui, "clipboard"),
    };
    let total = replay.games().len();
    let count = match matches {
        Some(matches) => t!(ui, "games-found", n = matches.len(), total = total),
        None => t!(ui, "game-count", n = total),
    };
    El::row(ui.wide_or(space::LOOSE, space::CLOSE))
        .child(ui.one_line("file-name", ui.heading(name)).grow(1.0))
        .child(parts::encoding_link(ui, replay))
        .child(ui.caption(count).no_wrap().named("count"))
}

fn filter_field(ui: &Ui, filter: &NameFilter) -> El {
    let submit = |_: &Ui, typed: &str| Ok(SetFilter(typed.into()).into());
    let field = Field::new(FILTER_FIELD, t!(ui, "filter-by-name"), filter.text.clone(), submit);
    ui.field(field.any_script())
}

/// Returns the list of the games that match, or of all the games if there is no filter.
fn list(ui: &Ui, replay: &Replay, matches: Option<&[usize]>, version: u64) -> El {
    let count = matches.map_or(replay.games().len(), <[usize]>::len);
    if count == 0 {
        return lists::no_match(ui);
    }
    let rows = ui.rows_in_view(LIST, (count, ROW_HEIGHT), None).showing(version);
    let shown = rows.shown.clone().enumerate().map(|(slot, row_index)| {
        let index = matches.map_or(row_index, |matches| matches[row_index]);
        row(ui, replay, index, slot)
    });
    ui.list(rows, El::column(0.0).children(shown))
}

/// Returns a game's row. Its ids hold its `slot` in the view, so scrolling leaves the focus in place.
fn row(ui: &Ui, replay: &Replay, index: usize, slot: usize) -> El {
    let game = RecordCursor::new(replay.game_of_file(index).clone());
    let players = Players::of_record(ui, &game);
    let number = ui.caption((index + 1).to_string()).no_wrap();
    let title = ui.text(players.versus(), font::BODY).bold();
    let description = El::column(0.0)
        .grow(1.0)
        .clipped()
        .child(ui.one_line(format!("players/{slot}"), title))
        .child(ui.one_line(format!("details/{slot}"), ui.caption(details(ui, &game))));
    let finish = game.finish().filter(|_| !ui.is_tall());
    let result = finish.map(|finish| ui.text(players.verdict(finish), font::BODY).no_wrap());

    let card = lists::row_card(ui, space::WIDE)
        .height(ROW_HEIGHT - 2.0 * space::THIN)
        .padding(space::WIDE, 0.0)
        .child(number.style(|node| node.min_width = px(NUMBER_MIN_WIDTH)))
        .child(description)
        .child(result)
        .hover(ui.colors.button)
        .on_press(format!("game/{slot}"), players.versus(), Open::GameOfFile(index));
    El::row(0.0).height(ROW_HEIGHT).padding(space::TIGHT, space::THIN).child(card)
}

/// Returns the line under a game's players: its title, and then its other details.
fn details(ui: &Ui, game: &RecordCursor) -> String {
    let title = text::shortened(&game.info().title, LONGEST_TITLE);
    let mut parts = vec![title, text::game_details(ui, game)];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}
