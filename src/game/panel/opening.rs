//! The card for a step of an opening rule, in a live game.

use std::cmp::Ordering;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play::text::OpeningButton;
use wuzi_play::{Action, LiveGame};
use wuzi_rules::Step;

use crate::game::turn::Act;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Shortcut, Ui};

const NARROW_TITLE_FONT: f32 = 16.5;
const HELP_FONT: f32 = 15.0;
const DOT_SIZE: f32 = 10.0;
const COUNT_BUTTON_WIDTH: f32 = 56.0;

const DIGITS: [KeyCode; 9] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// Returns the card. `pace_buttons`, which pause the game and hurry the computer, go by its title.
pub fn view(ui: &Ui, game: &LiveGame, step: Step, pace_buttons: El) -> El {
    let (title, help) = text::opening_step(ui, game);
    let title_font = ui.wide_or(font::LARGE, NARROW_TITLE_FONT);
    let title = El::row(space::NORMAL)
        .child(ui.text(title, title_font).bold().named("status").grow(1.0))
        .child(pace_buttons);
    let help = ui.text(help, HELP_FONT);
    let answers = if is_asked(game) { answers(ui, game, step) } else { Vec::new() };
    if ui.is_narrow() {
        ui.card(space::TIGHT).child(title).children(answers).child(help).child(progress(ui, game))
    } else {
        ui.card(space::SNUG)
            .padding(space::WIDE, space::CARD)
            .child(progress(ui, game))
            .child(title)
            .child(help)
            .children(answers)
    }
}

/// Says whether a person here is to take the step.
pub fn is_asked(game: &LiveGame) -> bool {
    game.is_human(game.to_act()) && !game.is_paused()
}

/// Returns a row with a dot for each step, and the rule's name.
fn progress(ui: &Ui, game: &LiveGame) -> El {
    let progress = game.opening_progress();
    let dots = (0..progress.steps.len()).map(|index| match index.cmp(&progress.done) {
        Ordering::Less => El::shape(Shape::Disc, DOT_SIZE, ui.colors.muted),
        Ordering::Equal => El::shape(Shape::Disc, DOT_SIZE, ui.colors.accent),
        Ordering::Greater => El::shape(Shape::ThinRing, DOT_SIZE, ui.colors.muted),
    });
    let rule = game.record().opening_rule();
    let name = rule.map(|rule| ui.caption(text::opening_rule(ui, rule)).no_wrap());
    El::row(space::CLOSE).children(dots).child(El::spacer()).child(name)
}

/// Returns the rows of buttons that answer a step.
fn answers(ui: &Ui, game: &LiveGame, step: Step) -> Vec<El> {
    let buttons = text::opening_buttons(ui, game);
    match step {
        Step::Choose(..) => choice_buttons(ui, game, &buttons),
        Step::Declare(..) => count_buttons(ui, game, &buttons),
        Step::Offer(_) | Step::Place(..) | Step::Keep => plain_buttons(ui, game, &buttons),
    }
}

/// Returns a button for each choice, with a digit as its key.
fn choice_buttons(ui: &Ui, game: &LiveGame, buttons: &[OpeningButton]) -> Vec<El> {
    let mut choices = Vec::new();
    for (button, key) in buttons.iter().zip(DIGITS) {
        let widget = ui.labelled(&button.id, button.label.clone()).enabled(button.is_enabled);
        let widget = widget.small().key(Shortcut::Key(key));
        choices.push(widget.on(decide(game, button)).height(height::COMPACT));
    }
    if ui.is_narrow() { vec![ui.buttons(choices)] } else { choices }
}

/// Returns a grid with a button for each number of offers. The first nine have digits as their keys.
fn count_buttons(ui: &Ui, game: &LiveGame, buttons: &[OpeningButton]) -> Vec<El> {
    let mut counts = Vec::new();
    for (index, button) in buttons.iter().enumerate() {
        let mut widget =
            ui.labelled(&button.id, button.label.clone()).enabled(button.is_enabled).small();
        if let Some(&key) = DIGITS.get(index) {
            widget = widget.quiet_key(Shortcut::Key(key));
        }
        counts.push(widget.on(decide(game, button)).height(height::COMPACT).padding(0.0, 0.0));
    }
    let columns = ui.columns(counts.len().div_ceil(2), COUNT_BUTTON_WIDTH);
    let mut rows = Vec::new();
    while !counts.is_empty() {
        let row_length = columns.min(counts.len());
        rows.push(ui.buttons(counts.drain(..row_length)));
    }
    rows
}

/// Returns the buttons of a step that is mostly taken on the board.
fn plain_buttons(ui: &Ui, game: &LiveGame, buttons: &[OpeningButton]) -> Vec<El> {
    let mut rows = Vec::new();
    for button in buttons {
        let mut widget = ui.labelled(&button.id, button.label.clone()).enabled(button.is_enabled);
        if button.is_primary {
            widget = widget.primary().bound(KeyAction::Yes);
        }
        rows.push(widget.on(decide(game, button)).height(height::MEDIUM));
    }
    rows
}

/// Returns the event that takes a button's decision.
fn decide(game: &LiveGame, button: &OpeningButton) -> Act {
    Act(game.to_act(), Action::Decide(button.decision))
}
