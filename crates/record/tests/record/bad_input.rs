//! Empty, cut, foreign and oversized files.

use std::io::Read;

use wuzi_record::*;

use crate::lib_files::{TREE, library};
use crate::{game, place, read, written};

#[track_caller]
fn assert_over(bytes: impl AsRef<[u8]>, expected: Limit) {
    match read(bytes) {
        Err(ReadError::OverLimit { limit, .. }) => assert_eq!(limit, expected),
        other => panic!("{:?}", other.map(|parsed| parsed.warnings)),
    }
}

#[test]
fn an_empty_file_is_called_empty() {
    for format in Format::readable() {
        for bytes in [&b""[..], b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe"] {
            let result = Reader::default().read_bytes(bytes, Some(format));
            assert!(matches!(result, Err(ReadError::Empty)), "{format} {bytes:?}");
        }
    }
}

#[test]
fn a_foreign_file_is_quoted() {
    for text in ["Dear Ann,", "<html><h1>404</h1>", "%PDF-1.7", "[package]", "8,8\n9,9", "* milk"] {
        for format in Format::readable() {
            let error = Reader::default().read_bytes(text.as_bytes(), Some(format)).unwrap_err();
            let is_quoted =
                matches!(&error, ReadError::Foreign { start, .. } if text.starts_with(start));
            assert!(is_quoted, "{text}: {error}");
        }
    }
    assert!(matches!(read(b"GIF89a\0\0(;)"), Err(ReadError::NotText(_))));
    assert!(matches!(read(b"h\08\0i\09\0"), Err(ReadError::NotText(at)) if at == place(1, 2)));
}

#[test]
fn a_binary_file_is_refused_in_words() {
    for archive in [&b"PK\x03\x04(;B[hh])"[..], b"Rar!\x1a\x07\x00", &gzipped(&gzipped(b"h8"))] {
        assert!(matches!(read(archive), Err(ReadError::Archive)));
    }
    for format in Format::readable().filter(|&format| format != Format::Pos) {
        let error = Reader::default().read_bytes(b"\x04\x22\x4d\x18\xd3\x9f(;\x81", Some(format));
        let message = error.unwrap_err().to_string();
        assert!(message.is_ascii() && message.contains("no kind of file"), "{message}");
    }
}

#[test]
fn content_wins_over_a_wrong_extension() {
    let parsed = Reader::default().read_bytes(b"(;B[hh])", Some(Format::Text)).unwrap();
    assert_eq!(parsed.games, [game("h8")]);
}

#[test]
fn a_file_cut_anywhere_is_called_cut() {
    let record = game("(;PB[Ann]C[a \\] b];B[hh](;W[ig]LB[aa:x])(;W[jj]))");
    let text = |format| written(&record, format).0.trim_end().as_bytes().to_vec();
    for whole in [text(Format::Wuzi), text(Format::Sgf)] {
        for length in 1..whole.len() {
            let result = read(&whole[..length]);
            assert!(matches!(result, Err(ReadError::Truncated(_))), "{length}: {result:?}");
        }
    }
    // RenLib itself may stop after any node.
    let whole = library(TREE);
    for length in (2..whole.len()).filter(|length| *length <= 20 || length % 2 == 1) {
        assert!(matches!(read(&whole[..length]), Err(ReadError::Truncated(_))), "{length}");
    }
    let psq = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n12,11,345\r\nann\r\nbob\r\n-";
    for length in "Piskvorky 15x15".len()..=psq.len() {
        match read(&psq[..length]) {
            Ok(parsed) => {
                assert!(matches!(parsed.warnings[..], [Warning::Unfinished(_)]), "{length}")
            }
            Err(error) => assert!(matches!(error, ReadError::Truncated(_)), "{length}: {error}"),
        }
    }
}

#[test]
fn a_huge_board_is_refused_where_it_is_stated() {
    let wuzi = written(&game("h8"), Format::Wuzi).0.replace("15x15", "99999x99999");
    for text in ["(;SZ[99999])", "Piskvorky 99999x99999, 0:0, 0", "[GameType \"61,99999\"]", &wuzi]
    {
        let message = read(text).unwrap_err().to_string();
        assert!(
            message.contains("99999x99999 is out of range") && message.contains("line 1"),
            "{message}"
        );
    }
}

