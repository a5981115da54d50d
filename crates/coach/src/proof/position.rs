//! The positions that are one step from a given one, and the moves that lead to them.

use wuzi_rules::{Game, Move, Point};

use crate::threats::Probe;

/// Returns the number of the winner's moves in a line of play that the winner starts.
pub fn win_length(line: &[Point]) -> usize {
    line.len().div_ceil(2)
}

/// Returns the same position with the other side to move.
pub fn passed(game: &Game) -> Game {
    let mut passed = game.clone();
    passed.set_to_move(!game.to_move());
    passed
}

/// Returns the position after a stone of the side to move, or `None` if that stone is illegal.
pub fn with_stone(game: &Game, point: Point) -> Option<Game> {
    let mut after = game.clone();
    after.play(point).ok()?;
    Some(after)
}

/// Returns the position after a move, or `None` if the move is illegal. A foul is played, and
/// loses.
pub(crate) fn after_move(before: &Game, played: Move) -> Option<Game> {
    let mut after = before.clone();
    after.set_to_move(played.color);
    match played.point {
        Some(point) => after.play_strictly(point).ok()?,
        None => after.pass().ok()?,
    }
    Some(after)
}

/// Returns the position before the last move, with that move's side to play.
pub(crate) fn position_before(after: &Game) -> Game {
    let mut before = after.clone();
    before.undo();
    before
}

/// Returns the point at which the side to move must block a four, and the position after the block.
pub(crate) fn forced_block(game: &Game) -> Option<(Point, Game)> {
    let block = Probe::new(game).first_winning_point(!game.to_move())?;
    Some((block, with_stone(game, block)?))
}

/// Returns every point on which the side to move may play.
pub(crate) fn legal_points(game: &Game) -> impl Iterator<Item = Point> {
    game.size().points().filter(|&point| game.check(point).is_ok())
}

/// Returns the legal moves within a line's length of a stone or of `focus`, the nearest to `focus`
/// first. Any other move is as good as a pass.
pub(crate) fn candidate_moves(game: &Game, focus: &[Point]) -> Vec<Point> {
    let size = game.size();
    let reach = game.rules().line();
    let width = usize::from(size.width());
    let index = |point: Point| usize::from(point.y) * width + usize::from(point.x);
    let mut is_near = vec![false; size.area()];
    for anchor in game.stones().map(|(point, _)| point).chain(focus.iter().copied()) {
        let first_x = anchor.x.saturating_sub(reach);
        let first_y = anchor.y.saturating_sub(reach);
        let last_x = anchor.x.saturating_add(reach).min(size.width() - 1);
        let last_y = anchor.y.saturating_add(reach).min(size.height() - 1);
        for y in first_y..=last_y {
            is_near[index(Point::new(first_x, y))..=index(Point::new(last_x, y))].fill(true);
        }
    }
    let near = size.points().filter(|&point| is_near[index(point)]);
    let mut points: Vec<Point> = near.filter(|&point| game.check(point).is_ok()).collect();
    points.sort_by_cached_key(|&point| focus.iter().map(|other| other.distance(point)).min());
    points
}
