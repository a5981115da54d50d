//! `wuzi train play`: games that the engine plays against itself.

use std::io::Write;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressIterator};
use wuzi_engine::selfplay::SelfPlay;
use wuzi_engine::train::TrainingGame;

use super::files;
use super::games::Games;
use crate::CommandResult;
use crate::messages::about;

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

pub fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let mut searcher = args.games.searcher()?;
    let nodes = args.games.nodes;
    let mut play = |(rules, seed)| {
        let selfplay = SelfPlay { rules, nodes, exploration: EXPLORATION };
        TrainingGame::new(&selfplay.play(&mut searcher, seed))
    };
    let mut resumed = args.out.as_deref().map(files::resume).transpose()?;
    let done = resumed.as_ref().map_or(0, |resumed| resumed.games);
    // The same options play the same games, so the last game shows whether these made the file.
    let last = args.games.rounds(done.saturating_sub(1)..done)?.next().map(&mut play);
    let out = match resumed.as_mut().zip(args.out.as_deref()) {
        Some((resumed, _)) if resumed.last == last => &mut resumed.file,
        Some((_, path)) => {
            return Err(about(path, "its games were played with other options").into());
        }
        None => out,
    };
    let bar = ProgressBar::new(args.games.games).with_position(done);
    for round in args.games.rounds(done..args.games.games)?.progress_with(bar) {
        let line = serde_json::to_string(&play(round))? + "\n";
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}
