//! The formats that are read and not written.

use wuzi_record::*;
use wuzi_rules::{Color, Rule};

use crate::{game, moves, names, nth, place, read, winner, written};

pub const RIF: &str = r#"<?xml version="1.0"?>
<database><games>
<game id="7" tournament="3" round="2" rule="1" black="1" white="2" bresult="0" alt="g7, j8" swap="R-">
<move>h8 i9 j7 g9 j8</move><info>Tom &amp; <![CDATA[<Jerry>]]></info></game>
<game id="8" black="2" white="9" bresult="0.5"><move/></game>
</games><rules><rule id="1" name="Taraguchi-10"><info>Rules</info></rule></rules>
<players><player id="1" name="Ann" surname="O&apos;Hara" country="5"/><player id="2" name="明" surname="李"/></players>
<countries><country id="5" name="Estonia"/></countries>
<tournaments><tournament id="3" name="Spring Cup" start="2024-04-01"/></tournaments></database>"#;
pub const BDT: &str = "Cup=[Ann,Bob,-,8899A7,j9 g9,+,fine, short]\r\n,=[,,=,880099,,,]\r\n";
pub const CONTEST: &str =
    "{[C5][甲][乙][后手胜][2020.01.01 10:00 某地][某赛];B(H,8)MARK[1];W(I,9);B(J,7)}";
pub const SAV: &str = "15\n15\n3\n7 7\n6 8\n8 9\n";
pub const REC: &str = "ann\nbob\n7,12,0\n8,11,20\n9,13,5\n";

#[test]
fn sgf_that_quotes_another_format_is_sgf() {
    for quoted in ["a=[a,b,+,88,,,\\]", "{[C5\\]", "Piskvorky 15x15", "<database>"] {
        assert_eq!(moves(&game(format!("(;\nC[{quoted}\n{quoted}]\n;B[aa])"))), "A15", "{quoted}");
    }
}

#[test]
fn each_format_is_known_by_its_content() {
    for bytes in [&b"\x03\x70\x62\x81"[..], SAV.as_bytes(), REC.as_bytes(), CONTEST.as_bytes()] {
        assert_eq!(moves(&game(bytes)), "H8 I9 J7");
    }
    assert_eq!((game(REC).rules().size().width(), names(&game(REC))), (20, ["ann", "bob"]));
}

#[test]
fn renjunets_games_have_their_players_events_rules_and_offers() {
    let ParsedFile { games, warnings, .. } = read(RIF).unwrap();
    let [first, second] = &games[..] else { panic!("{games:?}") };
    assert_eq!((moves(first).as_str(), names(first)), ("H8 I9 J7 G9 J8", ["Ann O'Hara", "明 李"]));
    assert_eq!(
        (first.rules().rule(), winner(first), warnings),
        (Rule::Renju, Some(Color::White), vec![])
    );
    assert_eq!((moves(second).as_str(), names(second), winner(second)), ("", ["明 李", ""], None));
    let text = written(first, Format::Sgf).0;
    for part in
        "RU[Taraguchi-10];DT[2024-04-01];EV[Spring Cup];RO[2];BT[Estonia];OFFERS[gi][jh];swap:R-"
            .split(';')
    {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert_eq!(first.node(NodeId::ROOT).notes().comment, "Tom & <Jerry>");
}

#[test]
fn a_bdt_has_a_game_on_each_line() {
    let games = read(BDT).unwrap().games;
    assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), ["H8 I9 J7", "H8 pass I9"]);
    assert_eq!(
        (names(&games[0]), winner(&games[0]), winner(&games[1])),
        (["Ann", "Bob"], Some(Color::White), None)
    );
    let text = written(&games[0], Format::Sgf).0;
    assert!(text.contains("GN[Cup]RE[W+]OFFERS[ig][gg]SW[+]C[fine, short]"), "{text}");
    assert_eq!(read(format!("{BDT}oops")).unwrap().warnings, [Warning::Skipped(place(3, 1))]);
}

#[test]
fn the_contest_text_has_its_heading_and_marks() {
    let games = read(CONTEST.repeat(2)).unwrap().games;
    let record = &games[1];
    let info = &record.info;
    assert_eq!(
        (names(record), winner(record), record.rules().rule()),
        (["甲", "乙"], Some(Color::White), Rule::Renju)
    );
    assert_eq!((info.date.as_str(), info.title.as_str()), ("2020.01.01 10:00", "某赛"));
    assert_eq!(record.node(nth(record, 1)).notes().comment, "MARK[1]");
}

#[test]
fn a_pos_may_hold_a_pass_or_move_text() {
    let read = |bytes: &[u8]| Reader::default().read_bytes(bytes, Some(Format::Pos));
    assert_eq!(moves(&read(b"\x03\x70\xf0\x62").unwrap().games[0]), "H8 pass I9");
    assert_eq!(moves(&read(b"h8i9").unwrap().games[0]), "H8 I9");
    assert!(matches!(read(b"\x04\x70\x62"), Err(ReadError::Truncated(_))));
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    for (whole, shortest) in [(RIF, 32), (CONTEST, 5)] {
        for length in (shortest..whole.len()).filter(|&length| whole.is_char_boundary(length)) {
            let result = read(&whole[..length]);
            assert!(matches!(result, Err(ReadError::Truncated(_))), "{length}: {result:?}");
        }
    }
    assert!(matches!(read(SAV.replace("8 9\n", "")), Err(ReadError::Truncated(_))));
}

#[test]
fn renjunets_native_names_and_old_dates_are_kept() {
    let named = RIF.replace("surname=\"李\"", "native_name=\"李明\"");
    let text = written(&read(named).unwrap().games[0], Format::Sgf).0;
    assert!(text.contains("[WhiteNative:李明]") && text.contains("[id:7]"), "{text}");
    assert!(!text.contains("BlackNative"), "{text}");
    for (fields, date) in [
        (r#"year="1994" month="7" start="0000-00-00""#, "1994-07"),
        (r#"year="1994" month="7" start="1994-00-00""#, "1994-07"),
        (r#"year="1994" month="0" start="""#, "1994"),
        (r#"year="1994" month="7" start="1994-06-30""#, "1994-06-30"),
        (r#"start="0000-00-00""#, ""),
    ] {
        let record = read(RIF.replace(r#"start="2024-04-01""#, fields)).unwrap().games.remove(0);
        assert_eq!(record.info.date, date, "{fields}");
        assert_eq!(game(written(&record, Format::Sgf).0).info.date, date, "{fields}");
    }
}

#[test]
fn renjunets_category_decides_the_rule() {
    for (rule, expected, written_as) in [
        (r#"name="Anything free" category="1""#, Rule::Renju, "RU[renju]"),
        (r#"name="Classic Mix" category="2""#, Rule::Standard, "RU[standard]"),
        (r#"name="Swap 2" category="1""#, Rule::Renju, "RU[renju swap2]"),
    ] {
        let ParsedFile { games, warnings, .. } =
            read(RIF.replace(r#"name="Taraguchi-10""#, rule)).unwrap();
        assert_eq!((games[0].rules().rule(), warnings), (expected, vec![]), "{rule}");
        assert!(written(&games[0], Format::Sgf).0.contains(written_as), "{rule}");
    }
}

#[test]
fn xml_references_and_stray_ampersands_become_text() {
    let text = RIF.replace("Tom &amp;", "&#x41;&#66; & &odd; &lt;").replace("Spring", "R&D");
    let record = read(text).unwrap().games.remove(0);
    assert_eq!(record.node(NodeId::ROOT).notes().comment, "AB & &odd; < <Jerry>");
    assert_eq!(record.info.title, "R&D Cup");
}
