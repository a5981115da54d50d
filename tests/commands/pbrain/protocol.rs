//! `pbrain-wuzi`, spoken to as the real hosts do.

use std::io::Write;
use std::thread;
use std::time::Duration;

use super::{Brain, assert_quiet_exit, points, spawn};

const LONG_SEARCH: &str =
    "START 15\nINFO timeout_turn 3600000\nBOARD\n7,7,1\n8,6,2\n8,8,1\n6,6,2\nDONE\n";

#[test]
fn plays_takes_back_and_restarts() {
    let mut brain = Brain::started();
    assert!(brain.ask("ABOUT\r\n").starts_with("name=\"Wuzi\", version=\""));
    let first = brain.ask("BEGIN\r\n");
    assert!(brain.ask(format!("TURN {first}\r\n")).ends_with("is taken"));
    let second = brain.ask("TURN 0,0\r\n");
    assert_ne!(points(&first), points(&second));
    let report = brain.messages.last().unwrap();
    assert!(["depth ", "score ", "nodes "].iter().all(|word| report.contains(word)), "{report}");
    assert_eq!(brain.ask(format!("TAKEBACK {second}\r\n")), "OK");
    assert_eq!(brain.ask("TAKEBACK 0,0\r\n"), "OK");
    assert!(brain.ask("TAKEBACK 0,0\r\n").starts_with("ERROR"));
    points(&brain.ask("TURN 0,0\r\n"));
    assert_eq!(brain.ask("RESTART\r\n"), "OK");
    points(&brain.ask("TURN 0,0\r\n"));
    assert_eq!(brain.ask("PLAY 14,14\r\n"), "14,14");
    brain.send("END\r\n");
    assert_eq!(brain.finish(), [""; 0]);
}

#[test]
fn each_rule_code_decides_which_line_wins() {
    // 3,0 makes six, and 5,4 makes five between two opposing stones. 4,10 stops a plain four.
    let six = "0,0 1,0 2,0 4,0 5,0";
    let shut = "1,4 2,4 3,4 4,4 14,14";
    let other = "0,10 1,10 2,10 3,10 0,4 6,4";
    let mut brain = Brain::started();
    for (rule, six_wins, shut_wins) in
        [(0, true, true), (1, false, true), (8, true, false), (9, false, false)]
    {
        brain.send(format!("INFO rule {rule}\n"));
        assert_eq!(brain.board(six, other) == "3,0", six_wins, "rule {rule}");
        assert_eq!(brain.board(shut, other) == "5,4", shut_wins, "rule {rule}");
    }
    for rule in [2, 4] {
        brain.send(format!("INFO rule {rule}\n"));
        assert_eq!(brain.board(six, other), "3,0", "White may make six");
        assert_eq!(brain.board(&format!("{six} 14,14"), other), "4,10", "Black may not");
    }
}

#[test]
fn dead_stones_count_for_neither_side() {
    let mut brain = Brain::started();
    let dead: String = (0..5).map(|x| format!("{x},0,3\n")).collect();
    let live = "0,5,2\n1,5,2\n2,5,2\n3,5,2\n9,9,1\n9,12,1\n12,9,1\n";
    assert_eq!(brain.ask(format!("INFO rule 2\nBOARD\n{dead}{live}DONE\n")), "4,5");
}

#[test]
fn takes_other_boards_and_dialects() {
    let mut brain = Brain::started();
    assert_eq!(brain.ask("RECTSTART 30,6\r"), "OK");
    assert_eq!(brain.board("26,5 27,5 28,5 29,5", "0,0 2,2 4,0 6,3"), "25,5");
    assert_eq!(brain.ask("start 20 20\r"), "OK");
    brain.send("yxboard\r19,19,2\r0,0,1\r18,19,2\r0,2,1\r17,19,2\r0,9,1\rdone\r");
    assert_eq!(brain.ask("turn 16, 19\r"), "15,19");
    assert_eq!(brain.ask("START 100\n"), "OK");
    points(&brain.ask("BOARD\nDONE\n"));
    points(&brain.ask("TURN -1,-1\n"));
}

