//! Fours, open threes and their combinations, worked out from the rules alone.
//!
//! The names are those of five in a row. With a line of another length, a "four" is one stone short
//! of the line and a "three" two short. A line of three has no threes.

use std::iter::once;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Direction, Game, Point};

/// With more points than this for each stone, it is quicker to look around the stones than to look
/// at every point.
const SPARSE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ThreatKind {
    /// One more stone makes an open four.
    OpenThree,
    /// One more stone wins.
    Four,
    /// An unbroken four that no single stone can stop.
    OpenFour,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    pub color: Color,
    pub kind: ThreatKind,
    pub direction: Direction,
    /// In order along the line.
    pub stones: Vec<Point>,
    /// The points on the line where the other side can legally stop it with one stone. There are
    /// none for an open four, nor where the only block is a foul.
    pub answers: Vec<Point>,
}

/// What one stone makes, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Shape {
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
}

impl Shape {
    /// Whether it threatens in two places at once, so that one block is not enough.
    pub fn is_fork(self) -> bool {
        self >= Self::DoubleThree
    }
}

/// The fours and open threes of both sides, the most urgent first. None once the game is over.
pub fn threats(game: &Game) -> Vec<Threat> {
    let mut found: Vec<Threat> = Vec::new();
    if game.outcome().is_some() {
        return found;
    }
    let mut probe = Probe::new(game);
    for (stone, color) in game.stones() {
        for direction in Direction::ALL {
            found.extend(probe.threats_from(Ray { stone, direction, color }));
        }
    }
    found.sort_by_key(|threat| std::cmp::Reverse(threat.kind));
    found
}

/// One side's open threes, in the order of [`threats`]. Each is worked out only when asked for.
pub(super) fn open_threes(game: &Game, color: Color) -> impl Iterator<Item = Threat> {
    let mut probe = Probe::new(game);
    let own = game.stones().filter(move |stone| stone.1 == color && game.outcome().is_none());
    let rays = own.flat_map(move |(stone, _)| {
        Direction::ALL.map(|direction| Ray { stone, direction, color })
    });
    let found = rays.flat_map(move |ray| match probe.open_ends(ray).count() {
        2 => probe.threats_from(ray),
        _ => Vec::new(),
    });
    found.filter(|threat| threat.kind == ThreatKind::OpenThree)
}

/// One side's threats on the lines through a point, near enough for a stone there to touch them.
pub(super) fn threats_near(game: &Game, point: Point, color: Color) -> Vec<Threat> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let (mut probe, reach) = (Probe::new(game), i32::from(game.rules().line()) + 1);
    let steps = Direction::ALL.into_iter().flat_map(|d| (-reach..=reach).map(move |n| (d, n)));
    let rays = steps.filter_map(|(direction, n)| {
        let stone = game.size().step(point, direction, n)?;
        (game.stone(stone) == Some(color)).then_some(Ray { stone, direction, color })
    });
    rays.flat_map(|ray| probe.threats_from(ray)).collect()
}

/// Whether a point is among the answers to any threat of this side.
pub(super) fn is_answer(game: &Game, point: Point, color: Color) -> bool {
    threats_near(game, point, color).iter().any(|threat| threat.answers.contains(&point))
}

/// A copy of a position on which to try stones of either colour.
pub(super) struct Probe {
    game: Game,
}

