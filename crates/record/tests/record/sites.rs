//! The records and links of game sites, each read as its site means it.

use base64::Engine;
use wuzi_record::*;
use wuzi_rules::{Color, Rule};

use crate::{game, moves, names, read, winner, written};

fn vint(moves: &str, result: &str) -> String {
    format!(
        "[Round \"1\"]\n[White \"Eva\"]\n[Black \"Mart\"]\n[Result \"{result}\"]\n\
         [TimeControl \"600+3\"]\n\n{moves} {{}} {result}\n"
    )
}

#[test]
fn vint_plays_renju_and_counts_whites_points_first() {
    for (marked, result, expected) in [
        ("- h8 + g9 - j9 + h7", "1-0", Some(Color::White)),
        ("R h8 g9 + j9 h7", "0-1", Some(Color::Black)),
        ("h8 g9 j9 h7", "0-1", Some(Color::Black)),
        ("R h8 g9 j9 h7", "1/2-1/2", None),
    ] {
        let record = game(vint(marked, result));
        assert_eq!((moves(&record).as_str(), names(&record)), ("H8 G9 J9 H7", ["Mart", "Eva"]));
        assert_eq!((winner(&record), record.rules().rule()), (expected, Rule::Renju), "{marked}");
    }
    let five = game(vint("- h8 + a1 i8 + a3 j8 a5 k8 a7 l8", "0-1"));
    let sgf = written(&five, Format::Sgf).0;
    assert!(sgf.contains("RE[B+]") && sgf.contains("swap:-++"), "{sgf}");
    assert_eq!(read(vint("R h8 g9", "1-0").repeat(3)).unwrap().games.len(), 3);
    assert_eq!(winner(&game("R h8 + g9 {} 1-0")), Some(Color::White));
    assert_eq!(winner(&game("[White \"Eva\"] [Black \"Mart\"] h8 g9 1-0")), Some(Color::Black));
}

fn pente_org(name: &str) -> String {
    format!(
        "[Game \"{name}\"]\n[Site \"Pente.org\"]\n[Player 1 Name \"Eva\"]\n[Player 2 Name \"Mart\"]\n\
         [Result \"1-0\"]\n\n1. G5 T19 2. H5 A1 3. J5 A3 4. K5 A5 5. L5 1-0\n\n"
    )
}

#[test]
fn pente_org_has_19_columns_and_no_i() {
    let record = game(pente_org("Speed Gomoku"));
    assert_eq!(moves(&record), "G5 S19 H5 A1 I5 A3 J5 A5 K5");
    assert_eq!((record.rules().size().width(), names(&record)), (19, ["Eva", "Mart"]));
    assert_eq!(record.final_position().outcome().unwrap().winner(), Some(Color::Black));
}

#[test]
fn another_game_is_refused_by_name() {
    for (text, name) in [
        (pente_org("Keryo-Pente").as_str(), "Pente"),
        (&pente_org("Go (9x9)"), "Go (9x9)"),
        ("[Variant \"Connect 6\"] j10", "Connect6"),
        ("[White \"a\"] [Black \"b\"] 1. e4 e5 2. Nf3 Nc6 1-0", "chess"),
        ("[Site \"PlayOK\"] [GameType \"20\"] 1. 32-28", "GameType 20"),
        ("(;EV[connect6.mc.2020]SO[https://littlegolem.net];B[j10];W[a1b2])", "Connect6"),
        ("(;EV[twixt.ch.3]SO[https://littlegolem.net];B[jj])", "twixt"),
        ("(;GM[511];B[jj])", "Connect6"),
        ("(;SZ[19];B[jj];W[aa];W[ac];B[ca];B[cc];W[ee];W[eg])", "Connect6"),
        ("{[C6][甲][乙][先手胜][][];B(J,10)}", "Connect6"),
        ("(;RU[Ninuki-renju];B[hh])", "Pente"),
        ("(;GM[11]SZ[11];B[aa])", "Hex"),
        ("(;GM[1]SZ[19]KM[6.5]RE[W+2.5];B[pd])", "Go"),
    ] {
        let error = read(text).unwrap_err();
        assert!(matches!(&error, ReadError::OtherGame(own) if own == name), "{text}: {error}");
        assert!(error.to_string().contains(name));
    }
    assert_eq!(moves(&game("(;GM[1]KM[6.5]RE[B+R];B[hh])")), "H8");
}