#[test]
fn answers_each_bad_line_once_and_goes_on() {
    let mut brain = Brain::new();
    for early in ["BEGIN", "TURN 1,1", "RESTART", "BOARD\nDONE", "START 4", "START 101", "START"] {
        assert!(brain.ask(format!("{early}\n")).starts_with("ERROR "), "{early}");
    }
    assert_eq!(brain.ask("INFO timeout_turn 0\nSTART 15\n"), "OK");
    for bad in [
        "TURN",
        "TURN a,b",
        "TURN 15,0",
        "TURN -2,3",
        "TURN 99999999999999999999,1",
        "RECTSTART 9",
        "BOARD\n1,1,1\n1,1,2\nDONE",
        "BOARD\n1,1,4\nDONE",
        "BOARD\nnonsense\n2,2,1\nDONE",
        "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n4,0,2\nDONE",
        "SWAP2BOARD\n1,1\nDONE",
    ] {
        assert!(brain.ask(format!("{bad}\n")).starts_with("ERROR "), "{bad}");
    }
    for unknown in [b"HELLO".to_vec(), b"\xff\xfe\x00".to_vec(), vec![b'x'; 3_000_000]] {
        let reply = brain.ask([unknown, b"\n".to_vec()].concat());
        assert!(reply.starts_with("UNKNOWN") && reply.len() < 100, "{reply}");
    }
    assert!(brain.ask("BOARD\n1,1,1\nRESTART\n").starts_with("ERROR "));
    assert_eq!(brain.reply(), "OK");
    brain.send("INFO\nINFO folder C:\\a b\nINFO evaluate 3,3\nINFO time_left -5\nINFO rule x\n");
    points(&brain.ask("INFO max_memory 1\nTURN 7,7\n"));
    assert!(brain.messages.iter().any(|text| text.contains("INFO rule")));
    brain.send("END\n");
    assert_eq!(brain.finish(), [""; 0]);
}

#[test]
fn plays_every_step_of_swap2() {
    let mut brain = Brain::started();
    let opening = points(&brain.ask("INFO rule 1\nSWAP2BOARD\nDONE\n"));
    assert_eq!(opening.len(), 3);
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE\n"), "SWAP");
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n8,7\n14,0\n9,7\nDONE\n"), "SWAP");
    let as_white = brain.ask("SWAP2BOARD\n0,0\n7,7\n14,0\n8,7\n0,14\nDONE\n");
    assert_eq!(points(&as_white).len(), 1);
}

#[test]
fn a_search_can_be_hurried_and_other_commands_wait() {
    for hurry in ["INFO timeout_turn 0\r\n", "yxstop\n"] {
        let mut brain = Brain::new();
        assert_eq!(brain.ask(LONG_SEARCH), "OK");
        thread::sleep(Duration::from_millis(50));
        points(&brain.ask(format!("ABOUT\n{hurry}")));
        assert!(brain.reply().starts_with("name="));
    }
}

#[test]
fn the_time_left_cuts_a_long_turn_short() {
    let mut brain = Brain::new();
    assert_eq!(
        brain.ask(format!("INFO time_left 200\nINFO timeout_match 200\n{LONG_SEARCH}")),
        "OK"
    );
    points(&brain.reply());
}

#[test]
fn a_limit_holds_before_start_and_before_the_games_time() {
    for limits in ["INFO time_left 200\n", "INFO time_left 200\nINFO timeout_match 360000000\n"] {
        let mut brain = Brain::new();
        assert_eq!(brain.ask(format!("{limits}{LONG_SEARCH}")), "OK");
        points(&brain.reply());
    }
}

