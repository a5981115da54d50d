//! Tries a server with many games, on loopback. Build `wuzi` first, with the same profile.
//!
//! - `load games N [SECONDS]`: N games with a move every 2 s each. Times a move's way to the opponent.
//! - `load kills N`: kills the server N times under games at full speed.
//! - `load drops N`: drops N connections, each just after it has sent a move.
//!
//! Each then compares every game on the server with the moves that were confirmed. The server
//! begins with no games, unless `WUZI_HOME` names a folder that has some.
//!
//! - `load series N`: kills the server N times under series with rematches, and then compares each
//!   link's `games.sgf` with the games that were finished.
//! - `load fill N FOLDER`: stores N finished games in a new folder, each under links of its own,
//!   and times the server's start.
//! - `load pairing N`: pairs nine rounds of N phones, and times each round's way to the last.
//! - `load clubs N [SECONDS]`: N clubs of 30 play tournaments. Times a move's way to the opponent.

#[path = "load/clubs.rs"]
mod clubs;
#[path = "load/moves.rs"]
mod moves;
#[path = "load/player.rs"]
mod player;
#[path = "load/series.rs"]
mod series;
#[path = "../tests/commands/serve/server.rs"]
mod server;

use std::env;
use std::error::Error;
use std::time::Duration;

use moves::Load;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const USAGE: &str = "give games, kills, drops, series, fill, pairing or clubs, and a number";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let number = |index: usize| arguments.get(index)?.parse::<usize>().ok();
    let mode = arguments.first().ok_or(USAGE)?;
    let count = number(1).ok_or(USAGE)?;
    let time = Duration::from_secs(number(2).unwrap_or(60) as u64);
    match mode.as_str() {
        "games" => moves::run(Load::Games { count, time }).await,
        "pairing" => clubs::pairing(count).await,
        "clubs" => clubs::evenings(count, time).await,
        "kills" => moves::run(Load::Kills(count)).await,
        "drops" => moves::run(Load::Drops(count)).await,
        "series" => series::kills(count).await,
        "fill" => {
            let folder = arguments.get(2).ok_or("give a folder")?;
            series::fill(count, folder.as_ref()).await
        }
        _ => Err(USAGE.into()),
    }
}