#[test]
fn gomoku_quest_plays_renju() {
    for text in [
        "(;GM[4]SZ[15]PB[eva (1200)]PW[:Bot (1350)];B[hh];W[ig];B[jf])",
        "(;QPR[hh,ig];B[jf])",
        "(;QPR[hh]QSLW[ig];B[jf])",
    ] {
        let record = game(text);
        assert_eq!(moves(&record), "H8 I9 J10");
        assert!(written(&record, Format::Sgf).0.contains("RU[renju]"), "{text}");
    }
    assert_eq!(game("(;PB[eva (host)]PW[mart (1)];B[hh])").rules().rule(), Rule::Freestyle);
}

#[test]
fn a_link_may_hold_the_whole_game() {
    let tagged = "[Black \"eva?\"]\r\n[White \"mart\"]\r\n\r\n1. h8 h9 2. i9 black 3. g7 1-0\n";
    let encoded = base64::engine::general_purpose::STANDARD.encode(tagged);
    let playok = format!("https://www.playok.com/p/?g=gm.{}#3", encoded.replace('=', "%3D"));
    assert_eq!(
        (names(&game(&playok)), winner(&game(&playok))),
        (["mart", "eva?"], Some(Color::White))
    );
    for (link, rule) in [
        (playok.as_str(), Rule::Standard),
        ("https://renju-note.com/#g:H8H9I9G7,c:2", Rule::Renju),
        ("renju-note.com/#c:4,g:H8H9I9G7", Rule::Renju),
        ("https://renjuportal.com/board?mvs=77768668", Rule::Renju),
        ("https://example.org/?moves=h8%20h9%20i9%20g7", Rule::Freestyle),
    ] {
        let record = game(link);
        assert_eq!(
            (moves(&record).as_str(), record.rules().rule()),
            ("H8 H9 I9 G7", rule),
            "{link}"
        );
    }
    for link in [
        "https://www.playok.com/p/?g=gm.!!!",
        "https://www.playok.com/p/?g=gm123456.txt",
        "https://renju-note.com/#g:H8,b:A1A2",
        "https://renjuportal.com/board?mvs=777",
        "https://example.org/v2",
    ] {
        assert!(matches!(read(link), Err(ReadError::Foreign { .. })), "{link}");
    }
}

const OFFLINE: &str = "<?xml version=\"1.0\"?>\n<games><game><id>12</id><black>Eva &amp; Co</black>\
    <white>Mart</white><board>h8 g9 j9 -- h7</board><alt5>g7</alt5><rule>yamaguchi</rule>\
    <start_time>1558700000</start_time><winner>white</winner><winby>time</winby></game>\
    <game><board>h8</board><rule>free</rule><winner>draw</winner></game></games>";

#[test]
fn renju_offline_lists_games_of_renju() {
    let ParsedFile { games, warnings, .. } = read(OFFLINE).unwrap();
    let [first, second] = &games[..] else { panic!("{games:?}") };
    assert_eq!((moves(first).as_str(), names(first)), ("H8 G9 J9 pass H7", ["Eva & Co", "Mart"]));
    assert_eq!((second.rules().rule(), winner(second), warnings), (Rule::Renju, None, vec![]));
    let sgf = written(first, Format::Sgf).0;
    for part in ["RU[yamaguchi]", "DT[2019-05-24]", "RE[W+T]", "OFFERS[gi]", "OfflineId:12"] {
        assert!(sgf.contains(part), "{part}: {sgf}");
    }
}

#[test]
fn a_file_that_only_resembles_a_sites_is_read_plainly() {
    let ruled = game("[Black \"a\"] [White \"b\"] [Result \"1-0\"]\n-----\n1. h8 h9 {}");
    assert_eq!((winner(&ruled), ruled.rules().rule()), (Some(Color::Black), Rule::Freestyle));
    assert_eq!(moves(&game("[ECO \"D4\"] 1. h8 h9")), "H8 H9");
    for root in ["PB[a (1500)]PW[b (1600)]RU[Gomoku]", "PB[a (2)]PW[b (1)]", "RU[Гомоку классика]"]
    {
        let parsed = read(format!("(;{root};B[hh])")).unwrap();
        assert_eq!(parsed.games[0].rules().rule(), Rule::Freestyle, "{root}");
    }
    assert_eq!(game("(;RU[Gomoku Swap5];B[hh])").rules().rule(), Rule::Standard);
}
