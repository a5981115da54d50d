//! Looking at the board: the game that it holds, and the sprites that show it.

use bevy::prelude::*;
use wuzi_coach::Puzzle;
use wuzi_picture::Shape;
use wuzi_record::Info;
use wuzi_rules::{Color as Side, Game, Move, Point};

use super::Headless;
use crate::game::board::{Board, Cursors};
use crate::game::view::{Cell, Rewind, Stone, Warnings, mark_shapes};
use crate::game::win::Phase;
use crate::ui::viewport::Viewport;

impl Headless {
    /// Returns the position that the board shows.
    pub fn game(&self) -> &Game {
        self.resource::<Board>().game()
    }

    /// Returns the details of the game on the board, such as its players and its clock.
    pub fn info(&self) -> &Info {
        self.resource::<Board>().info()
    }

    /// Returns the puzzle that the board sets. It panics if there is none.
    pub fn puzzle_on_board(&self) -> Puzzle {
        let attempt = self.resource::<Board>().puzzle().expect("the board holds an exercise");
        attempt.exercise().puzzle().expect("the exercise is a puzzle").clone()
    }

    /// Returns the point that a side's keyboard cursor is on.
    pub fn cursor(&self, side: Side) -> Point {
        self.resource::<Cursors>().points[side]
    }

    pub fn is_game_over(&self) -> bool {
        let phase = self.app.world().get_resource::<State<Phase>>();
        phase.is_some_and(|phase| *phase == Phase::GameOver)
    }

    /// Returns whether the board holds a game that is being played, and so is saved as it goes.
    pub fn is_live(&self) -> bool {
        self.resource::<Board>().live().is_some()
    }

    /// Returns the moves of the move list, which in a replay go on beyond the position shown.
    pub fn listed_moves(&self) -> Vec<Move> {
        let board = self.resource::<Board>();
        (0..).map_while(|index| board.listed_move(index)).map(|(.., played)| played).collect()
    }

    /// Returns the points that are marked as forbidden.
    pub fn foul_marks(&self) -> &[Point] {
        &self.resource::<Warnings>().marks.fouls
    }

    /// Returns the part of the window in which the grid shows.
    pub fn board_rect(&self) -> Rect {
        self.resource::<Viewport>().visible_grid()
    }

    /// Returns the texts on the board, which are its labels and move numbers.
    pub fn board_texts(&mut self) -> Vec<String> {
        let mut texts = self.app.world_mut().query::<&Text2d>();
        texts.iter(self.app.world()).map(|text| text.as_str().to_owned()).collect()
    }

    /// Returns the number of marks of one shape on the board.
    pub fn count_marks(&self, shape: Shape) -> usize {
        mark_shapes(self.app.world()).into_iter().filter(|mark| *mark == shape).count()
    }

    /// Returns the stones that should have sprites, in the order of their points. They are fewer
    /// than the game's while the coach shows an earlier moment.
    pub fn shown_stones(&self) -> Vec<(Point, Side)> {
        let count = self.resource::<Rewind>().stone_count(self.resource()).unwrap_or(usize::MAX);
        let mut stones: Vec<_> = self.game().stones().take(count).collect();
        stones.sort_by_key(|&(point, _)| point);
        stones
    }

    /// Returns the number of cells that have sprites.
    pub fn cell_count(&mut self) -> usize {
        let mut cells = self.app.world_mut().query::<(&Cell, &Sprite)>();
        cells.iter(self.app.world()).count()
    }

    /// Returns the stones that have sprites, in the order of their points.
    pub fn stone_sprites(&mut self) -> Vec<(Point, Side)> {
        let mut sprites = self.app.world_mut().query_filtered::<&Stone, With<Sprite>>();
        let mut stones: Vec<_> =
            sprites.iter(self.app.world()).map(|&Stone(point, side)| (point, side)).collect();
        stones.sort_by_key(|&(point, _)| point);
        stones
    }

    /// Returns where a point's stone is drawn, or else its cell, in physical pixels.
    pub fn drawn_at(&mut self, point: Point) -> Vec2 {
        let position = self
            .sprite_position(|&Stone(at, _): &Stone| at == point)
            .or_else(|| self.sprite_position(|&Cell(at): &Cell| at == point))
            .expect("the point has a cell");
        // The world's y axis points up from the centre, and the window's down from the top.
        let window = self.window();
        let center = window.physical_size().as_vec2() / 2.0;
        center + position * Vec2::new(1.0, -1.0) * window.scale_factor()
    }

    /// Returns where in the world the sprite is whose component passes a test.
    fn sprite_position<C: Component>(&mut self, is_wanted: impl Fn(&C) -> bool) -> Option<Vec2> {
        let mut sprites = self.app.world_mut().query::<(&C, &Transform)>();
        let (_, transform) = sprites.iter(self.app.world()).find(|(kind, _)| is_wanted(kind))?;
        Some(transform.translation.xy())
    }
}
