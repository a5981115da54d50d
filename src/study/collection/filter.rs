//! The filter on the collection's games, and its controls. The screen and the study's tab share it.

use bevy::prelude::*;
use wuzi_rules::Color as Side;
use wuzi_study::collection::{Filter, GameResult, Period, Scope};
use wuzi_words::t;

use crate::text;
use crate::ui::intent::Intent;
use crate::ui::sizes::space;
use crate::ui::{Editing, El, Field, Ui, grid};

// The id of each field is also that of its label's message.
const PLAYER_FIELD: &str = "filter-player";
const EVENT_FIELD: &str = "filter-event";
const DATE_FIELD: &str = "filter-date";
const OPENING_FIELD: &str = "filter-opening";

const FIELD_MIN_WIDTH: f32 = 170.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CollectionFilter>().add_observer(set_filter).add_observer(count_any_rule);
}

/// Which of the collection's games the player wants to see.
#[derive(Resource, Default)]
pub(super) struct CollectionFilter {
    pub filter: Filter,
    /// The filter's period, as the player typed it.
    typed_date: String,
    /// Whether the study counts the games of every rule, and not only those of its own.
    pub counts_any_rule: bool,
}

impl CollectionFilter {
    /// Returns the filter with the player or the event that is being typed, letter by letter.
    pub fn as_typed(&self, editing: &Editing) -> Filter {
        let mut filter = self.filter.clone();
        if let Some(player) = editing.typed(PLAYER_FIELD) {
            filter.player = player;
        }
        if let Some(event) = editing.typed(EVENT_FIELD) {
            filter.event = event;
        }
        filter
    }
}

/// Replaces the filter. The default clears it.
#[derive(Event, Clone, Default)]
pub(super) struct SetFilter {
    filter: Filter,
    typed_date: String,
}

/// Says whether the study is to count the games of every rule, and not only those of its own.
#[derive(Event, Clone, Copy)]
pub(super) struct CountAnyRule(pub bool);

/// Keeps the filter that the player has set.
fn set_filter(new: On<SetFilter>, mut current: ResMut<CollectionFilter>) {
    current.filter.clone_from(&new.filter);
    current.typed_date.clone_from(&new.typed_date);
}

/// Keeps the player's choice of which rules are counted.
fn count_any_rule(choice: On<CountAnyRule>, mut current: ResMut<CollectionFilter>) {
    current.counts_any_rule = choice.0;
}

/// Returns all the filter's controls, for the collection's screen.
pub(super) fn controls(ui: &Ui) -> El {
    let CollectionFilter { filter, typed_date, .. } = ui.get();
    let opening = filter.opening.map(|opening| text::opening_name(ui, opening));
    let fields = [
        player_field(ui),
        field(ui, EVENT_FIELD, filter.event.clone(), submit_event),
        field(ui, DATE_FIELD, typed_date.clone(), submit_date),
        field(ui, OPENING_FIELD, opening.unwrap_or_default(), submit_opening),
    ];
    let buttons = [
        color_button(ui, Side::Black),
        color_button(ui, Side::White),
        result_button(ui, "black-won", GameResult::Won(Side::Black)),
        result_button(ui, "drawn", GameResult::Drawn),
        result_button(ui, "white-won", GameResult::Won(Side::White)),
        only_mine_button(ui),
    ];
    El::column(space::NORMAL)
        .padding(space::TIGHT, 0.0)
        .child(grid(ui.columns(fields.len(), FIELD_MIN_WIDTH), fields))
        .child(ui.refusal(DATE_FIELD))
        .child(ui.refusal(OPENING_FIELD))
        .child(ui.buttons(buttons))
}

pub(super) fn player_field(ui: &Ui) -> El {
    field(ui, PLAYER_FIELD, current_filter(ui).player.clone(), submit_player)
}

/// Returns a button that keeps only the games in which the named player had this side.
pub(super) fn color_button(ui: &Ui, side: Side) -> El {
    let filter = current_filter(ui);
    let has_player = !filter.player.is_empty() || ui.is_editing(PLAYER_FIELD);
    let is_on = filter.color == Some(side);
    let color = if is_on { None } else { Some(side) };
    ui.button(&format!("as-{}", side.name()))
        .small()
        .toggle(is_on)
        .enabled(has_player)
        .on(change_filter(ui, |filter| filter.color = color))
}

/// Returns a button that keeps only the games with this result.
fn result_button(ui: &Ui, message: &str, result: GameResult) -> El {
    let is_on = current_filter(ui).result == Some(result);
    let result = if is_on { None } else { Some(result) };
    ui.button(message).small().toggle(is_on).on(change_filter(ui, |filter| filter.result = result))
}

/// Returns a button that keeps only the player's own games.
pub(super) fn only_mine_button(ui: &Ui) -> El {
    let is_on = current_filter(ui).scope == Scope::Mine;
    let scope = if is_on { Scope::All } else { Scope::Mine };
    let button = ui.button("only-mine").small().toggle(is_on);
    button.on(change_filter(ui, |filter| filter.scope = scope))
}

fn field(
    ui: &Ui,
    id: &'static str,
    value: String,
    submit: fn(&Ui, &str) -> Result<Intent, String>,
) -> El {
    ui.field(Field::new(id, t!(ui, id), value, submit).any_script())
}

fn submit_player(ui: &Ui, typed: &str) -> Result<Intent, String> {
    Ok(change_filter(ui, |filter| filter.player = typed.trim().into()))
}

fn submit_event(ui: &Ui, typed: &str) -> Result<Intent, String> {
    Ok(change_filter(ui, |filter| filter.event = typed.trim().into()))
}

fn submit_date(ui: &Ui, typed: &str) -> Result<Intent, String> {
    let period = Period::parse(typed);
    if period.is_none() && !typed.trim().is_empty() {
        return Err(t!(ui, "date-unreadable"));
    }
    let filter = Filter { period, ..current_filter(ui).clone() };
    Ok(SetFilter { filter, typed_date: typed.trim().into() }.into())
}

fn submit_opening(ui: &Ui, typed: &str) -> Result<Intent, String> {
    let opening = text::find_opening(ui, typed);
    if opening.is_none() && !typed.trim().is_empty() {
        return Err(t!(ui, "opening-unreadable"));
    }
    Ok(change_filter(ui, |filter| filter.opening = opening))
}

fn current_filter<'w>(ui: &Ui<'w>) -> &'w Filter {
    &ui.get::<CollectionFilter>().filter
}

/// Returns the intent to set the filter to what it is now, with one change.
fn change_filter(ui: &Ui, change: impl FnOnce(&mut Filter)) -> Intent {
    let current = ui.get::<CollectionFilter>();
    let mut filter = current.filter.clone();
    change(&mut filter);
    SetFilter { filter, typed_date: current.typed_date.clone() }.into()
}
