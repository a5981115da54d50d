//! `wuzi train play`: games that the engine plays against itself.

use std::fs::File;
use std::io::{BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::games::{Games, not_a_game};
use crate::cli::Outcome;
use crate::cli::source::about;
use crate::engine::selfplay::SelfPlay;
use crate::engine::train::TrainingGame;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// The file to write; if it holds games already, the run goes on from there [default: print]
    #[arg(long)]
    out: Option<PathBuf>,
}

/// The share of moves that are not the search's choice.
const EXPLORATION: f64 = 0.08;
/// How every game's line starts.
const LINE_START: &[u8] = b"{\"rule\":";

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let mut searcher = args.games.searcher()?;
    let mut resumed = args.out.as_deref().map(resume).transpose()?;
    let (out, done) = match &mut resumed {
        Some((file, done)) => (file as &mut dyn Write, *done),
        None => (out, 0),
    };
    for (rules, seed) in args.games.rounds(done..args.games.games)? {
        let selfplay = SelfPlay { rules, nodes: args.games.nodes, exploration: EXPLORATION };
        let game = TrainingGame::new(&selfplay.play(&mut searcher, seed));
        out.write_all((serde_json::to_string(&game)? + "\n").as_bytes())?;
    }
    Ok(())
}

/// Opens a file at the end of its whole games, and counts them. Half a last game is cut off.
fn resume(path: &Path) -> Result<(File, u64), String> {
    let named = |error| about(path, error);
    let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let mut file = opened.map_err(named)?;
    let (mut reader, mut line, mut games, mut end) = (BufReader::new(&file), Vec::new(), 0, 0);
    while reader.read_until(b'\n', &mut line).map_err(named)? > 0 {
        if line.ends_with(b"\n") && serde_json::from_slice::<TrainingGame>(&line).is_ok() {
            (games, end) = (games + 1, end + line.len() as u64);
        } else if line.ends_with(b"\n") || line.iter().zip(LINE_START).any(|(a, b)| a != b) {
            return Err(not_a_game(path, games + 1));
        }
        line.clear();
    }
    file.set_len(end).and_then(|()| file.seek(SeekFrom::Start(end))).map_err(named)?;
    Ok((file, games))
}
