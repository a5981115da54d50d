//! Figures, as SVG and PNG files.

use std::collections::HashMap;
use std::path::Path;

use glam::Vec2;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use tiny_skia::Pixmap;
use wuzi_picture::{Crop, Figure, FigureStyle, PictureFormat, Shape, Theme};
use wuzi_rules::{Game, Point, Rules, Size, Symmetry};

use crate::{BLACK, Image, WHITE, played, tic_tac_toe, to_bytes};

/// An element of an SVG file.
struct Element {
    name: String,
    attributes: HashMap<String, String>,
    /// The content of a `text` element.
    text: String,
}

impl Element {
    fn new(tag: &BytesStart) -> Self {
        let string = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
        let mut attributes = HashMap::new();
        for attribute in tag.attributes() {
            let attribute = attribute.unwrap();
            attributes.insert(string(attribute.key.as_ref()), string(&attribute.value));
        }
        Self { name: string(tag.name().as_ref()), attributes, text: String::new() }
    }

    fn number(&self, attribute: &str) -> f32 {
        self.attributes[attribute].parse().unwrap()
    }
}

/// Parses a figure's SVG file, and panics unless it is well formed.
fn elements(figure: &Figure) -> Vec<Element> {
    let svg = String::from_utf8(figure.encode(PictureFormat::Svg).unwrap()).unwrap();
    let mut reader = Reader::from_str(&svg);
    let mut elements = Vec::new();
    let mut depth = 0;
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == b"text" => {
                let content = reader.read_text(tag.name()).unwrap();
                let content = content.decode().unwrap();
                assert!(!content.contains('<'), "{content}");
                let text = unescape(&content).unwrap().into_owned();
                elements.push(Element { text, ..Element::new(&tag) });
            }
            Event::Start(tag) => {
                depth += 1;
                elements.push(Element::new(&tag));
            }
            Event::Empty(tag) => elements.push(Element::new(&tag)),
            Event::End(_) => depth -= 1,
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(depth, 0);
    assert_eq!(elements[0].name, "svg");
    elements
}

fn texts(figure: &Figure) -> Vec<String> {
    let elements = elements(figure).into_iter();
    elements.filter(|element| element.name == "text").map(|element| element.text).collect()
}

/// Names the point of a whole 15×15 board, without coordinates, that is nearest to a position.
fn point_at(x: f32, y: f32) -> String {
    let index = |position: f32| ((position - 30.0) / 40.0).round() as u8;
    Size::STANDARD.point_name(Point::new(index(x), index(y)))
}

/// Lists a figure's texts with their points, such as `1@H8`.
fn placed_texts(figure: &Figure) -> String {
    let mut placed = Vec::new();
    for element in elements(figure).iter().filter(|element| element.name == "text") {
        let point = point_at(element.number("x"), element.number("y"));
        placed.push(format!("{}@{point}", element.text));
    }
    placed.join(" ")
}

fn point(name: &str) -> Point {
    Size::STANDARD.parse_point(name).unwrap()
}

fn figure(moves: &str, style: FigureStyle) -> Figure {
    Figure::new(&played(Rules::GOMOKU, moves), &[], Symmetry::default(), style)
}

/// Returns the style for print, without coordinates.
fn plain() -> FigureStyle {
    FigureStyle { theme: None, has_coordinates: false, ..FigureStyle::default() }
}

#[test]
fn svg_is_well_formed_and_defines_its_gradients_in_every_theme() {
    let labels = ["△", "□", "×", "○", "a"].into_iter().zip(0..);
    let labels: Vec<_> = labels.map(|(text, n)| (Point::new(n % 3, n / 3), text.into())).collect();
    for theme in Theme::ALL.map(Some).into_iter().chain([None]) {
        for game in [played(Rules::GOMOKU, "h8 i9 j9 a15"), played(tic_tac_toe(), "b2 a1")] {
            let style = FigureStyle { theme, ..FigureStyle::default() };
            let elements = elements(&Figure::new(&game, &labels, Symmetry::default(), style));
            let values = |key| elements.iter().filter_map(move |tag| tag.attributes.get(key));
            for fill in values("fill").filter(|fill| fill.starts_with("url")) {
                let definitions = values("id").filter(|id| *fill == format!("url(#{id})"));
                assert_eq!(definitions.count(), 1, "{fill}");
            }
        }
    }
}

#[test]
fn svg_escapes_captions_and_labels() {
    let caption = r#"</text><b>"Tom" & 'Jerry' ]]> 五子棋"#;
    let style = FigureStyle { caption: caption.into(), ..plain() };
    let labels = [(point("c3"), "<&>".to_owned())];
    let figure = Figure::new(&Game::new(Rules::GOMOKU), &labels, Symmetry::default(), style);
    assert_eq!(texts(&figure), ["<&>", caption]);
}

#[test]
fn stones_and_numbers_land_on_their_points() {
    let figure = figure("h8 a15 o1 c2", plain());
    let mut stones = Vec::new();
    for element in elements(&figure) {
        if element.name == "circle" && element.number("r") == 18.8 {
            let point = point_at(element.number("cx"), element.number("cy"));
            stones.push(format!("{}@{point}", element.attributes["fill"]));
        }
    }
    assert_eq!(stones, ["#000000@H8", "#ffffff@A15", "#000000@O1", "#ffffff@C2"]);
    assert_eq!(placed_texts(&figure), "1@H8 2@A15 3@O1 4@C2");
}

