//! The board as a host describes it: stones that are the engine's or the opponent's, not black
//! or white.

use thiserror::Error;
use wuzi_rules::{Color, Direction, Game, Point, Rule, Rules, RulesError, Size};

use crate::gomocup::lines::Coordinates;

/// A pass, written as Rapfi writes it.
const PASS: Coordinates = [-1, -1];

/// The owner of a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
    /// The stone is part of a five that was scored in a continuous game, and counts for nobody.
    Dead,
}

/// The reason why a point that the host named cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PositionError {
    #[error("{},{} is off the board", .0[0], .0[1])]
    OffBoard(Coordinates),
    #[error("{},{} is taken", .0[0], .0[1])]
    Taken(Coordinates),
    #[error("there is no stone at {},{}", .0[0], .0[1])]
    Empty(Coordinates),
}

/// A stone or, with no point, a pass.
#[derive(Clone, Copy, Debug)]
struct OwnedMove {
    point: Option<Point>,
    owner: Owner,
}

/// The stones that the host and the engine have put down.
#[derive(Clone, Debug)]
pub struct Position {
    size: Size,
    /// The moves are in the order in which they were given, which need not be that of play.
    moves: Vec<OwnedMove>,
    /// The colour of the engine's last move here, if it has made one.
    played_as: Option<Color>,
}

impl Position {
    pub fn new(size: Size) -> Self {
        Self { size, moves: Vec::new(), played_as: None }
    }

    /// Returns the position after alternate moves, with the engine to play next.
    pub fn after(size: Size, moves: &[Point]) -> Result<Self, PositionError> {
        let mut position = Self::new(size);
        for (index, &point) in moves.iter().enumerate() {
            let owner = if index % 2 == moves.len() % 2 { Owner::Engine } else { Owner::Opponent };
            position.add(coordinates(point), owner)?;
        }
        Ok(position)
    }

    /// Returns the number of stones and passes.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Adds a stone or a pass.
    pub fn add(&mut self, at: Coordinates, owner: Owner) -> Result<(), PositionError> {
        let point = self.point_or_pass(at)?;
        if point.is_some() && self.moves.iter().any(|played| played.point == point) {
            return Err(PositionError::Taken(at));
        }
        self.moves.push(OwnedMove { point, owner });
        Ok(())
    }

    /// Adds the move that the engine has chosen, and remembers which colour it played as.
    pub fn add_own_move(&mut self, point: Point) -> Result<(), PositionError> {
        self.played_as = Some(self.engine_color());
        self.add(coordinates(point), Owner::Engine)
    }

    /// Removes a stone, or the latest pass.
    pub fn remove(&mut self, at: Coordinates) -> Result<(), PositionError> {
        let point = self.point_or_pass(at)?;
        let index = self.moves.iter().rposition(|played| played.point == point);
        self.moves.remove(index.ok_or(PositionError::Empty(at))?);
        Ok(())
    }

    /// Gives each player the other's stones.
    pub fn change_sides(&mut self) {
        self.played_as = self.played_as.map(|color| !color);
        for played in &mut self.moves {
            played.owner = match played.owner {
                Owner::Engine => Owner::Opponent,
                Owner::Opponent => Owner::Engine,
                Owner::Dead => Owner::Dead,
            };
        }
    }

    pub fn has_dead_stones(&self) -> bool {
        self.count(Owner::Dead) > 0
    }

    /// Returns the position as a game, with the engine to move.
    pub fn game(&self, rule: Rule) -> Result<Game, RulesError> {
        self.game_for(rule, self.engine_color())
    }

    /// Returns the position as a game, with the move given to whoever has it. After the engine's
    /// own move, that is the opponent.
    pub fn game_as_it_stands(&self, rule: Rule) -> Result<Game, RulesError> {
        let engine = match self.played_as {
            Some(color) => color,
            None if self.alternates_from_opponent() => Color::White,
            None => self.engine_color(),
        };
        let mut game = self.game_for(rule, engine)?;
        let own = self.count(Owner::Engine);
        let others = self.count(Owner::Opponent);
        if own == others {
            game.set_to_move(Color::Black);
        } else if own == others + 1 {
            game.set_to_move(!engine);
        }
        Ok(game)
    }

    /// Returns the position as a game in which the engine has this colour, and is to move.
    fn game_for(&self, rule: Rule, engine: Color) -> Result<Game, RulesError> {
        let rules = Rules::new(self.size, 5, rule)?;
        let game_with = |stones: &[(Point, Color)]| {
            Game::with_setup(rules, stones.iter().copied(), engine)
                .expect("the stones lie on different points of the board")
        };
        let mut stones = Vec::new();
        stones.extend(self.points(Owner::Engine).map(|point| (point, engine)));
        stones.extend(self.points(Owner::Opponent).map(|point| (point, !engine)));
        // The search knows two colours, so a dead stone takes the one that it helps less.
        for point in self.points(Owner::Dead) {
            let game = game_with(&stones);
            let helps_engine_less = support(&game, point, engine) < support(&game, point, !engine);
            let color = if helps_engine_less { engine } else { !engine };
            stones.push((point, color));
        }
        Ok(game_with(&stones))
    }

    /// Returns the engine's colour, given that it is to move.
    ///
    /// The numbers of moves decide, since hosts may list stones in any order. Where those fit no
    /// game of alternate moves, the first stone is black.
    fn engine_color(&self) -> Color {
        let own = self.count(Owner::Engine);
        let others = self.count(Owner::Opponent);
        if others == own {
            return Color::Black;
        }
        if others == own + 1 {
            return Color::White;
        }
        let has_first_stone = self.moves.first().is_some_and(|first| first.owner == Owner::Engine);
        if has_first_stone { Color::Black } else { Color::White }
    }

    /// Returns whether the moves alternate, with the opponent's first.
    fn alternates_from_opponent(&self) -> bool {
        let owners = [Owner::Opponent, Owner::Engine].into_iter().cycle();
        self.moves.iter().zip(owners).all(|(played, owner)| played.owner == owner)
    }

    fn count(&self, owner: Owner) -> usize {
        self.moves.iter().filter(|played| played.owner == owner).count()
    }

    fn points(&self, owner: Owner) -> impl Iterator<Item = Point> {
        let owned = self.moves.iter().filter(move |played| played.owner == owner);
        owned.filter_map(|played| played.point)
    }

    /// Checks coordinates against the board. Returns `None` for a pass.
    fn point_or_pass(&self, at: Coordinates) -> Result<Option<Point>, PositionError> {
        if at == PASS {
            return Ok(None);
        }
        let [x, y] = at;
        let point = self.size.point(x, y).ok_or(PositionError::OffBoard(at))?;
        Ok(Some(point))
    }
}

pub fn coordinates(point: Point) -> Coordinates {
    [point.x.into(), point.y.into()]
}

/// Returns the most stones of a colour that share an unblocked stretch of five with a point.
fn support(game: &Game, point: Point, color: Color) -> usize {
    let along = |direction| game.support(point, direction, color);
    Direction::ALL.into_iter().filter_map(along).max().unwrap_or(0)
}
