//! What must hold of every reader, whatever bytes it is given.

use wuzi_record::{Defaults, Format, NodeId, Reader, Record, Warning, write};
use wuzi_rules::{Game, Rule};

/// Checks that reading never panics, that messages are safe to print, that every node that was read
/// is legal, and that what is written from it reads back.
pub fn check(bytes: &[u8], format: Format) {
    let rule = Rule::ALL.get(bytes.len() % (2 * Rule::ALL.len())).copied();
    match Reader::new(Defaults { rule, size: None }).read_bytes(bytes, Some(format)) {
        Err(error) => assert_printable(&error.to_string()),
        Ok(parsed) => {
            for warning in &parsed.warnings {
                assert_printable(&warning.to_string());
            }
            assert!(!parsed.games.is_empty());
            for record in parsed.games.iter().take(3) {
                assert_legal(record);
                assert_reads_back(record);
            }
        }
    }
}

fn assert_printable(message: &str) {
    assert!(!message.contains(char::is_control), "{message:?}");
}

fn assert_legal(record: &Record) {
    let mut pending = vec![(NodeId::ROOT, Game::new(record.rules()))];
    while let Some((id, mut game)) = pending.pop() {
        record.node(id).apply(&mut game).expect("a legal node");
        pending.extend(record.children(id).map(|child| (child, game.clone())));
    }
}

fn assert_reads_back(record: &Record) {
    let rules = record.rules();
    let defaults = Defaults { rule: None, size: Some(rules.size()) };
    let stones = |record: &Record| {
        let game = record.final_position();
        rules.size().points().map(|point| game.stone(point)).collect::<Vec<_>>()
    };
    for format in Format::WRITABLE {
        let Ok(written) = write(std::slice::from_ref(record), format) else {
            assert_ne!(format, Format::Wuzi);
            continue;
        };
        let parsed = Reader::new(defaults).read_bytes(&written.bytes, None).expect("our own file");
        let [back] = &parsed.games[..] else { panic!("{format}: not one game") };
        if back.rules().line() == rules.line() {
            // A rule's name that is not known, and a wrong result, are written back as they came.
            let is_carried = |warning: &Warning| {
                matches!(
                    warning,
                    Warning::UnknownRule { .. }
                        | Warning::UnknownOpeningRule { .. }
                        | Warning::ResultContradicted { .. }
                )
            };
            // A library keeps the encoding that it was read in, and has no place to name it.
            let is_misguessed = |warning: &Warning| {
                format == Format::Lib && matches!(warning, Warning::Garbled { .. })
            };
            let is_expected = |warning| is_carried(warning) || is_misguessed(warning);
            assert!(parsed.warnings.iter().all(is_expected), "{format}: {:?}", parsed.warnings);
            assert_eq!(stones(back), stones(record), "{format}");
        }
        match format {
            Format::Wuzi => assert_eq!(back, record),
            Format::Sgf => assert_eq!(back.leaf_count(), record.leaf_count()),
            _ => {}
        }
    }
}
