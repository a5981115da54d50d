//! Makes up a collection as large as RenjuNet's, for timing reading and importing:
//! `cargo run --release --no-default-features --example collection -- FOLDER [GAMES] [SEED]`.
//!
//! It writes the same renju games as `collection.sgf` and `collection.rif`. The stones lie close
//! together, as in real games, so that the test for fouls has its usual work.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use wuzi_rules::{Game, Point, Rule, Rules, Size};

const MOVES: usize = 45;
const PLAYERS: usize = 5000;
const NAMES: [&str; 4] = ["Ann", "Jüri", "Сергей", "李明"];

/// A made-up game. Its players are numbers.
struct MadeUpGame {
    id: usize,
    round: usize,
    black: usize,
    white: usize,
    points: Vec<Point>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let folder = PathBuf::from(args.next().ok_or("usage: collection FOLDER [GAMES] [SEED]")?);
    let count: usize = args.next().map_or(Ok(150_000), |count| count.parse())?;
    let seed: u64 = args.next().map_or(Ok(1), |seed| seed.parse())?;
    let mut sgf = BufWriter::new(File::create(folder.join("collection.sgf"))?);
    let mut rif = BufWriter::new(File::create(folder.join("collection.rif"))?);

    let mut rng = StdRng::seed_from_u64(seed);
    let rules = Rules::new(Size::STANDARD, 5, Rule::Renju)?;
    write_rif_start(&mut rif)?;
    for id in 1..=count {
        let points = unfinished_game(rules, &mut rng);
        let black = rng.random_range(..PLAYERS);
        let white = rng.random_range(..PLAYERS);
        let game = MadeUpGame { id, round: id % 9 + 1, black, white, points };
        write_sgf_game(&mut sgf, &game)?;
        write_rif_game(&mut rif, &game)?;
    }
    writeln!(rif, "</games></database>")?;
    sgf.flush()?;
    rif.flush()?;
    Ok(())
}

fn name(player: usize) -> &'static str {
    NAMES[player % NAMES.len()]
}

fn write_sgf_game(sgf: &mut impl Write, game: &MadeUpGame) -> io::Result<()> {
    let MadeUpGame { round, black, white, .. } = *game;
    write!(sgf, "(;FF[4]GM[4]SZ[15]RU[RIF]EV[Open]RO[{round}]DT[2020-01-01]RE[B+R]")?;
    write!(sgf, "PB[{} {black}]PW[{} {white}]", name(black), name(white))?;
    for (point, color) in game.points.iter().zip(['B', 'W'].iter().cycle()) {
        write!(sgf, ";{color}[{}{}]", char::from(b'a' + point.x), char::from(b'a' + point.y))?;
    }
    writeln!(sgf, ")")
}

/// Writes all that comes before the games: the rule, the players and the tournament.
fn write_rif_start(rif: &mut impl Write) -> io::Result<()> {
    writeln!(rif, r#"<?xml version="1.0" encoding="UTF-8"?><database>"#)?;
    writeln!(rif, r#"<rules><rule id="1" name="RIF"/></rules><players>"#)?;
    for id in 0..PLAYERS {
        writeln!(rif, r#"<player id="{id}" name="{}" surname="{id}"/>"#, name(id))?;
    }
    writeln!(rif, r#"</players><tournaments><tournament id="1" name="Open" start="2020-01-01"/>"#)?;
    writeln!(rif, "</tournaments><games>")
}

fn write_rif_game(rif: &mut impl Write, game: &MadeUpGame) -> io::Result<()> {
    let MadeUpGame { id, round, black, white, .. } = *game;
    let moves = Size::STANDARD.point_names(&game.points).to_lowercase();
    write!(rif, r#"<game id="{id}" tournament="1" round="{round}" rule="1" black="{black}" "#)?;
    write!(rif, r#"white="{white}" bresult="1" btime="60" wtime="75" opening="1" swap="-">"#)?;
    writeln!(rif, "<move>{moves}</move></game>")
}

/// Returns the moves of a legal game that nobody has won. Each stone is within two points of an
/// earlier one.
fn unfinished_game(rules: Rules, rng: &mut StdRng) -> Vec<Point> {
    let mut game = Game::new(rules);
    let mut points = Vec::new();
    while points.len() < MOVES {
        let near = match points.len() {
            0 => rules.size().center(),
            count => points[rng.random_range(..count)],
        };
        let [x, y] = [near.x, near.y].map(|at| i32::from(at) + rng.random_range(-2..=2));
        let Some(point) = rules.size().point(x, y) else { continue };
        if game.play(point).is_err() {
            continue;
        }
        if game.outcome().is_some() {
            game.undo();
        } else {
            points.push(point);
        }
    }
    points
}
