//! A player's progress in words: what today holds, their commonest error, and a kind of game.

use wuzi_rules::text::{game_name, size};
use wuzi_words::{Words, t};

use crate::progress::{GameKind, Habit, Progress};
use crate::{Exercise, Origin};

/// Sums up a day's round, as in "3 positions from your own games, and 5 new puzzles."
pub fn today_holds(words: &Words, progress: &Progress, round: &[Exercise]) -> String {
    let drills = round.iter().filter(|exercise| exercise.origin == Origin::Drill).count();
    let new = round.iter().filter(|exercise| !progress.is_returning(&exercise.id)).count();
    let again = round.len() - drills - new;
    let mut parts = Vec::new();
    for (id, count) in [("today-drills", drills), ("today-again", again), ("today-new", new)] {
        if count > 0 {
            parts.push(t!(words, id, n = count));
        }
    }
    let join =
        |first: String, second: String| t!(words, "today-and", first = first, second = second);
    match parts.into_iter().reduce(join) {
        Some(text) => t!(words, "sentence", text = text),
        None => t!(words, "today-done"),
    }
}

/// Words the player's commonest error, or says that there is none yet.
pub fn habit(words: &Words, habit: Option<Habit>) -> String {
    let Some(Habit { kind, games, out_of }) = habit else { return t!(words, "no-habit") };
    let what = t!(words, &format!("habit-{kind}"));
    t!(words, "habit", what = what, n = games, total = out_of)
}

/// Names a kind of game, as in "Gomoku 15 × 15". The first version of the file stored no kind.
pub fn game_kind(words: &Words, kind: Option<GameKind>) -> String {
    match kind {
        Some(GameKind(rules)) if rules.is_tic_tac_toe() => game_name(words, rules),
        Some(GameKind(rules)) => format!("{} {}", game_name(words, rules), size(rules.size())),
        None => t!(words, "earlier-games"),
    }
}

/// Writes a change of rating with its sign, as in "+35" or "−12".
pub fn rating_change(points: i32) -> String {
    format!("{points:+}").replace('-', "−")
}
