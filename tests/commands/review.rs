//! `wuzi review` and `wuzi coach`.

use crate::folder::{Folder, Run};

/// No search of a decided game runs this long, so none is cut short on a busy machine.
const AMPLE_TIME: &str = "--seconds=600";

fn wuzi_review(input: &str, arguments: &[&str]) -> Run {
    Folder::empty().run_with(&[&["review", "-"], arguments].concat(), input)
}

#[test]
fn the_command_prints_text_and_json_and_saves_comments() {
    let moves = "b2 b1 a1 c3 a3 a2 c1";
    let output = wuzi_review(moves, &["--size=3", AMPLE_TIME, "--json"]);
    let json = output.json();
    assert_eq!(json["turning_point"], 2);
    assert_eq!(json["moves"].as_array().unwrap().len(), 7);
    let second = &json["moves"][1];
    assert_eq!((&second["number"], &second["label"]), (&2.into(), &"blunder".into()));
    assert_eq!(
        (&second["played"], &second["black_chance"]),
        (&serde_json::json!([1, 2]), &1.0.into())
    );

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("reviewed.sgf");
    let mut input = moves.to_owned();
    for _ in 0..2 {
        let output =
            wuzi_review(&input, &["--size=3", AMPLE_TIME, "--out", path.to_str().unwrap()]);
        assert!(output.out.contains("Move 2 lost the game."));
        assert_eq!(output.err, "");
        input = std::fs::read_to_string(&path).unwrap();
        assert_eq!(input.matches("Coach").count(), 7, "a second review replaces the first");
    }
    for seconds in ["0", "nan", "1e99", "x"] {
        assert_eq!(wuzi_review(moves, &["--seconds", seconds]).status, 2);
    }
    assert_eq!(wuzi_review(moves, &["--out", "game.doc"]).status, 1);
}

#[test]
fn json_charges_each_stone_and_step_of_an_opening_to_whoever_took_it() {
    // The second player adds two stones, and the first then takes White.
    let game =
        "(;SZ[15]RU[standard swap2]CHOICES[add-two][swap];B[hh];W[ih];B[ii];W[gg];B[aa];W[jj])";
    let output = wuzi_review(game, &["--seconds=0.001", "--json"]);
    let json = output.json();
    let column = |list: &str, field: &str| {
        let entries = json[list].as_array().unwrap().iter();
        entries.map(|entry| entry[field].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(column("moves", "seat"), "first first first second second first");
    assert_eq!(column("steps", "seat"), "first first first second second second first");
    assert_eq!(column("steps", "kind"), "stone stone stone choice stone stone choice");
    assert_eq!(column("steps", "label").split(' ').count(), 7);
}

#[test]
fn a_move_in_a_lost_position_is_not_praised() {
    // Black makes an open four, White plays A1, and Black wins.
    let game = "(;SZ[15]AB[hh][ih][jh]AW[hg][gg][fg];B[kh];W[ao];B[lh])";
    let output = wuzi_review(game, &[AMPLE_TIME]);
    let text = output.out;
    let second = text.lines().nth(2).unwrap();
    assert!(second.contains("A1") && second.ends_with("already lost"), "{text}");
}

#[test]
fn mining_and_calibration_repeat_for_a_seed() {
    for (arguments, lines) in [
        (&["mine", "--count=2", "--seed=7"][..], 3..=3),
        (&["mine", "--idea=block-four", "--rule=renju", "--count=3"], 4..=4),
        (&["calibrate", "--games=3", "--nodes=300"], 3..=8),
    ] {
        let run = || Folder::empty().run_with(&[&["coach"], arguments].concat(), "");
        let first = run();
        assert_eq!(first.status, 0);
        assert!(lines.contains(&first.out.lines().count()));
        assert_eq!(first.out, run().out);
    }
}

#[test]
fn a_beginners_drill_begins_near_the_end_of_a_long_win() {
    use wuzi_rules::{Color, Point, Rule};
    // Black has a win in six, and plays in a corner.
    let is_wanted = |puzzle: &&wuzi_coach::Puzzle| {
        let game = puzzle.game();
        let is_blacks = game.to_move() == Color::Black && game.rules().rule() == Rule::Freestyle;
        let loses_if_idle = |after| wuzi_engine::Solver::new().verify(&after, 4).is_ok();
        is_blacks
            && puzzle.kind() == wuzi_coach::PuzzleKind::Win
            && puzzle.moves() == 6
            && wuzi_coach::with_stone(&game, Point::new(0, 0)).is_some_and(loses_if_idle)
    };
    let game = wuzi_coach::puzzles().iter().find(is_wanted).unwrap().game();
    let set_up = |color| -> String {
        let name = |at: Point| format!("[{}{}]", char::from(b'a' + at.x), char::from(b'a' + at.y));
        game.stones().filter(|&(_, side)| side == color).map(|(at, _)| name(at)).collect()
    };
    let sgf = format!("(;SZ[15]AB{}AW{};B[aa])", set_up(Color::Black), set_up(Color::White));
    let drill = |rating| {
        let arguments = ["drills", "-", "--json", "--seconds=4", "--threads=1", "--rating", rating];
        Folder::empty().run_with(&arguments, &sgf).json()["drills"][0].clone()
    };
    let length = |line: &serde_json::Value| line.as_array().map_or(0, Vec::len);
    let [cut, whole] = ["900", "2400"].map(drill);
    assert_eq!((&cut["kind"], length(&cut["solution"])), (&"win".into(), 7), "{cut}");
    assert!(length(&cut["lead_in"]) >= 4, "{cut}");
    assert!(length(&whole["solution"]) >= 11 && whole["lead_in"].is_null(), "{whole}");
}
