//! `wuzi serve`: the server for games between friends, with no window.

use std::fs;
use std::io::Write;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZero;
use std::time::Duration;

use super::Outcome;
use crate::disk::usual_home;
use crate::net::{Address, Limits, Options, Server};
use crate::text::t;
use crate::text::terminal::ENGLISH;

/// File handles that are not for the connections that are served.
#[cfg(unix)]
const SPARE_FILES: usize = 164;

#[derive(Debug, clap::Args)]
#[command(after_help = "Games are kept in server.sqlite, in the data folder or in WUZI_HOME.")]
pub struct Args {
    /// The address and port; 0.0.0.0:7555 is open to other machines, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7555", value_parser = address)]
    listen: SocketAddr,
    /// The server's address as players reach it, behind a proxy
    #[arg(long)]
    url: Option<Address>,
    /// The most games that are kept
    #[arg(long, value_name = "N", default_value = "10000")]
    max_games: NonZero<usize>,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value = "20000")]
    max_connections: NonZero<usize>,
    /// How long an idle game is kept; one that has not begun, or is over, for a day at most
    #[arg(long, value_name = "SECONDS", default_value = "604800")]
    expire: NonZero<u64>,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "give an address and a port, such as 127.0.0.1:7555".into())
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let home = usual_home();
    fs::create_dir_all(&home).map_err(|error| format!("{}: {error}", home.display()))?;
    let (games, idle) = (args.max_games.get(), Duration::from_secs(args.expire.get()));
    let connections = room_for(args.max_connections.get());
    let server = Server::start(Options {
        listen: args.listen,
        file: Some(home.join("server.sqlite")),
        url: args.url.clone(),
        limits: Limits { games, connections, idle },
        is_public: true,
        only_game: None,
        report: |cause| eprintln!("wuzi: {}", t!(ENGLISH, "moves-not-stored", cause = cause)),
    });
    let server = server.map_err(|error| error.text(&ENGLISH))?;
    let url = Address::of_socket(server.address).to_string();
    writeln!(out, "{}", t!(ENGLISH, "serving", url = url))?;
    out.flush()?;
    if connections < args.max_connections.get() {
        eprintln!("wuzi: {}", t!(ENGLISH, "fewer-connections", n = connections));
    }
    server.warnings(&ENGLISH).iter().for_each(|warning| eprintln!("wuzi: {warning}"));
    server.run();
    Ok(())
}

/// Asks the system for enough file handles, and says for how many connections it gave them.
#[cfg(unix)]
fn room_for(connections: usize) -> usize {
    let wanted = connections.saturating_add(SPARE_FILES) as u64;
    let given = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    (given as usize).saturating_sub(SPARE_FILES).max(1)
}

#[cfg(not(unix))]
fn room_for(connections: usize) -> usize {
    connections
}
