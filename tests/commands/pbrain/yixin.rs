//! The commands of Yixin-Board, in the order in which it sends them.

use std::collections::HashSet;

use super::{Brain, points};

/// Black's next stone at 7,7 would make two threes.
const TWO_THREES: &str = "6,7 0,0 8,7 0,14 7,6 14,0 7,8 14,14";
const MIDDLE_GAME: &str = "7,7 6,8 8,8 6,6 6,7 8,7 5,7 9,6";

/// Returns an engine that has been set up as Yixin-Board does it.
fn yixin(rule: u8) -> Brain {
    let mut brain = Brain::new();
    assert_eq!(brain.ask("yxshowinfo\nSTART 15 15\n"), "OK");
    brain.send(format!(
        "INFO max_node 20000\nINFO timeout_match 100000000\nINFO time_left 100000000\n\
         INFO timeout_turn 2000000\nINFO max_depth 225\nINFO time_increment 0\n\
         INFO caution_factor 1\nINFO thread_num 1\nINFO hash_size 262144\nINFO rule {rule}\n"
    ));
    brain
}

/// Sets up moves with the engine next, by `board` or `yxboard`.
fn set_up(brain: &mut Brain, command: &str, moves: &str) {
    let moves: Vec<_> = moves.split_whitespace().collect();
    let row = |(index, point)| format!("{point},{}\n", 1 + (moves.len() - index) % 2);
    let rows: String = moves.iter().enumerate().map(row).collect();
    assert_eq!(brain.ask(format!("start 15 15\n{command}\n{rows}done\n")), "OK");
}

fn play(brain: &mut Brain, moves: &str) -> String {
    set_up(brain, "board", moves);
    brain.reply()
}

fn list(command: &str, points: &str) -> String {
    format!("{command}\n{}\ndone\n", points.replace(' ', "\n"))
}

/// Waits for a message that announces a point as `x y`, and returns that as `x,y`.
fn announced(brain: &mut Brain, start: &str) -> String {
    brain.message(start).replace(' ', ",")
}

#[test]
fn fouls_are_listed_for_black_under_renju() {
    let mut brain = yixin(2);
    set_up(&mut brain, "yxboard", TWO_THREES);
    assert_eq!(brain.ask("yxshowforbid\n"), "FORBID 0707.");
    set_up(&mut brain, "yxboard", "0,12 5,0 1,12 5,2 2,12 9,0 4,12 9,2 5,12 9,5");
    assert_eq!(brain.ask("yxshowforbid\n"), "FORBID 0312.");
    assert_eq!(brain.ask("INFO rule 0\nyxshowforbid\n"), "FORBID .");
    set_up(&mut brain, "INFO rule 2\nyxboard", &format!("{TWO_THREES} 3,12"));
    assert_eq!(brain.ask("yxshowforbid\n"), "FORBID .", "White is to move");
}

#[test]
fn after_its_own_move_as_white_the_fouls_are_the_opponents() {
    let mut brain = yixin(2);
    let moves = "6,7 0,4 8,7 4,14 7,6 14,9 7,8 9,9 0,0 12,12 0,1 3,12 0,2 12,2 0,3";
    // The four along the edge is dead, so only the block keeps the engine from the foul's point.
    brain.send(list("yxblock", "7,7 5,7 9,7 7,5 7,9 4,7 10,7 7,4 7,10"));
    points(&play(&mut brain, moves));
    assert_eq!(brain.ask("yxshowforbid\n"), "FORBID 0707.");
}

#[test]
fn the_best_moves_are_ranked_and_the_first_is_played() {
    let mut brain = yixin(0);
    set_up(&mut brain, "yxboard", MIDDLE_GAME);
    let played = brain.ask("info nbestsym 0\nyxnbest 4\n");
    let ranks = brain.messages.iter().filter(|text| text.starts_with("rank "));
    let moves: Vec<_> = ranks.map(|text| text.split(' ').nth(3).unwrap()).collect();
    assert_eq!(moves[0], played);
    assert_eq!(moves.iter().collect::<HashSet<_>>().len(), 4);
    assert!(brain.ask(format!("turn {played}\n")).ends_with("is taken"));
    assert!(brain.ask("yxnbest\n").starts_with("ERROR"));
}

