//! Errors, warnings and losses, worded for the window.

use wuzi_rules::text::{
    board_size, dimensions, illegal_move_reason, rule, rules_error, size_error,
};
use wuzi_rules::{Color, Size};
use wuzi_words::{Words, io_error, shortened, t};

use crate::{Limit, Location, Loss, ReadError, Warning, WriteError};

/// Words a place in a file, such as "line 2, column 5".
pub fn place(words: &Words, place: Location) -> String {
    match place {
        Location::Text { line, column } => t!(words, "place-text", line = line, column = column),
        Location::Byte(n) => t!(words, "place-byte", n = n),
        Location::Node(n) => t!(words, "place-node", n = n),
        Location::Move { game, number } => t!(words, "place-move", game = game, n = number),
    }
}

/// Says that a file is over a limit.
pub fn limit(words: &Words, limit: Limit) -> String {
    match limit {
        Limit::Bytes => t!(words, "limit-bytes", n = limit.max() >> 20),
        Limit::Games => t!(words, "limit-games", n = limit.max()),
        Limit::Nodes => t!(words, "limit-nodes", n = limit.max()),
        Limit::Depth => t!(words, "limit-depth", n = limit.max()),
        Limit::Memory => t!(words, "limit-memory", n = limit.max() >> 20),
        Limit::Work => t!(words, "limit-work", n = limit.max()),
    }
}

/// Says why a file did not open.
pub fn read_error(words: &Words, error: &ReadError) -> String {
    let at = |spot: &Location, cause: String| {
        t!(words, "at-place", place = place(words, *spot), cause = cause)
    };
    match error {
        ReadError::Io(error) => io_error(words, error),
        ReadError::Empty => t!(words, "read-empty"),
        ReadError::Foreign { start, .. } => t!(words, "read-foreign", start = start),
        ReadError::NotText(spot) => at(spot, t!(words, "read-not-text")),
        ReadError::Truncated(spot) => at(spot, t!(words, "read-truncated")),
        ReadError::Unexpected { place, found } => {
            at(place, t!(words, "read-unexpected", found = found))
        }
        ReadError::Json(detail) => t!(words, "read-damaged", detail = shortened(detail, 300)),
        ReadError::NewerVersion(_) => t!(words, "read-newer"),
        ReadError::Size { place, cause } => at(place, size_error(words, *cause)),
        ReadError::Archive => t!(words, "read-archive"),
        ReadError::BadGzip => t!(words, "read-bad-gzip"),
        ReadError::OtherGame(name) => t!(words, "read-other-game", name = name),
        ReadError::ProblemSet => t!(words, "read-problem-set"),
        ReadError::PositionDatabase => t!(words, "read-position-database"),
        ReadError::Cancelled => t!(words, "read-cancelled"),
        ReadError::Rules(error) => rules_error(words, *error),
        ReadError::OverLimit { limit: which, place } => at(place, limit(words, *which)),
    }
}

/// Words a win for a side or, with no winner, a draw.
fn result(words: &Words, winner: Option<Color>) -> String {
    match winner {
        Some(Color::Black) => t!(words, "warn-result-black"),
        Some(Color::White) => t!(words, "warn-result-white"),
        None => t!(words, "warn-result-draw"),
    }
}

/// Says what was amiss in a file that opened.
pub fn warning(words: &Words, warning: &Warning) -> String {
    match warning {
        Warning::IllegalMove { game, number, point, in_variation, cause } => t!(
            words,
            if *in_variation { "warn-illegal-variation" } else { "warn-illegal" },
            game = *game,
            n = *number,
            point = point.clone().unwrap_or_else(|| t!(words, "pass")),
            cause = illegal_move_reason(words, *cause),
        ),
        Warning::UnknownRule { name, used } => {
            t!(words, "warn-rule", name = name, rule = rule(words, *used))
        }
        Warning::UnknownOpeningRule { name } => t!(words, "warn-opening-rule", name = name),
        Warning::ResultContradicted { game, stated, shown } => t!(
            words,
            "warn-result",
            game = *game,
            stated = result(words, *stated),
            shown = result(words, *shown),
        ),
        Warning::TwoResults { game } => t!(words, "warn-two-results", game = *game),
        Warning::CountedFromZero => t!(words, "warn-from-zero"),
        Warning::Skipped(spot) => t!(words, "warn-skipped", place = place(words, *spot)),
        Warning::Unfinished(spot) => t!(words, "warn-unfinished", place = place(words, *spot)),
        Warning::Mended(spot) => t!(words, "warn-mended", place = place(words, *spot)),
        Warning::Garbled { encoding } => t!(words, "warn-garbled", encoding = *encoding),
        Warning::LinesJoined(count) => t!(words, "warn-lines-joined", n = *count),
        Warning::More(count) => t!(words, "warn-more", n = *count),
    }
}

/// Says why a file was not written.
pub fn write_error(words: &Words, error: &WriteError) -> String {
    match error {
        WriteError::Io(error) => io_error(words, error),
        WriteError::UnknownFormat => t!(words, "write-unknown-format"),
        WriteError::NoGames => t!(words, "write-no-games"),
        WriteError::BoardTooLarge(board) => t!(
            words,
            "write-board-too-large",
            most = dimensions(words, 52, 52),
            size = board_size(words, *board)
        ),
        WriteError::NotAlternating(_) => t!(words, "write-not-alternating"),
        WriteError::NotFifteen(board) => {
            let only = board_size(words, Size::STANDARD);
            t!(words, "write-not-fifteen", only = only, size = board_size(words, *board))
        }
        WriteError::TooLarge => limit(words, Limit::Bytes),
    }
}

/// Names something that a save would lose.
pub fn loss(words: &Words, loss: Loss) -> String {
    match loss {
        Loss::Games => t!(words, "loss-games"),
        Loss::Variations => t!(words, "loss-variations"),
        Loss::Comments => t!(words, "loss-comments"),
        Loss::Labels => t!(words, "loss-labels"),
        Loss::Setup => t!(words, "loss-setup"),
        Loss::Size => t!(words, "loss-size"),
        Loss::UnusualSize => t!(words, "loss-unusual-size"),
        Loss::Rule => t!(words, "loss-rule"),
        Loss::Line => t!(words, "loss-line"),
        Loss::Names => t!(words, "loss-names"),
        Loss::Heading => t!(words, "loss-heading"),
        Loss::Result => t!(words, "loss-result"),
        Loss::Times => t!(words, "loss-times"),
        Loss::Review => t!(words, "loss-review"),
        Loss::Settings => t!(words, "loss-settings"),
        Loss::Details => t!(words, "loss-details"),
        Loss::Opening => t!(words, "loss-opening"),
        Loss::Replaced(count) => t!(words, "loss-replaced", n = count),
        Loss::Unread => t!(words, "loss-unread"),
        Loss::Encoding(name) => t!(words, "loss-encoding", name = name),
    }
}

/// Lists losses, each after a line break and a bullet.
pub fn losses(words: &Words, losses: &[Loss]) -> String {
    losses.iter().map(|&lost| format!("\n· {}", loss(words, lost))).collect()
}
