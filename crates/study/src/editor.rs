//! Sets up a position by placing stones freely.

use std::ops::Deref;

use wuzi_record::{Record, RecordCursor};
use wuzi_rules::{Color, Game, IllegalMoveError, Point};

use crate::Replay;

/// A step in setting up a position.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// Puts a stone of the brush's colour down, or lifts it if it is there already.
    Toggle(Point),
    /// Chooses the colour of the stones that are placed.
    Brush(Color),
    /// Chooses the side to move.
    ToMove(Color),
    /// Takes all the stones off.
    Clear,
}

/// A position that is being set up. It dereferences to a record of that position.
#[derive(Clone, Debug)]
pub struct Editor {
    open: RecordCursor,
    brush: Color,
    study: Option<Box<Replay>>,
}

impl Editor {
    pub fn new(position: &Game) -> Self {
        let open = RecordCursor::new(Record::from_game(position));
        Self { open, brush: Color::Black, study: None }
    }

    /// Returns the position as a study, in which form it is saved and kept as a draft. There is none
    /// until the player has changed the position, nor for an empty board.
    pub fn study(&self) -> Option<&Replay> {
        self.study.as_deref()
    }

    /// Returns the colour of the stones that are placed.
    pub fn brush(&self) -> Color {
        self.brush
    }

    /// Makes an edit, unless the rules refuse the position after it.
    pub fn edit(&mut self, edit: Edit) -> Result<(), IllegalMoveError> {
        let mut stones: Vec<(Point, Color)> = self.game().stones().collect();
        let mut to_move = self.game().to_move();
        match edit {
            Edit::Toggle(point) => {
                let is_lifted = self.game().stone(point) == Some(self.brush);
                stones.retain(|&(other, _)| other != point);
                if !is_lifted {
                    stones.push((point, self.brush));
                }
            }
            Edit::Brush(color) => {
                self.brush = color;
                return Ok(());
            }
            Edit::ToMove(color) => to_move = color,
            Edit::Clear => stones.clear(),
        }
        let position = Game::with_setup(self.rules(), stones, to_move)?;
        self.open = RecordCursor::new(Record::from_game(&position));
        self.study =
            (position.stone_count() > 0).then(|| Replay::unsaved_study_of(&self.open).into());
        Ok(())
    }
}

impl Deref for Editor {
    type Target = RecordCursor;

    fn deref(&self) -> &RecordCursor {
        &self.open
    }
}