#[test]
fn numbers_may_start_later_restart_or_be_left_out() {
    let numbers = |numbers_from, restarts_numbers| {
        let style = FigureStyle { numbers_from, restarts_numbers, ..plain() };
        placed_texts(&figure("h8 i9 j9 k9", style))
    };
    assert_eq!(numbers(Some(3), false), "3@J9 4@K9");
    assert_eq!(numbers(Some(3), true), "1@J9 2@K9");
    assert_eq!(numbers(None, false), "");
}

#[test]
fn a_pass_uses_up_its_number() {
    let mut game = played(Rules::GOMOKU, "h8");
    game.pass().unwrap();
    game.play(point("i9")).unwrap();
    assert_eq!(placed_texts(&Figure::new(&game, &[], Symmetry::default(), plain())), "1@H8 3@I9");
}

#[test]
fn a_label_replaces_a_number_and_moves_with_the_stones() {
    let game = played(Rules::GOMOKU, "a1 b2");
    let labels = [(point("a1"), "x".to_owned()), (point("c9"), "y".to_owned())];
    let shown = |symmetry, style| placed_texts(&Figure::new(&game, &labels, symmetry, style));
    assert_eq!(shown(Symmetry::default(), plain()), "2@B2 x@A1 y@C9");
    assert_eq!(shown(Symmetry::FLIP, plain()), "2@N2 x@O1 y@M9");
    let unlabelled = FigureStyle { has_labels: false, ..plain() };
    assert_eq!(shown(Symmetry::default(), unlabelled), "1@A1 2@B2");
}

#[test]
fn a_crop_shows_only_its_own_coordinates_and_stones() {
    let shown = |moves, crop| {
        texts(&figure(moves, FigureStyle { crop, ..FigureStyle::default() })).join(" ")
    };
    let between = Crop::parse("I7:G9", Size::STANDARD).unwrap();
    assert_eq!(shown("a1 h8", between), "G H I 9 8 7 2");
    assert_eq!(shown("h8", Crop::Close), "F G H I J 10 9 8 7 6 1");
    assert_eq!(shown("o15", Crop::Close), "M N O 15 14 13 1");
    assert_eq!(shown("", Crop::Close), shown("", Crop::Whole));
    // A crop that was made for a larger board is cut down to this one.
    assert_eq!(shown("", Crop::Between(Point::new(13, 20), Point::new(30, 30))), "N O 1");
}

#[test]
fn lines_run_on_where_a_crop_cuts_the_board() {
    let style = FigureStyle { crop: Crop::Between(point("a15"), point("b14")), ..plain() };
    let mut lines = Vec::new();
    for Element { name, attributes, .. } in elements(&figure("", style)) {
        if name == "polyline" {
            lines.push(format!("{} x{}", attributes["points"], attributes["stroke-width"]));
        }
    }
    assert_eq!(lines, ["30,30 30,90 x2", "70,30 70,90 x1", "30,30 90,30 x2", "30,70 90,70 x1"]);
}

#[test]
fn a_crop_is_two_points_on_the_board() {
    let parse = |text| Crop::parse(text, Size::STANDARD);
    for text in ["E5:K11", " e5-k11 ", "e5 k11", "E5：K11"] {
        assert_eq!(parse(text), Some(Crop::Between(point("e5"), point("k11"))), "{text}");
    }
    for text in ["", "E5", "E5:", "E5:Z99"] {
        assert_eq!(parse(text), None, "{text}");
    }
}

#[test]
fn a_caption_wraps_and_has_a_limit() {
    let lines = |caption: &str| {
        let crop = Crop::Between(point("a1"), point("c1"));
        texts(&figure("", FigureStyle { caption: caption.into(), crop, ..plain() }))
    };
    assert_eq!(lines("Black plays and wins\nHow?"), ["Black plays", "and wins", "How?"]);
    assert_eq!(lines("黑先胜黑先胜黑先"), ["黑先胜黑先胜", "黑先"]);
    let long = lines(&"a\n".repeat(100));
    assert_eq!(long.len(), 41);
    assert_eq!(long[40], "…");
}

#[test]
fn png_decodes_at_a_whole_multiple_of_the_figures_size() {
    for (crop, side, scale) in [(Crop::Whole, 620, 2), (Crop::Close, 220, 4)] {
        let figure = figure("h8", FigureStyle { crop, numbers_from: None, ..plain() });
        assert_eq!(figure.proportions(), Vec2::splat(side as f32));
        let png = Pixmap::decode_png(&figure.encode(PictureFormat::Png).unwrap()).unwrap();
        let pixels = side * scale;
        assert_eq!([png.width(), png.height()], [pixels; 2]);
        let red = |x, y| png.pixel(x, y).unwrap().red();
        assert_eq!(red(pixels / 2 + 20, pixels / 2 + 20), 0);
        assert_eq!(red(0, 0), 255);
    }
}

#[test]
fn a_painted_figure_is_centred_and_keeps_its_own_theme() {
    let painted =
        |style| Image::new(&Shape::Figure(figure("h8", style).into()), 900, 620, Theme::Wood);
    let print = painted(plain());
    assert_eq!(print.at(100, 310), WHITE);
    assert_eq!(print.at(450 + 10, 310 + 10), BLACK);
    let lake = painted(FigureStyle { theme: Some(Theme::Lake), ..plain() });
    assert_eq!(lake.at(0, 0), to_bytes(Theme::Lake.palette().board));
}

#[test]
fn the_format_follows_the_extension() {
    let format = |name| PictureFormat::from_path(Path::new(name));
    assert_eq!(format("a.svg"), Some(PictureFormat::Svg));
    assert_eq!(format("a.PNG"), Some(PictureFormat::Png));
    assert_eq!(format("a.jpg"), None);
    assert_eq!(format("png"), None);
}
