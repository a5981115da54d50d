//! Writes a scene as SVG.

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{IVec2, Vec2};
use quick_xml::escape::escape;
use tiny_skia::{LineCap, Pixmap};

use super::{HIGHLIGHT_AT, HIGHLIGHT_REACH, Item, Scene};
use crate::color::{Rgba, to_bytes};
use crate::text::CAPITAL_HEIGHT;

const FONTS: &str = "'Noto Sans', 'Noto Sans CJK SC', 'Noto Sans SC', Arial, sans-serif";

impl Scene {
    /// Returns the scene as an SVG document, with one element on each line.
    pub fn to_svg(&self) -> String {
        let Vec2 { x: width, y: height } = self.size.ceil();
        let background = hex(self.background);
        let mut lines = vec![
            r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#),
            format!(r#"  viewBox="0 0 {width} {height}" font-family="{FONTS}""#),
            r#"  text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#.to_owned(),
            format!(r##"<rect width="{width}" height="{height}" fill="#{background}"/>"##),
        ];
        lines.extend(self.gradients());
        lines.extend(self.items.iter().map(element));
        lines.push("</svg>".to_owned());
        lines.join("\n") + "\n"
    }

    /// Returns the definition of each gradient that a shaded disc uses, once.
    fn gradients(&self) -> Vec<String> {
        let mut gradients = Vec::new();
        for item in &self.items {
            if let Item::ShadedDisc { light, dark, .. } = *item {
                let gradient = gradient(light, dark);
                if !gradients.contains(&gradient) {
                    gradients.push(gradient);
                }
            }
        }
        gradients
    }
}

fn element(item: &Item) -> String {
    match *item {
        Item::Disc { center, radius, color } => {
            circle(center, radius, &format!(r##"fill="#{}""##, hex(color)))
        }
        Item::ShadedDisc { center, radius, dark, .. } => {
            circle(center, radius, &format!(r#"fill="url(#{})""#, gradient_id(dark)))
        }
        Item::Ring { center, radius, width, color } => {
            circle(center, radius, &stroke_attributes(width, color))
        }
        Item::Strokes { ref lines, width, cap, color } => strokes(lines, width, cap, color),
        Item::Text { ref text, center, font_size, color } => {
            let x = rounded(center.x);
            let y = rounded(center.y + font_size * CAPITAL_HEIGHT / 2.0);
            let size = rounded(font_size);
            let color = hex(color);
            let text = escape(text);
            format!(r##"<text x="{x}" y="{y}" font-size="{size}" fill="#{color}">{text}</text>"##)
        }
        Item::Image { top_left, ref pixels } => image(top_left, pixels),
    }
}

fn circle(center: Vec2, radius: f32, attributes: &str) -> String {
    let [x, y, radius] = [center.x, center.y, radius].map(rounded);
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {attributes}/>"#)
}

fn stroke_attributes(width: f32, color: Rgba) -> String {
    format!(r##"fill="none" stroke="#{}" stroke-width="{}""##, hex(color), rounded(width))
}

/// Returns a polyline for each line. They go in a group unless they are opaque with round ends,
/// which the document has as its defaults.
fn strokes(lines: &[Vec<Vec2>], width: f32, cap: LineCap, color: Rgba) -> String {
    let attributes = stroke_attributes(width, color);
    let polylines: String = lines.iter().map(|corners| polyline(corners, &attributes)).collect();
    let cap = match cap {
        LineCap::Round if color.w == 1.0 => return polylines,
        LineCap::Round => "round",
        LineCap::Square => "square",
        LineCap::Butt => "butt",
    };
    let opacity = rounded(color.w);
    format!(r#"<g stroke-linecap="{cap}" opacity="{opacity}">{polylines}</g>"#)
}

fn polyline(corners: &[Vec2], attributes: &str) -> String {
    let pair = |corner: &Vec2| format!("{},{}", rounded(corner.x), rounded(corner.y));
    let pairs: Vec<String> = corners.iter().map(pair).collect();
    format!(r#"<polyline points="{}" {attributes}/>"#, pairs.join(" "))
}

fn image(IVec2 { x, y }: IVec2, pixels: &Pixmap) -> String {
    let png = pixels.encode_png().expect("an image can be encoded in memory");
    let url = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    let width = pixels.width();
    let height = pixels.height();
    format!(r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="{url}"/>"#)
}

fn gradient(light: Rgba, dark: Rgba) -> String {
    let id = gradient_id(dark);
    let place = format!(r#"cx="{HIGHLIGHT_AT}" cy="{HIGHLIGHT_AT}" r="{HIGHLIGHT_REACH}""#);
    let first = format!(r##"<stop stop-color="#{}"/>"##, hex(light));
    let last = format!(r##"<stop offset="1" stop-color="#{}"/>"##, hex(dark));
    format!(r#"<radialGradient id="{id}" {place}>{first}{last}</radialGradient>"#)
}

/// Names a gradient by its dark colour, which no two kinds of stone share.
fn gradient_id(dark: Rgba) -> String {
    format!("lit{}", hex(dark))
}

/// Returns a colour's six hexadecimal digits, which leave out its alpha.
fn hex(color: Rgba) -> String {
    let [red, green, blue, _] = to_bytes(color);
    format!("{red:02x}{green:02x}{blue:02x}")
}

/// Rounds to two decimal places, which keeps the file short.
fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::{BLACK, WHITE};

    #[test]
    fn translucent_strokes_and_images_keep_their_look() {
        let lines = vec![vec![Vec2::ZERO, Vec2::X], vec![Vec2::ZERO, Vec2::Y]];
        let pixels = Pixmap::new(3, 2).unwrap().into();
        let items = vec![
            Item::Strokes { lines, width: 1.0, cap: LineCap::Square, color: BLACK.with_w(0.5) },
            Item::Image { top_left: IVec2::new(4, 5), pixels },
        ];
        let svg = Scene { size: Vec2::splat(9.0), background: WHITE, items }.to_svg();
        assert!(
            svg.contains(r#"<g stroke-linecap="square" opacity="0.5"><polyline points="0,0 1,0""#)
        );
        assert!(svg.contains(r#"<image x="4" y="5" width="3" height="2" href="data:image/png;"#));
    }
}
