//! Piskvork's `.psq` files.

use std::time::Duration;

use wuzi_record::*;
use wuzi_rules::{Color, IllegalMoveError, Outcome, Rule};

use crate::{game, game_with, illegal, moves, nth, place, read, written};

fn file(moves: &str, trailer: &str) -> String {
    format!(
        "Piskvorky 15x15, 11:11, 0\r\n{}\r\n",
        format!("{moves} {trailer}").replace(' ', "\r\n")
    )
}

#[test]
fn points_count_from_one_at_the_top_left() {
    let record = game(file("1,1,0 15,1,250 1,15", "ann.zip bob.zip -1 2,Freestyle1"));
    assert_eq!(moves(&record), "A15 O15 A1");
    assert_eq!(record.node(nth(&record, 2)).notes().spent, Some(Duration::from_millis(250)));
    assert_eq!(record.info.players.white.name, "bob.zip");
    // The 2 is an engine's place in the pairing, and says nothing of the colour.
    assert_eq!(record.result(), None);
}

#[test]
fn the_league_decides_the_rule_and_then_the_default() {
    let defaults = Defaults { rule: Some(Rule::CaroOverline), size: None };
    for (trailer, rule) in [
        ("a b -1 1,Fastgame", Rule::Freestyle),
        ("a b -1 1,Standard2", Rule::Standard),
        ("a b -1 0,RENJU", Rule::Renju),
        ("a b -1 2,Caro", Rule::Caro),
        ("a b -1 2,Finals", Rule::CaroOverline),
        ("renju.exe caro,renju 15", Rule::CaroOverline),
        ("-1", Rule::CaroOverline),
    ] {
        assert_eq!(game_with(file("8,8,0", trailer), defaults).rules().rule(), rule, "{trailer}");
    }
}

#[test]
fn the_header_says_which_name_moved_first() {
    let players = game("Piskvorky 20x20, 0:11, 1\n8,8,0\nhomo-1\nbrain.exe\n0\n").info.players;
    assert_eq!((players.black.name.as_str(), players.white.name.as_str()), ("brain.exe", ""));
}

#[test]
fn a_foul_is_kept_and_loses() {
    let record = game(file("8,8 1,1 9,8 1,3 10,9 1,5 10,10 1,7 10,8", "a b -1 1,Renju"));
    let outcome = record.final_position().outcome();
    assert!(matches!(outcome, Some(Outcome::Fouled { .. })));
    assert_eq!(record.result().unwrap().winner, Some(Color::White));
}

#[test]
fn the_game_opens_up_to_an_illegal_move() {
    for (third, warning) in [
        ("8,8,5", illegal(3, "H8", IllegalMoveError::Occupied)),
        ("0,300,5", illegal(3, "0,300", IllegalMoveError::OffBoard)),
    ] {
        let parsed = read(file(&format!("8,8,0 9,9,0 {third} 1,1,0"), "-1")).unwrap();
        assert_eq!((moves(&parsed.games[0]).as_str(), parsed.warnings), ("H8 I7", vec![warning]));
    }
}

#[test]
fn a_damaged_or_missing_line_is_pointed_at() {
    let parsed = read(file("8,8,0 9,x,0 7,7,0", "a b -1")).unwrap();
    assert_eq!(parsed.warnings, [Warning::Skipped(place(3, 1))]);
    assert_eq!((moves(&parsed.games[0]).as_str(), &parsed.games[0].info), ("H8", &Info::default()));
    assert_eq!(read(file("8,8,0", "9,9,0")).unwrap().warnings, [Warning::Unfinished(place(3, 6))]);
}

#[test]
fn the_judges_form_is_written() {
    let record = game("[Black \"Ann\"] [Rule \"renju\"] h8 a1");
    let expected = "Piskvorky 15x15, 0:0, 0\n8,8,0\n1,15,0\nhomo-1 Ann\nhomo-2\n-1\n0,Renju\n";
    assert_eq!(written(&record, Format::Psq), (expected.replace('\n', "\r\n"), vec![]));
}

#[test]
fn a_name_cannot_become_a_move_a_rule_or_a_game() {
    let clean = game("h8 i9");
    for name in ["1,1,0", "-1", "x\n-1\n1,Renju", "Piskvorky 9x9", "(;B[aa])", ",\t,", "\"7\""] {
        let mut record = clean.clone();
        record.info.players.black.name = name.into();
        record.info.players.white.name = "Bob".into();
        let (text, losses) = written(&record, Format::Psq);
        let back = game(&text);
        assert_eq!((back.rules(), moves(&back)), (clean.rules(), moves(&clean)), "{text}");
        assert_eq!(back.info.players.white.name, "Bob");
        assert_eq!(losses.is_empty(), back.info.players.black.name == name, "{name}");
    }
}

#[test]
fn what_does_not_fit_is_named() {
    let record = game("(;GN[t]RE[W+R]AB[aa]AW[bb];B[hh]C[c]LB[aa:a](;W[ii])(;W[jj]))");
    let (text, losses) = written(&record, Format::Psq);
    assert_eq!(moves(&game(text)), "A15 B14 H8 I7");
    use Loss::{Comments, Heading, Labels, Setup, Variations};
    assert_eq!(losses, [Variations, Comments, Labels, Setup, Heading, Loss::Result]);
    for text in ["(;B[hh];W[];B[ii])", "(;AB[aa][bb][cc])"] {
        assert!(matches!(write(&[game(text)], Format::Psq), Err(WriteError::NotAlternating(_))));
    }
}

#[test]
fn only_a_programs_name_is_written_as_an_engine() {
    let record = game("(;PB[pbrain-x.exe]PW[homo-2 sapiens];B[hh])");
    let (text, losses) = written(&record, Format::Psq);
    assert_eq!(
        text,
        "Piskvorky 15x15, 11:0, 0\r\n8,8,0\r\npbrain-x.exe\r\nhomo-2 homo-2 sapiens\r\n-1\r\n"
    );
    assert_eq!((game(text), losses), (record, vec![]));
}

#[test]
fn the_league_survives() {
    let record = game(file("8,8,0", "a.zip b.zip -1 0,Standard2"));
    let (text, losses) = written(&game(written(&record, Format::Sgf).0), Format::Psq);
    assert!(text.ends_with("0,Standard2\r\n") && losses.is_empty(), "{text}");
}

#[test]
fn a_file_that_counts_from_zero_is_read_so_with_a_warning() {
    let other_writer = file("7,7,0 8,6,0 1,1,0", "-1").replace("11:11", "300:300");
    for (text, expected) in [
        (file("6,6,0 0,12,0 8,8,0", "-1"), "G9 A3 I7"),
        (file("7,7,0 8,6,0 3,0,0", "-1"), "H8 I9 D15"),
        (other_writer, "H8 I9 B14"),
    ] {
        let ParsedFile { games, warnings, .. } = read(text).unwrap();
        assert_eq!(
            (moves(&games[0]).as_str(), warnings),
            (expected, vec![Warning::CountedFromZero])
        );
    }
    let judged = read(file("8,8,0 9,9,0 0,0,0", "-1")).unwrap();
    assert_eq!(judged.warnings, [illegal(3, "0,0", IllegalMoveError::OffBoard)]);
}
