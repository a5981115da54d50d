//! The collection in words: its games, and what an import says.

use wuzi_record::text::{read_error, warning, write_error};
use wuzi_rules::text::{illegality, rule};
use wuzi_rules::{Color, Rule};
use wuzi_words::{Words, io_error, shortened, t, two_sentences};

use crate::collection::{CollectionError, Flaw, Imported, Listed, Note, Reached};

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

/// How many games reach a position, and under which rules. `asked` is the only rule that counted.
pub fn games_reaching(words: &Words, reached: &Reached, asked: Option<Rule>) -> String {
    let count = t!(words, "games-reach", n = reached.all.games);
    let name = |rule| wuzi_rules::text::rule(words, rule);
    let rules = match (asked, &reached.rules[..]) {
        (Some(rule), _) | (None, &[(rule, _)]) => name(rule),
        (None, []) => return count,
        (None, several) => {
            let counts = several.iter().map(|&(rule, games)| format!("{} {games}", name(rule)));
            counts.collect::<Vec<_>>().join(" · ")
        }
    };
    format!("{count} · {rules}")
}

pub fn collection_error(words: &Words, error: &CollectionError) -> String {
    error_in(words, "collection-failed", error)
}

/// Says why My games could not be brought up to date, though the collection can be read.
pub fn my_games_behind(words: &Words, error: &CollectionError) -> String {
    error_in(words, "my-games-behind", error)
}

/// An error as the cause in a message, unless it has a message of its own.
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
            cause = wuzi_rules::text::illegality(words, *cause),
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
        ("imported-replaced", count.replaced),
        ("imported-skipped", count.skipped),
        ("imported-unread", count.unread),
        ("imported-passed-over", count.passed_over),
    ];
    let more =
        more.into_iter().filter(|&(_, n)| n > 0).map(|(message, n)| t!(words, message, n = n));
    more.fold(t!(words, "imported", n = count.added), |all, next| {
        wuzi_words::two_sentences(words, all, next)
    })
}
