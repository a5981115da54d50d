//! My games: every finished or abandoned game, newest first.

use std::io;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::{back_button, play, start};
use crate::app::art::{Diagram, Shape};
use crate::app::board::Board;
use crate::app::files::{self, Purpose};
use crate::app::input::keymap::Action;
use crate::app::language::t;
use crate::app::notice::Notices;
use crate::app::phrases;
use crate::app::storage::{Entry, LastGame, Library, Storage};
use crate::app::time::Waker;
use crate::app::ui::{BODY, El, GAP, Ui};
use crate::rules::Color as Side;

const LIST: &str = "games";
const ROW_HEIGHT: f32 = 88.0;

pub(super) fn list_games(
    mut library: ResMut<Library>,
    mut last: ResMut<LastGame>,
    storage: Res<Storage>,
    waker: Res<Waker>,
) {
    last.file(&storage);
    library.list(&storage, &waker);
}

pub(super) fn view(ui: &Ui) -> El {
    let library = ui.get::<Library>();
    let list = match library.count() {
        None => El::spacer(),
        Some(0) => El::column(0.0)
            .grow(1.0)
            .centered()
            .child(ui.text(t!(ui, "no-games"), BODY).color(ui.colors.muted)),
        Some(count) => {
            let shown = ui.rows_in_view(LIST, (count, ROW_HEIGHT), None);
            library.want(shown.clone(), ui.get());
            let rows = shown.clone().map(|index| {
                let row = El::row(GAP).height(ROW_HEIGHT).padding(4.0, 4.0);
                row.children(
                    library
                        .row(index)
                        .into_iter()
                        .flat_map(|entry| cells(ui, index, shown.start, entry)),
                )
            });
            ui.list(LIST, shown.clone(), count, El::column(0.0).children(rows))
        }
    };
    let count =
        library.count().filter(|&count| count > 0).map(|n| ui.caption(t!(ui, "game-count", n = n)));
    let undelete = ui.button("undelete").bound(Action::Undo).enabled(library.can_undelete());
    let undelete = undelete.on(|world| change(world, Library::undelete));
    let open = ui.button("open").on(|world| files::ask_for_path(world, Purpose::Open));
    El::column(12.0)
        .child(El::row(16.0).child(ui.title("my-games")).child(El::spacer()).child(count))
        .child(list)
        .child(
            El::row(GAP)
                .child(back_button(ui))
                .child(El::spacer())
                .children([undelete, open].map(|button| button.size(190.0, 48.0))),
        )
}

/// Controls are named after their place in view, so that the focus stays put while the list moves.
fn cells(ui: &Ui, index: usize, first: usize, (path, entry): (&Path, &Entry)) -> Vec<El> {
    let slot = index - first;
    let card =
        ui.card(0.0).grow(1.0).height(ROW_HEIGHT - 8.0).padding(6.0, 0.0).clipped().style(|node| {
            (node.flex_direction, node.align_items, node.column_gap) =
                (FlexDirection::Row, AlignItems::Center, px(14));
        });
    // With the count in its name it is another control after each deletion, which a double click misses.
    let count = ui.get::<Library>().count().unwrap_or(0);
    let delete = ui.labelled_link(format!("delete/{slot}/{count}"), t!(ui, "delete"));
    let delete = delete.on(move |world| change(world, |library| library.delete(index))).width(76.0);
    let board = match &**entry {
        Ok(board) => board,
        Err(error) => {
            let cause = phrases::read_error(ui, error);
            let text =
                ui.caption(t!(ui, "cannot-open", file = phrases::file_name(path), cause = cause));
            return vec![card.child(text), delete];
        }
    };
    let (picture, players) =
        (Shape::Diagram(Arc::new(Diagram::of(board.game()))), players(ui, board));
    let text = El::column(2.0).grow(1.0).clipped();
    let text = text
        .child(ui.text(players.clone(), BODY).bold().no_wrap())
        .child(ui.caption(details(ui, board)).no_wrap());
    let result = board
        .finish()
        .map_or_else(|| t!(ui, "unfinished"), |finish| phrases::verdict(ui, board, finish));
    let (replayed, resumed) = (entry.clone(), entry.clone());
    let card = card
        .child(El::shape(picture, 66.0, Color::WHITE))
        .child(text)
        .child(ui.text(result, BODY).no_wrap().padding(10.0, 0.0))
        .hover(ui.colors.button)
        .on_press(format!("game/{slot}"), players, move |world| {
            replayed.iter().for_each(|board| play(world, board.clone()));
        });
    let go_on = board.finish().is_none().then(|| {
        ui.labelled(format!("resume/{slot}"), t!(ui, "resume")).small().on(move |world| {
            resumed.iter().for_each(|board| resume(world, board));
        })
    });
    [Some(card), go_on.map(|button| button.width(96.0)), Some(delete)]
        .into_iter()
        .flatten()
        .collect()
}

fn players(ui: &Ui, board: &Board) -> String {
    let [black, white] = Side::BOTH.map(|side| phrases::player(ui, board, side));
    t!(ui, "versus", black = black, white = white)
}

fn details(ui: &Ui, board: &Board) -> String {
    let (info, rules) = (board.info(), board.rules());
    let parts = [
        Some(phrases::shortened(&info.date, 20)).filter(|date| !date.is_empty()),
        Some(format!("{} {}", phrases::game_name(ui, rules), phrases::size(rules.size()))),
        Some(t!(ui, "move-count", n = board.game().moves().len())),
        info.used_hints.then(|| t!(ui, "with-hints")),
        info.used_undo.then(|| t!(ui, "with-undo")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn change(world: &mut World, change: impl FnOnce(&mut Library) -> io::Result<()>) {
    if let Err(error) = change(&mut world.resource_mut::<Library>()) {
        let text = phrases::capitalized(&phrases::io_error(world.resource(), &error));
        world.resource_mut::<Notices>().alert(text);
    }
}

/// While another window may have the game, this one goes on in a copy of it.
fn resume(world: &mut World, board: &Board) {
    let mut record = board.record().clone();
    record.info.id.take_if(|_| world.resource::<Storage>().is_shared());
    start::resume(world, record);
}
