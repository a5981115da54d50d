//! The end of the path, which a player sees once they have beaten Expert.

use bevy::prelude::*;
use wuzi_coach::path::{MAIN_PATH, Step};
use wuzi_coach::progress::MOST_STARS;
use wuzi_engine::Level;
use wuzi_words::t;

use crate::learn::path::TakeStep;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::sizes::{font, radius, space, stroke};
use crate::ui::{El, Shortcut, Ui};

const LEVELS_BEYOND: [Level; 3] = [Level::Veteran, Level::Champion, Level::Master];
const FACE_SIZE: f32 = 56.0;
const STAR_SIZE: f32 = 16.0;

/// Returns the card that says what the player has achieved, and who is still to be beaten.
pub(super) fn ending_card(ui: &Ui) -> El {
    let progress = ui.get::<Progress>();
    let steps = || MAIN_PATH.iter().flat_map(|chapter| chapter.steps);
    let earned: usize = steps().map(|&step| progress.step_stars(step)).sum();
    let stars = t!(ui, "ending-stars", n = earned, total = steps().count() * MOST_STARS);
    let outlook = if progress.next_step().is_some() { "ending-beyond" } else { "ending-all" };
    let words = El::column(space::CLOSE)
        .child(ui.heading(t!(ui, "path-finished")).named("ending"))
        .child(ui.text(t!(ui, outlook), ui.wide_or(font::BODY, font::NOTE)))
        .child(ui.caption(stars));
    let opponents = El::row(space::NORMAL)
        .centered()
        .children(LEVELS_BEYOND.map(|level| opponent_tile(ui, level)));
    ui.card(space::ROOMY)
        .border(ui.colors.accent, stroke::NORMAL)
        .child(ui.beside(space::PAGE).child(words.grow(1.0)).child(opponents))
}

/// Returns the gold button that challenges the next level above Expert, if one is left.
pub(super) fn ending_button(ui: &Ui) -> Option<El> {
    let step = ui.get::<Progress>().next_step()?;
    let button = ui
        .labelled("go-on", t!(ui, "go-on-to", step = text::step_name(ui, step)))
        .primary()
        .key(Shortcut::Key(KeyCode::Enter))
        .on(TakeStep(step));
    Some(button)
}

fn opponent_tile(ui: &Ui, level: Level) -> El {
    let step = Step::Beat(level);
    El::column(space::HAIR)
        .centered()
        .padding(space::ROOMY, space::TIGHT)
        .fill(Color::NONE, radius::CARD)
        .hover(ui.colors.button)
        .child(ui.face(level, FACE_SIZE))
        .child(ui.text(text::level(ui, level), font::SMALL).bold().no_wrap())
        .child(ui.stars(ui.get::<Progress>().stars(level), STAR_SIZE))
        .on_press(step.id(), text::step_name(ui, step), TakeStep(step))
}
