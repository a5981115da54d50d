//! Positions as text: the rows of the tables, lists of points, and a position's id.

use wuzi_rules::{Color, Game, Point, Rules, Size};

const FNV_OFFSET: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

/// Returns each row of a table, split at its tabs. The heading and the comments are left out.
pub fn table_rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    let is_row = |row: &&str| !row.trim().is_empty() && !row.starts_with('#');
    table.lines().skip(1).filter(is_row).map(|row| row.split('\t').collect())
}

/// Reads the position in a row of a table. Black is to move if the sides have as many stones.
pub(super) fn parse_table_position(rule: &str, black: &str, white: &str) -> Option<Game> {
    let rules = Rules::new(Size::STANDARD, 5, rule.parse().ok()?).ok()?;
    let is_even = black.split_whitespace().count() == white.split_whitespace().count();
    parse_position(rules, black, white, if is_even { Color::Black } else { Color::White })
}

/// Sets up a position from the names of each side's stones.
pub(crate) fn parse_position(
    rules: Rules,
    black: &str,
    white: &str,
    to_move: Color,
) -> Option<Game> {
    let black = parse_points(rules.size(), black)?.into_iter().map(|point| (point, Color::Black));
    let white = parse_points(rules.size(), white)?.into_iter().map(|point| (point, Color::White));
    Game::with_setup(rules, black.chain(white), to_move).ok()
}

/// Reads the names of points, with spaces between them.
pub(crate) fn parse_points(size: Size, names: &str) -> Option<Vec<Point>> {
    names.split_whitespace().map(|name| size.parse_point(name).ok()).collect()
}

/// Returns the points of one side's stones.
pub(crate) fn stones_of(game: &Game, color: Color) -> Vec<Point> {
    game.stones().filter(|&(_, owner)| owner == color).map(|(point, _)| point).collect()
}

/// Returns a position's id: the FNV-1a hash of the least of its eight images.
///
/// Players' progress is stored under these ids, so they must never change.
pub(super) fn fingerprint(game: &Game) -> String {
    let least_image = (0..8).map(|symmetry| image(game, symmetry)).min().unwrap_or_default();
    let mut hash = FNV_OFFSET;
    for byte in least_image.into_iter().flatten() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
    }
    format!("{hash:08x}")
}

/// Returns the stones under a symmetry, pushed into the top left corner and sorted. Each is its x,
/// its y, and 1 if it belongs to the side to move.
fn image(game: &Game, symmetry: u8) -> Vec<[u8; 3]> {
    let flip = |coordinate: u8, bit: u8| {
        if symmetry & bit == 0 { coordinate } else { u8::MAX - coordinate }
    };
    let mut stones = Vec::new();
    for (point, color) in game.stones() {
        let [x, y] = if symmetry & 4 == 0 { [point.x, point.y] } else { [point.y, point.x] };
        stones.push([flip(x, 1), flip(y, 2), u8::from(color == game.to_move())]);
    }
    let left = stones.iter().map(|&[x, _, _]| x).min().unwrap_or(0);
    let top = stones.iter().map(|&[_, y, _]| y).min().unwrap_or(0);
    for [x, y, _] in &mut stones {
        *x -= left;
        *y -= top;
    }
    stones.sort_unstable();
    stones
}
