//! Finding threats by trying stones on a copy of the position.

use wuzi_rules::{Color, Direction, Game, Point};

use super::{Attack, Threat, ThreatKind};

/// With more points than this for each stone, it is quicker to look around the stones than to look
/// at every point.
const SPARSE: usize = 8;

/// A copy of a position on which to try stones of either colour.
pub(crate) struct Probe {
    game: Game,
}

/// A line of the board, seen from a point that is taken to hold a stone.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub stone: Point,
    pub direction: Direction,
    pub color: Color,
}

impl Ray {
    /// Returns the same line, seen from another of its points.
    fn seen_from(self, stone: Point) -> Self {
        Self { stone, ..self }
    }
}

impl Probe {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone() }
    }

    /// Calls `look` on the position with one more stone. Returns `None` if the stone is illegal.
    pub fn with_stone<T>(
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

    /// Returns the threats that a stone on this empty point would be part of, or `None` if the
    /// stone is illegal.
    pub fn threats_made(&mut self, stone: Point, color: Color) -> Option<Vec<Threat>> {
        self.with_stone(stone, color, |probe| {
            let rays = Direction::ALL.map(|direction| Ray { stone, direction, color });
            rays.into_iter().flat_map(|ray| probe.threats_along(ray)).collect()
        })
    }

    /// Returns the attack that a legal stone on this empty point would make. A stone that wins at
    /// once makes none.
    pub fn attack(&mut self, point: Point, color: Color) -> Option<Attack> {
        if self.game.winning_line(point, color).is_some() {
            return None;
        }
        let made = self.threats_made(point, color)?;
        let count = |kind| made.iter().filter(|threat| threat.kind == kind).count();
        if count(ThreatKind::OpenFour) > 0 {
            return Some(Attack::OpenFour);
        }
        match (count(ThreatKind::Four), count(ThreatKind::OpenThree)) {
            (2.., _) => Some(Attack::DoubleFour),
            (1, 1..) => Some(Attack::FourThree),
            (1, 0) => Some(Attack::Four),
            (0, 2..) => Some(Attack::DoubleThree),
            (0, 1) => Some(Attack::OpenThree),
            (0, 0) => None,
        }
    }

    /// Returns the attack that a stone on this empty point would make, if that is a fork.
    pub fn fork(&mut self, point: Point, color: Color) -> Option<Attack> {
        self.attack(point, color).filter(|attack| attack.is_fork())
    }

    /// Returns the empty points where a side would complete a winning line.
    pub fn winning_points(&self, color: Color) -> Vec<Point> {
        let mut points = self.points_near(color, 1);
        points.retain(|&point| self.game.winning_line(point, color).is_some());
        points
    }

    /// Returns the first of [`Probe::winning_points`], at a cost that does not grow as the board
    /// fills.
    pub fn first_winning_point(&self, color: Color) -> Option<Point> {
        let size = self.game.size();
        if self.game.stone_count() * SPARSE < size.area() {
            return self.winning_points(color).first().copied();
        }
        let by_columns =
            (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Point::new(x, y)));
        by_columns
            .filter(|&point| self.game.stone(point).is_none())
            .find(|&point| self.game.winning_line(point, color).is_some())
    }

    /// Returns the empty points on a line with a stone of this side, at most `reach` steps from it.
    pub fn points_near(&self, color: Color, reach: i32) -> Vec<Point> {
        let mut points = Vec::new();
        for (stone, _) in self.game.stones().filter(|&(_, owner)| owner == color) {
            for direction in Direction::ALL {
                points.extend(self.empty_points(Ray { stone, direction, color }, reach));
            }
        }
        points.sort_unstable();
        points.dedup();
        points
    }

    /// Returns the threats whose first stone is the ray's, so that each is found only once.
    pub(super) fn threats_starting_at(&mut self, ray: Ray) -> Vec<Threat> {
        let mut found = self.threats_along(ray);
        found.retain(|threat| threat.stones[0] == ray.stone);
        found
    }

    /// Returns the threats on the ray's line that its stone is part of.
    fn threats_along(&mut self, ray: Ray) -> Vec<Threat> {
        let Ray { stone, direction, color } = ray;
        let line = usize::from(self.game.rules().line());
        if self.game.support(stone, direction, color).is_none_or(|others| others + 3 < line) {
            return Vec::new();
        }
        let fours = self.fours(ray);
        let (kind, groups) = if fours.is_empty() {
            (ThreatKind::OpenThree, self.threes(ray))
        } else if self.is_open_four(ray) {
            (ThreatKind::OpenFour, fours)
        } else {
            (ThreatKind::Four, fours)
        };
        let threat = |stones: Vec<Point>| {
            let answers = self.answers(ray, kind, &stones);
            Threat { color, kind, direction, stones, answers }
        };
        groups.into_iter().map(threat).collect()
    }

    /// Returns the points where a stone of the other side ends the threat that these stones make.
    fn answers(&mut self, ray: Ray, kind: ThreatKind, stones: &[Point]) -> Vec<Point> {
        if kind == ThreatKind::OpenFour {
            return Vec::new();
        }
        let is_stopped = |probe: &mut Self| {
            let remaining =
                if kind == ThreatKind::OpenThree { probe.threes(ray) } else { probe.fours(ray) };
            remaining.iter().all(|group| group != stones)
        };
        let reach = i32::from(self.game.rules().line()) + 1;
        let mut answers: Vec<Point> = self.empty_points(ray, reach).collect();
        answers.retain(|&point| self.with_stone(point, !ray.color, is_stopped) == Some(true));
        answers
    }

    /// Returns each group of stones that one more would turn into a winning line.
    fn fours(&self, ray: Ray) -> Vec<Vec<Point>> {
        let mut groups: Vec<Vec<Point>> =
            self.completions(ray).map(|end| self.rest_of_run(ray.seen_from(end))).collect();
        groups.dedup();
        groups
    }

    /// Returns each group of stones that one more would turn into an open four.
    fn threes(&mut self, ray: Ray) -> Vec<Vec<Point>> {
        let mut groups = Vec::new();
        if self.game.rules().line() == 3 {
            return groups;
        }
        let ends: Vec<Point> = self.open_ends(ray).collect();
        for end in ends {
            // Renju counts no three whose open four comes with a five.
            if self.game.rules().has_fouls(ray.color)
                && self.game.winning_line(end, ray.color).is_some()
            {
                continue;
            }
            if self.with_stone(end, ray.color, |probe| probe.is_open_four(ray)) == Some(true) {
                groups.push(self.rest_of_run(ray.seen_from(end)));
            }
        }
        groups.dedup();
        groups
    }

    /// Returns whether the ray's run is a four that wins at either end once the other is blocked.
    /// In caro a block at one end can spoil the other too.
    fn is_open_four(&self, ray: Ray) -> bool {
        let rules = self.game.rules();
        let survives_block = |&end: &Point| {
            let extended = ray.seen_from(end);
            let is_shut_in = self.blocked_ends(extended) > 0;
            rules.run_wins(ray.color, self.run_length(extended), is_shut_in)
        };
        self.run_length(ray) + 1 == rules.line()
            && self.open_ends(ray).filter(survives_block).count() == 2
    }

    /// Returns the empty points that would make the ray's run a winning line.
    fn completions(&self, ray: Ray) -> impl Iterator<Item = Point> {
        self.open_ends(ray).filter(move |&end| {
            let extended = ray.seen_from(end);
            let is_shut_in = self.blocked_ends(extended) == 2;
            self.game.rules().run_wins(ray.color, self.run_length(extended), is_shut_in)
        })
    }

    /// Returns how many stones of the unbroken run lie behind the ray's point, and how many ahead.
    fn extent(&self, ray: Ray) -> [i32; 2] {
        let is_own = |steps| {
            self.step(ray, steps).is_some_and(|point| self.game.stone(point) == Some(ray.color))
        };
        [-1, 1].map(|sign| (1..).take_while(|steps| is_own(sign * steps)).count() as i32)
    }

    fn run_length(&self, ray: Ray) -> u8 {
        let [behind, ahead] = self.extent(ray);
        (behind + 1 + ahead) as u8
    }

    /// Returns the stones of the run, without the ray's own point.
    fn rest_of_run(&self, ray: Ray) -> Vec<Point> {
        let [behind, ahead] = self.extent(ray);
        (-behind..0).chain(1..=ahead).filter_map(|steps| self.step(ray, steps)).collect()
    }

    /// Returns the point just past each end of the run, where that is on the board.
    fn ends(&self, ray: Ray) -> impl Iterator<Item = Point> {
        let [behind, ahead] = self.extent(ray);
        [-behind - 1, ahead + 1].into_iter().filter_map(move |steps| self.step(ray, steps))
    }

    pub(super) fn open_ends(&self, ray: Ray) -> impl Iterator<Item = Point> {
        self.ends(ray).filter(|&end| self.game.stone(end).is_none())
    }

    fn blocked_ends(&self, ray: Ray) -> usize {
        self.ends(ray).filter(|&end| self.game.stone(end) == Some(!ray.color)).count()
    }

    fn empty_points(&self, ray: Ray, reach: i32) -> impl Iterator<Item = Point> {
        let points = (-reach..=reach).filter_map(move |steps| self.step(ray, steps));
        points.filter(|&point| self.game.stone(point).is_none())
    }

    fn step(&self, ray: Ray, steps: i32) -> Option<Point> {
        self.game.size().step(ray.stone, ray.direction, steps)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::SliceRandom;
    use wuzi_rules::{Rule, Rules};

    use super::*;
    use crate::threats::{blocks_threat, open_threes, threats};

    #[test]
    fn the_quick_questions_agree_with_the_list_of_all_threats() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut threes = 0;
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
                let color = game.to_move();
                let probe = Probe::new(&game);
                let mut own = threats(&game);
                own.retain(|threat| threat.color == color);
                for &at in &points {
                    let answers = own.iter().any(|threat| threat.answers.contains(&at));
                    assert_eq!(blocks_threat(&game, at, color), answers, "{game:?}");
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