#[test]
fn a_tighter_limit_ends_a_search_that_has_begun() {
    for limit in ["timeout_turn 50", "time_left 50", "max_depth 3", "max_node 100"] {
        let mut brain = Brain::new();
        assert_eq!(brain.ask(format!("INFO show_detail 1\n{LONG_SEARCH}")), "OK");
        brain.message("depth 1 ");
        points(&brain.ask(format!("INFO {limit}\n")));
    }
}

#[test]
fn piskvorks_rule_2_has_no_fouls() {
    let six = "0,0 1,0 2,0 4,0 5,0";
    let four = "0,10 1,10 2,10 3,10 9,4";
    let mut brain = Brain::started();
    brain.send("INFO game_type 1\nINFO rule 2\n");
    assert_eq!(brain.board(six, four), "3,0");
}

#[test]
fn end_during_a_search_exits_without_a_word() {
    let mut brain = Brain::new();
    assert_eq!(brain.ask(LONG_SEARCH), "OK");
    brain.send("END\r\n");
    assert_eq!(brain.finish(), [""; 0]);
}

#[test]
fn a_piped_script_gets_its_move() {
    for ending in ["END\n", ""] {
        let mut brain = Brain::new();
        brain.send(format!("{LONG_SEARCH}{ending}"));
        brain.child.stdin.take();
        points(brain.finish().last().unwrap());
    }
}

#[test]
fn a_closed_output_ends_it_quietly() {
    let mut child = spawn();
    child.stdout.take();
    // Asks until it has gone: another test's child may hold the pipe open for a moment.
    while child.stdin.as_mut().unwrap().write_all(b"START 15\n").is_ok() {}
    assert_quiet_exit(&mut child);
}

/// Building a table touches new pages of memory, which Linux counts.
#[test]
#[cfg(target_os = "linux")]
fn the_tables_of_every_rule_are_built_at_start() {
    let mut brain = Brain::new();
    let stat = format!("/proc/{}/stat", brain.child.id());
    let mut new_pages = |request: &str| {
        let count = || -> u64 {
            let stat = std::fs::read_to_string(&stat).unwrap();
            stat.rsplit_once(") ").unwrap().1.split(' ').nth(7).unwrap().parse().unwrap()
        };
        let before = count();
        assert!(!brain.ask(request).starts_with("ERROR"));
        count() - before
    };
    new_pages("INFO max_node 10\nABOUT\n");
    let at_start = new_pages("START 15\n");
    let moves = [0, 1, 4, 8, 9].map(|rule| format!("INFO rule {rule}\nBOARD\n7,7,2\nDONE\n"));
    let in_moves: u64 = moves.iter().map(|request| new_pages(request)).sum();
    assert!(in_moves < at_start / 8, "{in_moves} pages, and {at_start} at START");
}

#[test]
fn it_plays_by_a_network_from_a_file_and_names_one_that_it_cannot_use() {
    let folder = tempfile::tempdir().unwrap();
    let report = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pbrain-wuzi"));
        command.args(["from-the-host", "-x", "--network"]).arg(path);
        let mut brain = Brain::of(super::piped(command));
        let _ = brain.child.stdin.as_mut().unwrap().write_all(b"START 15\n");
        let first = brain.reply();
        if first != "OK" {
            return first;
        }
        brain.send("INFO timeout_turn 3600000\nINFO max_node 500\n");
        brain.board("7,7 8,8 6,8", "7,8 9,9 8,6");
        brain.messages.pop().unwrap()
    };
    // A network whose weights are all zero finds every quiet position even.
    let mut blank = include_bytes!("../../../crates/engine/assets/network.bin").to_vec();
    blank[28..].fill(0);
    assert!(report("blank.net", &blank).contains("score 0"));
    let refusal = report("text.net", b"hello");
    assert!(refusal.starts_with("ERROR") && refusal.contains("text.net: this is not a network"));
}

#[test]
fn it_refuses_a_network_with_no_path() {
    for args in [&["--network"][..], &["--network", ""]] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pbrain-wuzi"));
        let output = command.args(args).output().unwrap();
        assert_eq!(output.stdout, b"ERROR --network needs the path of a file\n");
    }
}
