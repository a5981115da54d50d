//! Handicap stones: a head start for the weaker player.

use super::{Color, Game, Point, Rules};

/// The most handicap stones that these rules allow.
pub fn most_handicap(rules: Rules) -> u8 {
    match rules.line() {
        3 => 1,
        4 => 2,
        _ => 4,
    }
}

/// The corners of a square round the centre, opposite ones first.
fn points(rules: Rules, count: u8) -> impl Iterator<Item = Point> {
    let (size, Point { x, y }) = (rules.size(), rules.size().center());
    let reach = (size.width().min(size.height()) / 4).clamp(1, 3);
    let corners = [(-1, -1), (1, 1), (1, -1), (-1, 1)].into_iter().take(count.into());
    corners.filter_map(move |(dx, dy): (i32, i32)| {
        size.point(i32::from(x) + dx * i32::from(reach), i32::from(y) + dy * i32::from(reach))
    })
}

impl Game {
    /// A game in which one side has so many stones already. Black moves first as ever.
    pub fn with_handicap(rules: Rules, color: Color, count: u8) -> Self {
        let stones = points(rules, count).map(|point| (point, color));
        Self::with_setup(rules, stones, Color::Black).expect("the corners differ")
    }

    /// Who began with handicap stones, and with how many.
    pub fn handicap(&self) -> Option<(Color, u8)> {
        let setup = self.setup();
        let (color, count) = (setup.first()?.1, u8::try_from(setup.len()).ok()?);
        let found = points(self.rules(), count).filter(|&point| setup.contains(&(point, color)));
        (found.count() == setup.len()).then_some((color, count))
    }
}
