//! The card for a step of an opening rule, in a live game.

use wuzi_play as play;
use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play::LiveGame;
use wuzi_rules::{Decision, Step};
use wuzi_words::t;

use crate::text;
use crate::game::turn::Act;
use crate::ui::{El, GAP, Shortcut, Ui};
use crate::ui::keys::Action;

const DIGITS: [KeyCode; 9] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// `pace` is the buttons that pause the game and hurry the computer.
pub fn view(ui: &Ui, game: &LiveGame, step: Step, pace: El) -> El {
    let (title, help) = text::opening_step(ui, game);
    let title = ui.text(title, ui.wide_or(19.0, 16.5)).bold().named("status").grow(1.0);
    let (title, help) = (El::row(GAP).child(title).child(pace), ui.text(help, 15.0));
    let answers = if is_asked(game) { answers(ui, game, step) } else { Vec::new() };
    match ui.is_narrow() {
        true => ui.card(4.0).child(title).children(answers).child(help).child(steps(ui, game)),
        false => {
            let card = ui.card(5.0).padding(14.0, 9.0).child(steps(ui, game));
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
    let (progress, colors) = (game.progress(), ui.colors);
    let dots = (0..progress.steps.len()).map(|index| match index.cmp(&progress.done) {
        std::cmp::Ordering::Less => El::shape(Shape::Disc, 10.0, colors.muted),
        std::cmp::Ordering::Equal => El::shape(Shape::Disc, 10.0, colors.accent),
        std::cmp::Ordering::Greater => El::shape(Shape::ThinRing, 10.0, colors.muted),
    });
    let name =
        game.record().opening_rule().map(|rule| ui.caption(text::opening_rule(ui, rule)).no_wrap());
    El::row(6.0).children(dots).child(El::spacer()).child(name)
}

fn answers(ui: &Ui, game: &LiveGame, step: Step) -> Vec<El> {
    let decide = |decision| Act(game.to_act(), play::Action::Decide(decision));
    match step {
        Step::Choose(..) => {
            let buttons = step.choices().zip(DIGITS).map(|(choice, key)| {
                let button =
                    ui.labelled(choice.name(), text::choice_label(ui, game, choice)).small();
                button.key(Shortcut::Key(key)).on(decide(Decision::Choose(choice))).height(32.0)
            });
            if ui.is_narrow() { vec![ui.buttons(buttons)] } else { buttons.collect() }
        }
        Step::Declare(_, most) => {
            let button = |count: u8| {
                let button = ui.labelled(format!("declare/{count}"), count.to_string()).small();
                let keys = DIGITS.get(usize::from(count) - 1).into_iter();
                let button = keys.fold(button, |button, &key| button.quiet_key(Shortcut::Key(key)));
                button.on(decide(Decision::Declare(count))).height(32.0).padding(0.0, 0.0)
            };
            let counts = Vec::from_iter(1..=most);
            counts
                .chunks(ui.columns(counts.len().div_ceil(2), 56.0))
                .map(|row| ui.buttons(row.iter().copied().map(button)))
                .collect()
        }
        Step::Offer(count) => {
            let made = game.opening().offers.len();
            let button = match made == usize::from(count) {
                true => ui.button("confirm-offers").primary().bound(Action::Yes),
                false => ui
                    .labelled("confirm-offers", t!(ui, "offers-so-far", n = made, total = count))
                    .enabled(false),
            };
            vec![button.on(decide(Decision::Confirm)).height(36.0)]
        }
        Step::Place(..) | Step::Keep => Vec::new(),
    }
}
