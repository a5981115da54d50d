//! The symbols on buttons, which are drawn with strokes of one width.

use glam::Vec2;

use super::pixel::{Pixel, segment};

const STROKE_WIDTH: f32 = 0.17;

/// A small picture that says what a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// A robot's head.
    Computer,
    TwoPeople,
    /// Two links of a chain.
    Link,
    /// A graduate's cap.
    Learn,
    /// The lines of a list, of which the last is short.
    List,
    /// Three equal lines.
    Menu,
    /// An arrow that turns back to the left.
    Undo,
    /// An arrow that turns back to the right.
    Redo,
    LightBulb,
    QuestionMark,
    /// The head of an arrow that points to the right.
    ChevronRight,
    ChevronLeft,
    ChevronDown,
}

impl Symbol {
    /// Returns a pixel's signed distance to the symbol.
    pub(super) fn distance(self, pixel: Pixel) -> f32 {
        let at = pixel.at;
        let mirrored = at.with_x(-at.x);
        let to_stroke = match self {
            Self::Computer => computer(at),
            Self::TwoPeople => two_people(at),
            Self::Link => link(at),
            Self::Learn => cap(at),
            Self::List => three_lines(at, 0.2),
            Self::Menu => three_lines(at, 0.75),
            Self::Undo => undo(at),
            Self::Redo => undo(mirrored),
            Self::LightBulb => light_bulb(at),
            Self::QuestionMark => question_mark(at),
            Self::ChevronRight => chevron(at),
            Self::ChevronLeft => chevron(mirrored),
            Self::ChevronDown => chevron(Vec2::new(at.y, at.x)),
        };
        to_stroke - STROKE_WIDTH.max(pixel.width) / 2.0
    }
}

/// Returns the distance to the straight strokes that join these corners in order.
pub(super) fn path(at: Vec2, corners: &[[f32; 2]]) -> f32 {
    let strokes = corners.windows(2).map(|ends| segment(at, ends[0].into(), ends[1].into()));
    strokes.fold(f32::MAX, f32::min)
}

/// Returns the distance to a circle's outline.
fn circle(at: Vec2, center: [f32; 2], radius: f32) -> f32 {
    (at.distance(center.into()) - radius).abs()
}

/// Returns the distance to an arc that runs clockwise between two angles, in degrees from the right.
pub(super) fn arc(at: Vec2, center: [f32; 2], radius: f32, [from, to]: [f32; 2]) -> f32 {
    let offset = at - Vec2::from(center);
    let past_start = (offset.to_angle().to_degrees() - from).rem_euclid(360.0);
    if past_start <= to - from {
        return circle(at, center, radius);
    }
    let to_end = |angle: f32| offset.distance(Vec2::from_angle(angle.to_radians()) * radius);
    to_end(from).min(to_end(to))
}

fn computer(at: Vec2) -> f32 {
    let right_half = at.with_x(at.x.abs());
    let head = path(right_half, &[[0.0, -0.35], [0.68, -0.35], [0.68, 0.72], [0.0, 0.72]]);
    let aerial = path(right_half, &[[0.0, -0.35], [0.0, -0.8]]);
    let eye = path(right_half, &[[0.27, 0.08], [0.27, 0.28]]);
    head.min(aerial).min(eye)
}

fn two_people(at: Vec2) -> f32 {
    let front_head = circle(at, [-0.28, -0.38], 0.32);
    let front_shoulders = arc(at, [-0.28, 0.78], 0.56, [180.0, 360.0]);
    let rear_head = arc(at, [0.34, -0.38], 0.3, [-80.0, 80.0]);
    let rear_shoulder = arc(at, [0.32, 0.78], 0.54, [295.0, 360.0]);
    front_head.min(front_shoulders).min(rear_head).min(rear_shoulder)
}

fn link(at: Vec2) -> f32 {
    // The chain lies along the x axis of these coordinates, and its two links mirror each other.
    let along = Vec2::from_angle(45_f32.to_radians()).rotate(at).abs();
    let end = arc(along, [0.58, 0.0], 0.35, [0.0, 90.0]);
    let side = path(along, &[[0.24, 0.35], [0.58, 0.35]]);
    let pin = path(along, &[[0.0, 0.0], [0.42, 0.0]]);
    end.min(side).min(pin)
}

fn cap(at: Vec2) -> f32 {
    let right_half = at.with_x(at.x.abs());
    let board = path(right_half, &[[0.0, -0.65], [0.86, -0.22], [0.0, 0.2]]);
    let crown = path(right_half, &[[0.52, -0.02], [0.52, 0.45], [0.28, 0.62], [0.0, 0.67]]);
    board.min(crown)
}

/// Returns the distance to three level lines, the last of which ends at `last_end`.
fn three_lines(at: Vec2, last_end: f32) -> f32 {
    let line = |y: f32, end: f32| path(at, &[[-0.75, y], [end, y]]);
    line(-0.55, 0.75).min(line(0.0, 0.75)).min(line(0.55, last_end))
}

fn undo(at: Vec2) -> f32 {
    let head = path(at, &[[-0.36, -0.7], [-0.76, -0.3], [-0.36, 0.1]]);
    let shaft = path(at, &[[-0.76, -0.3], [0.25, -0.3]]);
    let bend = arc(at, [0.25, 0.2], 0.5, [-90.0, 90.0]);
    let tail = path(at, &[[0.25, 0.7], [-0.1, 0.7]]);
    head.min(shaft).min(bend).min(tail)
}

fn light_bulb(at: Vec2) -> f32 {
    let right_half = at.with_x(at.x.abs());
    let glass = arc(right_half, [0.0, -0.3], 0.54, [-90.0, 45.0]);
    let neck = path(right_half, &[[0.38, 0.08], [0.25, 0.28], [0.25, 0.47], [0.0, 0.47]]);
    let foot = path(right_half, &[[0.0, 0.8], [0.18, 0.8]]);
    glass.min(neck).min(foot)
}

fn question_mark(at: Vec2) -> f32 {
    let hook = arc(at, [0.0, -0.38], 0.4, [180.0, 420.0]);
    let stem = path(at, &[[0.2, -0.03], [0.0, 0.12], [0.0, 0.3]]);
    let dot = at.distance(Vec2::new(0.0, 0.72)) - 0.03;
    hook.min(stem).min(dot)
}

fn chevron(at: Vec2) -> f32 {
    path(at, &[[-0.25, -0.55], [0.3, 0.0], [-0.25, 0.55]])
}
