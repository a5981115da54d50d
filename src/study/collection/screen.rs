//! The collection's games, with the filter that the study uses too.

use bevy::prelude::*;
use wuzi_rules::Color as Side;
use wuzi_study::collection::{Filter, GameResult, GameSummary, Period, Scope};
use wuzi_words::t;

use super::{Games, OpenGame, SetFilter, filter_fields, imports_screen as imports};
use crate::study::hub;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{El, Field, Ui, bottom_bar};

const LIST: &str = "collection-games";
const DATE: &str = "filter-date";
const OPENING: &str = "filter-opening";

fn row_height(ui: &Ui) -> f32 {
    ui.wide_or(40.0, 48.0)
}

pub fn view(ui: &Ui) -> El {
    let games = ui.get::<Games>();
    let (content, count) = match &games.found {
        None => (El::spacer(), None),
        Some(found) if found.is_empty => (imports::invitation(ui), None),
        Some(found) => {
            let count = match found.games.len() {
                listed if listed < found.passing => {
                    t!(ui, "newest-of", n = listed, total = found.passing)
                }
                listed => t!(ui, "game-count", n = listed),
            };
            (
                El::column(space::NORMAL).grow(1.0).child(filters(ui)).child(list(
                    ui,
                    &found.games,
                    games.version,
                )),
                Some(count),
            )
        }
    };
    let clear = ui.button("clear-filter").enabled(games.filter != Filter::default());
    let buttons = [
        clear.on(SetFilter(default(), default())),
        ui.button("imports").on(Go::To(Screen::Imports)),
    ];
    let count = count.map(|count| ui.caption(count).no_wrap().named("count"));
    El::column(space::ROOMY)
        .child(hub::tabs(ui, count))
        .child(content)
        .child(bottom_bar(ui, 190.0, buttons))
}

/// The filter as it is, with one change.
fn changed(ui: &Ui, change: impl FnOnce(&mut Filter)) -> Intent {
    let games = ui.get::<Games>();
    let mut filter = games.filter.clone();
    change(&mut filter);
    SetFilter(filter, games.date.clone()).into()
}

pub fn player_field(ui: &Ui) -> El {
    let set = |ui: &Ui, typed: &str| Ok(changed(ui, |it| it.player = typed.trim().into()));
    let value = ui.get::<Games>().filter.player.clone();
    ui.field(Field::new(filter_fields::PLAYER, t!(ui, "filter-player"), value, set).any_script())
}

/// Each turns its colour on or off, and counts while a player is named.
pub fn color_buttons(ui: &Ui) -> [El; 2] {
    let filter = &ui.get::<Games>().filter;
    let is_named = !filter.player.is_empty() || ui.is_editing(filter_fields::PLAYER);
    Side::BOTH.map(|side| {
        let is_on = filter.color == Some(side);
        let button =
            ui.button(&format!("as-{}", side.name())).small().toggle(is_on).enabled(is_named);
        button.on(changed(ui, |it| it.color = (!is_on).then_some(side)))
    })
}

/// Turns on and off that only My games pass.
pub fn mine_button(ui: &Ui) -> El {
    let is_on = ui.get::<Games>().filter.scope == Scope::Mine;
    let next = if is_on { Scope::All } else { Scope::Mine };
    ui.button("only-mine").small().toggle(is_on).on(changed(ui, |it| it.scope = next))
}

fn filters(ui: &Ui) -> El {
    let Games { filter, date, .. } = ui.get::<Games>();
    let event = |ui: &Ui, typed: &str| Ok(changed(ui, |it| it.event = typed.trim().into()));
    let period = |ui: &Ui, typed: &str| match (Period::parse(typed), typed.trim()) {
        (None, typed) if !typed.is_empty() => Err(t!(ui, "date-unreadable")),
        (period, typed) => {
            Ok(SetFilter(Filter { period, ..ui.get::<Games>().filter.clone() }, typed.into())
                .into())
        }
    };
    let opening = |ui: &Ui, typed: &str| match (text::find_opening(ui, typed), typed.trim()) {
        (None, typed) if !typed.is_empty() => Err(t!(ui, "opening-unreadable")),
        (opening, _) => Ok(changed(ui, |it| it.opening = opening)),
    };
    let opening_name = filter.opening.map(|it| text::opening_name(ui, it)).unwrap_or_default();
    let fields = [
        Field::new(filter_fields::EVENT, t!(ui, "filter-event"), filter.event.clone(), event),
        Field::new(DATE, t!(ui, "filter-date"), date.clone(), period),
        Field::new(OPENING, t!(ui, "filter-opening"), opening_name, opening),
    ];
    let fields =
        [player_field(ui)].into_iter().chain(fields.map(|field| ui.field(field.any_script())));
    let results = [
        ("black-won", GameResult::Won(Side::Black)),
        ("drawn", GameResult::Drawn),
        ("white-won", GameResult::Won(Side::White)),
    ];
    let results = results.map(|(message, winner)| {
        let is_on = filter.result == Some(winner);
        ui.button(message)
            .small()
            .toggle(is_on)
            .on(changed(ui, |it| it.result = (!is_on).then_some(winner)))
    });
    El::column(space::NORMAL)
        .padding(space::TIGHT, 0.0)
        .child(crate::ui::grid(ui.columns(4, 170.0), fields))
        .children([DATE, OPENING].into_iter().filter_map(|id| ui.refusal(id)))
        .child(ui.buttons(color_buttons(ui).into_iter().chain(results).chain([mine_button(ui)])))
}

fn list(ui: &Ui, games: &[GameSummary], version: u64) -> El {
    if games.is_empty() {
        return El::column(0.0)
            .grow(1.0)
            .centered()
            .child(ui.text(t!(ui, "no-match"), font::BODY).color(ui.colors.muted));
    }
    let rows = ui.rows_in_view(LIST, (games.len(), row_height(ui)), None).showing(version);
    let cards =
        games[rows.shown.clone()].iter().enumerate().map(|(slot, game)| row(ui, game, slot));
    ui.list(rows.clone(), El::column(0.0).children(cards))
}

/// It is named after its place in view, so that the focus stays put while the list moves.
fn row(ui: &Ui, game: &GameSummary, slot: usize) -> El {
    let (players, small) =
        (text::pairing(ui, game), |text: String, width| ui.caption(text).no_wrap().width(width));
    let mut cells = El::row(space::ROOMY)
        .child(
            ui.one_line(format!("players/{slot}"), ui.text(players.clone(), font::LABEL).bold())
                .grow(3.0),
        )
        .child(ui.text(text::score(game.result).into(), font::LABEL).no_wrap().width(46.0))
        .child(
            ui.one_line(format!("event/{slot}"), ui.caption(text::shortened(&game.event, 100)))
                .grow(2.0),
        )
        .child(small(game.date.clone(), 84.0))
        .child(small(game.opening.clone().unwrap_or_default(), 32.0))
        .child(small(t!(ui, "move-count", n = game.moves), 80.0));
    cells.children.truncate(if ui.is_tall() { 2 } else { 6 });
    let card =
        ui.card(0.0).grow(1.0).height(row_height(ui) - 4.0).padding(space::ROOMY, 0.0).child(cells);
    let card =
        card.style(|node| node.justify_content = JustifyContent::Center).hover(ui.colors.button);
    El::row(0.0).height(row_height(ui)).padding(space::TIGHT, space::HAIR).child(card.on_press(
        format!("game/{slot}"),
        players,
        OpenGame(game.id),
    ))
}
