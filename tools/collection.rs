//! Makes up a collection as large as RenjuNet's, to time reading and importing on:
//! `cargo run --release --no-default-features --example collection -- FOLDER [GAMES] [SEED]`.
//!
//! It writes the same renju games as `collection.sgf` and `collection.rif`. The stones lie close
//! together, as in real games, so that the test for fouls has its usual work.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use wuzi_rules::{Game, Point, Rule, Rules, Size};

const MOVES: usize = 45;
const PLAYERS: usize = 5000;
const NAMES: [&str; 4] = ["Ann", "Jüri", "Сергей", "李明"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let folder = PathBuf::from(args.next().ok_or("usage: collection FOLDER [GAMES] [SEED]")?);
    let count: usize = args.next().map_or(Ok(150_000), |count| count.parse())?;
    let seed: u64 = args.next().map_or(Ok(1), |seed| seed.parse())?;
    let mut sgf = BufWriter::new(File::create(folder.join("collection.sgf"))?);
    let mut rif = BufWriter::new(File::create(folder.join("collection.rif"))?);
    let name = |player: usize| NAMES[player % NAMES.len()];

    writeln!(rif, r#"<?xml version="1.0" encoding="UTF-8"?><database>"#)?;
    writeln!(rif, r#"<rules><rule id="1" name="RIF"/></rules><players>"#)?;
    for id in 0..PLAYERS {
        writeln!(rif, r#"<player id="{id}" name="{}" surname="{id}"/>"#, name(id))?;
    }
    writeln!(rif, r#"</players><tournaments><tournament id="1" name="Open" start="2020-01-01"/>"#)?;
    writeln!(rif, "</tournaments><games>")?;

    let (mut rng, rules) =
        (StdRng::seed_from_u64(seed), Rules::new(Size::STANDARD, 5, Rule::Renju)?);
    for id in 1..=count {
        let points = unfinished_game(rules, &mut rng);
        let (black, white) = (rng.random_range(..PLAYERS), rng.random_range(..PLAYERS));
        let round = id % 9 + 1;
        write!(sgf, "(;FF[4]GM[4]SZ[15]RU[RIF]EV[Open]RO[{round}]DT[2020-01-01]RE[B+R]")?;
        write!(sgf, "PB[{} {black}]PW[{} {white}]", name(black), name(white))?;
        for (point, color) in points.iter().zip(['B', 'W'].iter().cycle()) {
            write!(sgf, ";{color}[{}{}]", char::from(b'a' + point.x), char::from(b'a' + point.y))?;
        }
        writeln!(sgf, ")")?;
        let moves: Vec<String> = points.iter().map(|&it| rules.size().point_name(it)).collect();
        write!(rif, r#"<game id="{id}" tournament="1" round="{round}" rule="1" black="{black}" "#)?;
        write!(rif, r#"white="{white}" bresult="1" btime="60" wtime="75" opening="1" swap="-">"#)?;
        writeln!(rif, "<move>{}</move></game>", moves.join(" ").to_lowercase())?;
    }
    writeln!(rif, "</games></database>")?;
    sgf.flush()?;
    Ok(rif.flush()?)
}

/// Each stone is within two points of an earlier one.
fn unfinished_game(rules: Rules, rng: &mut StdRng) -> Vec<Point> {
    let (mut game, mut points) = (Game::new(rules), Vec::new());
    while points.len() < MOVES {
        let near = match points.len() {
            0 => rules.size().center(),
            count => points[rng.random_range(..count)],
        };
        let [x, y] = [near.x, near.y].map(|at| i32::from(at) + rng.random_range(-2..=2));
        let Some(point) = rules.size().point(x, y).filter(|&it| game.play(it).is_ok()) else {
            continue;
        };
        if game.outcome().is_some() {
            game.undo();
        } else {
            points.push(point);
        }
    }
    points
}