impl Probe {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone() }
    }

    /// Looks at the position with one more stone. None if the stone is illegal.
    pub fn with<T>(
        &mut self,
        point: Point,
        color: Color,
        look: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        self.game.set_to_move(color);
        self.game.play(point).ok()?;
        let seen = look(self);
        self.game.undo();
        Some(seen)
    }

    /// The threats that a stone on this empty point would be part of. None if it is illegal.
    pub fn threats_made(&mut self, point: Point, color: Color) -> Option<Vec<Threat>> {
        self.with(point, color, |probe| {
            Direction::ALL.into_iter().flat_map(|d| probe.threats_along(point, d, color)).collect()
        })
    }

    /// What a legal stone on this empty point would make, short of a winning line.
    pub fn shape(&mut self, point: Point, color: Color) -> Option<Shape> {
        if self.game.winning_line(point, color).is_some() {
            return None;
        }
        let made = self.threats_made(point, color)?;
        let count = |kind| made.iter().filter(|threat| threat.kind == kind).count();
        match (count(ThreatKind::OpenFour), count(ThreatKind::Four), count(ThreatKind::OpenThree)) {
            (1.., _, _) => Some(Shape::OpenFour),
            (_, 2.., _) => Some(Shape::DoubleFour),
            (_, 1, 1..) => Some(Shape::FourThree),
            (_, 1, 0) => Some(Shape::Four),
            (_, 0, 2..) => Some(Shape::DoubleThree),
            (_, 0, 1) => Some(Shape::OpenThree),
            (_, 0, 0) => None,
        }
    }

    /// The empty points where a side would complete a winning line.
    pub fn winning_points(&self, color: Color) -> Vec<Point> {
        let mut points = self.points_near(color, 1);
        points.retain(|&point| self.game.winning_line(point, color).is_some());
        points
    }

    /// The first of [`Probe::winning_points`], at a cost that does not grow as the board fills.
    pub fn first_winning_point(&self, color: Color) -> Option<Point> {
        let (game, size) = (&self.game, self.game.size());
        if game.stone_count() * SPARSE < size.area() {
            return self.winning_points(color).first().copied();
        }
        let points =
            (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Point::new(x, y)));
        points
            .filter(|&at| game.stone(at).is_none())
            .find(|&at| game.winning_line(at, color).is_some())
    }

    /// The empty points on a line with a stone of this side, at most `reach` steps from it.
    pub fn points_near(&self, color: Color, reach: i32) -> Vec<Point> {
        let own = self.game.stones().filter(|stone| stone.1 == color);
        let lines = own.flat_map(|(stone, _)| Direction::ALL.map(|d| (stone, d)));
        let mut points: Vec<Point> =
            lines.flat_map(|(stone, d)| self.empty_along(stone, d, reach)).collect();
        points.sort_unstable();
        points.dedup();
        points
    }

    /// The threats whose first stone is the ray's, so that each is found from only one stone.
    fn threats_from(&mut self, Ray { stone, direction, color }: Ray) -> Vec<Threat> {
        let mut found = self.threats_along(stone, direction, color);
        found.retain(|threat| threat.stones[0] == stone);
        found
    }

    /// The threats on one line that a stone on the board is part of.
    fn threats_along(&mut self, stone: Point, direction: Direction, color: Color) -> Vec<Threat> {
        let line = usize::from(self.game.rules().line());
        if self.game.support(stone, direction, color).is_none_or(|others| others + 3 < line) {
            return Vec::new();
        }
        let ray = Ray { stone, direction, color };
        let fours = self.fours(ray);
        let (kind, groups) = match fours.is_empty() {
            true => (ThreatKind::OpenThree, self.threes(ray)),
            false => (ThreatKind::Four, fours),
        };
        let threat = |stones: Vec<Point>| {
            if kind == ThreatKind::Four && self.is_open_four(ray) {
                let kind = ThreatKind::OpenFour;
                return Threat { color, kind, direction, stones, answers: Vec::new() };
            }
            let stops = |probe: &mut Self| match kind {
                ThreatKind::OpenThree => !probe.threes(ray).contains(&stones),
                _ => !probe.fours(ray).contains(&stones),
            };
            let mut answers: Vec<Point> =
                self.empty_along(stone, direction, line as i32 + 1).collect();
            answers.retain(|&point| self.with(point, !color, stops) == Some(true));
            Threat { color, kind, direction, stones, answers }
        };
        groups.into_iter().map(threat).collect()
    }

    /// Each group of stones that one more would turn into a winning line.
    fn fours(&self, ray: Ray) -> Vec<Vec<Point>> {
        let mut groups: Vec<Vec<Point>> =
            self.completions(ray).map(|end| self.run_without(Ray { stone: end, ..ray })).collect();
        groups.dedup();
        groups
    }

    /// Each group of stones that one more would turn into an open four.
    fn threes(&mut self, ray: Ray) -> Vec<Vec<Point>> {
        let mut groups = Vec::new();
        if self.game.rules().line() == 3 {
            return groups;
        }
        for end in self.open_ends(ray).collect::<Vec<_>>() {
            // Renju counts no three whose open four comes with a five.
            let is_void = self.game.rules().has_fouls(ray.color)
                && self.game.winning_line(end, ray.color).is_some();
            if !is_void && self.with(end, ray.color, |probe| probe.is_open_four(ray)) == Some(true)
            {
                groups.push(self.run_without(Ray { stone: end, ..ray }));
            }
        }
        groups.dedup();
        groups
    }

    /// In caro a block at one end can spoil the other too, so each block is tried.
    fn is_open_four(&self, ray: Ray) -> bool {
        let rules = self.game.rules();
        let [behind, ahead] = self.reach(ray);
        let survives_block = |end: Point| {
            let extended = Ray { stone: end, ..ray };
            let [behind, ahead] = self.reach(extended);
            let shut_in = self.beyond(extended).any(|p| self.game.stone(p) == Some(!ray.color));
            rules.run_wins(ray.color, (behind + 1 + ahead) as u8, shut_in)
        };
        behind + ahead + 2 == i32::from(rules.line())
            && self.open_ends(ray).filter(|&end| survives_block(end)).count() == 2
    }

    /// The empty points that would make the stone's run a winning line.
    fn completions(&self, ray: Ray) -> impl Iterator<Item = Point> {
        self.open_ends(ray).filter(move |&end| {
            let extended = Ray { stone: end, ..ray };
            let [behind, ahead] = self.reach(extended);
            let blocks = self.beyond(extended).filter(|&p| self.game.stone(p) == Some(!ray.color));
            self.game.rules().run_wins(ray.color, (behind + 1 + ahead) as u8, blocks.count() == 2)
        })
    }

    /// How many stones of the run lie behind the ray's point, and ahead of it.
    fn reach(&self, ray: Ray) -> [i32; 2] {
        let is_own = |n| self.step(ray, n).and_then(|p| self.game.stone(p)) == Some(ray.color);
        [-1, 1].map(|sign| (1..).take_while(|n| is_own(sign * n)).count() as i32)
    }

    fn run_without(&self, ray: Ray) -> Vec<Point> {
        let [behind, ahead] = self.reach(ray);
        (-behind..0).chain(1..=ahead).filter_map(|n| self.step(ray, n)).collect()
    }

    fn beyond(&self, ray: Ray) -> impl Iterator<Item = Point> {
        let [behind, ahead] = self.reach(ray);
        once(-behind - 1).chain(once(ahead + 1)).filter_map(move |n| self.step(ray, n))
    }

    fn open_ends(&self, ray: Ray) -> impl Iterator<Item = Point> {
        self.beyond(ray).filter(|&end| self.game.stone(end).is_none())
    }

    fn empty_along(&self, from: Point, d: Direction, reach: i32) -> impl Iterator<Item = Point> {
        let points = (-reach..=reach).filter_map(move |n| self.game.size().step(from, d, n));
        points.filter(|&point| self.game.stone(point).is_none())
    }

    fn step(&self, ray: Ray, steps: i32) -> Option<Point> {
        self.game.size().step(ray.stone, ray.direction, steps)
    }
}

