//! Errors read as clauses in a terminal, and as sentences in the window.

use wuzi_play::gomocup::EngineError;
use wuzi_record::{Loss, ReadError, WriteError};
use wuzi_rules::{Foul, IllegalMoveError, Rule, RulesError, Size, SizeError};
use wuzi_words::{Language, Words};

#[test]
fn a_terminal_gets_clauses_with_its_own_hints() {
    for (shown, expected) in [
        (Loss::Size.to_string(), "the size of the board: read it back with --size"),
        (
            IllegalMoveError::Forbidden(Foul::Overline).to_string(),
            "the point is forbidden: overline",
        ),
        (
            RulesError::NeedsFive(Rule::Renju).to_string(),
            "renju needs a line of five. For another length, take freestyle",
        ),
        (
            WriteError::BoardTooLarge(Size::STANDARD).to_string(),
            "SGF stops at 52x52, and this board is 15x15. Save it as .wuzi",
        ),
        (
            ReadError::NewerVersion(7).to_string(),
            "the file comes from a newer version of Wuzi (version 7 of the format)",
        ),
        (
            EngineError::Refused("no weights".into()).to_string(),
            "the engine refused, saying \"no weights\"",
        ),
        (
            EngineError::Refused(String::new()).to_string(),
            "the engine does not play this board or rule",
        ),
    ] {
        assert_eq!(shown, expected);
    }
}

#[test]
fn the_window_keeps_its_own_words() {
    let words = Words::new(Language::En);
    assert_eq!(wuzi_record::text::read_error(&words, &ReadError::Empty), "it is empty.");
    assert_eq!(
        wuzi_play::text::engine_error(&words, &EngineError::Crashed),
        "it quit unexpectedly."
    );
    let too_large = SizeError::OutOfRange { width: 101, height: 5 };
    assert!(wuzi_rules::text::size_error(&words, too_large).starts_with("101 × 5 is out of range"));
}
