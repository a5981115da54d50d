//! `wuzi serve`: the server for games between friends and for clubs, with no window.

use std::fs;
use std::io::Write;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::num::NonZero;
use std::time::Duration;

use wuzi_disk::default_home;
use wuzi_net::{Address, Limits, Server, ServerOptions, reserve_file_handles};
use wuzi_words::{ENGLISH, t};

use crate::CommandResult;

/// Without `--expire`, an abandoned game stops counting against the limit after this long.
const USUAL_IDLE: Duration = Duration::from_secs(7 * 24 * 3600);

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Games and clubs are kept in server.sqlite, in the data folder or in WUZI_HOME."
)]
pub struct Args {
    /// The address and port; 0.0.0.0:7555 is open to other machines, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7555", value_parser = parse_address)]
    listen: SocketAddr,
    /// The server's address as players reach it, behind a proxy
    #[arg(long)]
    url: Option<Address>,
    /// The address of a proxy on another machine, whose X-Real-IP and X-Forwarded-For are believed; may be repeated
    #[arg(long = "proxy", value_name = "IP")]
    proxies: Vec<IpAddr>,
    /// The most games in play; finished games are kept, and do not count
    #[arg(long, value_name = "N", default_value = "10000")]
    max_games: NonZero<usize>,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value = "20000")]
    max_connections: NonZero<usize>,
    /// Delete an unfinished game after so long with nobody present and no clock running; an unplayed one goes after a day in any case
    #[arg(long, value_name = "SECONDS")]
    expire: Option<NonZero<u64>>,
}

/// Parses an address and a port. A host name gives its IPv4 address, if it has one.
fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "give an address and a port, such as 127.0.0.1:7555".into())
}

pub fn run(args: Args, out: &mut impl Write) -> CommandResult {
    let home = default_home();
    fs::create_dir_all(&home).map_err(|error| format!("{}: {error}", home.display()))?;
    let connections = reserve_file_handles(args.max_connections.get());
    let server = Server::start(ServerOptions {
        listen: args.listen,
        file: Some(home.join("server.sqlite")),
        url: args.url.clone(),
        limits: Limits {
            games: args.max_games.get(),
            connections,
            idle: args.expire.map_or(USUAL_IDLE, |seconds| Duration::from_secs(seconds.get())),
            deletes_abandoned: args.expire.is_some(),
        },
        proxies: args.proxies,
        is_public: true,
        only_game: None,
        report: |cause| eprintln!("wuzi: {}", t!(ENGLISH, "moves-not-stored", cause = cause)),
    });
    let server = server.map_err(|error| error.text(&ENGLISH))?;
    let stop = server.catch_stop_signals()?;
    let url = Address::of_socket(server.address).to_string();
    writeln!(out, "{}", t!(ENGLISH, "serving", url = url))?;
    out.flush()?;
    if connections < args.max_connections.get() {
        eprintln!("wuzi: {}", t!(ENGLISH, "fewer-connections", n = connections));
    }
    for warning in server.warnings(&ENGLISH) {
        eprintln!("wuzi: {warning}");
    }
    server.run(stop);
    Ok(())
}
