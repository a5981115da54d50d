//! A game: its position, the moves that led there, and what the rules say of it.

use serde::{Deserialize, Serialize};

use crate::foul::FoulTest;
use crate::grid::{Grid, Stones};
use crate::{Color, Direction, Foul, IllegalMoveError, Line, Move, Outcome, Point, Rules, Size};

/// A position with the moves that led to it. It accepts only legal moves, and knows when it is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    rules: Rules,
    grid: Grid,
    setup: Vec<(Point, Color)>,
    moves: Vec<Move>,
    to_move: Color,
    outcome: Option<Outcome>,
    /// The number of moves that came after the outcome. A file read under the wrong rule has some.
    after_end: usize,
}

impl Game {
    /// Starts a game on an empty board, with Black to move.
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

    /// Starts a game from stones placed freely. It is over at once if they hold a winning line.
    pub fn with_setup(
        rules: Rules,
        stones: impl IntoIterator<Item = (Point, Color)>,
        to_move: Color,
    ) -> Result<Self, IllegalMoveError> {
        let mut game = Self { to_move, ..Self::new(rules) };
        for (point, color) in stones {
            game.check_empty(point)?;
            game.grid.set(point, Some(color));
            game.setup.push((point, color));
        }
        game.outcome = game.win_in_setup().or(game.draw_if_full());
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

    /// Returns how the game ended, or `None` while it goes on. Passes never end it: see
    /// [`Game::final_outcome`].
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Returns the stones that were there before the first move.
    pub fn setup(&self) -> &[(Point, Color)] {
        &self.setup
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Returns every stone: those set up, and then those played, in order.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        let played = self.moves.iter().filter_map(|played| Some((played.point?, played.color)));
        self.setup.iter().copied().chain(played)
    }

    #[inline]
    pub fn stone_count(&self) -> usize {
        self.grid.stone_count()
    }

    /// Returns the stone on a point, or `None` if the point is empty or off the board.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Color> {
        if self.size().contains(point) { self.grid.at(point) } else { None }
    }

    /// Checks that the side to move may play on this point.
    pub fn check(&self, point: Point) -> Result<(), IllegalMoveError> {
        self.check_open(point)?;
        match self.foul(point, self.to_move) {
            Some(foul) => Err(IllegalMoveError::Forbidden(foul)),
            None => Ok(()),
        }
    }

