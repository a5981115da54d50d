//! `wuzi solve`, `wuzi bench` and `wuzi train`, run as a script would run them.

use std::fs;

use serde_json::{Value, json};

use crate::folder::Folder;

#[test]
fn solve_says_proved_none_or_out_of_time() {
    let folder = Folder::with(&[
        ("four", "a1 b1 a2 b2 a3 b3 a4 b4"),
        ("fork", "f8 a1 g8 o1 h6 a15 h7 o15"),
        ("over", "a1 b1 a2 b2 a3 b3 a4 b4 a5"),
    ]);
    let at_once = json!({"result": "proved", "to_move": "black", "by": "fours", "line": [[0, 10]]});
    assert_eq!(folder.json("solve four --seconds 600"), at_once);
    let fork = folder.output("solve fork --seconds 600");
    assert!(fork.starts_with("proved: black wins in 3 moves by threes and fours\nH8 "), "{fork}");
    assert_eq!(folder.json("solve fork --fours --seconds 600")["result"], "none");
    assert_eq!(folder.json("solve fork --seconds 1e-9")["result"], "out of time");
    assert_eq!(folder.output("solve over"), "none: the game is over\n");
    folder.assert_refuses("solve fork --seconds 0", 2, "above 0");
    folder.assert_refuses("solve missing", 1, "missing");
}

/// A change to the weights or the search changes this count. Keep one only if a match shows a gain.
#[test]
fn the_search_visits_the_pinned_count_of_nodes() {
    let report = Folder::empty().output("bench signature fitted-signature");
    let counts: Vec<u64> = report.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    assert_eq!(counts, [308_551, 259_932]);
}

#[test]
fn bench_counts_the_problems_that_master_solves() {
    let row = |answer| format!("win\tfreestyle\t1\t0,0 1,0 0,1 1,1 0,2 1,2 0,3 1,3\t{answer}\n");
    let table = format!("kind\trule\tplies\tmoves\tanswer\n{}{}", row("0,4"), row("1,4"));
    let folder = Folder::with(&[("good", &table), ("bad", &format!("{table}win\n"))]);
    let report = folder.output("bench --tactics good --ms 600000");
    assert_eq!(report, "line 3: A11 (+M1), not B11\n1 of 2 solved\n");
    folder.assert_refuses("bench --tactics bad", 1, "line 4");

    let folder = Folder::with(&[("bare", &row("0,4")), ("notes", "hello")]);
    assert_eq!(folder.output("bench --tactics bare --ms 600000"), "1 of 1 solved\n");
    folder.assert_refuses("bench --problems notes", 1, "no position");
}

#[test]
fn the_training_commands_are_left_out_of_the_help_and_have_their_own() {
    let folder = Folder::empty();
    let lists = |line: &str, command: &str| {
        let help = folder.output(line);
        help.lines().any(|row| row.split_whitespace().next() == Some(command))
    };
    assert!(lists("--help", "solve") && !lists("--help", "train") && !lists("--help", "coach"));
    assert!(lists("train --help", "duel") && lists("coach --help", "mine"));
}

