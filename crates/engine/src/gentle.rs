//! An opponent for a small child: it plays beside the stones with no plan, and overlooks a four
//! with a gap.

use rand::Rng;
use rand::seq::SliceRandom;
use wuzi_rules::{Color, Direction, Game, Point};

/// Returns Gentle's move, or `None` if no point is legal.
pub(crate) fn choose(game: &Game, rng: &mut impl Rng) -> Option<Point> {
    let mover = game.to_move();
    let size = game.size();
    let mut points: Vec<Point> =
        size.points().filter(|&point| game.stone(point).is_none()).collect();
    points.shuffle(rng);

    // A board where one line is the whole side leaves a child few chances. So there it looks for no
    // line at all when it moves first, and blocks no diagonal when it moves second.
    let is_tiny = size.width().max(size.height()) == game.rules().line();
    let is_looking = !(is_tiny && mover == Color::Black);

    let is_win = |point: Point| game.winning_line(point, mover).is_some();
    let is_block = |point: Point| {
        game.winning_line(point, !mover).is_some_and(|line| {
            let is_straight = matches!(line.direction(), Direction::Across | Direction::Down);
            [line.start(), line.end()].contains(&point) && (is_straight || !is_tiny)
        })
    };
    let is_gap = |point: Point| {
        let line = game.winning_line(point, !mover);
        line.is_some_and(|line| ![line.start(), line.end()].contains(&point))
    };
    let first_legal = |suits: &dyn Fn(Point) -> bool| {
        points.iter().copied().find(|&point| suits(point) && game.check(point).is_ok())
    };
    first_legal(&|point| is_looking && is_win(point))
        .or_else(|| first_legal(&|point| is_looking && is_block(point)))
        .or_else(|| first_legal(&|point| touches_stone(game, point) && !is_gap(point)))
        .or_else(|| first_legal(&|point| point.distance(size.center()) <= 1 && !is_gap(point)))
        .or_else(|| first_legal(&|point| !is_gap(point)))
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
