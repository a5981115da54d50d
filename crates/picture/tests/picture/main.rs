//! Tests of what the pictures show, which read back their pixels and their SVG.

mod diagrams;
mod figures;
mod shapes;
mod text;
mod themes;

use glam::UVec2;
use wuzi_picture::{Rgba, Shape, Theme, paint};
use wuzi_rules::{Game, Rule, Rules};

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

fn tic_tac_toe() -> Rules {
    Rules::new("3".parse().unwrap(), 3, Rule::Freestyle).unwrap()
}

fn played(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for name in moves.split_whitespace() {
        game.play(rules.size().parse_point(name).unwrap()).unwrap();
    }
    game
}

fn to_bytes(color: Rgba) -> [u8; 4] {
    (color * 255.0).round().as_u8vec4().to_array()
}

/// A painted shape.
#[derive(PartialEq)]
struct Image {
    width: u32,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    fn new(shape: &Shape, width: u32, height: u32, theme: Theme) -> Self {
        let bytes = paint(shape, UVec2::new(width, height), theme);
        assert_eq!(bytes.len() as u32, width * height * 4, "{shape:?}");
        Self { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    fn at(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels[(y * self.width + x) as usize]
    }

    fn alpha(&self, x: u32, y: u32) -> u8 {
        self.at(x, y)[3]
    }
}
