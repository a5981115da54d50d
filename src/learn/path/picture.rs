//! The picture that stands for a step of the path.

use wuzi_coach::lesson;
use wuzi_coach::path::Step;
use wuzi_picture::{Diagram, Symbol};

use crate::ui::{El, Ui};

/// The sign of a round of puzzles takes this share of its picture's width.
const SIGN_SHARE: f32 = 0.55;

/// Returns a square picture: a lesson's stones, a question mark for puzzles, or an opponent's face.
pub fn step_picture(ui: &Ui, step: Step, size: f32) -> El {
    let picture = match step {
        Step::Lesson(topic) => ui.diagram(Diagram::close_up(&lesson(topic).picture()), size),
        Step::Puzzles(_) => ui.symbol(Symbol::QuestionMark, (size * SIGN_SHARE).round()),
        Step::Beat(level) => ui.face(level, size),
    };
    El::row(0.0).size(size, size).centered().child(picture)
}
