//! Wuzi's own `.wuzi` files.

use std::time::Duration;

use wuzi_record::*;
use wuzi_rules::*;

use crate::{game, read, written};

const STORED: &str = include_str!("../../../../tests/stored/version-1.wuzi");

fn swap2(choices: &[OpeningChoice]) -> Opening {
    Opening { choices: choices.to_vec(), ..Opening::new(Some(OpeningRule::Swap2)) }
}

/// Returns what the stored file holds: one of everything.
fn full_record() -> Record {
    let mut record = Record::new(Rules::new(Size::new(60, 20).unwrap(), 5, Rule::Renju).unwrap());
    record.set_opening(swap2(&[OpeningChoice::AddTwo, OpeningChoice::Swap]));
    let ms = Duration::from_millis;
    record.info = Info {
        id: Some(1_798_207_500_000_000),
        players: ByColor {
            black: Player { name: r#"小明 ["1\2"]"#.into(), controller: Controller::Outside },
            white: Player { name: String::new(), controller: Controller::Level("club".into()) },
        },
        title: "Club night".into(),
        date: "2026-12-25 14:05".into(),
        ending: Some(Ending { winner: Some(Color::White), reason: EndingReason::Resignation }),
        clock: Some(Clock {
            control: TimeControl::Total { seconds: 300, increment: 5 },
            left: ByColor { black: ms(281_500), white: ms(303_250) },
        }),
        strict: true,
        used_hints: true,
        used_undo: true,
        series: ByColor { black: 2, white: 1 },
    };
    let at = Point::new;
    let stone = |color, x, y| Some(Move { color, point: Some(at(x, y)) });
    let first = record.add(NodeId::ROOT, stone(Color::White, 7, 7));
    let second = record.add(first, stone(Color::Black, 8, 8));
    let pass = record.add(first, Some(Move { color: Color::Black, point: None }));
    let edit = record.add(pass, None);
    record.add(second, stone(Color::White, 6, 6));

    let root = record.notes_mut(NodeId::ROOT);
    root.setup = vec![(at(59, 0), Some(Color::Black)), (at(0, 19), Some(Color::White))];
    root.to_move = Some(Color::White);
    root.comment = "Two lines\nof comment".into();
    record.notes_mut(first).spent = Some(ms(1750));
    record.notes_mut(first).time_left = Some(ms(303_250));
    record.notes_mut(second).labels = vec![(at(6, 6), "A".into()), (at(9, 9), "要点".into())];
    record.notes_mut(second).review = Some(MoveReview {
        label: Label::Blunder,
        black_chance: 0.125,
        best: at(8, 7),
        missed_win: vec![at(8, 7), at(9, 7)],
        refutation: vec![at(6, 6)],
        forced: true,
        turning_point: true,
        undecided: false,
        doubt: None,
        steps: Vec::new(),
    });
    record.notes_mut(edit).setup = vec![(at(7, 7), None)];
    record
}

#[test]
fn a_file_of_version_1_opens_whole() {
    assert_eq!(game(STORED), full_record());
    assert_eq!(game(STORED).opening, full_record().opening);
}

#[test]
fn a_swap2_game_played_in_wuzi_is_stored_under_the_key_that_version_1_reads() {
    use OpeningChoice::{AddTwo, Stay, Swap};
    for (choices, stored) in [
        (&[][..], "{}"),
        (&[Stay], r#"{"after_three":"white"}"#),
        (&[Swap], r#"{"after_three":"black"}"#),
        (&[AddTwo], r#"{"after_three":"add-two"}"#),
        (&[AddTwo, Stay], r#"{"after_three":"add-two","after_five":"black"}"#),
        (&[AddTwo, Swap], r#"{"after_three":"add-two","after_five":"white"}"#),
    ] {
        let mut record = Record::new(Rules::GOMOKU);
        record.set_opening(swap2(choices));
        let (text, _) = written(&record, Format::Wuzi);
        assert!(text.contains(&format!(r#""info":{{"swap2":{stored}}},"nodes""#)), "{text}");
        assert!(text.contains(r#""version":1"#), "{text}");
        assert_eq!(game(&text).opening, swap2(choices));
        assert_eq!(written(&game(&text), Format::Wuzi).0, text);
    }
}

#[test]
fn an_imported_swap2_game_is_stored_like_any_other_opening() {
    let record = game("(;RU[standard swap2]CHOICES[swap];B[hh];W[ii];B[jj])");
    let (text, _) = written(&record, Format::Wuzi);
    assert!(text.contains(r#""opening":{"rule":"swap2","choices":["swap"]}"#), "{text}");
    assert_eq!(written(&game(&text), Format::Wuzi).0, text);
}

#[test]
fn the_stored_file_is_what_this_version_writes() {
    assert_eq!(written(&full_record(), Format::Wuzi), (STORED.replace('\r', ""), vec![]));
}

#[test]
fn a_file_of_version_2_opens_whole() {
    let stored = include_str!("../../../../tests/stored/version-2.wuzi").replace('\r', "");
    let record = game(&stored);
    assert_eq!(written(&record, Format::Wuzi).0, stored);
    let (sgf, losses) = written(&record, Format::Sgf);
    for part in ["BR[5d]", "OFFERS[gi][ii]", ";W[hg]XY[a\\]][b]"] {
        assert!(sgf.contains(part), "{part}: {sgf}");
    }
    assert_eq!((sgf.contains("RU["), losses), (false, vec![Loss::Opening]));
}

#[test]
fn a_file_of_version_3_opens_whole() {
    let stored = include_str!("../../../../tests/stored/version-3.wuzi").replace('\r', "");
    let record = game(&stored);
    assert_eq!(written(&record, Format::Wuzi).0, stored);
    let off_the_board = stored.replace(r#""point":[0,14]"#, r#""point":[0,15]"#);
    assert!(matches!(read(off_the_board), Err(ReadError::Unexpected { .. })));
}

#[test]
fn carried_properties_cannot_smuggle_in_a_move() {
    for sgf in ["B[aa]", "XY[a];W[aa]", "XY[a", "xy[a]", "XY[a])("] {
        let text = include_str!("../../../../tests/stored/version-2.wuzi").replace("BR[5d]", sgf);
        assert!(matches!(read(text), Err(ReadError::Unexpected { found, .. }) if found == "sgf"));
    }
}

#[test]
fn fields_with_nothing_to_say_are_left_out() {
    let expected = r#"{"format":"wuzi","version":1,"size":"15x15","line":5,"rule":"freestyle","nodes":[
{},
{"b":[7,7]}
]}
"#;
    assert_eq!(written(&game("(;RU[freestyle];B[hh])"), Format::Wuzi).0, expected);
}

#[test]
fn a_newer_version_is_named_whatever_else_it_changes() {
    let newer = STORED.replace(r#""version":1"#, r#""version":4"#);
    for text in [&newer, r#"{"board":[1,2],"format":"wuzi","version":4}"#] {
        assert!(matches!(read(text), Err(ReadError::NewerVersion(4))), "{text}");
    }
    assert!(matches!(read(r#"{"name":"left-pad","version":2}"#), Err(ReadError::Foreign { .. })));
}

#[test]
fn a_damaged_node_is_named() {
    for (good, bad, node, field) in [
        (r#""parent":1"#, r#""parent":3"#, 3, "parent"),
        (r#"{"setup":[[[59"#, r#"{"parent":0,"setup":[[[59"#, 0, "parent"),
        (r#"{"setup":[[[59"#, r#"{"b":[1,1],"setup":[[[59"#, 0, "b"),
        ("[59,0]", "[60,0]", 0, "setup"),
        ("[9,9]", "[9,20]", 2, "labels"),
        (r#""best":[8,7]"#, r#""best":[8,200]"#, 2, "review"),
        ("0.125", "1.5", 2, "review"),
    ] {
        let error = read(STORED.replace(good, bad)).unwrap_err();
        assert_eq!(error.to_string(), format!("node {node}: unexpected \"{field}\""));
    }
    for (good, bad) in [("1.75", "-1"), ("spent", "engine_path")] {
        let error = read(STORED.replace(good, bad)).unwrap_err();
        assert!(matches!(&error, ReadError::Json(text) if text.contains("line 3")), "{error}");
    }
}

#[test]
fn a_chance_that_is_no_number_does_not_spoil_the_file() {
    let mut record = full_record();
    let reviewed = crate::nth(&record, 2);
    record.notes_mut(reviewed).review.as_mut().unwrap().black_chance = f32::NAN;
    let back = game(written(&record, Format::Wuzi).0);
    assert_eq!(back.node(reviewed).notes().review.as_ref().unwrap().black_chance, 0.5);
}