#[test]
fn an_analysis_shows_its_progress_until_it_is_stopped() {
    let mut brain = yixin(0);
    set_up(&mut brain, "info show_detail 1\nINFO max_node -1\nyxboard", "7,7 6,8");
    brain.send("yxnbest 2\n");
    points(&brain.message("REALTIME BEST "));
    points(&brain.ask("yxstop\n"));
    set_up(&mut brain, "info show_detail 3\nyxboard", "3,5 0,0 3,6 0,14 3,7 3,4 3,8 14,0");
    assert_eq!(brain.ask("yxnbest 1\n"), "INFO PV 0");
    let lines = [(); 6].map(|()| brain.reply().replace("INFO ", "")).join("; ");
    assert_eq!(lines, "NUMPV 1; DEPTH 1; EVAL +M1; WINRATE 1.000; BESTLINE 3,9; PV DONE");
    assert_eq!(brain.messages.last().unwrap(), "REALTIME PV J12");
}

#[test]
fn a_new_game_ends_the_search_of_the_last() {
    let mut brain = yixin(0);
    set_up(&mut brain, "info show_detail 1\nINFO max_node -1\nboard", "7,7 6,8");
    brain.message("depth 1 ");
    points(&brain.ask("start 15 15\nyxboard\ndone\nyxshowforbid\n"));
    assert_eq!([brain.reply(), brain.reply()], ["OK", "FORBID ."]);
}

#[test]
fn a_blocked_point_is_avoided_until_it_is_freed() {
    let mut brain = yixin(0);
    let four = "3,5 0,0 3,6 0,14 3,7 3,4 3,8 14,0";
    for free in [list("yxblockundo", "3,9"), "yxblockreset\n".to_owned()] {
        brain.send(list("yxblock", "3,9"));
        assert_ne!(play(&mut brain, four), "3,9");
        set_up(&mut brain, "yxboard", four);
        assert_ne!(brain.ask("yxnbest 2\n"), "3,9");
        brain.send(free);
        assert_eq!(play(&mut brain, four), "3,9");
    }
    let all = (0..15).flat_map(|x| (0..15).map(move |y| format!("{x},{y}")));
    brain.send(list("yxblock", &all.collect::<Vec<_>>().join(" ")));
    assert_eq!(play(&mut brain, four), "3,9", "with every point blocked, none is");
    brain.send(list("yxblockundo", "13,12"));
    assert_eq!([play(&mut brain, four), play(&mut brain, "")], ["13,12"; 2]);
}

#[test]
fn a_cleared_table_repeats_the_first_search() {
    let mut brain = yixin(0);
    let mut search = |before: &str| {
        set_up(&mut brain, &format!("{before}INFO max_depth 5\nyxboard"), "7,7 6,8 8,8 6,6");
        brain.ask("yxnbest 2\n");
        brain.messages.last().unwrap().split(" time").next().unwrap().to_owned()
    };
    let first = search("");
    assert_ne!(search(""), first);
    assert_eq!(search("yxhashclear\n"), first);
}

#[test]
fn on_an_oblong_board_the_row_comes_first() {
    let mut brain = yixin(0);
    assert_eq!(brain.ask("start 20 8\n"), "OK");
    assert_eq!(brain.board("7,16 7,17 7,18 7,19", "0,0 2,2 0,4 3,6"), "7,15");
}