#[test]
fn weights_fitted_to_self_play_predict_it_and_can_play() {
    let folder = Folder::with(&[("junk", "{}")]);
    let play =
        "train play --nodes 200 --size 11 --rule freestyle,renju --weights untrained --games";
    let games = folder.output(&format!("{play} 40"));
    assert_eq!(games.lines().count(), 40);
    assert!(games.starts_with(&folder.output(&format!("{play} 2"))));
    folder.write("games", &games);

    let log = folder.output("train fit games --epochs 4 --out fitted");
    let policy_loss = |line: &str| -> f64 {
        line.rsplit_once("policy ").unwrap().1.split_once(',').unwrap().0.parse().unwrap()
    };
    let held_out: Vec<f64> = log.lines().map(policy_loss).collect();
    assert!(held_out.len() == 4 && held_out[3] < held_out[0], "{log}");

    let duel = folder.output("train duel --games 10 --nodes 500 --size 11 --rival-weights fitted");
    assert!(duel.split_once('%').unwrap().0.parse::<f64>().unwrap() > 50.0, "{duel}");

    folder.assert_refuses("train fit junk --out fitted", 1, "junk: line 1");
    folder.assert_refuses("train play --weights junk", 1, "not a file of weights");
    folder.assert_refuses(r#"train duel --tuning {"luck":1}"#, 2, "luck");
}

#[test]
fn self_play_goes_on_from_where_it_was_cut_off() {
    let play = "train play --nodes 200 --rule freestyle,renju --network built-in --games 4";
    let games = Folder::empty().output(play);
    let folder = Folder::with(&[("cut", &games[..games.len() / 2]), ("notes", "my notes")]);
    let read = |name| folder.read_text(name);
    for name in ["new", "cut", "cut"] {
        folder.output(&format!("{play} --out {name}"));
        assert_eq!(read(name), games);
    }
    folder.assert_refuses(&format!("{play} --out new --seed 1"), 1, "other options");
    let writing = fs::File::open(folder.join("cut")).unwrap();
    writing.lock().unwrap();
    folder.assert_refuses(&format!("{play} --out cut"), 1, "another run");
    for step in ["fit", "samples"] {
        folder.assert_refuses(&format!("train {step} new --out ./new"), 1, "replace the games");
    }
    assert_eq!(read("new"), games);
    folder.assert_refuses(&format!("{play} --out notes"), 1, "notes: line 1");
    assert_eq!(read("notes"), "my notes");
    folder.assert_refuses("train play --network notes", 1, "notes: this is not a network");
}

#[test]
fn samples_have_each_position_that_a_search_would_judge() {
    let games = include_str!("../../crates/engine/tests/network/games.jsonl");
    let folder = Folder::with(&[("games", games)]);
    let opinions: Vec<Value> =
        serde_json::from_str(include_str!("../../crates/engine/tests/network/opinions.json"))
            .unwrap();
    let report = folder.output("train samples games --out samples");
    assert_eq!(report, format!("{} positions from 6 games\n", opinions.len()));
    let samples = folder.read("samples");
    let (header, groups) = samples.split_at(samples.iter().position(|&b| b == b'\n').unwrap() + 1);
    assert_eq!(serde_json::from_slice::<Value>(header).unwrap()["format"], "wuzi samples 1");
    // As `tools/train/samples.py` has it: 512 points of 9 words, and 16 positions of 8.
    let (groups, rest) = groups.as_chunks::<{ 2 * (512 * 9 + 16 * 8) }>();
    let positions = groups.iter().flat_map(|group| group[2 * 512 * 9..].chunks(2 * 8));
    let with_a_mover = positions.filter(|position| matches!(position, [0 | 1, 0, ..]));
    assert_eq!((with_a_mover.count(), rest.len()), (opinions.len(), 0));
}

#[test]
fn branches_add_the_same_positions_each_time_and_give_them_no_labels() {
    let games = include_str!("../../crates/engine/tests/network/games.jsonl");
    let folder = Folder::with(&[("games", games)]);
    let positions = |branches: u8| {
        folder.output(&format!("train samples games --branches {branches} --out samples"));
        let samples = folder.read("samples");
        let start = samples.iter().position(|&b| b == b'\n').unwrap() + 1;
        let (groups, _) = samples[start..].as_chunks::<{ 2 * (512 * 9 + 16 * 8) }>();
        let slots = groups.iter().flat_map(|group| group[2 * 512 * 9..].chunks(2 * 8));
        slots.filter(|slot| matches!(slot, [0 | 1, 0, ..])).map(<[u8]>::to_vec).collect::<Vec<_>>()
    };
    // The sixth word is the target, and the seventh is the best move's place in its group.
    let labelled = |positions: &[Vec<u8>]| {
        let labelled = positions.iter().filter(|position| position[10..14] != [0xff; 4]);
        labelled.map(|position| position[..12].to_vec()).collect::<Vec<_>>()
    };
    let plain = positions(0);
    let branched = positions(2);
    assert!(branched.len() > 5 * plain.len());
    assert_eq!(labelled(&branched), labelled(&plain));
    assert_eq!(positions(2), branched);
}

#[test]
fn the_network_beats_the_fitted_weights_under_every_rule() {
    let duel = |options: &str| {
        let line = format!("train duel --network built-in --nodes 500 {options}");
        let report = Folder::empty().output(&line);
        report.split_once('%').unwrap().0.parse::<f64>().unwrap()
    };
    assert!(duel("--games 24 --rule freestyle,standard,renju") > 65.0);
    assert!(duel("--games 24 --rule caro --size 20") > 55.0);
}

#[test]
fn a_duel_goes_through_each_rules_openings_in_order() {
    // Each rule's first opening is won at once, and its second takes a search.
    let openings = "standard h8 a1 i8 a3 j8 a5 k8 a7\nrenju h8 a1 i8 a3 j8 a5 k8 a7\n\
                    standard h8 i9\nrenju h8 i9\n";
    let folder = Folder::with(&[("list", openings)]);
    let nodes = |games| {
        let line = "train duel --rule standard,renju --nodes 500 --openings list --details --games";
        let report = folder.output(&format!("{line} {games}"));
        report.split_whitespace().rev().nth(1).unwrap().parse::<u64>().unwrap()
    };
    assert!(nodes(4) < 100 && nodes(8) > 100);
}

#[test]
fn the_tables_that_training_prints_are_read_by_the_benchmarks() {
    let make = |table: &str| {
        let line = format!("train positions {table} --network built-in --rule renju --nodes 20000");
        Folder::empty().output(&line)
    };
    let tables = ["openings --games 2", "tactics --games 40", "problems --games 8"].map(make);
    let folder = Folder::with(&[("o", &tables[0]), ("t", &tables[1]), ("p", &tables[2])]);
    assert_eq!(tables[0].lines().count(), 3);
    folder.output("train duel --rule renju --games 2 --nodes 50 --openings o");
    for (table, bench, end) in [(1, "tactics t", "solved"), (2, "problems p", "proved")] {
        let rows = tables[table].lines().count() - 1;
        let report = folder.output(&format!("bench --ms 1 --{bench}"));
        assert!(rows > 0 && report.ends_with(&format!(" of {rows} {end}\n")), "{bench}");
    }
}
