//! The table of a player's results against each level.

use wuzi_coach::progress::GameResult;
use wuzi_engine::Level;
use wuzi_words::t;

use super::Tab;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Ui};

const ROW_HEIGHT: f32 = 42.0;
const NAME_COLUMN: f32 = 210.0;
const NARROW_NAME_COLUMN: f32 = 108.0;
const NARROW_HEADER_FONT: f32 = 12.0;
const FACE_SIZE: f32 = 34.0;
const NARROW_FACE_SIZE: f32 = 28.0;
const STAR_SIZE: f32 = 18.0;
const NARROW_STAR_SIZE: f32 = 13.0;

/// Returns a row for each level, with the games of one kind.
pub(super) fn results_table(ui: &Ui, tab: Tab) -> El {
    let header_font = ui.wide_or(font::SMALL, NARROW_HEADER_FONT);
    let headers = ["won", "drawn", "lost", "with-help"]
        .map(|message| ui.text(t!(ui, message), header_font).color(ui.colors.muted).no_wrap());
    ui.card(0.0)
        .padding(ui.wide_or(space::LOOSE, space::SNUG), ui.wide_or(space::ROOMY, space::NORMAL))
        .child(table_row(ui, El::row(0.0), headers).height(height::SMALL))
        .children(Level::ALL.map(|level| level_row(ui, tab, level)))
}

/// Returns the row that counts the player's games against one level.
fn level_row(ui: &Ui, tab: Tab, level: Level) -> El {
    let games = || ui.get::<Progress>().games(tab).filter(|game| game.level == level);
    let count_of = |result| games().filter(|game| game.result == result).count();
    let helped_count = games().filter(|game| game.helped).count();
    let cells = [
        count_cell(ui, count_of(GameResult::Won)).named(format!("won/{level}")),
        count_cell(ui, count_of(GameResult::Drawn)),
        count_cell(ui, count_of(GameResult::Lost)).named(format!("lost/{level}")),
        count_cell(ui, helped_count).named(format!("helped/{level}")),
    ];
    table_row(ui, name_cell(ui, level), cells)
}

/// Returns a level's face and name, with the stars that it has given in any kind of game.
fn name_cell(ui: &Ui, level: Level) -> El {
    let name =
        ui.text(text::level(ui, level), ui.wide_or(font::BODY, font::SMALL)).bold().no_wrap();
    let stars =
        ui.stars(ui.get::<Progress>().stars(level), ui.wide_or(STAR_SIZE, NARROW_STAR_SIZE));
    if ui.is_narrow() {
        let words = El::column(0.0).child(name).child(stars);
        return El::row(space::SNUG).child(ui.face(level, NARROW_FACE_SIZE)).child(words);
    }
    El::row(space::ROOMY).child(ui.face(level, FACE_SIZE)).child(name.grow(1.0)).child(stars)
}

fn count_cell(ui: &Ui, count: usize) -> El {
    let color = if count == 0 { ui.colors.muted } else { ui.colors.text };
    ui.text(count.to_string(), font::LARGE).color(color)
}

fn table_row(ui: &Ui, name: El, cells: [El; 4]) -> El {
    El::row(0.0)
        .height(ROW_HEIGHT)
        .child(name.width(ui.wide_or(NAME_COLUMN, NARROW_NAME_COLUMN)))
        .children(cells.map(|cell| El::row(0.0).grow(1.0).centered().child(cell)))
}
