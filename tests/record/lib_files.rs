//! RenLib's `.lib`.

use wuzi::record::*;

use crate::{game, moves, nth, point, read};

pub fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], nodes].concat()
}

/// H8, then I9 (and on to A15 or O1) or H9.
pub const TREE: &[u8] = &[0x78, 0x00, 0x69, 0x80, 0x01, 0xc0, 0xef, 0x40, 0x68, 0x40];

#[test]
fn flags_give_the_tree_its_shape() {
    let expected = game("(;B[hh](;W[ig](;B[aa])(;B[oo]))(;W[hg]))");
    assert_eq!(game(library(TREE)), expected);
    assert_eq!(game(library(&[&[0, 0], TREE].concat())), expected, "with a root");
    assert_eq!(game(TREE), expected, "with no header");
}

#[test]
fn a_zero_point_is_a_pass_and_a_flag_marks_what_is_no_move() {
    let record = game(library(&[0x78, 0x00, 0x00, 0x00, 0x11, 0x02, 0x69, 0x40]));
    assert_eq!(record, game("(;B[hh];W[](;;B[ig]))"));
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
    assert_eq!(warnings, [Warning::Skipped(Place::Byte(22))]);
}
