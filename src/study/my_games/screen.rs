//! My games: every finished or abandoned game, newest first.

use std::path::Path;

use bevy::prelude::*;
use wuzi_coach::sample_game;
use wuzi_picture::Diagram;
use wuzi_rules::Rules;
use wuzi_words::t;

use super::{Entry, Library, MyGames};
use crate::platform::IS_BROWSER;
use crate::platform::job::Workers;
use crate::saving::files::AskForPath;
use crate::study::hub;
use crate::study::tools::Study;
use crate::text::{self, Players};
use crate::ui::keys::KeyAction;
use crate::ui::navigation::Purpose;
use crate::ui::sizes::{font, space};
use crate::ui::{El, Scrolls, Ui, bottom_bar};

const LIST: &str = "games";

fn row_height(ui: &Ui) -> f32 {
    if ui.is_tall() { 104.0 } else { 88.0 }
}

pub fn read_rows_in_view(
    mut library: ResMut<Library>,
    scrolls: Res<Scrolls>,
    workers: Res<Workers>,
) {
    library.read_rows(scrolls.shown(LIST), &workers);
}

pub fn view(ui: &Ui) -> El {
    let library = ui.get::<Library>();
    let list = match library.count() {
        None => El::spacer(),
        Some(0) => ui
            .card(22.0)
            .grow(1.0)
            .centered()
            .child(
                ui.diagram(
                    Diagram::close_up(&sample_game(Rules::GOMOKU)),
                    ui.wide_or(220.0, 120.0),
                ),
            )
            .child(
                ui.text(t!(ui, "no-games"), font::BODY).color(ui.colors.muted).named("no-games"),
            ),
        Some(count) => {
            let rows = ui.rows_in_view(LIST, (count, row_height(ui)), None);
            let content =
                El::column(0.0).children(rows.shown.clone().enumerate().map(|(slot, index)| {
                    let cells = library.row(index).map(|entry| cells(ui, index, slot, entry));
                    El::row(space::NORMAL)
                        .height(row_height(ui))
                        .padding(ui.wide_or(space::TIGHT, 0.0), space::TIGHT)
                        .children(cells.unwrap_or_default())
                }));
            ui.list(rows, content)
        }
    };
    let count =
        library.count().filter(|&count| count > 0).map(|n| ui.caption(t!(ui, "game-count", n = n)));
    let undelete =
        ui.button("undelete").bound(KeyAction::Undo).enabled(library.list.can_undelete());
    let undelete = undelete.on(MyGames::Undelete);
    let open = ui.button("open").on(AskForPath(Purpose::Open));
    let new = IS_BROWSER.then(|| ui.button("new-study").on(Study::New));
    let undelete = (library.list.can_undelete() || !ui.is_narrow()).then_some(undelete);
    El::column(space::ROOMY).child(hub::tabs(ui, count)).child(list).child(bottom_bar(
        ui,
        190.0,
        [undelete, new, Some(open)].into_iter().flatten(),
    ))
}

/// Controls are named after their place in view, so that the focus stays put while the list moves.
fn cells(ui: &Ui, index: usize, slot: usize, (path, entry): (&Path, &Entry)) -> Vec<El> {
    let card = ui
        .card(0.0)
        .grow(1.0)
        .height(row_height(ui) - 8.0)
        .padding(space::CLOSE, 0.0)
        .clipped()
        .style(|node| {
            (node.flex_direction, node.align_items, node.column_gap) =
                (FlexDirection::Row, AlignItems::Center, px(ui.wide_or(14, 8)));
        });
    // With the count in its name it is another control after each deletion, which a double click misses.
    let count = ui.get::<Library>().count().unwrap_or(0);
    let delete = ui.labelled_link(format!("delete/{slot}/{count}"), t!(ui, "delete"));
    let delete = delete.on(MyGames::Delete(index)).width(76.0);
    let game = match entry {
        Ok(game) => game,
        Err(error) => {
            let cause = text::read_error(ui, error);
            let text =
                ui.caption(t!(ui, "cannot-open", file = text::file_name(path), cause = cause));
            return vec![card.child(text), delete];
        }
    };
    let (players, picture) = (Players::of_record(ui, game), Diagram::of(game.game()));
    let text = El::column(ui.wide_or(space::HAIR, 0.0)).grow(1.0).clipped();
    let details = text::game_details(ui, game);
    let lines =
        details.splitn(if ui.is_tall() { 2 } else { 1 }, " · ").enumerate().map(|(n, line)| {
            ui.one_line(format!("{}/{slot}", ["details", "rules"][n]), ui.caption(line.into()))
        });
    let text = text
        .child(ui.one_line(format!("players/{slot}"), ui.text(players.versus(), font::BODY).bold()))
        .children(lines);
    let result =
        game.finish().map_or_else(|| t!(ui, "unfinished"), |finish| players.verdict(finish));
    let card = card.child(ui.diagram(picture, 66.0));
    let card = match ui.is_tall() {
        true => card.child(text.child(ui.one_line(format!("result/{slot}"), ui.caption(result)))),
        false => card
            .child(text)
            .child(ui.text(result, font::BODY).no_wrap().padding(space::RELAXED, 0.0)),
    };
    let card = card.hover(ui.colors.button).on_press(
        format!("game/{slot}"),
        players.versus(),
        MyGames::Replay(index),
    );
    let resume = ui.labelled(format!("resume/{slot}"), t!(ui, "resume")).small();
    let resume = game.finish().is_none().then(|| resume.on(MyGames::Resume(index)).width(96.0));
    match ui.is_tall() {
        true => vec![card, El::column(0.0).child(resume.map(|it| it.width(76.0))).child(delete)],
        false => [Some(card), resume, Some(delete)].into_iter().flatten().collect(),
    }
}
