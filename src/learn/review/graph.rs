//! The graph of Black's chances through a reviewed game. It is also a slider over the moves.

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::Color as Side;
use wuzi_study::Seek;
use wuzi_words::t;

use crate::game::board::Browse;
use crate::text;
use crate::ui::sizes::{height, radius, space, stroke};
use crate::ui::{El, Slider, Ui};

const GRAPH_HEIGHT: f32 = 52.0;
/// The graph is this high in a panel that is lower than [`LOW_PANEL_HEIGHT`].
const LOW_GRAPH_HEIGHT: f32 = 34.0;
const LOW_PANEL_HEIGHT: f32 = 740.0;
const OUTLINE_WIDTH: f32 = 1.5;
const CURSOR_WIDTH: f32 = stroke::NORMAL;
const TURNING_POINT_SIZE: f32 = 12.0;

/// Returns the graph with its caption. The game must have at least one reviewed move.
pub(super) fn chance_graph(ui: &Ui, width: f32) -> El {
    let graph = Graph::new(ui, width);
    let current = graph.current_index(ui);
    let side = text::side(ui, ui.board().rules(), Side::Black);
    let caption = match current {
        Some(index) => {
            let percent = (graph.chances[index] * 100.0).round();
            t!(ui, "chances-now", side = side, percent = percent)
        }
        None => t!(ui, "chances", side = side),
    };
    let plot = El::column(0.0)
        .child(graph.curve(ui))
        .child(current.map(|index| graph.cursor(ui, index)))
        .child(graph.turning_point(ui))
        .on_slide("graph", caption.clone(), graph.into_slider(ui));
    El::column(space::HAIR).child(ui.caption(caption)).child(plot)
}

/// The reviewed moves, spread evenly from the left to the right.
struct Graph {
    /// The depth of each reviewed move in the main line.
    depths: Vec<usize>,
    /// Black's chance after each of those moves, from 0 to 1.
    chances: Vec<f32>,
    size: Vec2,
}

impl Graph {
    fn new(ui: &Ui, width: f32) -> Self {
        let reviews = ui.board().reviews();
        let (depths, chances) = reviews.map(|(depth, review)| (depth, review.black_chance)).unzip();
        let height = if ui.is_narrow() {
            height::TOUCH
        } else if ui.screen_layout().panel.height() < LOW_PANEL_HEIGHT {
            LOW_GRAPH_HEIGHT
        } else {
            GRAPH_HEIGHT
        };
        Self { depths, chances, size: Vec2::new(width, height) }
    }

    /// Returns the number of steps from the left edge to the right, which is at least one.
    fn step_count(&self) -> f32 {
        (self.depths.len() - 1).max(1) as f32
    }

    fn index_of(&self, depth: usize) -> Option<usize> {
        self.depths.binary_search(&depth).ok()
    }

    /// Returns the index of the move that a replay or a study shows, if it is on the main line.
    fn current_index(&self, ui: &Ui) -> Option<usize> {
        let board = ui.board();
        let is_on_main_line = board.branching_depth().is_none_or(|fork| board.depth() <= fork);
        if is_on_main_line { self.index_of(board.depth()) } else { None }
    }

    /// Returns where a move lies on the curve, measured from the graph's top left.
    fn position(&self, index: usize) -> Vec2 {
        let x = index as f32 / self.step_count();
        let y = 1.0 - self.chances[index].clamp(0.0, 1.0);
        Vec2::new(x, y) * self.size
    }

    fn curve(&self, ui: &Ui) -> El {
        let heights = self.chances.iter().map(|chance| (chance * 255.0) as u8).collect();
        El::picture(Shape::Graph(heights), self.size, Color::WHITE)
            .outline(OUTLINE_WIDTH, ui.colors.edge)
    }

    /// Returns an upright line through a move.
    fn cursor(&self, ui: &Ui, index: usize) -> El {
        let x = self.position(index).x;
        let line = Rect::new(x - CURSOR_WIDTH / 2.0, 0.0, x + CURSOR_WIDTH / 2.0, self.size.y);
        El::placed(line).fill(ui.colors.warning, 0.0)
    }

    /// Returns a dot on the move that lost the game, if there is one.
    fn turning_point(&self, ui: &Ui) -> Option<El> {
        let index = self.index_of(ui.board().turning_point()?)?;
        let dot = Rect::from_center_size(self.position(index), Vec2::splat(TURNING_POINT_SIZE));
        Some(El::placed(dot).fill(ui.colors.bad_mark, radius::SMALL))
    }

    /// Returns the slider that goes to a move. Its value counts the reviewed moves from 1.
    fn into_slider(self, ui: &Ui) -> Slider {
        let step_count = self.step_count();
        let depths = self.depths;
        Slider {
            value: depths.partition_point(|&depth| depth <= ui.board().depth()) as f32,
            range: (1.0, depths.len() as f32),
            step: 1.0,
            value_at: Arc::new(move |pointer| 1.0 + pointer.x * step_count),
            intent: Arc::new(move |value| {
                let depth = depths[value.round() as usize - 1];
                Browse(Seek::MainDepth(depth)).into()
            }),
        }
    }
}
