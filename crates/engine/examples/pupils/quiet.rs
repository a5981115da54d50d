//! How a pupil weighs a move when no rule decides it: by the shapes that its chapters have named.

use crate::shapes::{Shape, Shapes};

/// What a stone's second best line counts for, once the pupil knows of two threats at once.
const SECOND_LINE: f64 = 1.4;

/// Returns what a pupil who has finished so many chapters thinks of making these shapes.
pub fn making(chapters: usize, own: Shapes) -> f64 {
    let [first, second, third, fourth] = own.0.map(|shape| worth_making(chapters, shape));
    if chapters < 4 { first } else { first + SECOND_LINE * second + third + fourth }
}

/// Returns what it thinks of taking the point at which the opponent would make these shapes.
pub fn blocking(chapters: usize, theirs: Shapes) -> f64 {
    let worths = theirs.0.map(|shape| worth_blocking(chapters, shape)).into_iter();
    if chapters < 4 { worths.fold(0.0, f64::max) } else { worths.sum() }
}

fn worth_making(chapters: usize, shape: Shape) -> f64 {
    match (chapters, shape) {
        (_, Shape::Nothing) => 0.0,
        // Chapter 1 teaches only that longer lines lead to five.
        (1, Shape::ClosedTwo | Shape::OpenTwo) => 1.0,
        (1, Shape::ClosedThree | Shape::BrokenThree | Shape::SolidThree) => 2.0,
        (1, _) => 3.0,
        // Chapter 2 tells open lines from closed ones, and chapter 3 adds the three with a gap.
        (_, Shape::ClosedTwo) => 0.5,
        (_, Shape::OpenTwo | Shape::ClosedThree) | (2, Shape::BrokenThree) => 2.5,
        (_, Shape::SolidThree | Shape::BrokenThree) => 5.0,
        (2..=4, _) => 3.0,
        // Chapter 5 teaches it to save its fours.
        (_, _) => -2.0,
    }
}

fn worth_blocking(chapters: usize, shape: Shape) -> f64 {
    match (chapters, shape) {
        (1, _) | (_, Shape::Nothing | Shape::ClosedTwo) => 0.0,
        // Chapter 2 shows that an open two is the start of a three, and chapter 3 blocks it.
        (2, Shape::SolidThree) => 1.0,
        (2, _) => 0.0,
        (_, Shape::OpenTwo | Shape::ClosedThree) => 0.7,
        (_, Shape::Four) => 1.0,
        (_, Shape::BrokenThree) => 1.5,
        (_, _) => 3.5,
    }
}