/// A line, seen from a point that is taken to hold a stone.
#[derive(Clone, Copy)]
struct Ray {
    stone: Point,
    direction: Direction,
    color: Color,
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::SliceRandom;
    use wuzi_rules::{Rule, Rules};

    use super::*;

    #[test]
    fn the_quick_questions_agree_with_the_list_of_all_threats() {
        let (mut rng, mut threes) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
        let of_five = Rule::ALL.map(|rule| (5, rule));
        let all = of_five.into_iter().chain([3, 4, 6].map(|line| (line, Rule::Freestyle)));
        for (line, rule) in all.cycle().take(24) {
            let mut game = Game::new(Rules::new("11x9".parse().unwrap(), line, rule).unwrap());
            let mut points: Vec<Point> = game.size().points().collect();
            points.shuffle(&mut rng);
            for &point in &points {
                if game.play(point).is_err() {
                    continue;
                }
                let (color, probe) = (game.to_move(), Probe::new(&game));
                let mut own = threats(&game);
                own.retain(|threat| threat.color == color);
                for &at in &points {
                    let answers = own.iter().any(|threat| threat.answers.contains(&at));
                    assert_eq!(is_answer(&game, at, color), answers, "{game:?}");
                }
                own.retain(|threat| threat.kind == ThreatKind::OpenThree);
                assert_eq!(open_threes(&game, color).collect::<Vec<_>>(), own, "{game:?}");
                let first = probe.winning_points(color).first().copied();
                assert_eq!(probe.first_winning_point(color), first, "{game:?}");
                threes += own.len();
            }
        }
        assert!(threes > 100, "only {threes} threes came up");
    }
}
