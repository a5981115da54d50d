//! Lessons: their names, their pages, and what is said of an answer.

use wuzi_rules::text::opening_name;
use wuzi_words::{Words, t};

use super::Coach;
use crate::{Attempt, Miss, MissKind, Showing, Topic};

/// Returns the title of a topic's lesson.
pub fn topic_name(words: &Words, topic: Topic) -> String {
    t!(words, &format!("lesson-{}", topic.name()))
}

/// Returns what a lesson says on the page that is shown.
pub fn lesson_page(words: &Words, showing: &Showing) -> String {
    t!(words, &format!("show-{}-{}", showing.topic().name(), showing.index() + 1))
}

/// Says what to do in a lesson's position. Some lessons say something else for each position.
pub(super) fn lesson_task(words: &Words, topic: Topic, place: usize) -> String {
    t!(words, &format!("ask-{}", topic.name()), place = place + 1)
}

/// Says why the move on the board is wrong, if it is a wrong answer in a lesson.
pub(super) fn lesson_miss(words: &Words, attempt: &Attempt) -> Option<String> {
    let Miss { kind, reply, .. } = Miss::of(attempt)?;
    let coach = Coach::new(words, attempt.rules());
    let they = coach.side(!attempt.player());
    let at = reply.map(|reply| coach.point(reply)).unwrap_or_default();
    let (id, shape) = match kind {
        MissKind::LeftFour => ("miss-left-four", None),
        MissKind::LeftThree => ("miss-left-three", None),
        MissKind::AllowedFork(fork) => ("miss-allowed-fork", Some(coach.attack(fork))),
        MissKind::AllowedWin => ("miss-allowed-win", None),
        MissKind::OnlyDelays => ("miss-only-delays", None),
        MissKind::MetByFour => ("miss-met-by-four", None),
        MissKind::Blocked(attack) => ("miss-blocked", Some(coach.attack(attack))),
        MissKind::GaveTime => ("miss-gave-time", None),
        MissKind::Idle => ("miss-idle", None),
        MissKind::FarFromMiddle => ("miss-far-from-middle", None),
        MissKind::Apart => ("miss-apart", None),
        MissKind::NoTwo => ("miss-no-two", None),
        MissKind::OneLine => ("miss-one-line", None),
        MissKind::NoThree => ("miss-no-three", None),
        MissKind::SolidThree => ("miss-solid-three", None),
        MissKind::LeftTwo => ("miss-left-two", None),
        MissKind::OnlySpoils => ("miss-only-spoils", None),
        MissKind::NoFalseThree => ("miss-no-false-three", None),
        MissKind::OtherOpening(made) => ("miss-other-opening", Some(opening_name(words, made))),
        MissKind::NoOpening => ("miss-no-opening", None),
    };
    Some(t!(words, id, they = they, at = at, shape = shape.unwrap_or_default()))
}
