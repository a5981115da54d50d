//! Paints a scene as pixels.

use glam::{UVec2, Vec2};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, Point, RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use super::{HIGHLIGHT_AT, HIGHLIGHT_REACH, Item, Scene};
use crate::color::{Rgba, to_bytes};
use crate::text;

impl Scene {
    /// Paints the scene as large as it fits, in the middle of an image of this size.
    ///
    /// The image is opaque, so its premultiplied bytes are also its plain RGBA bytes.
    pub fn paint(&self, size: UVec2) -> Pixmap {
        let mut pixmap = Pixmap::new(size.x.max(1), size.y.max(1)).expect("it has a size");
        pixmap.fill(skia_color(self.background));
        let scale = (size.as_vec2() / self.size).min_element();
        let corner = ((size.as_vec2() - self.size * scale) / 2.0).round();
        let transform = Transform::from_scale(scale, scale).post_translate(corner.x, corner.y);
        let mut canvas = Canvas { pixmap, transform, scale };
        for item in &self.items {
            canvas.draw(item);
        }
        canvas.pixmap
    }
}

/// An image that is being painted, with the transform from a scene's units to its pixels.
struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
    scale: f32,
}

impl Canvas {
    fn draw(&mut self, item: &Item) {
        match *item {
            Item::Disc { center, radius, color } => self.fill(circle(center, radius), solid(color)),
            Item::ShadedDisc { center, radius, light, dark } => {
                if let Some(shader) = shading(center, radius, light, dark) {
                    self.fill(circle(center, radius), shader);
                }
            }
            Item::Ring { center, radius, width, color } => {
                self.stroke(circle(center, radius), width, LineCap::Round, color);
            }
            Item::Strokes { ref lines, width, cap, color } => {
                self.stroke(polylines(lines), width, cap, color);
            }
            Item::Text { ref text, center, font_size, color } => {
                self.fill(text::outline(text, center, font_size), solid(color));
            }
            Item::Image { top_left, ref pixels } => {
                let image = Pixmap::as_ref(pixels);
                let paint = PixmapPaint::default();
                self.pixmap.draw_pixmap(
                    top_left.x,
                    top_left.y,
                    image,
                    &paint,
                    self.transform,
                    None,
                );
            }
        }
    }

    /// Fills a path. tiny-skia gives `None` for an empty path, and then nothing is drawn.
    fn fill(&mut self, path: Option<Path>, shader: Shader) {
        let Some(path) = path else { return };
        let paint = Paint { shader, ..Paint::default() };
        self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.transform, None);
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, line_cap: LineCap, color: Rgba) {
        let Some(path) = path else { return };
        let stroke = Stroke { width, line_cap, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill(path.stroke(&stroke, self.scale), solid(color));
    }
}

fn circle(center: Vec2, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(center.x, center.y, radius)
}

fn polylines(lines: &[Vec<Vec2>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for corners in lines {
        let Some((first, rest)) = corners.split_first() else { continue };
        path.move_to(first.x, first.y);
        for corner in rest {
            path.line_to(corner.x, corner.y);
        }
    }
    path.finish()
}

fn skia_color(color: Rgba) -> Color {
    let [red, green, blue, alpha] = to_bytes(color);
    Color::from_rgba8(red, green, blue, alpha)
}

fn solid(color: Rgba) -> Shader<'static> {
    Shader::SolidColor(skia_color(color))
}

/// Returns the gradient of a shaded disc.
fn shading(center: Vec2, radius: f32, light: Rgba, dark: Rgba) -> Option<Shader<'static>> {
    let width = 2.0 * radius;
    let highlight = center + width * (HIGHLIGHT_AT - 0.5);
    let highlight = Point::from_xy(highlight.x, highlight.y);
    let reach = width * HIGHLIGHT_REACH;
    let stops =
        vec![GradientStop::new(0.0, skia_color(light)), GradientStop::new(1.0, skia_color(dark))];
    RadialGradient::new(highlight, highlight, reach, stops, SpreadMode::Pad, Transform::identity())
}
