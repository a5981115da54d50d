//! A drawing as a list of shapes, which is written as SVG or painted as pixels.

use std::path::Path;

use glam::{UVec2, Vec2};
use quick_xml::escape::escape;
use tiny_skia::{
    FillRule, GradientStop, Paint, PathBuilder, Pixmap, RadialGradient, Shader, SpreadMode, Stroke,
    Transform,
};

use super::brush::{Rgba, bytes};
use super::lettering::{self, CAPITAL_HEIGHT};

const FONTS: &str = "'Noto Sans', 'Noto Sans CJK SC', 'Noto Sans SC', Arial, sans-serif";
/// Where the light falls on a stone, and how far it reaches, in widths of the stone.
const LIGHT: (f32, f32) = (0.35, 0.75);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
}

impl PictureFormat {
    pub const ALL: [Self; 2] = [Self::Png, Self::Svg];

    pub fn extension(self) -> &'static str {
        if self == Self::Svg { "svg" } else { "png" }
    }

    /// The one that a file's extension names, in either case.
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()))
    }
}

pub(super) enum Item {
    /// A centre, a radius, and a colour that is lit, or flat if both are the same.
    Disc(Vec2, f32, [Rgba; 2]),
    /// A centre, a radius, a width and a colour.
    Ring(Vec2, f32, f32, Rgba),
    /// Straight strokes through these corners, of a width and a colour.
    Strokes(Vec<Vec2>, f32, Rgba),
    /// One line, at a centre, with a height and a colour.
    Text(String, Vec2, f32, Rgba),
}

pub(super) struct Scene {
    pub size: Vec2,
    pub ground: Rgba,
    pub items: Vec<Item>,
}

fn hex(color: Rgba) -> String {
    let [red, green, blue, _] = bytes(color);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// With no more digits than it needs.
fn number(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

impl Scene {
    pub fn svg(&self) -> String {
        let (Vec2 { x: width, y: height }, mut lit) = (self.size.ceil(), Vec::new());
        let circle = |at: &Vec2, radius: &f32| {
            format!(
                r#"<circle cx="{}" cy="{}" r="{}""#,
                number(at.x),
                number(at.y),
                number(*radius)
            )
        };
        let stroke = |width: &f32, color: &Rgba| {
            format!(r#"fill="none" stroke="{}" stroke-width="{}""#, hex(*color), number(*width))
        };
        let element = |item: &Item| match item {
            Item::Disc(at, radius, [light, dark]) if light == dark => {
                format!(r#"{} fill="{}"/>"#, circle(at, radius), hex(*dark))
            }
            Item::Disc(at, radius, shades) => {
                lit.extend((!lit.contains(shades)).then_some(*shades));
                format!(r#"{} fill="url(#lit{})"/>"#, circle(at, radius), &hex(shades[1])[1..])
            }
            Item::Ring(at, radius, width, color) => {
                format!("{} {}/>", circle(at, radius), stroke(width, color))
            }
            Item::Strokes(corners, width, color) => {
                let corners: Vec<String> =
                    corners.iter().map(|at| format!("{},{}", number(at.x), number(at.y))).collect();
                format!(r#"<polyline points="{}" {}/>"#, corners.join(" "), stroke(width, color))
            }
            Item::Text(text, at, height, color) => {
                let (x, y) = (number(at.x), number(at.y + height * CAPITAL_HEIGHT / 2.0));
                let (size, color, text) = (number(*height), hex(*color), escape(text));
                format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{color}">{text}</text>"#)
            }
        };
        let elements: Vec<String> = self.items.iter().map(element).collect();
        let gradients = lit.into_iter().map(|[light, dark]: [Rgba; 2]| {
            let ((at, reach), light, dark) = (LIGHT, hex(light), hex(dark));
            let stops = format!(r#"<stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/>"#);
            format!(r#"<radialGradient id="lit{}" cx="{at}" cy="{at}" r="{reach}">{stops}</radialGradient>"#, &dark[1..])
        });
        let head = [
            r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#),
            format!(r#"  viewBox="0 0 {width} {height}" font-family="{FONTS}""#),
            r#"  text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#.into(),
            format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(self.ground)),
        ];
        let lines = head.into_iter().chain(gradients).chain(elements).chain(["</svg>".into()]);
        lines.map(|line| line + "\n").collect()
    }

    /// As large as fits, in the middle. The picture is opaque.
    pub fn paint(&self, pixels: UVec2) -> Pixmap {
        let mut pixmap = Pixmap::new(pixels.x.max(1), pixels.y.max(1)).expect("it has a size");
        let scale = (pixels.as_vec2() / self.size).min_element();
        let corner = ((pixels.as_vec2() - self.size * scale) / 2.0).round();
        let place = Transform::from_scale(scale, scale).post_translate(corner.x, corner.y);
        let color = |color| {
            let [red, green, blue, _] = bytes(color);
            tiny_skia::Color::from_rgba8(red, green, blue, 255)
        };
        pixmap.fill(color(self.ground));
        let stroked = |path: Option<tiny_skia::Path>, width: f32| {
            let (line_cap, line_join) = (tiny_skia::LineCap::Round, tiny_skia::LineJoin::Round);
            path?.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, scale)
        };
        let circle = |at: Vec2, radius: f32| PathBuilder::from_circle(at.x, at.y, radius);
        for item in &self.items {
            let flat = |ink| Some(Shader::SolidColor(color(ink)));
            let (path, shader) = match *item {
                Item::Disc(at, radius, [light, dark]) => {
                    let lamp = at + 2.0 * radius * (LIGHT.0 - 0.5);
                    let lamp = tiny_skia::Point::from_xy(lamp.x, lamp.y);
                    let stops = vec![
                        GradientStop::new(0.0, color(light)),
                        GradientStop::new(1.0, color(dark)),
                    ];
                    let (reach, same) = (2.0 * radius * LIGHT.1, Transform::identity());
                    (
                        circle(at, radius),
                        RadialGradient::new(lamp, lamp, reach, stops, SpreadMode::Pad, same),
                    )
                }
                Item::Ring(at, radius, width, ink) => {
                    (stroked(circle(at, radius), width), flat(ink))
                }
                Item::Strokes(ref corners, width, ink) => {
                    let mut path = PathBuilder::new();
                    corners.iter().take(1).for_each(|at| path.move_to(at.x, at.y));
                    corners.iter().skip(1).for_each(|at| path.line_to(at.x, at.y));
                    (stroked(path.finish(), width), flat(ink))
                }
                Item::Text(ref text, at, height, ink) => {
                    (lettering::outline(text, at, height), flat(ink))
                }
            };
            if let Some((path, shader)) = path.zip(shader) {
                pixmap.fill_path(
                    &path,
                    &Paint { shader, ..Paint::default() },
                    FillRule::Winding,
                    place,
                    None,
                );
            }
        }
        pixmap
    }
}