    /// Places a stone for the side to move. A foul is refused.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMoveError> {
        self.check(point)?;
        let color = self.push(Some(point));
        self.outcome = self.win_at(point, color).or(self.draw_if_full());
        Ok(())
    }

    /// Places a stone for the side to move. A foul is played and loses, as in a tournament.
    pub fn play_strictly(&mut self, point: Point) -> Result<(), IllegalMoveError> {
        self.play_counting_steps(point)?;
        Ok(())
    }

    /// Plays as [`Game::play_strictly`] does, and returns how many other points the test for a foul
    /// looked at. That is 0 unless the move seemed to make two threes.
    pub fn play_counting_steps(&mut self, point: Point) -> Result<usize, IllegalMoveError> {
        self.check_open(point)?;
        let mut test = FoulTest::new(&self.grid);
        let foul = if self.rules.has_fouls(self.to_move) { test.foul(point) } else { None };
        let steps = test.steps();
        let color = self.push(Some(point));
        self.outcome = match foul {
            Some(foul) => Some(Outcome::Fouled { point, foul }),
            None => self.win_at(point, color).or(self.draw_if_full()),
        };
        Ok(steps)
    }

    /// Plays strictly or, with no point, passes, even after the game has ended. The first outcome
    /// stands.
    pub fn play_past_end(&mut self, point: Option<Point>) -> Result<(), IllegalMoveError> {
        if let Some(point) = point {
            if self.outcome.is_none() {
                return self.play_strictly(point);
            }
            self.check_empty(point)?;
        }
        if self.outcome.is_some() {
            self.after_end += 1;
        }
        self.push(point);
        Ok(())
    }

    /// Returns the outcome of a game that stops here. It differs from [`Game::outcome`] only in
    /// renju, where two passes in a row are a draw.
    pub fn final_outcome(&self) -> Option<Outcome> {
        if self.outcome.is_none() && self.rules.is_renju() && self.have_both_passed() {
            Some(Outcome::Drawn)
        } else {
            self.outcome
        }
    }

    /// Returns whether the last two moves were a pass by each side.
    fn have_both_passed(&self) -> bool {
        let Some([one, other]) = self.moves.last_chunk() else { return false };
        one.point.is_none() && other.point.is_none() && one.color != other.color
    }

    /// Returns the moves up to and including the one that ended the game.
    pub fn moves_to_end(&self) -> &[Move] {
        &self.moves[..self.moves.len() - self.after_end]
    }

    /// Gives the turn to the other side without placing a stone.
    pub fn pass(&mut self) -> Result<(), IllegalMoveError> {
        if self.outcome.is_some() {
            return Err(IllegalMoveError::GameOver);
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
        if self.after_end == 0 {
            self.outcome = None;
        } else {
            self.after_end -= 1;
        }
        Some(last)
    }

    /// Returns the winning line that a stone of `color` on this point makes, or would make.
    pub fn winning_line(&self, point: Point, color: Color) -> Option<Line> {
        Direction::ALL.into_iter().find_map(|direction| self.winning_run(point, direction, color))
    }

    /// Returns the most stones that a side has in any window through `point` that could still become
    /// its winning line, or `None` if there is no such window. The point itself is not counted.
    pub fn support(&self, point: Point, direction: Direction, color: Color) -> Option<usize> {
        let line = i32::from(self.rules.line());
        let stones_in_window = |first: i32| {
            let mut count = 0;
            for steps in (first..first + line).filter(|&steps| steps != 0) {
                let other = self.size().step(point, direction, steps)?;
                match self.grid.at(other) {
                    Some(stone) if stone == color => count += 1,
                    Some(_) => return None,
                    None => {}
                }
            }
            Some(count)
        };
        (1 - line..=0).filter_map(stones_in_window).max()
    }

    /// Returns the foul that a stone of `color` on this empty point would be.
    pub fn foul(&self, point: Point, color: Color) -> Option<Foul> {
        if self.rules.has_fouls(color) { FoulTest::new(&self.grid).foul(point) } else { None }
    }

    /// Returns the points that are fouls for the side to move, by column and then by row.
    pub fn forbidden_points(&self) -> Vec<(Point, Foul)> {
        self.forbidden_for(self.to_move)
    }

    /// Returns the points that are fouls for a side, whoever is to move.
    pub fn forbidden_for(&self, color: Color) -> Vec<(Point, Foul)> {
        if self.outcome.is_some() || !self.rules.has_fouls(color) {
            return Vec::new();
        }
        // Every three, four and overline through a point has a stone within two steps of it.
        let candidates = self.empty_points_near(color).into_iter();
        candidates.filter_map(|point| Some((point, self.foul(point, color)?))).collect()
    }

    /// Returns, in sorted order, the empty points within two steps of a side's stones along a line.
    fn empty_points_near(&self, color: Color) -> Vec<Point> {
        let mut points = Vec::new();
        for (stone, _) in self.stones().filter(|&(_, owner)| owner == color) {
            for direction in Direction::ALL {
                for steps in [-2, -1, 1, 2] {
                    if let Some(point) = self.size().step(stone, direction, steps)
                        && self.grid.at(point).is_none()
                    {
                        points.push(point);
                    }
                }
            }
        }
        points.sort_unstable();
        points.dedup();
        points
    }

    /// Checks that the game goes on and the point is empty. It does not look for a foul.
    pub fn check_open(&self, point: Point) -> Result<(), IllegalMoveError> {
        if self.outcome.is_some() {
            Err(IllegalMoveError::GameOver)
        } else {
            self.check_empty(point)
        }
    }

    fn check_empty(&self, point: Point) -> Result<(), IllegalMoveError> {
        if !self.size().contains(point) {
            Err(IllegalMoveError::OffBoard)
        } else if self.grid.at(point).is_some() {
            Err(IllegalMoveError::Occupied)
        } else {
            Ok(())
        }
    }

    /// Records a move without checking it, and returns the side that made it.
    fn push(&mut self, point: Option<Point>) -> Color {
        let color = self.to_move;
        if let Some(point) = point {
            self.grid.set(point, Some(color));
        }
        self.moves.push(Move { color, point });
        self.to_move = !color;
        color
    }

    /// Returns the run through a point in one direction, if it wins.
    fn winning_run(&self, point: Point, direction: Direction, color: Color) -> Option<Line> {
        let line = self.grid.run(point, direction, color);
        if line.length() < self.rules.line() {
            return None;
        }
        let is_opposing =
            |end: Option<Point>| end.is_some_and(|end| self.grid.at(end) == Some(!color));
        let is_blocked = self.grid.beyond_ends(line).into_iter().all(is_opposing);
        self.rules.run_wins(color, line.length(), is_blocked).then_some(line)
    }

    /// Returns the win, if any, that the stones of the setup already hold.
    fn win_in_setup(&self) -> Option<Outcome> {
        for &(point, winner) in &self.setup {
            for direction in Direction::ALL {
                // Each run is measured once, from its first stone.
                let before = self.size().step(point, direction, -1);
                let starts_run = before.is_none_or(|before| self.grid.at(before) != Some(winner));
                if starts_run && let Some(line) = self.winning_run(point, direction, winner) {
                    return Some(Outcome::Won { winner, line });
                }
            }
        }
        None
    }

    fn win_at(&self, point: Point, winner: Color) -> Option<Outcome> {
        self.winning_line(point, winner).map(|line| Outcome::Won { winner, line })
    }

    fn draw_if_full(&self) -> Option<Outcome> {
        (self.grid.stone_count() == self.size().area()).then_some(Outcome::Drawn)
    }
}
