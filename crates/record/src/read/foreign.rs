//! Files that Wuzi knows but does not read, so that each is refused by name and never misread.

use crate::ReadError;
use crate::error::excerpt;
use crate::read::rule_name::look_up;

/// The first bytes of zip, RAR, 7z, xz, Zstandard, bzip2 and gzip files.
const ARCHIVES: [&[u8]; 7] = [
    b"PK\x03\x04",
    b"Rar!\x1a\x07",
    b"7z\xbc\xaf",
    b"\xfd7zXZ\0",
    b"\x28\xb5\x2f\xfd",
    b"BZh91AY&SY",
    // This is gzip inside gzip, as one layer has been unpacked already.
    crate::read::GZIP,
];
const LZ4_FRAME: &[u8] = b"\x04\x22\x4d\x18";

pub(crate) const CHESS: &str = "chess";
pub(crate) const CONNECT6: &str = "Connect6";
pub(crate) const GO: &str = "Go";

/// Games whose records look like ours, with the words that name them.
const GAMES: [(&str, &str); 7] = [
    ("Pente", "pente ninuki keryo 二抜き 펜테 пенте"),
    (CONNECT6, "connect6 六子棋 六目並べ 육목"),
    ("Connect Four", "connect4 connect-four"),
    (GO, "baduk weiqi 围棋 圍棋 囲碁 바둑"),
    (CHESS, "chess960 шахматы 国际象棋"),
    ("Reversi", "reversi othello 黑白棋"),
    ("Hex", "hex"),
];

/// Refuses an archive, or a database of positions.
pub(crate) fn check_bytes(bytes: &[u8]) -> Result<(), ReadError> {
    let is_tar = bytes.get(257..263).is_some_and(|mark| mark == b"ustar\0" || mark == b"ustar ");
    let is_archive = ARCHIVES.iter().any(|signature| bytes.starts_with(signature));
    if is_archive || (is_tar && bytes[..257].contains(&0)) {
        return Err(ReadError::Archive);
    }
    // A plain database has a count of 32 bits, and then the length of its first key in 16. That key
    // is a rule, a width and a height, which are all 0 in an entry about the file itself.
    let is_plain_database = match *bytes {
        [_, _, _, 0..=8, 3..=255, 0, 0..=4, width, height, ..] => width == height && width <= 32,
        _ => false,
    };
    let is_library = bytes.starts_with(b"\xffR") || bytes.starts_with(b"\x78\0");
    let is_pos = bytes.first().is_some_and(|&count| usize::from(count) + 1 == bytes.len());
    if bytes.starts_with(LZ4_FRAME) || (is_plain_database && !is_library && !is_pos) {
        return Err(ReadError::PositionDatabase);
    }
    Ok(())
}

/// Returns whether a text that is no record holds problems, as JSON or as drawn boards.
pub(crate) fn is_problem_set(text: &str) -> bool {
    let text = text.trim_start();
    match text.chars().next() {
        Some('(' | '<') => false,
        Some('{') => text.contains("\"puzzles\""),
        Some('[') if text.contains(",1\"") && text.contains(",2\"") => true,
        _ => text.contains('┼') && text.contains(['●', '○']),
    }
}

/// Refuses a record that gives the name of another game as its game or its rule.
pub(crate) fn check_name(name: &str) -> Result<(), ReadError> {
    // These two must be the whole name, as ours are also called "Go-Moku" and "five chess".
    let whole = [GO, CHESS].into_iter().find(|own| name.trim().eq_ignore_ascii_case(own));
    match whole.or_else(|| look_up(&GAMES, name)) {
        Some(game) => Err(other_game(game)),
        None => Ok(()),
    }
}

/// Returns the error for a record of the game with this name.
pub(crate) fn other_game(name: &str) -> ReadError {
    ReadError::OtherGame(excerpt(name))
}
