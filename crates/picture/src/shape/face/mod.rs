//! A robot's face for each level of the computer. Each has a colour and an outfit of its own, and
//! all show a [`Mood`] in the same way.

mod expression;
mod outfit;

use glam::{Vec2, Vec3};

pub use self::expression::Mood;
use self::outfit::Outfit;
use super::pixel::Pixel;
use crate::color::{Rgba, over};

/// The middle of the head. The room above it is for hats.
const HEAD_CENTER: Vec2 = Vec2::new(0.0, 0.27);
const HEAD_HALF_SIZE: Vec2 = Vec2::new(0.76, 0.66);
const RIM_WIDTH: f32 = 0.035;
/// A rim has this share of its part's brightness.
const RIM_SHADE: f32 = 0.6;

/// What tells one robot from another.
struct Robot {
    color: Vec3,
    /// The radius of the head's corners.
    roundness: f32,
    outfit: Outfit,
}

impl Robot {
    const fn new([red, green, blue]: [f32; 3], roundness: f32, outfit: Outfit) -> Self {
        Self { color: Vec3::new(red, green, blue), roundness, outfit }
    }
}

/// The robot of each level, from the weakest.
const ROBOTS: [Robot; 10] = [
    Robot::new([0.72, 0.75, 0.78], 0.2, Outfit::BentAerial),
    Robot::new([0.98, 0.85, 0.42], 0.64, Outfit::Sprout),
    Robot::new([0.46, 0.85, 0.77], 0.5, Outfit::Propeller),
    Robot::new([0.5, 0.72, 0.96], 0.38, Outfit::Cap),
    Robot::new([0.96, 0.65, 0.42], 0.5, Outfit::PointedEars),
    Robot::new([0.71, 0.62, 0.96], 0.42, Outfit::Headphones),
    Robot::new([0.6, 0.69, 0.81], 0.3, Outfit::Scholar),
    Robot::new([0.83, 0.6, 0.43], 0.42, Outfit::TopHat),
    Robot::new([0.88, 0.9, 0.94], 0.34, Outfit::Headband),
    Robot::new([0.93, 0.7, 0.28], 0.36, Outfit::Crown),
];

/// Returns the colour of one pixel of a level's face.
pub(super) fn face(pixel: Pixel, rank: usize, mood: Mood) -> Rgba {
    let robot = &ROBOTS[rank.min(ROBOTS.len() - 1)];
    let mut layers = Layers { pixel, color: Rgba::ZERO };
    robot.outfit.paint_behind(&mut layers, robot.color);
    let head = rounded_box(pixel.at - HEAD_CENTER, HEAD_HALF_SIZE, robot.roundness);
    layers.part(head, robot.color);
    mood.paint(&mut layers);
    robot.outfit.paint_in_front(&mut layers);
    layers.color
}

/// One pixel of a face, as its parts are painted from the back to the front.
struct Layers {
    pixel: Pixel,
    color: Rgba,
}

impl Layers {
    /// Paints a flat colour where the distance is negative.
    fn fill(&mut self, distance: f32, color: Vec3) {
        self.color = over(self.pixel.fill(distance, color.extend(1.0)), self.color);
    }

    /// Paints a part with a darker rim, which keeps it apart from a panel of its own shade.
    fn part(&mut self, distance: f32, color: Vec3) {
        self.fill(distance, color * RIM_SHADE);
        self.fill(distance + RIM_WIDTH, color);
    }

    /// Returns the pixel's position, mirrored into the right half, for a part that is symmetrical.
    fn mirrored(&self) -> Vec2 {
        self.pixel.at.with_x(self.pixel.at.x.abs())
    }
}

/// Returns the distance to a box with round corners, centred on the origin.
fn rounded_box(at: Vec2, half_size: Vec2, radius: f32) -> f32 {
    let beyond = at.abs() - half_size + radius;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
}

/// Returns the distance to a disc.
fn disc(at: Vec2, center: [f32; 2], radius: f32) -> f32 {
    at.distance(center.into()) - radius
}

/// Returns the distance to a convex polygon whose corners are listed clockwise.
fn polygon(at: Vec2, corners: &[[f32; 2]]) -> f32 {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let beyond_side = |(&from, &to): (&[f32; 2], &[f32; 2])| {
        let from = Vec2::from(from);
        (at - from).perp_dot((Vec2::from(to) - from).normalize())
    };
    sides.map(beyond_side).fold(f32::MIN, f32::max)
}
