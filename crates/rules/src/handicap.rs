//! Handicap stones: a head start for the weaker player.

use crate::{Color, Game, Point, Rules};

/// Returns the most handicap stones that these rules allow.
pub fn max_handicap(rules: Rules) -> u8 {
    match rules.line() {
        3 => 1,
        4 => 2,
        _ => 4,
    }
}

/// Returns where handicap stones go: on the corners of a square round the centre, opposite corners
/// first.
fn handicap_points(rules: Rules, count: u8) -> impl Iterator<Item = Point> {
    const CORNERS: [(i32, i32); 4] = [(-1, -1), (1, 1), (1, -1), (-1, 1)];
    let size = rules.size();
    let center = size.center();
    let reach = i32::from(size.width().min(size.height()) / 4).clamp(1, 3);
    CORNERS.into_iter().take(count.into()).filter_map(move |(dx, dy)| {
        size.point(i32::from(center.x) + dx * reach, i32::from(center.y) + dy * reach)
    })
}

impl Game {
    /// Starts a game in which `color` already has `count` stones. Black still moves first.
    pub fn with_handicap(rules: Rules, color: Color, count: u8) -> Self {
        let stones = handicap_points(rules, count).map(|point| (point, color));
        Self::with_setup(rules, stones, Color::Black).expect("the corners differ")
    }

    /// Returns the side that began with handicap stones and their number, or `None` if the game's
    /// setup is not a handicap.
    pub fn handicap(&self) -> Option<(Color, u8)> {
        let setup = self.setup();
        let &(_, color) = setup.first()?;
        let count = u8::try_from(setup.len()).ok()?;
        let expected = handicap_points(self.rules(), count);
        let found = expected.filter(|&point| setup.contains(&(point, color))).count();
        (found == setup.len()).then_some((color, count))
    }
}
