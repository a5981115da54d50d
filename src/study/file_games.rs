//! The games of a file that holds many, with a filter by name.

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::{Record, RecordCursor};
use wuzi_study as study;
use wuzi_study::Replay;
use wuzi_words::t;

use super::replay::encoding_link;
use crate::game::board::{Board, Open};
use crate::platform::job::{Job, Request, Workers};
use crate::saving::files::AskForPath;
use crate::schedule::{Step, StepSystems};
use crate::text::{self, Players};
use crate::ui::navigation::{Purpose, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, Editing, El, Field, Ui, bottom_bar};

const LIST: &str = "file-games";
const FIELD: &str = "filter";
const ROW_HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::FileGames, |ui| match ui.board().replay() {
        Some(replay) => view(ui, replay),
        None => ui.content_of(Screen::Games),
    });
    app.init_resource::<Filter>()
        .add_observer(set_filter)
        .add_systems(Step, follow_filter.in_set(StepSystems::React));
}

#[derive(Event, Clone)]
struct SetFilter(String);

#[derive(Resource, Default)]
struct Filter {
    /// What the field holds while it is closed.
    text: String,
    /// The file that it is for.
    file: Option<u64>,
    job: Job<Find, String>,
    /// The places of the games that pass, and none if they all do.
    found: Option<Vec<usize>>,
    /// Counts the changes to the rows, each of which sends the list back to its top.
    version: u64,
}

struct Find(Arc<Vec<Record>>, String);

impl Request for Find {
    type Answer = Vec<usize>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Vec<usize>)) {
        answer(study::games_named(&self.0, &self.1));
    }
}

fn set_filter(asked: On<SetFilter>, mut filter: ResMut<Filter>) {
    filter.text.clone_from(&asked.0);
}

/// The list follows each letter as it is typed.
fn follow_filter(
    mut filter: ResMut<Filter>,
    (board, screen, editing, workers): (Res<Board>, Res<State<Screen>>, Res<Editing>, Res<Workers>),
) {
    let Some(replay) = board.replay().filter(|_| *screen.get() == Screen::FileGames) else {
        return;
    };
    if filter.file != replay.file_id() {
        *filter = Filter { file: replay.file_id(), version: filter.version + 1, ..default() };
    }
    let wanted = editing.typed(FIELD).unwrap_or_else(|| filter.text.clone()).trim().to_owned();
    let found = match filter.job.answer(wanted.clone()) {
        _ if wanted.is_empty() => None,
        Some(found) => Some(found),
        None if filter.job.is_for(wanted.clone()) => return,
        None => {
            return filter.job.start(
                wanted.clone(),
                Find(replay.games().clone(), wanted),
                &workers,
            );
        }
    };
    if found != filter.found {
        (filter.found, filter.version) = (found, filter.version + 1);
    }
}

pub fn view(ui: &Ui, replay: &Replay) -> El {
    let (filter, games) = (ui.get::<Filter>(), replay.games());
    let found = filter.found.as_ref().filter(|_| filter.file == replay.file_id());
    let count = found.map_or(games.len(), Vec::len);
    let list = if count == 0 {
        let none = ui.text(t!(ui, "no-match"), font::BODY).color(ui.colors.muted);
        El::column(0.0).grow(1.0).centered().child(none)
    } else {
        let rows = ui.rows_in_view(LIST, (count, ROW_HEIGHT), None).showing(filter.version);
        let places = rows.shown.clone().map(|row| found.map_or(row, |found| found[row]));
        let cards = places
            .enumerate()
            .map(|(slot, index)| row(ui, replay.game_of_file(index), index, slot));
        ui.list(rows.clone(), El::column(0.0).children(cards))
    };
    let name = replay.source().map_or_else(|| t!(ui, "clipboard"), |it| text::file_name(&it.path));
    let total = match found {
        Some(_) => t!(ui, "games-found", n = count, total = games.len()),
        None => t!(ui, "game-count", n = count),
    };
    let set = |_: &Ui, typed: &str| Ok(SetFilter(typed.into()).into());
    let field = Field::new(FIELD, t!(ui, "filter-by-name"), filter.text.clone(), set).any_script();
    let title = ui.one_line("file-name", ui.heading(name)).grow(1.0);
    let open = ui.button("open").on(AskForPath(Purpose::Open));
    El::column(space::ROOMY)
        .child(
            El::row(ui.wide_or(space::LOOSE, space::CLOSE))
                .child(title)
                .child(encoding_link(ui, replay))
                .child(ui.caption(total).no_wrap().named("count")),
        )
        .child(ui.field(field))
        .child(list)
        .child(bottom_bar(ui, 190.0, [open]))
}

/// It is named after its place in view, so that the focus stays put while the list moves.
fn row(ui: &Ui, game: &Record, index: usize, slot: usize) -> El {
    let open = RecordCursor::new(game.clone());
    let players = Players::of_record(ui, &open);
    let details = [text::shortened(&game.info.title, 60), text::game_details(ui, &open)];
    let details: Vec<String> = details.into_iter().filter(|part| !part.is_empty()).collect();
    let text = El::column(0.0).grow(1.0).clipped();
    let text = text
        .child(ui.one_line(format!("players/{slot}"), ui.text(players.versus(), font::BODY).bold()))
        .child(ui.one_line(format!("details/{slot}"), ui.caption(details.join(" · "))));
    let result = open.finish().filter(|_| !ui.is_tall());
    let result = result.map(|finish| ui.text(players.verdict(finish), font::BODY).no_wrap());
    let card = ui.card(0.0).grow(1.0).height(ROW_HEIGHT - 6.0).padding(space::WIDE, 0.0).clipped();
    let card = card.style(|node| {
        (node.flex_direction, node.align_items, node.column_gap) =
            (FlexDirection::Row, AlignItems::Center, px(14));
    });
    let card = card
        .child(ui.caption((index + 1).to_string()).no_wrap().style(|node| node.min_width = px(30)))
        .child(text)
        .child(result)
        .hover(ui.colors.button)
        .on_press(format!("game/{slot}"), players.versus(), Open::GameOfFile(index));
    El::row(0.0).height(ROW_HEIGHT).padding(space::TIGHT, space::THIN).child(card)
}
