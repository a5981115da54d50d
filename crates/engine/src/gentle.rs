//! An opponent for a small child: it plays beside the stones with no plan, and overlooks things.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use wuzi_rules::{Color, Direction, Game, Point};

/// The chances of noticing its own winning point, and the child's.
const SEES_WIN: f64 = 0.95;
const SEES_LOSS: f64 = 0.6;
/// Moving first is most of the game on a board where one line is the whole side, so there it
/// notices only this share of what it would.
const AS_FIRST_ON_TINY_BOARD: f64 = 0.22;

/// None if no point is legal.
pub fn choose(game: &Game, rng: &mut impl Rng) -> Option<Point> {
    let (mover, size) = (game.to_move(), game.size());
    let mut points: Vec<Point> = size.points().filter(|&it| game.stone(it).is_none()).collect();
    points.shuffle(rng);
    let is_tiny = size.width().max(size.height()) == game.rules().line();
    let alertness = if is_tiny && mover == Color::Black { AS_FIRST_ON_TINY_BOARD } else { 1.0 };
    let sees = [SEES_WIN, SEES_LOSS].map(|chance| rng.random_bool(chance * alertness));
    let wins = |point: Point, color: Color| game.winning_line(point, color).is_some();
    let touches = |point: Point| {
        let around =
            Direction::ALL.into_iter().flat_map(|d| [-1, 1].map(|n| size.step(point, d, n)));
        around.flatten().any(|other| game.stone(other).is_some())
    };
    let first = |suits: &dyn Fn(Point) -> bool| {
        points.iter().copied().find(|&point| suits(point) && game.check(point).is_ok())
    };
    first(&|point| sees[0] && wins(point, mover))
        .or_else(|| first(&|point| sees[1] && wins(point, !mover)))
        .or_else(|| first(&touches))
        .or_else(|| first(&|point| point.distance(size.center()) <= 1))
        .or_else(|| first(&|_| true))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use wuzi_rules::{Rule, Rules, Size};

    use super::*;

    /// It takes a win, and otherwise plays at random beside its own stones.
    fn child(game: &Game, rng: &mut impl Rng) -> Point {
        let (me, free) = (game.to_move(), game.size().points().filter(|&p| game.check(p).is_ok()));
        let free: Vec<Point> = free.collect();
        let is_beside = |p: &Point| game.stones().any(|(s, c)| c == me && s.distance(*p) == 1);
        let beside: Vec<Point> = free.iter().copied().filter(is_beside).collect();
        let win = free.iter().find(|&&point| game.winning_line(point, me).is_some());
        *win.or(beside.choose(rng)).or(free.choose(rng)).unwrap()
    }

    #[test]
    fn a_child_wins_about_half_of_its_games() {
        let (mut rng, mut shares) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
        for (side, color) in [3, 9].into_iter().flat_map(|side| Color::BOTH.map(|it| (side, it))) {
            let size = Size::new(side, side).unwrap();
            let wins = |_: &usize| {
                let mut game = Game::new(Rules::with_default_line(size, Rule::Freestyle).unwrap());
                while game.outcome().is_none() {
                    let point = match game.to_move() == color {
                        true => child(&game, &mut rng),
                        false => choose(&game, &mut rng).unwrap(),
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