#[test]
fn nesting_is_limited_and_nothing_recurses_on_it() {
    let nested = |depth| format!("(;{}{})", "(;B[]".repeat(depth), "(;))".repeat(depth));
    let check = move || {
        let record = game(nested(Limit::Depth.max() - 1));
        for format in [Format::Sgf, Format::Wuzi] {
            assert!(game(written(&record.clone(), format).0) == record);
        }
        assert_over(nested(300_000), Limit::Depth);
        assert_over(format!("(;{})", ";B[]".repeat(300_000)), Limit::Depth);
        let head = r#"{"format":"wuzi","version":1,"size":"15","line":5,"rule":"renju","nodes":["#;
        assert_over(format!("{head}{}{{}}]}}", "{},".repeat(300_000)), Limit::Depth);
        assert_over("z1".repeat(300_000), Limit::Depth);
        assert_over(format!("Piskvorky 9x9\n{}", "a\n".repeat(300_000)), Limit::Depth);
        assert_over("pass ".repeat(300_000), Limit::Depth);
        assert_over(library(&[0x78, 0x80].repeat(300_000)), Limit::Depth);
        assert!(matches!(
            read(format!("{{\"nodes\":{}x", "[".repeat(300_000))),
            Err(ReadError::Json(_))
        ));
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn nodes_and_games_are_limited() {
    assert_over(library(&[0x78, 0xc0].repeat(Limit::Nodes.max() + 1)), Limit::Nodes);
    assert_over("(;)".repeat(Limit::Games.max() + 1), Limit::Games);
}

#[test]
fn a_short_file_cannot_ask_for_all_the_memory() {
    let variations: String = (0..5000).map(|n| format!("(;TR[aa:ZZ]C[{n}])")).collect();
    assert_over(format!("(;SZ[52]{variations})"), Limit::Memory);
}

#[test]
fn set_up_stones_cannot_make_reading_quadratic() {
    assert_over(format!("(;SZ[52]{})", "AE[aa:ZZ]".repeat(4000)), Limit::Work);
    // Each short variation would rebuild the position from the whole of the long line.
    assert_over(format!("(;{}{})", ";B[]".repeat(40_000), "(;AB[aa])".repeat(40_000)), Limit::Work);
}

#[test]
fn many_warnings_are_counted_and_not_listed() {
    let warnings = read(format!("(;B[hh]{})", "(;W[hh])".repeat(500))).unwrap().warnings;
    assert_eq!((warnings.len(), warnings.last()), (11, Some(&Warning::More(490))));
}

#[test]
fn printable_text_has_nothing_for_a_terminal_to_obey() {
    assert_eq!(
        wuzi_words::printable("a\x1b[2J\u{9b}b\r\n\u{202e}棋"),
        "a\u{fffd}[2J\u{fffd}b  \u{fffd}棋"
    );
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    flate2::read::GzEncoder::new(bytes, flate2::Compression::fast())
        .read_to_end(&mut packed)
        .unwrap();
    packed
}

#[test]
fn gzip_is_unpacked_up_to_the_size_limit() {
    assert_eq!(game(gzipped(b"(;B[hh])")), game("h8"));
    assert_eq!(game(gzipped(&library(TREE))), game(library(TREE)));
    let joined = [gzipped(b"(;B[hh])"), gzipped(b"(;B[aa])")].concat();
    assert_eq!(read(joined).unwrap().games.len(), 2);

    let mut packed = gzipped(b"(;B[hh];W[ii])");
    for length in 3..packed.len() {
        assert!(matches!(read(&packed[..length]), Err(ReadError::Truncated(_))), "{length}");
    }
    let checksum = packed.len() - 8;
    packed[checksum] ^= 1;
    assert!(matches!(read(packed), Err(ReadError::BadGzip)));
    assert_over(gzipped(&[b' '; 1 << 20]).repeat(300), Limit::Bytes);
}

#[test]
fn a_file_with_no_game_in_it_is_refused() {
    for text in [
        "int main() { for (;;) {} }",
        "while (x) { for (; a[i]; i++) {} }",
        "<games><game><name>Tetris</name></game></games>",
        "<?xml version=\"1.0\"?><svg><text>(;B[hh])</text></svg>",
        "<database><games></games></database>",
        "2019,40\n2020,52\n2021,61",
        "0,0, 1,1, 2,0",
        "week,games\n1,4\n2,7\n3,5",
    ] {
        assert!(matches!(read(text), Err(ReadError::Foreign { .. })), "{text}");
    }
}

#[test]
fn problem_sets_and_databases_are_refused_by_name() {
    for text in [r#"[["H8,1","G8,2"]]"#, r#"{"puzzles":[{"stones":"H8"}]}"#, "黑先\n2┌●┐\n1├┼○"]
    {
        assert!(matches!(read(text), Err(ReadError::ProblemSet)), "{text}");
    }
    let database = b"\x02\0\0\0\x05\0\x02\x0f\x0f\x07\x07\x05\0w\0\0\0\0";
    assert!(matches!(read(database), Err(ReadError::PositionDatabase)));
}
