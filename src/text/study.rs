//! The study in words: analysis, the collection, and what an import says.

use std::time::Duration;

use super::{Words, io_error, read_error, shortened, t, warning, write_error};
use crate::coach::{Defence, Defences, Line, Reading};
use crate::engine::{Attack, Goal, Solution};
use crate::rules::{Color, Game};
use crate::study::Win;
use crate::study::collection::{CollectionError, Flaw, Imported, Listed, Note};

/// A line's worth to the side to move: a chance, or a win or a loss in so many moves.
pub fn line_value(words: &Words, line: &Line) -> String {
    match (line.win_in(), line.loss_in()) {
        (Some(moves), _) => t!(words, "win-in", n = moves),
        (_, Some(moves)) => t!(words, "loss-in", n = moves),
        _ => format!("{:.0}%", line.chance() * 100.0),
    }
}

pub fn effort(words: &Words, reading: &Reading, time: Duration) -> String {
    let nodes = short_count(reading.nodes);
    t!(words, "effort", depth = reading.depth, time = duration(time), nodes = nodes)
}

/// In no more than five characters.
pub fn short_count(count: u64) -> String {
    match count {
        ..10_000 => count.to_string(),
        10_000..1_000_000 => format!("{}k", count / 1000),
        1_000_000..100_000_000 => format!("{:.1}M", count as f64 / 1e6),
        _ => format!("{}M", count / 1_000_000),
    }
}

/// What the solver has found for the side to move.
pub fn win_found(words: &Words, game: &Game, win: &Win) -> String {
    let (side, kind) = (super::side(words, game.rules(), game.to_move()), win_kind(win.goal));
    match &win.solution {
        Solution::Proved { line } => {
            let n = line.len().div_ceil(2);
            let n = if win.is_shortest { n.to_string() } else { t!(words, "at-most", n = n) };
            t!(words, "win-found", side = side, kind = kind, n = n)
        }
        Solution::None => t!(words, "win-none", side = side, kind = kind),
        Solution::OutOfTime => t!(words, "win-unknown", side = side, kind = kind),
    }
}

pub fn defences_found(words: &Words, game: &Game, found: &Defences) -> String {
    let (side, kind) = (super::side(words, game.rules(), !game.to_move()), win_kind(found.goal));
    let threat = match &found.threat {
        Solution::Proved { line } => t!(
            words,
            "threat-is",
            side = side,
            kind = kind,
            line = shortened(&game.size().point_names(line), 44)
        ),
        Solution::None => return t!(words, "threat-none", side = side),
        Solution::OutOfTime => return t!(words, "threat-unknown", side = side),
    };
    let kinds = [
        (Defence::Stops, "defences-stop"),
        (Defence::Delays, "defences-delay"),
        (Defence::Unsure, "defences-unsure"),
    ];
    let sentences = kinds.into_iter().filter_map(|(kind, message)| {
        let points: Vec<_> = found.moves.iter().filter(|it| it.1 == kind).map(|it| it.0).collect();
        (!points.is_empty())
            .then(|| t!(words, message, points = shortened(&game.size().point_names(&points), 80)))
    });
    let is_lost = found.done == 1.0 && found.moves.iter().all(|it| it.1 == Defence::Delays);
    let sentences = is_lost.then(|| t!(words, "defences-none")).into_iter().chain(sentences);
    sentences.fold(threat, |all, next| super::two_sentences(words, all, next))
}

fn win_kind(goal: Goal) -> &'static str {
    if goal.attack == Attack::Fours { "VCF" } else { "VCT" }
}

pub fn duration(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// Black's score first, as a table of results has it.
pub fn score(result: Option<Option<Color>>) -> &'static str {
    match result {
        Some(Some(Color::Black)) => "1–0",
        Some(Some(Color::White)) => "0–1",
        Some(None) => "½–½",
        None => "*",
    }
}

/// A game's players, Black first.
pub fn pairing(words: &Words, game: &Listed) -> String {
    let [black, white] = Color::BOTH.map(|color| match shortened(&game.names[color], 40) {
        name if !name.is_empty() => name,
        _ if game.is_mine && game.names[!color].starts_with("Wuzi ") => t!(words, "you"),
        _ => t!(words, color.name()),
    });
    format!("{black} – {white}")
}

pub fn collection_error(words: &Words, error: &CollectionError) -> String {
    let cause = match error {
        CollectionError::Stopped => return t!(words, "collection-stopped"),
        CollectionError::Busy => return t!(words, "collection-busy"),
        CollectionError::Damaged => return t!(words, "collection-damaged"),
        CollectionError::Io(error) => io_error(words, error),
        CollectionError::Database(error) => error.to_string(),
        CollectionError::Read(error) => read_error(words, error),
        CollectionError::Write(error) => write_error(words, error),
    };
    t!(words, "collection-failed", cause = cause)
}

pub fn import_note(words: &Words, note: &Note) -> String {
    let (number, names, flaw) = match note {
        Note::Skipped(number, names, flaw) => (*number, names, flaw),
        Note::Warning(said) => return warning(words, said),
        Note::Unread(error) => return read_error(words, error),
    };
    let cause = match flaw {
        Flaw::Damaged(error) => read_error(words, error),
        Flaw::Illegal { number, point, cause } => t!(
            words,
            "flaw-illegal",
            n = *number,
            point = point.clone().unwrap_or_else(|| t!(words, "pass")),
            cause = super::trouble::illegality(words, *cause),
        ),
        Flaw::Library => t!(words, "flaw-library"),
        Flaw::Empty => t!(words, "flaw-empty"),
    };
    let game = match names.each_ref().map(|name| shortened(name, 30)) {
        [black, white] if black.is_empty() && white.is_empty() => number.to_string(),
        [black, white] => format!("{number} ({black} – {white})"),
    };
    t!(words, "game-skipped", game = game, cause = cause)
}

pub fn imported(words: &Words, count: Imported) -> String {
    let more = [
        ("imported-known", count.known),
        ("imported-skipped", count.skipped),
        ("imported-unread", count.unread),
    ];
    let more =
        more.into_iter().filter(|&(_, n)| n > 0).map(|(message, n)| t!(words, message, n = n));
    more.fold(t!(words, "imported", n = count.added), |all, next| {
        super::two_sentences(words, all, next)
    })
}
