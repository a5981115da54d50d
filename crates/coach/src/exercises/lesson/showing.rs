//! A lesson's pages on the board, with their stones appearing one by one.

use std::ops::Deref;

use wuzi_record::{Record, RecordCursor};
use wuzi_rules::{Color, Point};

use super::{DrawnLine, Page, Sign, Topic, lesson};

/// The page of a lesson that is being shown. It dereferences to the record on the board.
#[derive(Clone, Debug)]
pub struct Showing {
    open: RecordCursor,
    topic: Topic,
    index: usize,
    /// The number of moves that were on the board when the page was opened.
    known_count: usize,
}

impl Showing {
    /// Opens the page with this index, before its new stones. Returns `None` if there is no such
    /// page.
    pub fn new(topic: Topic, index: usize) -> Option<Self> {
        let pages = lesson(topic).pages();
        let page = pages.get(index)?;
        let earlier = pages[..index].last();
        let known_count = earlier.map_or(0, |earlier| page.moves_shared_with(earlier));
        let open = RecordCursor::new(Record::from_game(&page.start));
        let mut showing = Self { open, topic, index, known_count };
        for _ in 0..known_count {
            showing.place_next();
        }
        Some(showing)
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// Returns the page's place in its lesson, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn page_count(&self) -> usize {
        lesson(self.topic).pages().len()
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.page_count()
    }

    /// Returns whether all of the page's stones have appeared.
    pub fn is_whole(&self) -> bool {
        self.shown_count() == self.page().moves.len()
    }

    /// Places the page's next stone, and returns its colour. Returns `None` if the page is whole.
    pub fn place_next(&mut self) -> Option<Color> {
        let point = *self.page().moves.get(self.shown_count())?;
        let color = self.game().to_move();
        self.open.play(point).ok()?;
        Some(color)
    }

    /// Returns the page's new stones that have appeared, if it has enough of them to need numbers.
    pub fn numbered_stones(&self) -> &[Point] {
        let moves = &self.page().moves;
        let needs_numbers = moves.len() - self.known_count > 2;
        if needs_numbers { &moves[self.known_count..self.shown_count()] } else { &[] }
    }

    /// Returns the lines to draw: every four and open three, and at the end the page's own.
    pub fn lines(&self) -> Vec<DrawnLine> {
        let mut lines = DrawnLine::of_threats(self.game());
        if self.is_whole() {
            lines.extend(&self.page().lines);
        }
        lines
    }

    /// Returns the points to mark, of which there are none until the page is whole.
    pub fn signs(&self) -> &[(Point, Sign)] {
        if self.is_whole() { &self.page().signs } else { &[] }
    }

    fn page(&self) -> &'static Page {
        &lesson(self.topic).pages()[self.index]
    }

    fn shown_count(&self) -> usize {
        self.game().moves().len()
    }
}

impl Deref for Showing {
    type Target = RecordCursor;

    fn deref(&self) -> &RecordCursor {
        &self.open
    }
}
