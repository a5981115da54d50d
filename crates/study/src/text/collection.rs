//! The collection in words: its games, and what an import says.

use wuzi_record::text::{read_error, warning, write_error};
use wuzi_rules::text::illegal_move_reason;
use wuzi_rules::{Color, Rule};
use wuzi_words::{Words, io_error, shortened, t, two_sentences};

use crate::collection::{
    CollectionError, GameResult, GameSummary, ImportCounts, ImportNote, PositionStats, SkipReason,
};

/// Writes a result with Black's score first, as a table of results has it.
pub fn score(result: Option<GameResult>) -> &'static str {
    match result {
        Some(GameResult::Won(Color::Black)) => "1–0",
        Some(GameResult::Won(Color::White)) => "0–1",
        Some(GameResult::Drawn) => "½–½",
        None => "*",
    }
}

/// Names a game's players, Black first.
pub fn pairing(words: &Words, game: &GameSummary) -> String {
    let [black, white] = Color::BOTH.map(|color| match shortened(&game.names[color], 40) {
        name if !name.is_empty() => name,
        _ if game.is_mine && game.names[!color].starts_with("Wuzi ") => t!(words, "you"),
        _ => t!(words, color.name()),
    });
    format!("{black} – {white}")
}

/// Says how many games reach a position, and under which rules. `asked` is the only rule that was
/// counted, if there is one.
pub fn games_reaching(words: &Words, stats: &PositionStats, asked: Option<Rule>) -> String {
    let count = t!(words, "games-reach", n = stats.all.games);
    let name = |rule| wuzi_rules::text::rule(words, rule);
    let rules = match (asked, &stats.rules[..]) {
        (Some(rule), _) | (None, &[(rule, _)]) => name(rule),
        (None, []) => return count,
        (None, several) => {
            let counts = several.iter().map(|&(rule, games)| format!("{} {games}", name(rule)));
            counts.collect::<Vec<_>>().join(" · ")
        }
    };
    format!("{count} · {rules}")
}

/// Says why the collection could not be used.
pub fn collection_error(words: &Words, error: &CollectionError) -> String {
    error_in(words, "collection-failed", error)
}

/// Says why My games could not be brought up to date, though the collection can be read.
pub fn my_games_behind(words: &Words, error: &CollectionError) -> String {
    error_in(words, "my-games-behind", error)
}

/// Words an error as the cause in a message, unless it has a message of its own.
fn error_in(words: &Words, message: &str, error: &CollectionError) -> String {
    let cause = match error {
        CollectionError::Stopped => return t!(words, "collection-stopped"),
        CollectionError::Busy => return t!(words, "collection-busy"),
        CollectionError::Damaged => return t!(words, "collection-damaged"),
        CollectionError::Io(error) => io_error(words, error),
        CollectionError::Database(error) => error.to_string(),
        CollectionError::Read(error) => read_error(words, error),
        CollectionError::Write(error) => write_error(words, error),
    };
    t!(words, message, cause = cause)
}

/// Words what an import has to say about one file.
pub fn import_note(words: &Words, note: &ImportNote) -> String {
    let (number, names, reason) = match note {
        ImportNote::Skipped(number, names, reason) => (*number, names, reason),
        ImportNote::Warning(said) => return warning(words, said),
        ImportNote::Unread(error) => return read_error(words, error),
    };
    let cause = match reason {
        SkipReason::Damaged(error) => read_error(words, error),
        SkipReason::Illegal { number, point, cause } => t!(
            words,
            "flaw-illegal",
            n = *number,
            point = point.clone().unwrap_or_else(|| t!(words, "pass")),
            cause = illegal_move_reason(words, *cause),
        ),
        SkipReason::Library => t!(words, "flaw-library"),
        SkipReason::Empty => t!(words, "flaw-empty"),
    };
    let game = match names.each_ref().map(|name| shortened(name, 30)) {
        [black, white] if black.is_empty() && white.is_empty() => number.to_string(),
        [black, white] => format!("{number} ({black} – {white})"),
    };
    t!(words, "game-skipped", game = game, cause = cause)
}

/// Sums up an import.
pub fn imported(words: &Words, count: ImportCounts) -> String {
    let more = [
        ("imported-known", count.known),
        ("imported-replaced", count.replaced),
        ("imported-skipped", count.skipped),
        ("imported-unread", count.unread),
        ("imported-passed-over", count.passed_over),
    ];
    let mut text = t!(words, "imported", n = count.added);
    for (message, n) in more {
        if n > 0 {
            text = two_sentences(words, text, t!(words, message, n = n));
        }
    }
    text
}
