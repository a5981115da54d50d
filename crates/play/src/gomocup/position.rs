//! The board as a host describes it: stones that are the engine's or the opponent's, not black
//! or white.

use thiserror::Error;
use wuzi_rules::{Color, Direction, Game, Point, Rule, Rules, RulesError, Size};

use super::command::Coordinates;

/// Rapfi's way to write a pass.
const PASS: Coordinates = [-1, -1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
    /// Part of a five that was scored in a continuous game.
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PositionError {
    #[error("{},{} is off the board", .0[0], .0[1])]
    OffBoard(Coordinates),
    #[error("{},{} is taken", .0[0], .0[1])]
    Taken(Coordinates),
    #[error("there is no stone at {},{}", .0[0], .0[1])]
    Empty(Coordinates),
}

#[derive(Clone, Debug)]
pub struct Position {
    size: Size,
    /// In the order given. A pass has no point.
    turns: Vec<(Option<Point>, Owner)>,
    /// The colour of the engine's last move here, if it has made one.
    played_as: Option<Color>,
}

impl Position {
    pub fn new(size: Size) -> Self {
        Self { size, turns: Vec::new(), played_as: None }
    }

    /// The position after alternate moves, with the engine next.
    pub fn after(size: Size, moves: &[Point]) -> Result<Self, PositionError> {
        let mut position = Self::new(size);
        for (index, &point) in moves.iter().enumerate() {
            let is_own = index % 2 == moves.len() % 2;
            position
                .add(coordinates(point), if is_own { Owner::Engine } else { Owner::Opponent })?;
        }
        Ok(position)
    }

    pub fn turn_count(&self) -> usize {
        self.turns.len()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn add(&mut self, at: Coordinates, owner: Owner) -> Result<(), PositionError> {
        let point = self.point(at)?;
        if point.is_some() && self.turns.iter().any(|&(other, _)| other == point) {
            return Err(PositionError::Taken(at));
        }
        self.turns.push((point, owner));
        Ok(())
    }

    pub fn add_own_move(&mut self, point: Point) -> Result<(), PositionError> {
        self.played_as = Some(self.engine_color());
        self.add(coordinates(point), Owner::Engine)
    }

    pub fn remove(&mut self, at: Coordinates) -> Result<(), PositionError> {
        let point = self.point(at)?;
        let index = self.turns.iter().rposition(|&(other, _)| other == point);
        self.turns.remove(index.ok_or(PositionError::Empty(at))?);
        Ok(())
    }

    /// Gives each player the other's stones.
    pub fn change_sides(&mut self) {
        self.played_as = self.played_as.map(|color| !color);
        for (_, owner) in &mut self.turns {
            *owner = match owner {
                Owner::Engine => Owner::Opponent,
                Owner::Opponent => Owner::Engine,
                Owner::Dead => Owner::Dead,
            };
        }
    }

    pub fn has_dead_stones(&self) -> bool {
        self.count(Owner::Dead) > 0
    }

    /// The position with the engine to move.
    pub fn game(&self, rule: Rule) -> Result<Game, RulesError> {
        self.game_for(rule, self.engine_color())
    }

    /// The position with the move given to whoever has it, which after the engine's own move is
    /// the opponent.
    pub fn game_as_it_stands(&self, rule: Rule) -> Result<Game, RulesError> {
        let order = [Owner::Opponent, Owner::Engine].into_iter().cycle();
        let opponent_opened = self.turns.iter().zip(order).all(|(turn, owner)| turn.1 == owner);
        let listed = if opponent_opened { Color::White } else { self.engine_color() };
        let engine = self.played_as.unwrap_or(listed);
        let mut game = self.game_for(rule, engine)?;
        let (own, other) = (self.count(Owner::Engine), self.count(Owner::Opponent));
        if own == other {
            game.set_to_move(Color::Black);
        } else if own == other + 1 {
            game.set_to_move(!engine);
        }
        Ok(game)
    }

    fn game_for(&self, rule: Rule, engine: Color) -> Result<Game, RulesError> {
        let rules = Rules::new(self.size, 5, rule)?;
        let build = |stones: &[(Point, Color)]| {
            Game::with_setup(rules, stones.iter().copied(), engine)
                .expect("the stones lie on different points of the board")
        };
        let mut stones: Vec<(Point, Color)> = (self.points(Owner::Engine).map(|p| (p, engine)))
            .chain(self.points(Owner::Opponent).map(|p| (p, !engine)))
            .collect();
        // The search knows two colours, so a dead stone takes the one that it helps less.
        for point in self.points(Owner::Dead) {
            let game = build(&stones);
            let helps_engine_less = support(&game, point, engine) < support(&game, point, !engine);
            stones.push((point, if helps_engine_less { engine } else { !engine }));
        }
        Ok(build(&stones))
    }

    /// The counts decide, since hosts may list stones in any order. Where they fit no game of
    /// alternate moves, the first stone is black.
    fn engine_color(&self) -> Color {
        let (own, other) = (self.count(Owner::Engine), self.count(Owner::Opponent));
        let opened = self.turns.first().is_some_and(|&(_, owner)| owner == Owner::Engine);
        if own == other || (other != own + 1 && opened) { Color::Black } else { Color::White }
    }

    fn count(&self, owner: Owner) -> usize {
        self.turns.iter().filter(|turn| turn.1 == owner).count()
    }

    fn points(&self, owner: Owner) -> impl Iterator<Item = Point> {
        self.turns.iter().filter(move |turn| turn.1 == owner).filter_map(|turn| turn.0)
    }

    fn point(&self, at: Coordinates) -> Result<Option<Point>, PositionError> {
        match self.size.point(at[0], at[1]) {
            None if at != PASS => Err(PositionError::OffBoard(at)),
            point => Ok(point),
        }
    }
}

pub fn coordinates(point: Point) -> Coordinates {
    [point.x.into(), point.y.into()]
}

/// The most stones of a colour that share an unblocked stretch of five with a point.
fn support(game: &Game, point: Point, color: Color) -> usize {
    Direction::ALL.into_iter().filter_map(|d| game.support(point, d, color)).max().unwrap_or(0)
}
