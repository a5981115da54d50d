//! Training in words: what today holds, the player's commonest error, and who is playing.

use wuzi_rules::text::{game_name, size};
use wuzi_words::{Words, t};

use crate::progress::{GameKind, Habit, Results};
use crate::{Exercise, Origin};

/// "3 positions from your own games, and 5 new puzzles."
pub fn today_holds(words: &Words, results: &Results, round: &[Exercise]) -> String {
    let drills = round.iter().filter(|it| it.origin == Origin::Drill).count();
    let new = round.iter().filter(|it| !results.is_returning(&it.id)).count();
    let parts =
        [("today-drills", drills), ("today-again", round.len() - drills - new), ("today-new", new)];
    let parts = parts.into_iter().filter(|&(_, n)| n > 0).map(|(id, n)| t!(words, id, n = n));
    match parts.reduce(|first, second| t!(words, "today-and", first = first, second = second)) {
        Some(text) => t!(words, "sentence", text = text),
        None => t!(words, "today-done"),
    }
}

pub fn habit(words: &Words, habit: Option<Habit>) -> String {
    let Some(Habit { kind, games, of }) = habit else { return t!(words, "no-habit") };
    t!(words, "habit", what = t!(words, &format!("habit-{kind}")), n = games, total = of)
}

/// "Gomoku 15 × 15". The first version of the file did not say which game was played.
pub fn game_kind(words: &Words, kind: Option<GameKind>) -> String {
    match kind {
        Some(GameKind(rules)) if rules.is_tic_tac_toe() => game_name(words, rules),
        Some(GameKind(rules)) => format!("{} {}", game_name(words, rules), size(rules.size())),
        None => t!(words, "earlier-games"),
    }
}