#[test]
fn swap2_is_played_step_by_step() {
    let mut brain = yixin(1);
    brain.send("yxswap2step1\n");
    let opening = [1, 2, 3].map(|n| announced(&mut brain, &format!("SWAP2 MOVE{n} ")));
    points(&play(&mut brain, &opening.join(" ")));
    for (moves, step, answer) in [
        ("7,7 0,0 8,7", 2, "SWAP1 YES"),
        ("0,0 7,7 14,14", 2, "SWAP1 NO"),
        ("0,0 7,7 14,0 8,7 0,14", 3, "SWAP2 NO"),
        ("7,7 0,0 8,7 14,0 9,7", 3, "SWAP2 YES"),
    ] {
        set_up(&mut brain, "yxboard", moves);
        brain.send(format!("yxswap2step{step}\n"));
        assert_eq!(brain.message("SWAP2 "), answer);
    }
    // White's move comes with no new board, and the open three is now the engine's own.
    assert!(["6,7", "10,7"].contains(&brain.ask("turn 0,14\n").as_str()));
    assert!(brain.messages.last().unwrap().contains("score +M3"));
    assert!(brain.ask("yxswap2step2\n").starts_with("ERROR"));
}

#[test]
fn soosyrv_is_played_step_by_step() {
    let mut brain = yixin(2);
    brain.send("yxsoosorvstep1\n");
    let opening = [1, 2, 3].map(|n| announced(&mut brain, &format!("SOOSORV MOVE{n} "))).join(" ");
    for (reach, (x, y)) in (0..).zip(points(&opening)) {
        assert!(x.abs_diff(7).max(y.abs_diff(7)) <= reach, "{opening}");
    }
    brain.send(list("yxsoosorvstep3", &opening));
    let fourth = announced(&mut brain, "SOOSORV MOVE4 ");
    let (fourth, count) = fourth.rsplit_once(',').unwrap();
    let four = format!("{opening} {fourth}");
    let count = count.parse().unwrap();
    assert!((1..=8).contains(&count));
    brain.send(list(&format!("yxsoosorvstep5 {count}"), &four));
    assert_eq!(brain.message("SOOSORV MOVE5 "), "REFRESH");
    let offers: Vec<_> = (0..count).map(|_| announced(&mut brain, "SOOSORV MOVE5 ")).collect();
    assert_eq!(brain.message("SOOSORV MOVE5 "), "DONE");
    brain.send(list("yxsoosorvstep6", &format!("{four} {}", offers.join(" "))));
    let kept = announced(&mut brain, "SOOSORV MOVE5C ");
    assert!(offers.contains(&kept));
    points(&play(&mut brain, &format!("{four} {kept}")));
}

#[test]
fn in_soosyrv_it_takes_the_better_side_and_keeps_the_worst_offer() {
    let mut brain = yixin(2);
    for (command, moves, answer) in [
        ("yxsoosorvstep2", "7,7 6,7 6,8", "SWAP1 YES"),
        ("yxsoosorvstep2", "7,7 6,8 9,5", "SWAP1 NO"),
        ("yxsoosorvstep4 2", "7,7 6,7 6,8 0,0", "SWAP2 NO"),
        ("yxsoosorvstep4 8", "7,7 6,8 9,5 7,8", "SWAP2 YES"),
        ("yxsoosorvstep6", "7,7 6,7 6,8 8,6 7,8 0,0 5,9", "MOVE5C 0 0"),
    ] {
        brain.send(list(command, moves));
        assert_eq!(brain.message("SOOSORV "), answer, "{moves}");
    }
    for (command, moves) in [
        ("yxsoosorvstep2", "7,7 6,7"),
        ("yxsoosorvstep3", "7,7 6,7 7,7"),
        ("yxsoosorvstep5", "7,7 6,7 6,8 0,0"),
        ("yxsoosorvstep6", "7,7 6,7 6,8 0,0"),
        ("yxsoosorvstep6", "7,7 6,7 6,8 0,0 7,7"),
    ] {
        assert!(brain.ask(list(command, moves)).starts_with("ERROR"), "{command} {moves}");
    }
}

#[test]
fn its_other_commands_pass_in_silence() {
    let mut brain = Brain::started();
    brain.send(list("yxquerydatabaseallt", "7,7 8,8") + &list("yxblockpath", "7,7 8,8"));
    brain.send("yxhashdump\ntable.bin\nyxshowhashusage\nyxforbid add 1 1 0\nyxdraw\nend\n");
    assert_eq!(brain.finish(), [""; 0]);
}
