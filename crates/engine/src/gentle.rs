//! An opponent for a small child: it plays beside the stones with no plan, and overlooks things.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use wuzi_rules::{Color, Direction, Game, Point};

/// The chance that it notices its own winning point.
const SEES_WIN: f64 = 0.95;
/// The chance that it notices the child's winning point.
const SEES_LOSS: f64 = 0.6;
/// Moving first is most of the game on a board where one line is the whole side, so there it
/// notices only this share of what it would.
const AS_FIRST_ON_TINY_BOARD: f64 = 0.22;

/// Returns Gentle's move, or `None` if no point is legal.
pub(crate) fn choose(game: &Game, rng: &mut impl Rng) -> Option<Point> {
    let mover = game.to_move();
    let size = game.size();
    let mut points: Vec<Point> =
        size.points().filter(|&point| game.stone(point).is_none()).collect();
    points.shuffle(rng);

    let is_tiny = size.width().max(size.height()) == game.rules().line();
    let alertness = if is_tiny && mover == Color::Black { AS_FIRST_ON_TINY_BOARD } else { 1.0 };
    let sees_win = rng.random_bool(SEES_WIN * alertness);
    let sees_loss = rng.random_bool(SEES_LOSS * alertness);

    let wins = |point: Point, color: Color| game.winning_line(point, color).is_some();
    let first_legal = |suits: &dyn Fn(Point) -> bool| {
        points.iter().copied().find(|&point| suits(point) && game.check(point).is_ok())
    };
    first_legal(&|point| sees_win && wins(point, mover))
        .or_else(|| first_legal(&|point| sees_loss && wins(point, !mover)))
        .or_else(|| first_legal(&|point| touches_stone(game, point)))
        .or_else(|| first_legal(&|point| point.distance(size.center()) <= 1))
        .or_else(|| first_legal(&|_| true))
}

/// Returns whether one of the eight points round this one holds a stone.
fn touches_stone(game: &Game, point: Point) -> bool {
    let both_ways = |direction| [-1, 1].map(|steps| game.size().step(point, direction, steps));
    let mut neighbours = Direction::ALL.into_iter().flat_map(both_ways).flatten();
    neighbours.any(|neighbour| game.stone(neighbour).is_some())
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use wuzi_rules::{Rule, Rules, Size};

    use super::*;

    /// Returns a child's move: a win, or else a random point beside its own stones.
    fn child(game: &Game, rng: &mut impl Rng) -> Point {
        let me = game.to_move();
        let free: Vec<Point> =
            game.size().points().filter(|&point| game.check(point).is_ok()).collect();
        let is_beside = |point: &Point| {
            game.stones().any(|(stone, color)| color == me && stone.distance(*point) == 1)
        };
        let beside: Vec<Point> = free.iter().copied().filter(is_beside).collect();
        let win = free.iter().find(|&&point| game.winning_line(point, me).is_some());
        *win.or(beside.choose(rng)).or(free.choose(rng)).unwrap()
    }

    #[test]
    fn a_child_wins_about_half_of_its_games() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut shares = Vec::new();
        for (side, color) in
            [(3, Color::Black), (3, Color::White), (9, Color::Black), (9, Color::White)]
        {
            let size = Size::new(side, side).unwrap();
            let wins = |_: &usize| {
                let mut game = Game::new(Rules::with_default_line(size, Rule::Freestyle).unwrap());
                while game.outcome().is_none() {
                    let point = if game.to_move() == color {
                        child(&game, &mut rng)
                    } else {
                        choose(&game, &mut rng).unwrap()
                    };
                    game.play(point).unwrap();
                }
                game.outcome().unwrap().winner() == Some(color)
            };
            shares.push((side, color, (0..1000).filter(wins).count()));
        }
        println!("wins in 1,000 games: {shares:?}");
        assert!(shares.iter().all(|(.., wins)| (380..=620).contains(wins)), "{shares:?}");
    }
}
