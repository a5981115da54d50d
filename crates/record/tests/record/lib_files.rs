//! RenLib's `.lib`.

use wuzi_record::*;

use crate::{game, moves, nth, point, read, save, written};

/// Returns a file with a header and these nodes.
pub fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], nodes].concat()
}

/// The nodes of a small tree: H8, then I9 (and on to A15 or O1) or H9.
pub const TREE: &[u8] = &[0x78, 0x00, 0x69, 0x80, 0x01, 0xc0, 0xef, 0x40, 0x68, 0x40];

#[test]
fn flags_give_the_tree_its_shape() {
    let expected = game("(;RU[renju];B[hh](;W[ig](;B[aa])(;B[oo]))(;W[hg]))");
    assert_eq!(game(library(TREE)), expected);
    assert_eq!(game(library(&[&[0, 0], TREE].concat())), expected, "with a root");
    assert_eq!(game(TREE), expected, "with no header");
}

#[test]
fn a_zero_point_is_a_pass_and_a_flag_marks_what_is_no_move() {
    let record = game(library(&[0x78, 0x00, 0x00, 0x00, 0x11, 0x02, 0x69, 0x40]));
    assert_eq!(record, game("(;RU[renju];B[hh];W[](;;B[ig]))"));
    assert_eq!(moves(&record), "H8 pass I9");
}

#[test]
fn comments_and_labels_are_padded_pairs_in_any_encoding() {
    let gbk = |text| encoding_rs::GBK.encode(text).0.into_owned();
    let nodes = [
        &[0x78, 0x08][..],
        &gbk("开局\x08黑棋先行\r\n白棋应对"),
        &[0x00],
        &[0x69, 0x49, 0x00, 0x01],
        b"ok\0\0",
        &gbk("斜"),
        &[0x00, 0x00],
    ];
    let record = game(library(&nodes.concat()));
    let notes = |n| record.node(nth(&record, n)).notes();
    assert_eq!(notes(1).comment, "开局\n黑棋先行\n白棋应对");
    assert_eq!(notes(1).labels, [(point("I9"), "斜".to_owned())]);
    assert_eq!(notes(2).comment, "ok");
}

#[test]
fn bytes_after_the_tree_are_pointed_at() {
    let warnings = read(library(&[0x78, 0x40, 0x69, 0x40])).unwrap().warnings;
    assert_eq!(warnings, [Warning::Skipped(Location::Byte(22))]);
}

#[test]
fn a_saved_position_or_branch_needs_no_closing_flags() {
    assert_eq!(moves(&game(library(&[0x78, 0x00, 0x69, 0x00, 0x8a, 0x00]))), "H8 I9 J7");
    assert_eq!(moves(&game(library(&[0x78, 0x80, 0x68, 0x80, 0x69, 0x40]))), "H8 H9 I9");
    let cut = read(library(&[0x78, 0x00, 0x68, 0xc0, 0x69, 0x00])).unwrap();
    assert_eq!(cut.warnings, [Warning::Unfinished(Location::Byte(26))]);
}

#[test]
fn an_old_comment_ends_at_its_high_bit() {
    for (stored, comment) in [(&b"H\xe9"[..], "Hi"), (b"Ye\xf3\x00", "Yes")] {
        let record = game(library(&[&[0x78, 0x20], stored, &[0x68, 0x40]].concat()));
        assert_eq!(moves(&record), "H8 H9");
        assert_eq!(record.node(nth(&record, 1)).notes().comment, comment);
    }
}

#[test]
fn a_node_that_only_holds_a_label_is_no_line() {
    let record = game(library(&[0x78, 0x00, 0x67, 0xc3, 0, 1, b'A', 0, 0x68, 0x40]));
    assert_eq!(record, game("(;RU[renju];B[hh]LB[gg:A];W[hg])"));
}

#[test]
fn a_library_is_written_with_its_comments_labels_and_marks() {
    let text = "(;RU[renju]C[根];B[hh]HO[1]C[开局\n黑棋先行\n白棋应对]LB[ig:斜][hg:直][aa:x]\
        (;W[ig];B[]LB[bb:y])(;W[hg](;;B[aa])(;B[bb]C[好])))";
    for text in [text.to_owned(), text.replace('好', "좋다 😀")] {
        let Written { bytes, losses } = write(&[game(&text)], Format::Lib).unwrap();
        assert_eq!((game(&bytes), losses), (game(&text), vec![]));
        assert_eq!(written(&game(&bytes), Format::Sgf), written(&game(&text), Format::Sgf));
    }
    let tree = write(&[game(library(TREE))], Format::Lib).unwrap().bytes;
    assert_eq!(tree, library(&[&[0, 0], TREE].concat()));
}

#[test]
fn what_a_library_cannot_hold_is_named() {
    let written =
        write(&[game("(;RU[caro]PB[Ann]BR[1d]DT[2020-01-02];W[hh]BL[1]WL[2])")], Format::Lib);
    let Written { bytes, losses } = written.unwrap();
    assert_eq!(losses, [Loss::Rule, Loss::Names, Loss::Heading, Loss::Times, Loss::Details]);
    assert_eq!(moves(&game(bytes)), "pass H8");
    assert!(matches!(write(&[game("(;AB[aa])")], Format::Lib), Err(WriteError::NotAlternating(_))));
}

fn library_saying(comment: &str, encoding: &'static encoding_rs::Encoding) -> Vec<u8> {
    let mut bytes = library(&[&[0, 0, 0x78, 0x48], &encoding.encode(comment).0[..]].concat());
    bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
    bytes
}

#[test]
fn a_library_is_written_in_the_encoding_that_it_was_read_in() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.lib");
    for (comment, encoding) in [
        ("Лучший ход за чёрных", encoding_rs::WINDOWS_1251),
        ("Лучший ход за чёрных", encoding_rs::KOI8_U),
        // Its first two bytes are UTF-16's byte-order mark.
        ("яю, лучший ход за чёрных", encoding_rs::WINDOWS_1251),
        ("黒の勝ちです。ここが急所", encoding_rs::SHIFT_JIS),
        ("這是黑棋必勝的開局", encoding_rs::BIG5),
        ("这是黑棋必胜的开局", encoding_rs::UTF_8),
    ] {
        let bytes = library_saying(comment, encoding);
        std::fs::write(&path, &bytes).unwrap();
        assert_eq!(save(&path, &[game(&bytes)]).unwrap(), [], "{comment}");
        assert_eq!(std::fs::read(&path).unwrap(), bytes, "{comment}");
    }
}

#[test]
fn text_that_does_not_fit_a_librarys_encoding_is_not_garbled() {
    let mut record = game(library_saying("Лучший ход за чёрных", encoding_rs::WINDOWS_1251));
    let end = record.main_end();
    record.notes_mut(end).comment += " 좋다 棋";
    assert_eq!(game(write(&[record.clone()], Format::Lib).unwrap().bytes), record);
}

#[test]
fn a_new_library_gets_the_code_page_of_its_script() {
    for (comment, encoding) in [
        ("Лучший ход за чёрных", encoding_rs::WINDOWS_1251),
        ("黒の勝ちです。ここが急所", encoding_rs::SHIFT_JIS),
        ("这是黑棋必胜的开局", encoding_rs::GBK),
    ] {
        let written = write(&[game(format!("(;B[hh]C[{comment}])"))], Format::Lib).unwrap();
        assert_eq!(written.bytes, library_saying(comment, encoding), "{comment}");
    }
}
