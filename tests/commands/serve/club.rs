//! A club, as a script runs it over HTTP.

use std::fs;

use serde_json::{Value, json};

use super::page::Page;
use super::serve;
use super::server::{Response, Server};

fn get(server: &Server, link: &Value, name: &str) -> Response {
    server.request(&format!("GET {}/{name}", path(link)), "", "")
}

fn post(server: &Server, link: &Value, action: &str, body: Value) -> (u16, Value) {
    let answer = server.request(&format!("POST {}/{action}", path(link)), "", &body.to_string());
    (answer.status, serde_json::from_str(&answer.body).unwrap())
}

fn path(link: &Value) -> &str {
    let link = link.as_str().unwrap();
    link.find("/c/").map_or("", |start| &link[start..])
}

fn make_club(server: &Server) -> Value {
    let club = json!({ "name": "Thursday", "terms": { "size": "15x15", "rule": "freestyle" } });
    post(server, &json!(""), "clubs", club).1
}

fn club_json(server: &Server, organiser: &Value) -> Value {
    serde_json::from_str(&get(server, organiser, "club.json").body).unwrap()
}

/// Opens a club's socket with the key in a link.
fn enter(server: &Server, link: &Value) -> Page {
    let mut page = Page::connect(&server.address);
    let key = path(link).trim_start_matches("/c/");
    page.send(json!({ "type": "club", "version": 3, "key": key, "language": "en", "brief": true }));
    page
}

#[test]
fn a_script_runs_a_swiss_through_a_kill() {
    let (mut server, home) = serve(&[]);
    let links = make_club(&server);
    let organiser = &links["organiser"];
    for name in ["Ann", "Bo", "Cy", "Di", "Ed"] {
        assert!(
            post(&server, &links["join"], "players", json!({ "name": name })).1["link"].is_string()
        );
    }
    post(&server, organiser, "tournament", json!({ "system": "swiss", "rounds": 3 }));
    for round in 1..=3 {
        assert_eq!(post(&server, organiser, "rounds", json!({})).0, 200);
        post(
            &server,
            organiser,
            "results",
            json!({ "round": round, "board": 1, "result": "black" }),
        );
        drop(server);
        server = Server::start(home.path(), "127.0.0.1:0", &[]);
        let (status, refusal) = post(&server, organiser, "rounds", json!({}));
        assert!(status == 400 && refusal["error"].as_str().unwrap().contains("no result yet"));
        post(
            &server,
            organiser,
            "results",
            json!({ "round": round, "board": 2, "result": "draw" }),
        );
    }
    assert_eq!(post(&server, organiser, "rounds", json!({})).1["why"], "not-now");

    let club = club_json(&server, organiser);
    let standings = club["standings"].as_array().unwrap();
    let points = |name: &Value| {
        let line = standings.iter().find(|line| line["name"] == *name);
        line.map_or(0.0, |line| line["points"].as_f64().unwrap())
    };
    assert_eq!(standings.iter().map(|line| points(&line["name"])).sum::<f64>(), 9.0);
    for line in standings {
        let boards =
            club["rounds"].as_array().unwrap().iter().flat_map(|round| round.as_array().unwrap());
        let pairs =
            boards.flat_map(|it| [(&it["black"], &it["white"]), (&it["white"], &it["black"])]);
        let opponents =
            pairs.filter(|(own, _)| **own == line["name"]).map(|(_, other)| points(other));
        assert_eq!(line["buchholz"], opponents.sum::<f64>());
    }
    assert_eq!(get(&server, organiser, "games.sgf").body.matches("RO[").count(), 6);
    assert_eq!(get(&server, organiser, "standings.csv").body.lines().count(), 6);
}

