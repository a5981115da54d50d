//! The card for a step of an opening rule, in a live game.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play as play;
use wuzi_play::LiveGame;
use wuzi_play::text::OpeningButton;
use wuzi_rules::Step;

use crate::game::turn::Act;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Shortcut, Ui};

const DIGITS: [KeyCode; 9] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// `pace` is the buttons that pause the game and hurry the computer.
pub fn view(ui: &Ui, game: &LiveGame, step: Step, pace: El) -> El {
    let (title, help) = text::opening_step(ui, game);
    let title = ui.text(title, ui.wide_or(font::LARGE, 16.5)).bold().named("status").grow(1.0);
    let (title, help) = (El::row(space::NORMAL).child(title).child(pace), ui.text(help, 15.0));
    let answers = if is_asked(game) { answers(ui, game, step) } else { Vec::new() };
    match ui.is_narrow() {
        true => {
            ui.card(space::TIGHT).child(title).children(answers).child(help).child(steps(ui, game))
        }
        false => {
            let card =
                ui.card(space::SNUG).padding(space::WIDE, space::CARD).child(steps(ui, game));
            card.child(title).child(help).children(answers)
        }
    }
}

/// Says whether a person here is to take the step.
pub fn is_asked(game: &LiveGame) -> bool {
    game.is_human(game.to_act()) && !game.is_paused()
}

/// A dot for each step, and the rule's name.
fn steps(ui: &Ui, game: &LiveGame) -> El {
    let (progress, colors) = (game.opening_progress(), ui.colors);
    let dots = (0..progress.steps.len()).map(|index| match index.cmp(&progress.done) {
        std::cmp::Ordering::Less => El::shape(Shape::Disc, 10.0, colors.muted),
        std::cmp::Ordering::Equal => El::shape(Shape::Disc, 10.0, colors.accent),
        std::cmp::Ordering::Greater => El::shape(Shape::ThinRing, 10.0, colors.muted),
    });
    let name =
        game.record().opening_rule().map(|rule| ui.caption(text::opening_rule(ui, rule)).no_wrap());
    El::row(space::CLOSE).children(dots).child(El::spacer()).child(name)
}

/// Lays out the buttons of a step, with a digit as the key for each choice or count.
fn answers(ui: &Ui, game: &LiveGame, step: Step) -> Vec<El> {
    let buttons = text::opening_buttons(ui, game);
    let widget = |button: &OpeningButton| {
        ui.labelled(&button.id, button.label.clone()).enabled(button.is_enabled)
    };
    let intent = |button: &OpeningButton| Act(game.to_act(), play::Action::Decide(button.decision));
    let mut elements = Vec::new();
    match step {
        Step::Choose(..) => {
            for (button, key) in buttons.iter().zip(DIGITS) {
                let widget = widget(button).small().key(Shortcut::Key(key));
                elements.push(widget.on(intent(button)).height(height::COMPACT));
            }
            if ui.is_narrow() { vec![ui.buttons(elements)] } else { elements }
        }
        Step::Declare(..) => {
            for (index, button) in buttons.iter().enumerate() {
                let mut widget = widget(button).small();
                if let Some(&key) = DIGITS.get(index) {
                    widget = widget.quiet_key(Shortcut::Key(key));
                }
                elements.push(widget.on(intent(button)).height(height::COMPACT).padding(0.0, 0.0));
            }
            let columns = ui.columns(elements.len().div_ceil(2), 56.0);
            let mut rows = Vec::new();
            while !elements.is_empty() {
                rows.push(ui.buttons(elements.drain(..columns.min(elements.len()))));
            }
            rows
        }
        Step::Offer(_) | Step::Place(..) | Step::Keep => {
            for button in &buttons {
                let mut widget = widget(button);
                if button.is_primary {
                    widget = widget.primary().bound(KeyAction::Yes);
                }
                elements.push(widget.on(intent(button)).height(height::MEDIUM));
            }
            elements
        }
    }
}
