//! What each robot wears, so that the levels can be told apart without their colours.

use glam::{Vec2, Vec3};

use super::expression::{EYE, INK};
use super::{Layers, disc, polygon, rounded_box};
use crate::shape::marks;
use crate::shape::pixel::Pixel;
use crate::shape::symbol::{arc, path};

const LEAF: Vec3 = Vec3::new(0.5, 0.8, 0.42);
const PINK: Vec3 = Vec3::new(0.99, 0.66, 0.6);
const BLUE: Vec3 = Vec3::new(0.24, 0.44, 0.82);
const SLATE: Vec3 = Vec3::new(0.36, 0.4, 0.54);
const FELT: Vec3 = Vec3::new(0.5, 0.38, 0.34);
const GOLD: Vec3 = Vec3::new(1.0, 0.86, 0.36);
const SNOW: Vec3 = Vec3::new(0.97, 0.97, 0.95);

/// The hat and the other things that one robot wears.
#[derive(Clone, Copy)]
pub(super) enum Outfit {
    BentAerial,
    /// Two leaves, and rosy cheeks.
    Sprout,
    Propeller,
    Cap,
    PointedEars,
    Headphones,
    /// A mortarboard and glasses.
    Scholar,
    /// A top hat and a moustache.
    TopHat,
    /// A band round the head, and a star on the aerial.
    Headband,
    Crown,
}

impl Outfit {
    /// Paints what lies behind the head. `skin` is the head's colour.
    pub fn paint_behind(self, layers: &mut Layers, skin: Vec3) {
        let at = layers.pixel.at;
        let half = layers.mirrored();
        let stalk = path(at, &[[0.0, -0.3], [0.0, -0.68]]) - 0.06;
        match self {
            Self::BentAerial => {
                let wire = path(at, &[[0.0, -0.35], [-0.16, -0.56], [0.1, -0.62], [0.3, -0.78]]);
                layers.part((wire - 0.06).min(disc(at, [0.34, -0.8], 0.14)), skin);
            }
            Self::Sprout => {
                let leaf = disc(half, [0.12, -0.9], 0.33).max(disc(half, [0.34, -0.58], 0.33));
                layers.part(stalk.min(leaf), LEAF);
            }
            Self::Propeller => {
                layers.part(stalk.min(disc(half, [0.76, 0.27], 0.19)), skin);
                let blade = rounded_box(half - Vec2::new(0.3, -0.73), Vec2::new(0.28, 0.1), 0.1);
                layers.part(blade, GOLD);
                layers.part(disc(at, [0.0, -0.73], 0.11), BLUE);
            }
            Self::PointedEars => {
                let ear = polygon(half, &[[0.12, -0.3], [0.66, -0.86], [0.72, 0.05]]) - 0.03;
                layers.part(ear, skin);
                layers.fill(ear + 0.13, SNOW);
            }
            Self::Headphones => {
                layers.part(arc(at, [0.0, 0.14], 0.8, [180.0, 360.0]) - 0.08, SLATE);
            }
            Self::Headband => {
                layers.part(stalk, skin);
                let in_star = Pixel { at: (at - Vec2::new(0.0, -0.7)) / 0.29, ..layers.pixel };
                layers.part(marks::star(in_star) * 0.29, GOLD);
            }
            Self::Cap | Self::Scholar | Self::TopHat | Self::Crown => {}
        }
    }

    /// Paints what lies over the head and its face.
    pub fn paint_in_front(self, layers: &mut Layers) {
        let at = layers.pixel.at;
        let half = layers.mirrored();
        match self {
            Self::Sprout => layers.fill(disc(half, [0.53, 0.47], 0.1), PINK),
            Self::Cap => {
                let dome = disc(at, [0.0, -0.02], 0.72).max(at.y + 0.18);
                layers.part(dome.min(disc(at, [0.0, -0.75], 0.09)), BLUE);
                layers.part(path(at, &[[-0.66, -0.23], [0.86, -0.23]]) - 0.09, SNOW);
            }
            Self::Headphones => {
                let cup = rounded_box(half - Vec2::new(0.8, 0.27), Vec2::new(0.16, 0.32), 0.15);
                layers.part(cup, SLATE);
            }
            Self::Scholar => scholar(layers),
            Self::TopHat => {
                let crown = rounded_box(at - Vec2::new(0.0, -0.6), Vec2::new(0.48, 0.34), 0.1);
                layers.part(crown, FELT);
                layers.fill((crown + 0.03).max((at.y + 0.47).abs() - 0.07), GOLD);
                layers.part(path(half, &[[0.0, -0.32], [0.76, -0.32]]) - 0.09, FELT);
                let whisker = disc(half, [0.14, 0.29], 0.28).max(disc(half, [0.26, 0.66], 0.29));
                layers.part(whisker - 0.02, SNOW);
            }
            Self::Headband => {
                let band = rounded_box(at - Vec2::new(0.0, -0.19), Vec2::new(0.77, 0.1), 0.06);
                let ends = path(at, &[[0.88, -0.42], [0.74, -0.19], [0.9, -0.02]]) - 0.07;
                layers.part(band.min(ends), BLUE);
            }
            Self::Crown => {
                let middle = polygon(half, &[[0.0, -0.9], [0.4, -0.24], [-0.4, -0.24]]);
                let side = polygon(half, &[[0.64, -0.78], [0.54, -0.24], [-0.1, -0.24]]);
                let tips = disc(half, [0.0, -0.85], 0.1).min(disc(half, [0.62, -0.75], 0.1));
                layers.part(middle.min(side).min(tips), GOLD);
                layers.part(disc(at, [0.0, -0.45], 0.11), BLUE);
            }
            Self::BentAerial | Self::Propeller | Self::PointedEars => {}
        }
    }
}

fn scholar(layers: &mut Layers) {
    let at = layers.pixel.at;
    let half = layers.mirrored();
    layers.part(rounded_box(at - Vec2::new(0.0, -0.42), Vec2::new(0.5, 0.18), 0.06), SLATE);
    layers.part(polygon(at, &[[0.0, -0.9], [0.9, -0.63], [0.0, -0.38], [-0.9, -0.63]]), SLATE);
    layers.fill(path(at, &[[0.0, -0.65], [0.74, -0.6], [0.78, -0.34]]) - 0.035, GOLD);
    let lens = disc(half, EYE, 0.25).abs();
    let arm = path(half, &[[0.57, 0.16], [0.73, 0.12]]);
    let bridge = path(half, &[[0.0, 0.16], [0.06, 0.17]]);
    layers.fill(lens.min(arm).min(bridge) - 0.028, INK);
}