#[test]
fn a_bad_request_to_a_club_is_refused_with_its_cause() {
    let (server, _home) = serve(&[]);
    let links = make_club(&server);
    let (organiser, join) = (&links["organiser"], &links["join"]);
    let member = &post(&server, join, "players", json!({ "name": "Ann" })).1["link"];
    let nowhere = &json!("/c/22222-22222");
    let terms = |size| json!({ "name": "x", "terms": { "size": size, "rule": "freestyle" } });
    for (link, action, body, status, cause) in [
        (&json!(""), "clubs", terms("101"), 400, "from 3 to 100"),
        (&json!(""), "clubs", terms("60"), 400, "52"),
        (&json!(""), "clubs", json!({ "name": "x" }), 400, "terms"),
        (join, "players", json!({ "name": " " }), 400, "Give a name"),
        (join, "players", json!({ "name": "ANN" }), 409, "has that name"),
        (join, "players", json!(["Bo"]), 400, "JSON object"),
        (join, "rounds", json!({}), 403, "does not allow"),
        (member, "tournament", json!({ "system": "swiss" }), 403, "does not allow"),
        (nowhere, "players", json!({ "name": "Bo" }), 404, "no club"),
        (organiser, "rounds", json!({}), 400, "Start a tournament"),
        (organiser, "tournament", json!({ "system": "cup" }), 400, "round-robin"),
        (organiser, "tournament", json!({ "system": "swiss", "rounds": 0 }), 400, "1 to 50"),
        (organiser, "results", json!({ "round": 1, "board": 1 }), 400, "result"),
        (organiser, "results", json!({ "round": 1, "board": 0, "result": "draw" }), 400, "no such"),
    ] {
        let (got, answer) = post(&server, link, action, body.clone());
        assert!(got == status && answer.to_string().contains(cause), "{body}: {got} {answer}");
    }
    for name in ["club.json", "bulletin.json", "games.sgf", "standings.csv"] {
        assert_eq!(get(&server, join, name).status, 403);
    }
}

#[test]
fn a_school_behind_one_router_joins_and_is_paired_and_one_member_cannot_flood_it() {
    let (server, _home) = serve(&[]);
    let links = make_club(&server);
    let from_school = |link: &Value, action: &str, body: Value| {
        let request = format!("POST {}/{action}", path(link));
        server.request(&request, "X-Real-IP: 192.0.2.1\r\n", &body.to_string())
    };
    let join =
        |number| from_school(&links["join"], "players", json!({ "name": format!("P{number}") }));
    let members: Vec<Value> =
        (0..240).map(|n| serde_json::from_str(&join(n).body).unwrap()).collect();
    from_school(&links["organiser"], "tournament", json!({ "system": "swiss" }));
    assert_eq!(from_school(&links["organiser"], "rounds", json!({})).status, 200);
    assert_eq!(enter(&server, &members[7]["link"]).receive()["calls"][0]["is_round"], true);

    let withdraw = |member: &Value| from_school(&member["link"], "withdraw", json!({})).status;
    assert!((0..1000).any(|_| withdraw(&members[0]) == 429));
    assert_eq!(withdraw(&members[1]), 200);
}

#[cfg(unix)]
#[test]
fn a_server_that_is_stopped_tells_its_games_and_its_clubs_why() {
    let (server, _home) = serve(&[]);
    let mut pages = [
        enter(&server, &make_club(&server)["join"]),
        super::sit(&super::gomoku(&server)).into_iter().next().unwrap(),
    ];
    assert_eq!(pages[0].receive()["type"], "guest");
    let id = server.process.id().to_string();
    std::process::Command::new("sh").args(["-c", "kill -TERM $0", &id]).status().unwrap();
    for page in &mut pages {
        let bye = page.answer();
        assert_eq!(json!([bye["why"], bye["retry"]]), json!(["shutting-down", true]));
    }
}

#[test]
fn the_third_version_of_the_stored_games_opens() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("server.sqlite"), include_bytes!("../../stored/server-3.sqlite"))
        .unwrap();
    let server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let organiser = json!(format!("/c/{}", include_str!("../../stored/server-3-token.txt").trim()));
    let club = club_json(&server, &organiser);
    assert_eq!(json!([club["name"], club["rounds_left"]]), json!(["周四棋社", 1]));
    assert_eq!(club["rounds"][0][0]["result"], "black");
    assert_eq!(club["standings"].as_array().unwrap().len(), 5);
    assert!(get(&server, &organiser, "games.sgf").body.contains(";B[hh]"));
}

#[test]
fn only_a_finished_game_has_a_moment() {
    let (server, _home) = serve(&[]);
    let links = super::gomoku(&server);
    let mut players = super::sit(&links);
    let moment = |name: &str| {
        let watch = links["watch"].as_str().unwrap();
        server.request(&format!("GET {}/{name}", &watch[watch.find("/g/").unwrap()..]), "", "")
    };
    for n in 0..9 {
        assert_eq!(moment("moment-1.json").status, 400);
        let [x, y] = if n % 2 == 0 { [5 + n / 2, 7] } else { [0, n] };
        players[usize::from(n % 2)].place(x, y);
    }
    let slip: Value = serde_json::from_str(&moment("moment-1-white.json").body).unwrap();
    assert_eq!(json!([slip["moves"], slip["is_threat"]]), json!([6, true]));
    assert!(slip["caption"].as_str().unwrap().contains("our move"), "{slip}");
    assert_eq!(moment("moment-2.json").status, 404);
}
