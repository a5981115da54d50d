//! The ending of a lesson, a round or a run: its stars, the rating's change, and the next step.

use bevy::prelude::*;
use wuzi_coach::progress::MOST_STARS;
use wuzi_coach::{Attempt, Origin, Round};
use wuzi_words::t;

use super::buttons::gold_button;
use super::header;
use crate::game::panel;
use crate::learn::gains::change_note;
use crate::learn::training::{BeforeRound, PuzzleFilter, StartRound};
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Slot, Ui};

const STAR_SIZE: f32 = 64.0;
const NARROW_STAR_SIZE: f32 = 30.0;

pub(super) fn parts(ui: &Ui, attempt: &Attempt) -> Vec<El> {
    let back = panel::back_intent(ui);
    let mut again = again(ui, attempt);
    // After a round that earned nothing, the next step is another try at it.
    let along_path = ui.slot(Slot::AfterRound).filter(|_| attempt.stars() > 0);
    let is_open_ended = !matches!(attempt.round, Round::Today | Round::Mistakes);
    let main = if let Some(button) = along_path {
        panel::main_size(button)
    } else if let Some((message, round)) = again.take_if(|_| is_open_ended) {
        gold_button(ui, message, KeyAction::Yes, round.into())
    } else {
        gold_button(ui, "round-done", KeyAction::Yes, back.clone())
    };
    let again = again.map(|(message, round)| ui.button(message).on(round));

    let mut parts = vec![card(ui, attempt)];
    if ui.is_narrow() {
        let back = ui.button("back").escape().on(back);
        parts.extend(panel::messages(ui));
        parts.extend([ui.buttons([back].into_iter().chain(again)).pinned(), main.pinned()]);
    } else {
        parts.push(main);
        parts.extend(again.map(|button| button.height(height::LARGE)));
        parts.extend(panel::messages(ui));
        parts.extend([El::spacer(), El::row(0.0).child(ui.link("back").escape().on(back))]);
    }
    parts
}

/// Returns the round that gives more of the same, with the message of its button.
fn again(ui: &Ui, attempt: &Attempt) -> Option<(&'static str, StartRound)> {
    Some(match (attempt.round, attempt.exercise().origin) {
        (_, Origin::Lesson(topic, _)) => ("lesson-again", StartRound::Lesson(topic)),
        (Round::Today, _) => ("more-puzzles", StartRound::Today { wants_more: true }),
        (Round::Idea(idea), _) => ("more-puzzles", StartRound::Idea(idea)),
        (Round::Chapter(set), _) => ("more-puzzles", StartRound::Chapter(set)),
        (Round::Run, _) => ("run-again", StartRound::Run),
        (Round::Puzzles, Origin::Puzzle(index)) => {
            let listed = ui.get::<PuzzleFilter>().puzzles(ui.get());
            let first = listed.iter().position(|rated| rated.index == index)? + 1;
            (first < listed.len()).then_some(("more-puzzles", StartRound::Puzzles { first }))?
        }
        _ => return None,
    })
}

fn card(ui: &Ui, attempt: &Attempt) -> El {
    let (title, tally) = words(ui, attempt);
    let title = ui.heading(title).named("status");
    let tally = ui.text(tally, ui.wide_or(font::BODY, font::NOTE)).named("tally");
    let size = ui.wide_or(STAR_SIZE, NARROW_STAR_SIZE);
    let stars = ui.stars(attempt.stars(), size).named(format!("stars/{}", attempt.stars()));
    let gain = if attempt.round == Round::Run { best_run(ui) } else { rating_change(ui) };
    if ui.is_narrow() {
        let heading = El::row(space::NORMAL).child(title.grow(1.0)).child(stars);
        return ui.card(space::HAIR).child(heading).child(tally).child(gain);
    }
    let name = match attempt.exercise().origin {
        Origin::Lesson(..) => text::exercise_name(ui, attempt.exercise()),
        _ => text::round_name(ui, attempt.round),
    };
    ui.card(space::ROOMY)
        .padding(space::LOOSE, space::PAGE)
        .centered()
        .child(ui.caption(name).named("place"))
        .child(stars)
        .child(title.justify(Justify::Center))
        .child(tally.justify(Justify::Center))
        .child((attempt.round != Round::Run).then(|| header::marks(ui, attempt).wrapping()))
        .child(gain)
}

/// Returns the ending's title, and the line that sums the round up.
fn words(ui: &Ui, attempt: &Attempt) -> (String, String) {
    if attempt.round == Round::Run {
        let score = attempt.solved_count();
        let is_best = score > ui.get::<BeforeRound>().best_run;
        let title = if is_best { t!(ui, "run-new-best") } else { t!(ui, "run-over") };
        return (title, t!(ui, "run-tally", n = score));
    }
    let title = match attempt.stars() {
        0 => t!(ui, "ending-no-star"),
        MOST_STARS => t!(ui, "ending-perfect"),
        _ if attempt.round == Round::Lessons => t!(ui, "ending-lesson"),
        _ => t!(ui, "ending-round"),
    };
    (title, text::round_tally(ui, attempt))
}

/// Gives the best run before this one, if there was one.
fn best_run(ui: &Ui) -> Option<El> {
    let before = ui.get::<BeforeRound>().best_run;
    let is_beaten = ui.get::<Progress>().best_run() > before;
    let message = if is_beaten { "run-best-before" } else { "run-best" };
    (before > 0).then(|| note(ui, t!(ui, message, n = before)).named("best"))
}

/// Gives the puzzle rating and how the round has moved it, if any of its puzzles was rated.
fn rating_change(ui: &Ui) -> Option<El> {
    let rating = ui.get::<Progress>().puzzle_rating();
    let values = rating.values();
    let [from, .., to] = *values.get(ui.get::<BeforeRound>().rated_count..)? else { return None };
    let change = (to.round() - from.round()) as i32;
    let row = El::row(space::CLOSE)
        .child(note(ui, t!(ui, "ending-rating", rating = format!("{to:.0}"))).named("gains"))
        .child(change_note(ui, change, rating.is_settled(), |words| note(ui, words)));
    Some(row)
}

fn note(ui: &Ui, text: String) -> El {
    ui.text(text, ui.wide_or(font::BODY, font::NOTE)).color(ui.colors.muted).no_wrap()
}
