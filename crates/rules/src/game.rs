//! A game: its position, the moves that led there, and what the rules say of it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::grid::{Grid, Stones};
use super::renju::FoulTest;
use super::{Color, Direction, Foul, Line, Point, Rules, Size};

/// A stone placed or, with no point, a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub color: Color,
    pub point: Option<Point>,
}

/// How the board ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won {
        winner: Color,
        line: Line,
    },
    /// Black played a foul, and White wins.
    Fouled {
        point: Point,
        foul: Foul,
    },
    /// The board is full, or both sides of a renju game have passed.
    Drawn,
}

impl Outcome {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Fouled { .. } => Some(Color::White),
            Self::Drawn => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum IllegalMove {
    GameOver,
    OffBoard,
    Occupied,
    Forbidden(Foul),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    rules: Rules,
    grid: Grid,
    setup: Vec<(Point, Color)>,
    moves: Vec<Move>,
    to_move: Color,
    outcome: Option<Outcome>,
    /// How many of the moves came after the outcome. A record whose rule is not certain has some.
    after_end: usize,
}

impl Game {
    /// An empty board, with Black to move.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            grid: Grid::new(rules.size()),
            setup: Vec::new(),
            moves: Vec::new(),
            to_move: Color::Black,
            outcome: None,
            after_end: 0,
        }
    }

    /// A game that starts from stones placed freely. It is over at once if they hold a winning line.
    pub fn with_setup(
        rules: Rules,
        stones: impl IntoIterator<Item = (Point, Color)>,
        to_move: Color,
    ) -> Result<Self, IllegalMove> {
        let mut game = Self { to_move, ..Self::new(rules) };
        for (point, color) in stones {
            game.check_empty(point)?;
            game.grid.set(point, Some(color));
            game.setup.push((point, color));
        }
        game.outcome = game.win_in_setup().or(game.draw());
        Ok(game)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn size(&self) -> Size {
        self.rules.size()
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// Hands the move to a side, for records in which the colours do not alternate.
    pub fn set_to_move(&mut self, color: Color) {
        self.to_move = color;
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stones that were there before the first move.
    pub fn setup(&self) -> &[(Point, Color)] {
        &self.setup
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every stone: those set up, then those played, in order.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        let played = self.moves.iter().filter_map(|m| Some((m.point?, m.color)));
        self.setup.iter().copied().chain(played)
    }

    pub fn stone_count(&self) -> usize {
        self.grid.count()
    }

    /// The stone on a point; none off the board.
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.size().contains(point).then(|| self.grid.at(point)).flatten()
    }

    /// Whether the side to move may play here.
    pub fn check(&self, point: Point) -> Result<(), IllegalMove> {
        self.check_open(point)?;
        self.foul(point, self.to_move).map_or(Ok(()), |foul| Err(IllegalMove::Forbidden(foul)))
    }

    /// Places a stone for the side to move. A foul is refused.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.check(point)?;
        let color = self.push(Some(point));
        self.outcome = self.win_at(point, color).or(self.draw());
        Ok(())
    }

    /// Like [`Game::play`], but a foul is played and loses, as in a tournament.
    pub fn play_strictly(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.play_and_count(point).map(drop)
    }

    /// Like [`Game::play_strictly`]. Returns how many further points the test for a foul looked at:
    /// none, unless it saw two threes.
    pub fn play_and_count(&mut self, point: Point) -> Result<usize, IllegalMove> {
        self.check_open(point)?;
        let mut test = FoulTest::new(&self.grid);
        let foul = self.rules.has_fouls(self.to_move).then(|| test.foul(point)).flatten();
        let steps = test.steps();
        let color = self.push(Some(point));
        self.outcome = match foul {
            Some(foul) => Some(Outcome::Fouled { point, foul }),
            None => self.win_at(point, color).or(self.draw()),
        };
        Ok(steps)
    }

    /// Plays strictly or passes, even after the end. The first outcome stands.
    pub fn play_on(&mut self, point: Option<Point>) -> Result<(), IllegalMove> {
        match point {
            Some(point) if self.outcome.is_none() => return self.play_strictly(point),
            Some(point) => self.check_empty(point)?,
            None => {}
        }
        self.after_end += usize::from(self.outcome.is_some());
        self.push(point);
        Ok(())
    }

    /// The outcome of a game that stops here: in renju two passes running are a draw.
    pub fn verdict(&self) -> Option<Outcome> {
        let has_two_passes = self.moves.last_chunk().is_some_and(|[one, other]| {
            one.point.or(other.point).is_none() && one.color != other.color
        });
        let is_drawn = has_two_passes && self.rules.is_renju();
        self.outcome.or(is_drawn.then_some(Outcome::Drawn))
    }

    /// The moves up to the one that ended the game.
    pub fn moves_to_end(&self) -> &[Move] {
        &self.moves[..self.moves.len() - self.after_end]
    }

    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.push(None);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        if let Some(point) = last.point {
            self.grid.set(point, None);
        }
        self.to_move = last.color;
        match self.after_end {
            0 => self.outcome = None,
            _ => self.after_end -= 1,
        }
        Some(last)
    }

    /// The winning line that a stone of `color` on this point makes, or would make.
    pub fn winning_line(&self, point: Point, color: Color) -> Option<Line> {
        Direction::ALL.into_iter().find_map(|direction| self.winning_run(point, direction, color))
    }

    /// The most stones of a side in a stretch through `point` that could still become its line.
    /// The point itself is not counted.
    pub fn support(&self, point: Point, direction: Direction, color: Color) -> Option<usize> {
        let line = i32::from(self.rules.line());
        let stretch = |first: i32| {
            (first..first + line).filter(|&n| n != 0).try_fold(0, |count, n| {
                match self.stone(self.size().step(point, direction, n)?) {
                    Some(stone) if stone != color => None,
                    stone => Some(count + usize::from(stone.is_some())),
                }
            })
        };
        (1 - line..=0).filter_map(stretch).max()
    }

    /// The foul that a stone of `color` on this empty point would be.
    pub fn foul(&self, point: Point, color: Color) -> Option<Foul> {
        self.rules.has_fouls(color).then(|| FoulTest::new(&self.grid).foul(point)).flatten()
    }

    /// The points that are fouls for the side to move, by column and then row.
    pub fn forbidden_points(&self) -> Vec<(Point, Foul)> {
        self.forbidden_for(self.to_move)
    }

    pub fn forbidden_for(&self, color: Color) -> Vec<(Point, Foul)> {
        if self.outcome.is_some() || !self.rules.has_fouls(color) {
            return Vec::new();
        }
        // Every three, four and overline through a point has a stone within two steps of it.
        let size = self.size();
        let mut near: Vec<Point> = self
            .stones()
            .filter(|&(_, own)| own == color)
            .flat_map(|(stone, _)| Direction::ALL.map(|d| (stone, d)))
            .flat_map(|(stone, d)| [-2, -1, 1, 2].map(|n| size.step(stone, d, n)))
            .flatten()
            .filter(|&point| self.grid.at(point).is_none())
            .collect();
        near.sort_unstable();
        near.dedup();
        near.into_iter().filter_map(|p| Some((p, self.foul(p, color)?))).collect()
    }

    /// Whether the game goes on and the point is empty.
    pub fn check_open(&self, point: Point) -> Result<(), IllegalMove> {
        if self.outcome.is_some() { Err(IllegalMove::GameOver) } else { self.check_empty(point) }
    }

    fn check_empty(&self, point: Point) -> Result<(), IllegalMove> {
        if !self.size().contains(point) {
            Err(IllegalMove::OffBoard)
        } else if self.grid.at(point).is_some() {
            Err(IllegalMove::Occupied)
        } else {
            Ok(())
        }
    }

    fn push(&mut self, point: Option<Point>) -> Color {
        let color = self.to_move;
        if let Some(point) = point {
            self.grid.set(point, Some(color));
        }
        self.moves.push(Move { color, point });
        self.to_move = !color;
        color
    }

    fn winning_run(&self, point: Point, direction: Direction, color: Color) -> Option<Line> {
        let line = self.grid.run(point, direction, color);
        if line.length() < self.rules.line() {
            return None;
        }
        let is_opposing = |end: Option<Point>| end.and_then(|p| self.grid.at(p)) == Some(!color);
        let shut_in = self.grid.beyond(line).into_iter().all(is_opposing);
        self.rules.run_wins(color, line.length(), shut_in).then_some(line)
    }

    /// Each run is measured once, from its first stone.
    fn win_in_setup(&self) -> Option<Outcome> {
        self.setup.iter().find_map(|&(point, winner)| {
            let before = |direction| self.stone(self.size().step(point, direction, -1)?);
            let mut starts = Direction::ALL.into_iter().filter(|&d| before(d) != Some(winner));
            let line = starts.find_map(|direction| self.winning_run(point, direction, winner))?;
            Some(Outcome::Won { winner, line })
        })
    }

    fn win_at(&self, point: Point, winner: Color) -> Option<Outcome> {
        self.winning_line(point, winner).map(|line| Outcome::Won { winner, line })
    }

    fn draw(&self) -> Option<Outcome> {
        (self.grid.count() == self.size().area()).then_some(Outcome::Drawn)
    }
}
